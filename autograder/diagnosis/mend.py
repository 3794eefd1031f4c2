"""A change after which a student's code passes, and how it is told."""

import ast
import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import structs

from autograder.diagnosis.edits import KINDS, Draft, in_words
from autograder.model.result import Explanation

_LIKELY = 1.9
# What an error or a wrong form makes us ask is needless beside a verified edit, and may be beside the point.
_GUESS = re.compile(r"(?<=[.?]) (Is|Did) [^?]*\?")
# These bring nothing new into the code, so they seldom pass by luck.
_REARRANGING = {"too_deep", "outside", "inside", "sequence", "discarded", "hides", "continued", "option", "loop"}
_REARRANGING |= {"operator", "brackets", "accumulates", "overwrites"}


def _one_of(lines: Sequence[int]) -> str:
    return in_words(lines).replace("lines", "line").replace(" and ", " or ")


@dataclass(frozen=True)
class Mend:
    original: str
    draft: Draft
    rival: Draft | None = None  # as small a change, in another line

    @property
    def places(self) -> str:
        edits = sorted(self.draft.edits, key=lambda edit: edit.line)
        if len(edits) == 1 and self.rival:
            both = sorted((*edits, *self.rival.edits), key=lambda edit: edit.line)
            return f"Either of two changes will do, and we cannot tell which is your slip. {both[0]} Or: {both[1]}"
        if len(edits) == 1:
            return str(edits[0])
        # Several unlikely edits may reach the right result by another road than the student's.
        is_a_long_shot = self.draft.is_unsure or all(each.cost > _LIKELY for each in edits)
        if len(edits) > 2 or edits[0].line == edits[1].line or is_a_long_shot:
            return f"Look for the fault in {_one_of(self.draft.lines)}: a few small changes are needed."
        rival = self.rival or self.draft
        told = [str(e if e.cost <= _LIKELY else e._replace(kind="unsure")) for e in edits if e.line in rival.lines]
        # What the other way mends in another line is told as far as the two agree.
        if open_edits := [each for each in edits if each.line not in rival.lines]:
            lines = [each.line for each in open_edits] + [*({*rival.lines} - {*self.draft.lines} or rival.lines)]
            kinds = {each.kind for each in open_edits} & {each.kind for each in rival.edits}
            what = " and ".join(KINDS[kind][0] for kind in sorted(kinds)) or "a fault"
            told.append(f"{'Also look' if told else 'Look'} for {what} in {_one_of(sorted(lines))}.")
        return " ".join(told)

    def explanation(self, lead: str = "", outcome: str = "is right") -> Explanation:
        count = "that" if len(self.draft.edits) == 1 else "those"
        message = f"{_GUESS.sub('', lead)} {self.places} With {count} mended, your code {outcome}.".strip()
        change = " and ".join(sorted({KINDS[edit.kind][0] for edit in self.draft.edits}))
        return Explanation("edit", message, self.draft.lines, self.mended, change)

    def added_to(self, named: Explanation) -> Explanation:
        """A named mistake has its sentence, and lacks only the place, if there is just one for each."""
        edits = self.draft.edits
        is_a_long_shot = any(each.is_foreign and each.kind == "unsure" for each in edits)
        if self.rival or len(edits) < len(named.mistakes) or is_a_long_shot:
            return named
        # Quite another slip can do just what the listed one does, so the student's own is told too.
        is_plain = len(edits) == 1 and edits[0].kind in _REARRANGING
        where = edits[0] if is_plain else f"It can be mended in {in_words(self.draft.lines)}."
        told = structs.replace(named, message=f"{named.message} {where}", sentence=named.sentence or named.message)
        return structs.replace(told, lines=self.draft.lines, mended=self.mended)

    @property
    def mended(self) -> str:
        """The lines that differ, as Python would write them."""
        before, after = (ast.unparse(ast.parse(each)).split("\n") for each in (self.original, self.draft.source))
        changes = difflib.ndiff(before, [line for line in after if line.strip() != "pass"])
        return "\n".join(line for line in changes if line[0] in "+-")
