"""Errors that are the instructor's to fix, as opposed to a student's mistakes."""


class CourseError(Exception):
    """Something is wrong with a command's input. The message is shown as it is, with no traceback."""


class GraderError(Exception):
    """Something on the instructor's side failed, such as an author's own code, so no mark can be trusted."""
