"""The plain data that goes to a worker and comes back."""

from msgspec import Struct

from autograder.limits import Limits
from autograder.model.manifest import Manifest
from autograder.model.result import Explanation, Result


class WorkerSettings(Struct, frozen=True):
    """All that a worker knows of the course."""

    manifest: Manifest
    root: str
    authored: str  # the folder with the solution
    limits: Limits
    confined: bool
    aliases: dict[str, list[str]]
    waived: list[str]
    scratch: str
    helper: str = ""  # its source
    key: str = ""
    groups: list[list[str]] = []
    group_size: int = 1


class Task(Struct, frozen=True):
    student: str
    folder: str
    result: Result | None = None  # to be explained


class Graded(Struct, frozen=True, tag=True):
    result: Result
    notebooks: dict[str, bytes]  # by name
    unanswered_written: list[str] = []
    trouble: str = ""  # for the log: what failed on our side. Such a result is not kept as final.
    remarks: list[str] = []  # for the log: on the assignment itself


class Explained(Struct, frozen=True, tag=True):
    explanations: dict[str, Explanation]  # by exercise
    trouble: str = ""


class Refusal(Struct, frozen=True, tag=True):
    """Nothing can be graded, for this reason."""

    reason: str
