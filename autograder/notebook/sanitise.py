"""A student's text and saved outputs, made safe to show: on our pages, and in Formgrader."""

import html
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from xml.etree import ElementTree

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin

from autograder.notebook.cells import safe_text

MAX_PROSE, MAX_FORMULA = 100_000, 2000
_ESCAPES = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|\x1b")
_BASE64 = re.compile(r"[A-Za-z0-9+/=\n]+")
_IMAGES = ("image/png", "image/jpeg")
_MAX_TEXT, _MAX_OUTPUTS = 5000, 20
# Formgrader takes a block of HTML as it is. These characters would end the block, or start its own maths.
_INERT = str.maketrans({"\n": "&#10;", "\r": "&#13;", "$": "&#36;", "\\": "&#92;"})
_TEXT_CELL = re.compile(r'<div class="tex2jax_ignore" data-markdown="([^"]*)">')
_MATH_TAGS = {
    "math", "merror", "mfrac", "mi", "mn", "mo", "mover", "mpadded", "mphantom", "mroot", "mrow", "mspace",
    "msqrt", "mstyle", "msub", "msubsup", "msup", "mtable", "mtd", "mtext", "mtr", "munder", "munderover",
}  # fmt: skip
_MATH_ATTRIBUTES = {
    "accent", "columnalign", "display", "displaystyle", "fence", "form", "largeop", "linethickness", "lspace",
    "mathvariant", "maxsize", "minsize", "movablelimits", "rspace", "scriptlevel", "stretchy", "width",
}  # fmt: skip
_MATH = nh3.Cleaner(tags=_MATH_TAGS, attributes={"*": _MATH_ATTRIBUTES})
_LESSON = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | _MATH_TAGS,
    attributes=nh3.ALLOWED_ATTRIBUTES | {"*": _MATH_ATTRIBUTES},
    allowed_classes={"span": {"formula", "clause"}},
    url_schemes={"http", "https", "data"},
    # The page fetches nothing.
    attribute_filter=lambda tag, name, value: None if name == "src" and not value.startswith("data:") else value,
)
# Macros that call each other can expand without bound.
_DEFINES_MACRO = re.compile(r"\\(def|let|(re)?newcommand|newenvironment|DeclareMathOperator)(?![A-Za-z])")
# The converter leaves no space around these: "ylogp".
_FUNCTION_NAME = re.compile(r"<mi>(log|ln|exp|sinh?|cosh?|tanh?)</mi>")


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}\n… ({len(text) - limit:,} more characters)"


def _formula(latex: str, options: Mapping[str, Any]) -> str:
    """MathML, which browsers draw by themselves. A formula that does not convert is shown as typed."""
    if len(latex) <= MAX_FORMULA and not _DEFINES_MACRO.search(latex):
        from latex2mathml.converter import convert  # slow to load, and most runs of a worker meet no formula

        with suppress(Exception):
            # The converter knows this environment by its other name only.
            known = latex.replace("{aligned}", "{align*}")
            mathml = convert(known, display="block" if options["display_mode"] else "inline")
            mathml = _FUNCTION_NAME.sub(r'<mo lspace="0.17em" rspace="0.12em">\1</mo>', mathml)
            wrapped = _wrappable(_MATH.clean(mathml), options["display_mode"])
            return f'<span class="formula">{wrapped}</span>' if options["display_mode"] else wrapped
    return f"<code>{escape(latex)}</code>"


def _wrappable(mathml: str, is_display: bool) -> str:
    """Browsers break no formula. So, outside brackets, it is cut at wide spaces, and each clause before relations."""
    clauses, depth = [[""]], 0
    for part in ElementTree.fromstring(mathml.replace("&nbsp;", "\xa0"))[0]:
        text = "".join(part.itertext())
        if part.tag == "mo" and text in ("=", "≈", "≤", "≥", "<", ">") and not depth:
            clauses[-1].append("")
        clauses[-1][-1] += ElementTree.tostring(part, "unicode", method="html")
        if part.find(".//mtable") is None:  # the brace of `cases` is never closed
            depth += sum(map(text.count, "([{⟨")) - sum(map(text.count, ")]}⟩"))
        if part.tag == "mspace" and part.get("width") in ("1em", "2em") and not depth:
            clauses.append([""])
    start = f'<math displaystyle="{str(is_display).lower()}"><mrow>'
    joined = ("<wbr>".join(f"{start}{piece}</mrow></math>" for piece in clause if piece) for clause in clauses)
    return "".join(f'<span class="clause">{clause}</span>' for clause in joined)


