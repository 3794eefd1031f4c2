"""This package's section of nbgrader_config.py."""

import msgspec
from traitlets import Bool, Dict, Float, List, Unicode
from traitlets.config import Configurable

from autograder.errors import CourseError
from autograder.limits import Limits


class Autograder(Configurable):
    salt = Unicode("", help="Decides which student gets which variant.").tag(config=True)
    ordinary_assignments = List(Unicode(), help="Assignments that stock nbgrader grades, with no sandbox.").tag(
        config=True
    )
    unconfined = Bool(False, help="Run students' code with no confinement.").tag(config=True)
    show_answers = Bool(False, help="Show the right answers in feedback.").tag(config=True)
    threshold = Float(None, allow_none=True, min=0, max=100, help="The percentage to reach in the term.").tag(
        config=True
    )
    not_for_credit = List(Unicode(), help="Assignments that the term's table leaves out.").tag(config=True)
    limits = Dict(help="Overrides of the default limits, by name.").tag(config=True)

    def checked_limits(self) -> Limits:
        try:
            limits = msgspec.convert(self.limits, Limits)
        except msgspec.ValidationError as error:
            raise CourseError(f"c.Autograder.limits in nbgrader_config.py: {error}.") from None
        if min(msgspec.structs.astuple(limits)) <= 0:
            raise CourseError("c.Autograder.limits in nbgrader_config.py: every limit must be above 0.")
        return limits
