"""Lines a student's cells up with those of an ordinary assignment, and puts back what the tests need."""

from collections import defaultdict
from dataclasses import dataclass, field

from autograder.model.manifest import CourseCell, Notebook, squeezed
from autograder.notebook.cells import Cell, unfenced

ENOUGH_OVERLAP = 0.5  # for a notebook under another name
_ANSWERS = ("answer", "written")


@dataclass(frozen=True, eq=False)
class Slot:
    original: CourseCell | None  # None if the student added it
    cell: Cell | None  # None if it was missing

    @property
    def is_untouched(self) -> bool:
        """Of the course's cells."""
        return bool(
            self.original and (not self.cell or squeezed(self.cell.source) in ("", squeezed(self.original.source)))
        )

    @property
    def is_locked(self) -> bool:
        return bool(self.original and self.original.is_locked)

    @property
    def is_code(self) -> bool:
        return self.original.is_code if self.original and self.original.key else bool(self.cell and self.cell.is_code)

    @property
    def code(self) -> str:
        """What is run. A missing answer's stub is not: it could undo an answer that stands elsewhere."""
        if not self.is_code:
            return ""
        if self.original and self.is_locked:
            return self.original.master
        if not self.cell or self.cell.is_skipped:
            return ""
        return self.cell.source if self.cell.is_code else unfenced(self.cell.source)


@dataclass
class Aligned:
    released: Notebook
    slots: list[Slot]  # in the student's order
    overlap: float  # the share of the released cells that it has
    notes: list[str] = field(default_factory=list)

    @property
    def is_recognisable(self) -> bool:
        return self.overlap >= ENOUGH_OVERLAP / 2

    @property
    def answers(self) -> list[str]:
        edited = (slot for slot in self.slots if not slot.is_untouched and not slot.is_locked)
        return [squeezed(slot.cell.source) for slot in edited if slot.cell and slot.original and slot.original.key]


def align(cells: list[Cell], released: Notebook) -> Aligned:
    slots = _matched(cells, released)
    # A label alone is weak evidence: other assignments have a `q1` too.
    found = {s.original: 1 if s.is_untouched or s.original.role in _ANSWERS else 0.4 for s in slots if s.original}
    telling = [cell for cell in released.cells if cell.source.strip()]
    aligned = Aligned(released, slots, sum(found.get(cell, 0) for cell in telling) / max(1, len(telling)))
    _drop_copies(aligned)
    _find_answers(aligned)
    _restore(aligned)
    return aligned


def _matched(cells: list[Cell], released: Notebook) -> list[Slot]:
    """By their labels, and else by their text, in order."""
    by_label = {cell.stored.get("id"): cell for cell in released.cells} | released.by_grade_id
    originals = [next((by_label[each] for each in cell.labels if each in by_label), None) for cell in cells]
    by_text, place = defaultdict(list), {cell: number for number, cell in enumerate(released.cells)}
    for unlabelled in sorted(place.keys() - set(originals), key=place.__getitem__):
        by_text[squeezed(unlabelled.source)].append(unlabelled)
    by_text.pop("", None)
    slots, at = [], -1
    for cell, original in zip(cells, originals, strict=True):
        if not original and (alike := by_text.get(squeezed(cell.source))):
            original = next((each for each in alike if place[each] > at), alike[0])
            alike.remove(original)
        at = place[original] if original else at
        slots.append(Slot(original, cell))
    return slots


def _drop_copies(aligned: Aligned) -> None:
    """Of several copies one is the cell: the last, as in nbgrader. Others that matter become the student's own."""
    copies = defaultdict(list)
    for slot in aligned.slots:
        copies[slot.original].append(slot)
    chosen = {
        original: max(reversed(each), key=lambda slot: slot.is_untouched == slot.is_locked)
        for original, each in copies.items()
    }
    aligned.slots = [
        slot if slot is chosen[slot.original] else Slot(None, slot.cell)
        for slot in aligned.slots
        if slot is chosen[slot.original] or not (slot.is_untouched and slot.original and slot.original.role != "lesson")
    ]
    if repeated := [f"`{cell.grade_id}`" for cell, each in copies.items() if cell and cell.key and each[1:]]:
        aligned.notes.append(f"These cells were duplicated, and count once: {_few(repeated)}.")


def _gap(aligned: Aligned, missing: CourseCell) -> range:
    """Where the student's own cells stand, after the nearest released cell above the missing one."""
    slots, cells = aligned.slots, aligned.released.cells
    place = {slot.original: number for number, slot in enumerate(slots)}
    start = next((place[cell] + 1 for cell in reversed(cells[: cells.index(missing)]) if cell in place), 0)
    return range(start, next((at for at in range(start, len(slots)) if slots[at].original), len(slots)))


def _missing(aligned: Aligned) -> list[CourseCell]:
    present = {slot.original for slot in aligned.slots}
    return [cell for cell in aligned.released.cells if cell.key and cell not in present]


def _find_answers(aligned: Aligned) -> None:
    """An answer cell that has lost its labels is the most like it of those in its place."""
    slots = aligned.slots
    for original in (cell for cell in _missing(aligned) if cell.role in _ANSWERS):
        gap, given = _gap(aligned, original), set(original.master.split())
        following = slots[gap.stop] if gap.stop < len(slots) else None
        if original.is_code and not gap and following and following.is_locked and not following.is_untouched:
            slots.insert(gap.stop, Slot(None, following.cell))  # the two were merged
            gap = range(gap.start, gap.stop + 1)
        cells = {at: cell for at in gap if (cell := slots[at].cell) and cell.is_code == original.is_code}
        if likeness := {at: len(given & set(cell.source.split())) for at, cell in cells.items() if cell.source.strip()}:
            best = max(likeness, key=likeness.__getitem__)
            slots[best] = Slot(original, cells[best])


def _restore(aligned: Aligned) -> None:
    """A test goes below what the student has in its place, anything else above."""
    edited = [slot.original for slot in aligned.slots if slot.original and slot.is_locked and not slot.is_untouched]
    missing = _missing(aligned)
    for original in missing:
        gap = _gap(aligned, original)
        aligned.slots.insert(gap.stop if original.role == "check" else gap.start, Slot(original, None))
    if restored := [f"`{cell.grade_id}`" for cell in aligned.released.cells if cell in edited or cell in missing]:
        aligned.notes.append(f"These cells were missing or edited, and were restored: {_few(restored)}.")


def _few(names: list[str]) -> str:
    return ", ".join(names[:10]) + (f" and {len(names) - 10} more" if names[10:] else "")