def _image(renderer: Any, tokens: Any, index: int, options: Any, pictures: dict[str, str]) -> str:
    """Only a picture attached to the cell, and each once: the page fetches nothing."""
    token = tokens[index]
    source = pictures.pop(_MARKDOWN.normalizeLinkText(token.attrs["src"]).removeprefix("attachment:"), "")
    tag = Markup('<img src="{1}" alt="{0}">' if source else "[picture: {0}]")
    return str(tag.format(token.content, source))


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("https://", "http://", "attachment:"))


def _with_maths(parser: MarkdownIt) -> MarkdownIt:
    parser.enable(["table", "strikethrough"])
    parser.use(dollarmath_plugin, allow_labels=False, double_inline=True, renderer=_formula)
    # The plugin's own rule puts a <div> inside the paragraph.
    parser.add_render_rule(
        "math_inline_double",
        lambda renderer, tokens, index, *_: _formula(tokens[index].content, {"display_mode": True}),
    )
    return parser


_MARKDOWN, _WITH_HTML = _with_maths(_Markdown("commonmark", {"html": False})), _with_maths(MarkdownIt("commonmark"))
_MARKDOWN.add_render_rule("image", _image)


def lesson_text(markdown: str) -> Markup:
    """The instructor's Markdown, which may hold HTML."""
    return Markup(_LESSON.clean(_WITH_HTML.render(markdown)))


def prose(markdown: str, attachments: Mapping[str, Mapping[str, str]] | None = None) -> Markup:
    """Markdown with maths."""
    bundles = (attachments or {}).items()
    pictures = {name: f"data:{kind};base64,{content}" for name, bundle in bundles for kind, content in bundle.items()}
    return Markup(_MARKDOWN.render(shortened(markdown, MAX_PROSE), pictures))


def heading(markdown: str) -> Markup:
    # As a whole document, "2. The gradient" would be a list.
    return Markup(_LESSON.clean(_WITH_HTML.renderInline(markdown)))


def text_cell_source(markdown: str, attachments: Mapping[str, Mapping[str, str]]) -> str:
    """For a notebook that Formgrader will show."""
    block = f'<div class="tex2jax_ignore" data-markdown="{html.escape(markdown)}">{prose(markdown, attachments)}</div>'
    return block.translate(_INERT)


def markdown_of(source: str) -> str:
    return html.unescape(found[1]) if (found := _TEXT_CELL.match(source)) else source


def _pictures(bundle: Any) -> dict[str, str]:
    found = {kind: safe_text(bundle.get(kind)) for kind in _IMAGES} if isinstance(bundle, dict) else {}
    return {kind: content for kind, content in found.items() if _BASE64.fullmatch(content)}


def safe_attachments(attachments: Any) -> dict[str, dict[str, str]]:
    named = attachments.items() if isinstance(attachments, dict) else ()
    return {safe_text(name): pictures for name, bundle in named if (pictures := _pictures(bundle))}


def safe_outputs(outputs: Any) -> list[dict[str, Any]]:
    """The plain text and the bitmaps among the outputs that the student saved."""
    kept: list[dict[str, Any]] = []
    for output in outputs[:_MAX_OUTPUTS] if isinstance(outputs, list) else ():
        match output:
            case {"data": bundle} if pictures := _pictures(bundle):
                kept.append({"output_type": "display_data", "data": pictures, "metadata": {}})
            case {"text": text} | {"data": {"text/plain": text}} | {"evalue": text}:
                kept.append({"output_type": "stream", "name": "stdout", "text": shown_text(text)})
    return kept


def shown_text(text: Any) -> str:
    return _ESCAPES.sub("", shortened(safe_text(text), _MAX_TEXT))
