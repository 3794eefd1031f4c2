"""A second order for an ordinary notebook's cells: the one in which its student most likely ran them."""

import builtins
import re
from collections import defaultdict
from collections.abc import Collection

from autograder.model.manifest import CourseCell
from autograder.notebook.align import Aligned, Slot
from autograder.notebook.cells import Cell, unfenced
from autograder.notebook.statements import compiled

_MOST_MOVES = 50
_DEFINITION = re.compile(r"^(?:def|class) +(\w+)", re.MULTILINE)


def tidied(aligned: Aligned, failed: Collection[str]) -> list[Slot]:
    """The release's order, with the student's own cells where they help. `failed` has the keys of failed tests."""
    followers, last = defaultdict[CourseCell | None, list[Slot]](list), None
    for slot in aligned.slots:
        last = slot.original or last
        followers[last] += _with_stray_code(slot)
    slots = _joined([slot for cell in (None, *aligned.released.cells) for slot in followers[cell]])
    given = {name for slot in slots if _is_given(slot) for name in compiled(slot.code).answers} | {*vars(builtins)}
    for slot in [each for each in slots if not each.original and each.code][:_MOST_MOVES]:
        at = slots.index(slot)
        slots.remove(slot)
        if not _only_harms(slot, given, slots[at:]):
            for place in reversed(_best_places(slot, at, slots, failed)):
                slots.insert(place, Slot(None, slot.cell))
    return slots


def _with_stray_code(slot: Slot) -> list[Slot]:
    """Code that was typed into a locked cell, or fenced in a text cell, is run too."""
    if slot.cell and slot.is_code and slot.is_locked and not slot.is_untouched:
        return [Slot(None, slot.cell), slot]
    is_fenced = slot.cell and not slot.original and not slot.is_code and "```" in slot.cell.source
    if slot.cell and is_fenced and not compiled(code := unfenced(slot.cell.source)).syntax_error:
        return [Slot(None, Cell(True, code))]
    return [slot]


def _joined(slots: list[Slot]) -> list[Slot]:
    """Joins again what was split inside a statement."""
    joined = slots[:1]
    for slot in slots[1:]:
        above, source = joined[-1], f"{joined[-1].code}\n{slot.code}"
        are_pieces = all(each.code and not each.is_locked for each in (above, slot))
        if are_pieces and not (above.original and slot.original):
            is_an_end = slot.code.lstrip("\n")[:1].isspace() or compiled(slot.code).syntax_error
            if is_an_end and not compiled(source).syntax_error:
                joined[-1] = Slot(above.original or slot.original, Cell(True, source))
                continue
        joined.append(slot)
    return joined


def _is_given(slot: Slot) -> bool:
    return bool(slot.original and slot.original.role == "lesson")


def _is_unanswered(slot: Slot) -> bool:
    if not slot.original or slot.original.role not in ("answer", "written"):
        return False
    return slot.is_untouched or all(each.is_stub for each in compiled(slot.code).statements)


def _mentions(slot: Slot) -> set[str]:
    return {name for statement in compiled(slot.code).statements for name in statement.mentions}


def _only_harms(own: Slot, given: set[str], below: list[Slot]) -> bool:
    """Such as `sum = 0` or `%reset`, in a cell that gives nothing to those below."""
    code = compiled(own.code)
    spoiled = {name for each in code.statements if not each.is_import for name in each.binds & given}
    is_needed = any((code.answers - given) & _mentions(slot) for slot in below)
    return bool(spoiled or "%reset" in own.code) and not is_needed


def _best_places(own: Slot, at: int, slots: list[Slot], failed: Collection[str]) -> list[int]:
    """Above the first cell that misses what it defines, and above each failed test of that."""
    places, names = [], compiled(own.code).answers
    missing = names
    for place, slot in enumerate(slots[:at]):
        has_failed = slot.original and slot.original.key in failed
        if not _is_unanswered(slot):
            missing -= compiled(slot.code).answers
            if (names if has_failed else missing) & _mentions(slot):
                places.append(place)
                missing = frozenset()
    # A stub further down would undo the answer.
    stubs = (place for place in range(at, len(slots)) if _is_unanswered(slots[place]))
    return places or [next((place + 1 for place in stubs if names & {*_DEFINITION.findall(slots[place].code)}), at)]
