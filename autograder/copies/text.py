"""Splits code into statements and comments, and prose into sentences. Code need not compile."""

import builtins
import keyword
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

_TOKEN = re.compile(
    r"""(?P<remark>\#[^\n]*|"{3}[\s\S]*?(?:"{3}|\Z)|'{3}[\s\S]*?(?:'{3}|\Z))"""
    r"""|"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?|[^\W\d]\w*|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"""
    r"|\*\*|//|[-+*/<>=!]=|\n|[^\s\\]"
)
_WORD = re.compile(r"[^\W\d_]+")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n\s*\n")
_FIXED = {*keyword.kwlist, "np", "sp", "plt", "given", "self"}
_BUILT_IN = set(dir(builtins))


@dataclass(frozen=True)
class Statement:
    """One logical line."""

    text: str
    tokens: tuple[str, ...]
    free: tuple[int, ...]  # where the names stand that a copier could change

    @property
    def names(self) -> list[str]:
        return [self.tokens[at] for at in self.free]


def shape(*statements: Statement) -> tuple[str, ...]:
    """Their tokens, with names numbered as they first appear: the same however variables are renamed."""
    numbers, whole = dict[str, str](), list[str]()
    for statement in statements:
        tokens = list(statement.tokens)
        for at in statement.free:
            tokens[at] = numbers.setdefault(tokens[at], f"${len(numbers)}")
        whole += tokens
    return tuple(whole)


@lru_cache(maxsize=4096)
def read_code(source: str) -> tuple[list[Statement], list[str]]:
    """Its statements, and its comments and docstrings."""
    statements, remarks, pending, depth = [], [], list[re.Match[str]](), 0
    for match in _TOKEN.finditer(source + "\n"):
        token = match[0]
        if match["remark"]:
            remarks.append(token)
        elif token != "\n":
            pending.append(match)
            depth = max(0, depth + _opened(token))
        elif pending and (not depth or match.start() == len(source)):
            start = source.rfind("\n", 0, pending[0].start()) + 1
            statements.append(_statement(source[start : pending[-1].end()], [each[0] for each in pending]))
            pending = []
    return statements, remarks


def _opened(token: str) -> int:
    return (token in "([{") - (token in ")]}")


def _statement(text: str, tokens: list[str]) -> Statement:
    free, depth = [], 0
    for at, (before, token, after) in enumerate(zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False)):
        depth += _opened(token)
        is_anothers = before == "." or (token in _BUILT_IN and after == "(") or (depth > 0 and after == "=")
        if token.isidentifier() and token not in _FIXED and not is_anothers:
            free.append(at)
    return Statement(text, tuple(token.replace("'", '"') for token in tokens), tuple(free))


def sentences(prose: str) -> list[str]:
    return [each.strip() for each in _SENTENCE_END.split(prose) if each.strip()]


def words(text: str) -> tuple[str, ...]:
    """Also those of `snake_case` and `camelCase`."""
    return tuple(_WORD.findall(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()))


def stems(some_words: Iterable[str]) -> list[str]:
    """Of the words that are long enough to be odd. So `predicts` and `prediction` are one."""
    return [word.removesuffix("s")[:5] for word in some_words if len(word) > 3]
