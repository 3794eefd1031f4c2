"""Text into HTML. Any of it may be a student's, so nothing here lets markup through."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree

import nh3
from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

MAX_CODE, MAX_PROSE, MAX_FORMULA = 6000, 20_000, 2000

_MATH = nh3.Cleaner(
    tags={
        "math", "merror", "mfrac", "mi", "mn", "mo", "mover", "mpadded", "mphantom", "mroot", "mrow", "mspace",
        "msqrt", "mstyle", "msub", "msubsup", "msup", "mtable", "mtd", "mtext", "mtr", "munder", "munderover",
    },
    attributes={
        "*": {
            "accent", "columnalign", "display", "displaystyle", "fence", "form", "largeop", "linethickness",
            "lspace", "mathvariant", "maxsize", "minsize", "movablelimits", "rspace", "scriptlevel", "stretchy",
            "width",
        }
    },
)  # fmt: skip
# Macros that call each other can expand without bound.
_DEFINES_MACRO = re.compile(r"\\(def|let|(re)?newcommand|newenvironment|DeclareMathOperator)(?![A-Za-z])")
# The converter leaves no space around these: "ylogp".
_FUNCTION_NAME = re.compile(r"<mi>(log|ln|exp|sinh?|cosh?|tanh?)</mi>")
_LEXER, _FORMATTER = PythonLexer(), HtmlFormatter(nowrap=True)


def _shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit]}\n… ({len(text) - limit:,} more characters)"


def sentence(text: str) -> Markup:
    """A Mark's message or a Result's note: plain text, with `code` in backticks."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def code(source: str) -> Markup:
    coloured = highlight(_shortened(source.strip("\n"), MAX_CODE), _LEXER, _FORMATTER)
    return Markup(f'<pre class="code">{coloured.rstrip()}</pre>')


def _formula(latex: str, options: Mapping[str, Any]) -> str:
    """MathML, which browsers draw by themselves. A formula that does not convert is shown as typed."""
    if len(latex) <= MAX_FORMULA and not _DEFINES_MACRO.search(latex):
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


def _image(renderer: Any, tokens: Any, index: int, options: Any, pictures: Mapping[str, str]) -> str:
    """Only a picture attached to the cell: the page fetches nothing."""
    token = tokens[index]
    source = pictures.get(_MARKDOWN.normalizeLinkText(token.attrs["src"]).removeprefix("attachment:"))
    tag = Markup('<img src="{1}" alt="{0}">' if source else "[picture: {0}]")
    return str(tag.format(token.content, source))


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("https://", "http://", "attachment:"))


_MARKDOWN = _Markdown("commonmark", {"html": False}).enable(["table", "strikethrough"])
_MARKDOWN.use(dollarmath_plugin, allow_labels=False, double_inline=True, renderer=_formula)
_MARKDOWN.add_render_rule("image", _image)
# The plugin's own rule puts a <div> inside the paragraph.
_MARKDOWN.add_render_rule(
    "math_inline_double",
    lambda renderer, tokens, index, *_: _formula(tokens[index].content, {"display_mode": True}),
)


def prose(markdown: str, pictures: Mapping[str, str] | None = None) -> Markup:
    """Markdown with maths. `pictures` holds a data URL for each of the cell's attachments."""
    return Markup(_MARKDOWN.render(_shortened(markdown, MAX_PROSE), dict(pictures or {})))


@lru_cache(maxsize=512)
def lesson_text(markdown: str) -> Markup:
    """The same on every student's page, so converted once."""
    return prose(markdown)


def heading(markdown: str) -> Markup:
    # As a whole document, "2. The gradient" would be a list.
    return Markup(_MARKDOWN.renderInline(markdown))
