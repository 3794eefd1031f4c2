"""A change after which a student's code passes, and how it is told."""

import ast
import difflib
from dataclasses import dataclass

from msgspec import structs

from autograder.diagnosis.edits import KINDS, Draft, in_words
from autograder.model.result import Explanation

_LIKELY = 1.9


@dataclass(frozen=True)
class Mend:
    original: str
    draft: Draft
    rival: Draft | None = None  # as small a change, in another line

    @property
    def places(self) -> str:
        # Several unlikely edits may reach the right result by another road than the student's.
        if len(self.draft.edits) > 2 or (
            len(self.draft.edits) > 1 and max(each.cost for each in self.draft.edits) > _LIKELY
        ):
            return f"A few small changes are needed. Go through {in_words(self.draft.lines)} once more."
        told = " ".join(map(str, sorted(self.draft.edits, key=lambda edit: edit.line)))
        return told + (f" (A change in line {self.rival.lines[0]} would do instead.)" if self.rival else "")

    def explanation(self, lead: str = "", outcome: str = "is right") -> Explanation:
        count = "that" if len(self.draft.edits) == 1 else "those"
        message = f"{lead} {self.places} With {count} mended, your code {outcome}.".strip()
        change = " and ".join(sorted({KINDS[edit.kind][0] for edit in self.draft.edits}))
        return Explanation("edit", message, self.draft.lines, self.mended, change)

    def added_to(self, named: Explanation) -> Explanation:
        """A named mistake has its sentence, and lacks only the place, if there is just one for each."""
        if self.rival or len(self.draft.edits) < len(named.mistakes):
            return named
        message = f"{named.message} It can be mended in {in_words(self.draft.lines)}."
        return structs.replace(named, message=message, lines=self.draft.lines, mended=self.mended)

    @property
    def mended(self) -> str:
        """The lines that differ, as Python would write them."""
        before, after = (ast.unparse(ast.parse(each)).split("\n") for each in (self.original, self.draft.source))
        changes = difflib.ndiff(before, [line for line in after if line.strip() != "pass"])
        return "\n".join(line for line in changes if line[0] in "+-")
