"""What a student's place in a group adds to a Result."""

from msgspec.structs import replace

from autograder.course.results import ALONE, Place
from autograder.model.result import Result


def placed(result: Result, student: str, place: Place, before: Place = ALONE) -> Result:
    """`before` is the place that the result already tells of."""
    concerns = (*(each for each in result.concerns if each not in before.concerns), *place.concerns)
    notes = (*(each for each in result.notes if each not in _notes(before)), *_notes(place))
    status = result.status if result.status == "ungraded" else "review" if concerns else "graded"
    return replace(result, student=student, status=status, notes=notes, concerns=concerns)


def without_concern(result: Result, concern: str) -> Result:
    """It stays among the notes. `placed` then gives the status."""
    return replace(result, concerns=tuple(each for each in result.concerns if each != concern))


def _notes(place: Place) -> tuple[str, ...]:
    members = ", ".join(f"`{each}`" for each in place.members)
    if len(place.members) < 2:
        return place.concerns
    return (*place.concerns, f"This is the work of a group, marked once for all: {members}.")
