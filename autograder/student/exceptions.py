"""What an exception means, in a learner's words. The visible checks and the marks say the same."""

import re
from collections.abc import Mapping
from typing import NamedTuple

# The cause, a pattern, and a sentence whose gaps its groups fill. The first that is found in "Kind: text" counts.
# A sentence that does not say what to change has no cause.
_MEANINGS = [
    (None, r"^NotImplementedError", "It is not written yet: replace `raise NotImplementedError()` with your answer."),
    (None, r"^KeyboardInterrupt", "It was interrupted. If it was taking too long, look for a loop that never ends."),
    ("endless_recursion", r"^RecursionError", "A function calls itself without end. It needs a case that stops it."),
    ("exit_for_return", r"^SystemExit", "It asks Python to exit. Use `return` to leave a function."),
    (None, r"^ZeroDivisionError", "It divides by zero."),
    ("overflow", r"^OverflowError: math range", "An exponent is too large for a float. Keep large ones out of `exp`."),
    (None, r"^OverflowError", "A number grows too large for a float."),
    (
        "missing_library",
        r"^ModuleNotFoundError: No module named '(?P<name>[\w.]+)'",
        "There is no library `{name}` here. The lesson says which ones the course needs.",
    ),
    (
        "undefined_name",
        r"^NameError: name '(?P<name>\w+)'",
        "`{name}` is not defined. Check its spelling, and that it is set or imported before this line runs.",
    ),
    (
        "used_before_set",
        r"^UnboundLocalError.*?'(?P<name>\w+)'",
        "`{name}` is used before the function has given it a value.",
    ),
    (
        "shape_mismatch",
        r"matmul: .*\(size (?P<right>\d+) is different from (?P<left>\d+)\)",
        "The two sides of `@` do not fit: the left has rows of length {left}, and the right has columns of length "
        "{right}. Is a `.T` missing, or is the order wrong?",
    ),
    (
        "shape_mismatch",
        r"matmul: .*does not have enough dimensions|operand type\(s\) for @",
        "`@` needs an array on each side. To multiply by a single number, use `*`.",
    ),
    (
        "shape_mismatch",
        r"(shapes|Matrix size mismatch:) (?P<left>\(.*?\)) (and|\*) (?P<right>\(.*?\))( not aligned|\.?$)",
        "Arrays of the shapes {left} and {right} have no dot product. Is a `.T` missing, or is the order wrong?",
    ),
    (
        "shape_mismatch",
        r"broadcast together with shapes (?P<left>\(.*?\)) (?P<right>\(.*?\))",
        "Arrays of the shapes {left} and {right} cannot be combined entry by entry. "
        "Counted from the right, their sizes must be equal or 1. Depending on what you meant, `v[:, None]` makes "
        "a vector a column, `@` is the matrix product, and `len(v)` takes a size from the input.",
    ),
    (
        "shape_mismatch",
        r"(could not broadcast input array|non-broadcastable output|setting an array element with a sequence)",
        "An array is put where one of another shape, or a single number, belongs.",
    ),
    (
        "shape_mismatch",
        r"axis (?P<axis>-?\d+) is out of bounds for array of dimension (?P<count>\d+)",
        "There is no axis {axis} in a {count}-dimensional array. Axes are counted from 0.",
    ),
    (
        "shape_mismatch",
        r"array is (?P<count>\d+)-dimensional, but (?P<used>\d+) were indexed",
        "A {count}-dimensional array is given {used} positions in brackets. It takes one for each dimension.",
    ),
    (
        "array_for_number",
        r"arrays can be converted to (Python scalars|a scalar index)",
        "A whole array is given where a single number is needed. `float`, `int`, `range` and the functions of `math` "
        "take single numbers; numpy's functions take arrays.",
    ),
    (
        "array_for_number",
        r"truth value of an array",
        "`if`, `and`, `or`, `max` and `min` need single numbers, and were given an array. "
        "`np.where`, `np.maximum` and `np.minimum` work entry by entry; `.all()` and `.any()` give one verdict.",
    ),
    (
        "symbol_for_number",
        r"ufunc does not support argument \d+ of type \w+ which has no callable (?P<name>\w+) method",
        "`np.{name}` was given something other than plain numbers. A formula in symbols needs `sp.{name}`; a function "
        "that works on numbers must have no symbol in it.",
    ),
    (
        "symbol_for_number",
        r"(?i)cannot convert (expression|symbols) to (float|int)|cannot determine truth value of Relational",
        "A formula with a symbol in it is used where a number is needed. Is a name still one of the set-up cell's "
        "symbols, or did `math` or `np` get a symbol where `sp` is needed?",
    ),
    (
        "whole_numbers_in_place",
        r"Cannot cast ufunc .* to dtype\('int",
        "An array of whole numbers cannot take fractions in place. Write `w = w - …` instead of `w -= …`.",
    ),
    (
        "index_out_of_range",
        r"index (?P<index>-?\d+) is out of bounds for axis \d+ with size (?P<size>\d+)",
        "There is no entry {index} among {size}. Counting starts at 0, and sizes should come from the input.",
    ),
    (
        "index_out_of_range",
        r"(?P<kind>list|tuple|string) (assignment )?index out of range",
        "The {kind} has no item at that position. The last is at its length minus 1, and an empty one has none.",
    ),
    (
        "none_used",
        r"'NoneType'",
        "Something here is `None`. That is what a function without a `return` gives, and also a method that works "
        "in place, such as `append`, `shuffle` or `sort`.",
    ),
    ("placeholder_left", r"'ellipsis'", "Something here is still `...`. Put your own code in its place."),
    (
        "function_not_called",
        r"'(function|method|builtin_function_or_method|numpy\.ufunc)'",
        "A function is used as if it were its result. Call it, with its arguments in round brackets.",
    ),
    (
        "not_a_function",
        r"'(Add|Mul|Pow|Symbol)' object is not callable",
        "A formula is called like a function. Is a `*` missing before the bracket? To put numbers in, use `.subs`.",
    ),
    (
        "not_a_function",
        r"'(?P<kind>[\w.]+)' object is not callable",
        "A value of the type `{kind}` is called like a function. Is a `*` missing before the bracket, are square "
        "brackets meant, or has a function's name been given to something else?",
    ),
    (
        "wrong_type",
        r"""can only concatenate (?P<kind>list|tuple) \(not "(?P<other>[\w.]+)"\)""",
        "`+` joins a {kind} only to another {kind}, and here gets a `{other}`. To add an item, put it into a {kind} "
        "of its own first; for arithmetic on every entry, use an array.",
    ),
    (
        "list_for_array",
        r"can't multiply sequence|operand type.*'(list|tuple)'",
        "Arithmetic does not work on a whole list or tuple. Take its items one by one, or make it an array first.",
    ),
    (
        "wrong_arguments",
        r"got an unexpected keyword argument '(?P<name>\w+)'",
        "The function that is called here has no argument named `{name}`. Check its spelling.",
    ),
    (
        "wrong_arguments",
        r"(?P<name>\w+)\(\) (takes .*argument|missing \d+ required|got multiple)",
        "`{name}` is called with other arguments than it takes. Compare the call with its help or its `def` line, "
        "which for an exercise must stay as it was given.",
    ),
    (
        "wrong_arguments",
        r"\(\) (takes .*argument|missing \d+ required|got multiple)",
        "A function is called with other arguments than it takes.",
    ),
    (
        "function_not_called",
        r"0-dimensional array given",
        "A matrix is needed here. If you have a function that gives one, call it first.",
    ),
    ("caret_for_power", r"bitwise_xor|operand type\(s\) for \^", "`^` is for bits, and does not work on these."),
    (
        "typing_slip",
        r"invalid decimal literal",
        "A number runs into what follows it. Every product needs its `*`, as in `2*w`.",
    ),
    (
        "stream_for_list",
        r"(iterator|generator|zip)' (has no len|object is not subscriptable)",
        "A stream has no length and no positions. Go through it once, with a `for` loop.",
    ),
    (
        "number_for_sequence",
        r"'(int|float|bool|numpy\.\w+\d)' (object is not (iterable|subscriptable)|has no len)"
        r"|invalid index to scalar|non-iterable (int|float|numpy\.\w+\d) object",
        "A single number is used as if it held several items: with a position in brackets, in `len`, or in a loop. "
        "To count up to a number, loop over `range` of it.",
    ),
    (
        "list_for_array",
        r"list indices must be integers or slices, not tuple",
        "A list is followed by several items in square brackets. Is a comma missing between two rows? "
        "To take an entry by row and column, it has to be an array.",
    ),
    (
        "not_a_whole_number",
        r"(?P<kind>list|tuple) indices must be integers or slices, not (Symbol|str)",
        "A {kind} has numbered positions only. To look things up by name, it has to be a dict.",
    ),
    ("array_as_key", r"unhashable type", "A list or an array cannot be a key of a dict, or in a set. A tuple can."),
    (
        "not_a_whole_number",
        r"object cannot be interpreted as an integer|indices must be integers|only integers, slices",
        "A count or a position must be a whole number, and here is something else. "
        "`//` divides to a whole number, and a loop can run over a collection itself.",
    ),
    (
        "unpacking",
        r"(too many|not enough) values to unpack",
        "The number of names on the left is not the number of values that they are given.",
    ),
    (
        "tuple_changed",
        r"'tuple' object (does not support item|has no attribute '(append|extend|insert|pop|remove|sort|reverse)')",
        "A tuple cannot be changed. Work on a list of its items, or build a new tuple.",
    ),
    (
        "no_such_attribute",
        r"^AttributeError: (module )?'(?P<kind>[\w.]+)' (object )?has no attribute '(?P<name>\w+)'",
        "`{kind}` has no `{name}`. Check the spelling, and what stands before the dot.",
    ),
    (
        "shape_mismatch",
        r"must be square|Array must be at least two-dimensional",
        "A square matrix is needed here, and this is none. Check what you pass, and in which order.",
    ),
    (
        "wrong_arguments",
        r"Cannot interpret .* as a data type",
        "numpy takes an argument here for a type. Check the brackets.",
    ),
    (
        "number_for_sequence",
        r"cannot unpack non-iterable|object is not iterable",
        "One thing is used as if it held several, in a loop or on the right of `=`. See where it was made.",
    ),
    (None, r"Singular matrix", "The matrix has no inverse."),
    (None, r"math domain error", "A logarithm or a root is taken of a number that has none."),
]
# Of the other causes, the line to change is often above the one that fails.
SHOWN_WHERE_MADE = {"undefined_name", "function_not_called", "no_such_attribute", "caret_for_power", "wrong_arguments"}


class Meaning(NamedTuple):
    cause: str | None
    sentence: str
    quoted: tuple[str, ...]  # what the sentence takes from the exception's text


def meaning_of(kind: str, text: str) -> Meaning:
    """From the name of an exception's class, and its message."""
    said = f"{kind}: {' '.join(text.split())[:300]}".rstrip(": ")
    said = re.sub(r"\b\w*Given'", "given'", said)  # its class is not the student's business
    for cause, pattern, sentence in _MEANINGS:
        if found := re.search(pattern, said):
            return Meaning(cause, sentence.format(**found.groupdict()), tuple(found.groupdict().values()))
    return Meaning(None, f"Python says: {said.rstrip('.')}.", (said,))


def shapes_in_words(kind: str, line: str, shapes: Mapping[str, object]) -> str:
    """Of the arrays that the line names, if the error may be about shapes."""
    names = dict.fromkeys(
        re.findall(r"(?<![\w.])\w+", line) if kind in ("ValueError", "IndexError", "AxisError") else ()
    )
    return " ".join(f"`{name}` has the shape {shapes[name]}." for name in names if name in shapes)
