"""Says in words what is wrong with an answer: its form or shape, a slip of typing, or the error that it raises."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import sympy as sp

from autograder.student.forms import UNNAMED_ROWS, Reading, Rule, fits, not_numbers, parts_of, truth_of
from autograder.student.formulas import FormError

_KINDS = {
    "numbers": "several arrays",
    "text": "a text in quotes",
    "truth": "`True` or `False`",
    "list": "a list",
    "series": "a Series",
    "dict": "a dict with the keys {keys}",
    "table": "a DataFrame with the columns {keys}",
    "letter": "the letter of one option, in quotes",
    "letters": "the letters of all the options that hold, in quotes",
}


@dataclass(frozen=True)
class Form:
    """What may be told of the right answer without giving it away."""

    shape: tuple[int, ...] | None
    symbols: tuple[str, ...] = ()
    kind: str = "numbers"  # or a key of _KINDS
    any_rows: bool = False
    keys: tuple[str, ...] = ()  # of a dict, or the columns of a table

    @classmethod
    def of(cls, right: Reading, rule: Rule) -> "Form":
        kind = {str: "text", bool: "truth", dict: "dict"}.get(type(right.content), "numbers")
        if rule.options:
            kind = "letters" if rule.several else "letter"
        elif right.table is not None:
            kind = "table" if right.table.ndim == 2 else "series"
        elif isinstance(right.content, list) and not_numbers(right):
            kind = "list"
        if kind != "numbers":
            return cls(None, kind=kind, keys=tuple(map(repr, right.named or ())) if kind in ("dict", "table") else ())
        shape = right.shape[1:] if rule.unordered and right.shape else right.shape
        return cls(shape, tuple(sorted(right.symbols)), kind, rule.unordered)

    def __str__(self) -> str:
        if self.shape is None:
            return _KINDS[self.kind].format(keys=", ".join(self.keys[:12]) + ", …" * (len(self.keys) > 12))
        noun, tail = ("expression", " in " + ", ".join(self.symbols)) if self.symbols else ("number", "")
        each = _shape_in_words(self.shape, noun) + tail
        return f"a list in which each item is {each}" if self.any_rows else each


def _shape_in_words(shape: tuple[int, ...], noun: str) -> str:
    if shape in ((), (1,)):
        return f"one {noun}"
    return f"{shape[0]} {noun}s" if len(shape) == 1 else f"an array of shape {shape}"


def _is_of_kind(answer: Reading, form: Form) -> bool:
    if form.kind in ("dict", "table") and answer.named is not None:
        odd = set(form.keys) ^ set(map(repr, answer.named))
        return not odd or (len(odd) == 2 and len(form.keys) == len(answer.named) and repr(UNNAMED_ROWS) in odd)
    if form.kind in ("list", "letters", "series", "table"):
        return parts_of(answer) is not None or (form.kind == "series" and answer.named is not None)
    return truth_of(answer) is not None if form.kind == "truth" else form.kind != "dict" and type(answer.content) is str


def form_fault(answer: Reading, form: Form, typed: bool = True) -> FormError | None:
    """`typed` is false of what a function returned."""

    def fault(sentence: str, **gaps: object) -> FormError:
        return FormError(sentence, form=form, **gaps)

    if form.kind != "numbers":
        return None if _is_of_kind(answer, form) else fault("{subject} should be {form}.")
    if other_kind := not_numbers(answer):
        return other_kind
    if form.shape is None:
        return None
    if answer.samples is None or answer.shape is None:
        return fault("{subject} has parts of different shapes, but should be {form}.")
    wanted = form.shape
    if form.any_rows:
        wanted = (max(1, int(np.prod(answer.shape)) // int(np.prod(wanted))), *wanted)
    if not fits(answer.shape, wanted):
        found, size = _shape_in_words(answer.shape, "expression" if answer.symbols else "number"), int(np.prod(wanted))
        whole = typed and not form.symbols and np.array_equal(answer.samples, answer.samples.round())
        comma = whole and not form.any_rows and len(answer.shape) == 1 and size < answer.shape[0] <= 2 * size
        hint = " Did you type a decimal comma? Python needs a point: `1.5`, not `1,5`." if comma else ""
        return fault("{subject} is {found}, but should be {form}." + hint, found=found)
    if strangers := [f"`{name}`" for name in sorted(answer.symbols - set(form.symbols))]:
        return fault("{subject} still contains {names}, but should be {form}.", names=", ".join(strangers[:5]))
    if form.symbols and not answer.symbols:
        return fault("{subject} has no symbol in it, but should be {form}.")
    if not np.isfinite(answer.samples).all():
        return fault("{subject} contains `nan` or `inf`, or a number too large to work with.")
    return None


_COMMENTS_AND_STRINGS = re.compile(r"#.*|'''[\s\S]*?'''|\"\"\"[\s\S]*?\"\"\"|'.*?'|\".*?\"")
_PASTED = {"−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*", "÷": "/", "²": "**2", "³": "**3"}


def typing_slip(source: str) -> str:
    """A sentence on mathematical notation in a cell that Python reads otherwise, or ""."""
    code = _COMMENTS_AND_STRINGS.sub("", source)
    for pasted, typed in _PASTED.items():
        if pasted in code:
            return f"Your cell has a pasted `{pasted}`, which Python cannot read: type `{typed}` instead."
    if "\xa0" in code:
        return "Your cell has a pasted space that Python cannot read. Type its spaces again."
    if "^" in code:
        return "In Python `^` is not a power: write `**`."
    if re.search(r"(?<![\w.])\d+,0\d", code):
        return "Did you type a decimal comma? Python needs a point: `1.05`, not `1,05`."
    return ""


# The first pattern that is found in "Kind: text" counts, and its groups fill the sentence's gaps.
_ERRORS_IN_WORDS = {
    r"^NotImplementedError": "It is not written yet: replace `raise NotImplementedError()` with your answer.",
    r"^KeyboardInterrupt": "It was interrupted. If it was taking too long, look for a loop that never ends.",
    r"^RecursionError": "A function calls itself without end.",
    r"^SystemExit": "It asks Python to exit. Use `return` to leave a function.",
    r"^ZeroDivisionError": "It divides by zero.",
    r"^OverflowError": "A number grows too large for a float.",
    r"^ModuleNotFoundError: No module named '(?P<name>[\w.]+)'": (
        "There is no library `{name}` here. The course needs only numpy, sympy and matplotlib."
    ),
    r"^NameError: name '(?P<name>\w+)'": (
        "`{name}` is not defined. Check its spelling, and that the cell which defines or imports it has been run."
    ),
    r"^UnboundLocalError.*?'(?P<name>\w+)'": "`{name}` is used before the function has given it a value.",
    r"matmul: .*\(size (?P<right>\d+) is different from (?P<left>\d+)\)": (
        "The two sides of `@` do not fit: the left has rows of length {left}, and the right has columns of length "
        "{right}. Is a `.T` missing, or is the order wrong?"
    ),
    r"matmul: .*does not have enough dimensions": "One side of `@` is a single number. Multiply by a number with `*`.",
    r"shapes (?P<left>\(.*?\)) and (?P<right>\(.*?\)) not aligned": (
        "Arrays of the shapes {left} and {right} have no dot product. Is a `.T` missing, or is the order wrong?"
    ),
    r"broadcast together with shapes (?P<left>\(.*?\)) (?P<right>\(.*?\))": (
        "Arrays of the shapes {left} and {right} cannot be combined entry by entry. "
        "Counted from the right, their sizes must be equal or 1. Depending on what you meant, `v[:, None]` makes "
        "a vector a column, `@` is the matrix product, and `len(v)` takes a size from the input."
    ),
    r"(could not broadcast input array|non-broadcastable output|setting an array element with a sequence)": (
        "An array is put where one of another shape, or a single number, belongs."
    ),
    r"arrays can be converted to Python scalars": (
        "A whole array is given where a single number is needed. `float`, `int` and the functions of `math` take "
        "single numbers; numpy's functions take arrays."
    ),
    r"truth value of an array": (
        "`if`, `and`, `or`, `max` and `min` need single numbers, and were given an array. "
        "`np.where`, `np.maximum` and `np.minimum` work entry by entry."
    ),
    r"ufunc does not support argument \d+ of type \w+ which has no callable (?P<name>\w+) method": (
        "`np.{name}` was given something other than plain numbers. A formula in symbols needs `sp.{name}`; a function "
        "that works on numbers must have no symbol in it."
    ),
    r"(?i)cannot convert (expression|symbols) to (float|int)": (
        "A formula with a symbol in it is used where a number is needed. Is a name still one of the set-up cell's "
        "symbols, or did `math` get a symbol?"
    ),
    r"Cannot cast ufunc .* to dtype\('int": (
        "An array of whole numbers cannot take fractions in place. Write `w = w - …` instead of `w -= …`."
    ),
    r"index (?P<index>-?\d+) is out of bounds for axis \d+ with size (?P<size>\d+)": (
        "There is no entry {index} among {size}. Counting starts at 0, and sizes should come from the input."
    ),
    r"'NoneType'": (
        "Something here is `None`. That is what a function without a `return` gives, and also a method that works "
        "in place, such as `shuffle` or `sort`."
    ),
    r"'ellipsis'": "Something here is still `...`. Put your own code in its place.",
    r"'(?P<kind>[\w.]+)' object is not callable": (
        "A `{kind}` is called like a function. Is a `*` missing before a bracket, or has a function's name been "
        "given to something else?"
    ),
    r"(can't multiply sequence|can only concatenate (list|tuple)|operand type.*'(list|tuple)')": (
        "Arithmetic does not work on a plain list. Make it an array first, with `np.array(…)`."
    ),
    r"(?P<name>\w+)\(\) (takes .* positional argument|missing \d+ required)": (
        "`{name}` is called with another number of arguments than its `def` line has. Keep that line as it was given."
    ),
    r"operand type.*'function'": "A function is used like a number. Call it, with its argument in brackets.",
    r"0-dimensional array given": "A matrix is needed here. If you have a function that gives one, call it first.",
    r"bitwise_xor|operand type\(s\) for \^": "`^` is for bits, and does not work on these.",
    r"invalid decimal literal": "A number runs into what follows it. Every product needs its `*`, as in `2*w`.",
    r"(iterator|generator|zip)' (has no len|object is not subscriptable)": (
        "A stream has no length and no positions. Go through it once, with a `for` loop."
    ),
    r"Singular matrix": "The matrix has no inverse.",
    r"math domain error": "A logarithm or a root is taken of a number that has none.",
}


def error_in_words(kind: str, text: str) -> str:
    """What an exception means to a learner, from the name of its class and its message."""
    said = f"{kind}: {' '.join(text.split())[:300]}".rstrip(": ")
    for pattern, sentence in _ERRORS_IN_WORDS.items():
        if found := re.search(pattern, said):
            return sentence.format(**found.groupdict())
    return f"Python says: {said.rstrip('.')}."


def shapes_in_words(shapes: Mapping[str, tuple[int, ...]]) -> str:
    return " ".join(f"`{name}` has the shape {shape}." for name, shape in shapes.items())


def shown(reading: Reading) -> str:
    """An answer as a short text."""

    def text(content: object) -> str:
        if isinstance(content, Reading) and content.table is not None and content.named:
            return text(content.named)
        if isinstance(content, dict):
            return "{" + ", ".join(f"{key!r}: {text(each)}" for key, each in list(content.items())[:20]) + "}"
        if isinstance(content, Reading):
            array = content.content
            return text(array[:20].tolist() if content.shape else array.item() if content.shape == () else array)
        if isinstance(content, list):
            return "[" + ", ".join(map(text, content[:20])) + (", …]" if len(content) > 20 else "]")
        if isinstance(content, sp.Basic):
            # Putting terms in order would evaluate them.
            return re.sub(r"(\.\d+?)0+\b", r"\1", sp.sstr(content, order="none"))
        return f"{content + 0.0:.7g}" if isinstance(content, float) else repr(content)

    whole = text(reading)
    return whole if len(whole) <= 400 else whole[:400] + "…"
