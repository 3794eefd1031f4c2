"""A cell's code as something to edit, and how an edit is told to the student who wrote it."""

import ast
import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

_MAGIC = re.compile(r"^([ \t]*)[%!](?=[%\w])", re.MULTILINE)
_TOKEN = re.compile(r"#.*|(\.?[^\W\d]\w*|[\d.]+|[*/<>=!+-]=|\*\*|//|\S)")
_ATOMS = (ast.Name, ast.Constant, ast.Call, ast.Attribute, ast.Subscript, ast.List, ast.ListComp)

# By kind of edit: how the class report heads it, and what follows "In line 4, ". None gives the mended code away.
KINDS = {
    "sign": ("a sign", "look at the sign in `{}`."),
    "operator": ("an operator", "look at the operator in `{}`."),
    "product": (
        "`*` and `@` confused",
        "`{}` is the wrong kind of product: `*` goes entry by entry, and `@` and `dot` sum.",
    ),
    "comparison": ("a comparison", "look at the comparison `{}`: for which values should it hold?"),
    "condition": ("a condition", "`{}` is not the right condition."),
    "filter": ("items left out", "`if {}` leaves out items that are needed."),
    "set": ("a set for a list", "`{}` is a set, which keeps no order and no repeated value."),
    "special_case": ("a special case", "look at the special case `{}`: when it applies, and what it then does."),
    "constant": ("a constant", "look at the constant in `{}`."),
    "off_by_one": ("off by one", "`{}` is off by one."),
    "name": ("the wrong variable", "look at the variable `{}`: is it the one that you mean?"),
    "value": ("a variable's value", "look at the value that `{}` is given: it is not what is needed further down."),
    "hides": (
        "a name used twice",
        "`{}` gets a new value, but what the name stood for is still needed. Take a new name.",
    ),
    "start": ("a start value", "look at the start value in `{}`: can every input beat it?"),
    "position": ("a position for its item", "look at `{}`: is it a position, where the item there is meant?"),
    "misplaced": ("a factor on the wrong term", "look at which term of `{}` the factor belongs to."),
    "one_part": ("a whole for its part", "`{}` holds several things, and only one of them is wanted."),
    "entry": ("a whole for its entry", "`{}` is replaced whole in every pass, where one entry of it is to be set."),
    "continued": (
        "a broken line",
        "`{}` starts a statement of its own. To go on from the line above, it needs brackets.",
    ),
    "integers": ("an array of whole numbers", "`{}` holds whole numbers, so it cannot take in a fraction."),
    "count": ("the wrong count", "look at the count `{}`: is it the one that is asked for?"),
    "argument": ("a missing argument", "`{}` lacks an argument."),
    "grows": ("a list that does not grow", "`{}` can only replace an item that is there. `append` adds one."),
    "whole": ("a fraction for a whole number", "`{}` has to be made a whole number."),
    "rows": ("one row, repeated", "`{}` holds one and the same row several times. Make each row anew."),
    "names": ("the wrong variable", "look at which variables `{}` uses."),
    "surplus": ("a term or factor too many", "look for a term, a factor or a power too many in `{}`."),
    "times": ("a missing `*`", "`{}` lacks a `*` before its bracket."),
    "size": ("the wrong size", "`{}` is the size of the wrong side: rows and columns are confused."),
    "unset": ("a missing start value", "`{}` has no value unless this block gives it one. It needs one before."),
    "notation": ("notation", "replace `{}`."),
    "attribute": ("the wrong attribute", "look at the name after the dot in `{}`."),
    "spelling": ("a misspelt name", "`{}` is misspelt."),
    "loop": ("what a loop runs over", "`{}` is not what the loop should run over."),
    "part": ("a whole for its part", "look at which part of the data `{}` should take."),
    "function": ("the wrong function", "look at the function `{}`: is it the one that you mean?"),
    "scalar_function": (
        "a function for single numbers",
        "`{}` takes single numbers. numpy has one that works entry by entry.",
    ),
    "import": ("a missing import", "`{}` has not been imported."),
    "uncalled": ("a function that is not called", "`{}` is a function: call it."),
    "called": ("a value that is called", "`{}` calls something that is no function: leave the brackets out."),
    "incomplete": ("a part of the result missing", "`{}` is only a part of what is to be returned."),
    "brackets": ("brackets", "look at the brackets in `{}`."),
    "order": ("the order of two terms", "the two sides of `{}` are the wrong way round."),
    "arguments": ("the order of arguments", "`{}` has its parts in the wrong order."),
    "option": ("an option of a call", "look at the options of `{}`: one is missing."),
    "option_name": ("an option of a call", "that option has another name than `{}`."),
    "transpose": ("a transpose", "look at whether `{}` should be transposed."),
    "column": ("a row for a column", "`{}` has to stand as a column."),
    "extra": ("something too many", "`{}` does not belong there."),
    "factor": ("a missing factor", "look for a missing factor or divisor at `{}`, or where that is used."),
    "term": ("a missing term", "look for a missing term at `{}`, or where that is used."),
    "power": ("a missing power or root", "look for a missing power or root at `{}`, or where that is used."),
    "total": ("entries not summed up", "`{}` has several entries, which still have to be summed or averaged."),
    "unapplied": ("a function left out", "look at what still has to be done to `{}`."),
    "type": ("the wrong type", "look at the type of `{}`: should it be a list, a tuple or an array?"),
    "copy": ("a shared list or array", "`{}` is shared with something else, so changing one changes both. Use a copy."),
    "in_place": ("a change in place", "`{}` changes the array in place. Make a new one instead."),
    "overwrites": ("overwritten, not updated", "`{}` overwrites the old value, which is still needed."),
    "accumulates": ("updated, not overwritten", "`{}` builds on the old value, which should be replaced."),
    "discarded": ("a result thrown away", "the result of `{}` is thrown away. Keep it under a name, or return it."),
    "printed": ("printed, not returned", "`{}` only shows a value. It has to be returned."),
    "gives_none": (
        "a method that gives `None`",
        "`{}` works in place and gives `None`. Call it on a line of its own, and go on with what it has changed.",
    ),
    "no_return": ("a missing `return`", "the function can come to its end without returning a result."),
    "too_deep": ("a line indented too far", "`{}` is indented too far: it belongs after the block that it is in."),
    "outside": ("a line outside its block", "`{}` belongs inside the loop or branch next to it."),
    "inside": ("a start inside the loop", "`{}` is done again in every pass. It belongs before the loop."),
    "sequence": ("the order of two lines", "`{}` comes too early: the next statement at its level goes first."),
    "keyword": ("the wrong keyword", "`{}` is not the keyword that is needed."),
    "stop": ("a loop that goes on", "the loop should stop after `{}`."),
    "empty": ("the empty case", "the case in which `{}` is empty has to be dealt with first."),
    "missing_step": ("a missing step", "a step is missing or wrong at `{}`."),
    "unsure": ("an expression", "look again at `{}`."),
    "expression": ("an expression", "something in `{}` is wrong, and perhaps more than one thing."),
}
# These can make up for a fault that is somewhere else.
MAKING_UP = ("factor", "term", "power", "unapplied", "off_by_one", "total", "missing_step", "unsure")
CUTS = ("extra", "surplus")


