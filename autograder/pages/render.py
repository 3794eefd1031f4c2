"""Fills the templates of the pages. Whatever is not already Markup is escaped."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Any

import jinja2
from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from autograder.notebook.sanitise import heading, lesson_text, prose, shortened

MAX_CODE = 6000
_LEXER, _FORMATTER = PythonLexer(stripnl=False), HtmlFormatter(nowrap=True)


def sentence(text: str) -> Markup:
    """A Mark's message or a Result's note: plain text, with `code` in backticks."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


@lru_cache(1024)  # many of a class's short answers are alike
def code(source: str) -> Markup:
    coloured = highlight(shortened(source.strip("\n"), MAX_CODE), _LEXER, _FORMATTER)
    return Markup(f'<pre class="code">{coloured.rstrip()}</pre>')


def pointed_at(source: str, numbers: Sequence[int], marked: Collection[int]) -> Markup:
    """Code with the number of each line, and some of them highlighted."""
    lines = highlight(shortened(source.rstrip(), MAX_CODE), _LEXER, _FORMATTER).rstrip().split("\n")
    rows = (
        f'<{tag} data-line="{number}">{line}</{tag}>'
        for number, line in zip(numbers, lines, strict=False)
        for tag in ["mark" if number in marked else "span"]
    )
    return Markup(f'<pre class="code numbered">{"".join(rows)}</pre>')


def _number(value: float) -> str:
    return f"{round(value, 4) + 0.0:g}"


def counted(count: float, noun: str) -> str:
    return f"{_number(count)} {noun}{'s' * (count != 1)}"


def _duration(seconds: float) -> str:
    """Its two largest units."""
    left, parts = max(1, round(seconds)), list[str]()
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1)):
        count, left = divmod(left, size)
        if count or parts:
            parts.append(counted(count, unit) if count else "")
    return " ".join(parts[:2]).strip()


_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("autograder.pages"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(
    code=code,
    counted=counted,
    duration=_duration,
    heading=lru_cache(maxsize=512)(heading),
    lesson_text=lru_cache(maxsize=512)(lesson_text),  # the same on every student's page
    number=_number,
    percent=lambda share: "<1%" if 0 < share < 0.005 else f"{share:.0%}",
    pointed_at=pointed_at,
    prose=prose,
    sentence=sentence,
)


def render(template: str, **facts: Any) -> str:
    # A folder's name need not be valid UTF-8.
    return _TEMPLATES.get_template(template).render(facts).encode(errors="replace").decode()