class Edit(NamedTuple):
    start: int  # in bytes, as Python's parser counts
    end: int
    text: str
    kind: str
    cost: float  # 1 is a slip that everybody makes
    quote: str
    line: int
    also: tuple[int, ...] = ()  # the other lines in which the same change is made
    is_foreign: bool = False  # it makes the code less like the solution

    @property
    def short_quote(self) -> str:
        quote = self.quote.partition("\n")[0].replace("`", "'")
        return quote if len(quote) <= 70 else quote[:70] + "…"

    def __str__(self) -> str:
        again = " The same is there more than once." * (self.line in self.also)
        return f"In {in_words(sorted({self.line, *self.also}))}, {KINDS[self.kind][1].format(self.short_quote)}{again}"


def in_words(lines: Sequence[int]) -> str:
    return f"line {lines[0]}" if len(lines) == 1 else f"lines {', '.join(map(str, lines[:-1]))} and {lines[-1]}"


@lru_cache(8192)
def tokens(code: str) -> tuple[str, ...]:
    return tuple(filter(None, _TOKEN.findall(code)))


def without_magics(source: str) -> str:
    return _MAGIC.sub(r"\1#", source.replace("\r\n", "\n")).encode(errors="replace").decode()


def parsed(source: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


@dataclass(frozen=True)
class Draft:
    """The student's code after some edits."""

    source: str
    edits: tuple[Edit, ...] = ()  # each with its line in the original
    origins: tuple[int, ...] = ()  # of each line, once there are edits
    added: frozenset[int] = frozenset()  # the lines that edits have brought in
    replaced: tuple[tuple[str, str], ...] = ()  # each edit's new and old text, the last first

    @cached_property
    def content(self) -> bytes:
        return self.source.encode()

    @cached_property
    def _starts(self) -> list[int]:
        return [0, 0, *accumulate(len(line) + 1 for line in self.content.split(b"\n"))]

    @property
    def cost(self) -> float:
        return sum(each.cost for each in self.edits)

    @property
    def lines(self) -> tuple[int, ...]:
        return tuple(sorted({line for each in self.edits for line in (each.line, *each.also)}))

    @property
    def is_unsure(self) -> bool:
        return any(each.kind == "unsure" for each in self.edits)

    def span(self, node: Any) -> tuple[int, int]:
        return self._starts[node.lineno] + node.col_offset, self._starts[node.end_lineno] + node.end_col_offset

    def text(self, node: Any) -> str:
        return self.content[slice(*self.span(node))].decode()

    def term(self, node: ast.expr) -> str:
        """Its text, safe beside any operator."""
        return self.text(node) if isinstance(node, _ATOMS) else f"({self.text(node)})"

    def margin(self, statement: ast.stmt) -> str | None:
        """Its indentation, unless it shares its line."""
        before = self.content[self._starts[statement.lineno] : self.span(statement)[0]].decode()
        return None if before.strip() else before

    def replacing(self, node: Any, text: str, kind: str, cost: float = 1, quoted: Any = None) -> Edit:
        is_value = isinstance(node, ast.expr) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        quote = quoted if isinstance(quoted, str) else self.text(quoted or node)
        return Edit(*self.span(node), f"({text})" if is_value else text, kind, cost, quote, node.lineno)

    def with_text_of(self, edit: Edit) -> str:
        return (self.content[: edit.start] + edit.text.encode() + self.content[edit.end :]).decode()

    def with_one_undone(self) -> Iterator["Draft"]:
        for edit, (new, old) in zip(self.edits[:-1], reversed(self.replaced), strict=False):
            if self.source.count(new) == 1:
                yield Draft(self.source.replace(new, old), tuple(each for each in self.edits if each is not edit))

    def after(self, edit: Edit) -> "Draft":
        origins = self.origins or tuple(range(1, self.source.count("\n") + 2))
        first, last = (self.content.count(b"\n", 0, at) for at in (edit.start, edit.end))
        source, new = self.with_text_of(edit), [origins[first]]
        if count := edit.text.count("\n"):  # a line that has only moved keeps its number
            old = {line.strip(): origins[at] for at, line in enumerate(self.source.split("\n")) if first <= at <= last}
            lines = enumerate(source.split("\n")[first : first + count + 1], first)
            new = [old.get(line.strip(), origins[min(at, last)]) for at, line in lines]
        quote = edit.quote
        for new_text, old_text in self.replaced:  # an earlier edit must not show in what is quoted
            quote = quote.replace(new_text, old_text)
        also = tuple(origins[each - 1] for each in edit.also)
        told = edit._replace(quote=quote, line=origins[edit.line - 1], also=also)
        replaced = ((edit.text, self.content[edit.start : edit.end].decode()), *self.replaced)
        more, first_added = len(new) - (last - first + 1), first + 1 + edit.text.startswith("\n")
        added = {line + more * (line > first) for line in self.added}
        added |= set(range(first_added, first_added + more) if edit.start == edit.end else ())
        origins = (*origins[:first], *new, *origins[last + 1 :])
        return Draft(source, (*self.edits, told), origins, frozenset(added), replaced)
