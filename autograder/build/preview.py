"""One student's numbers and solutions, for office hours."""

from collections.abc import Iterator

from autograder.course.course import Course
from autograder.course.results import load_stored
from autograder.marking.graders import with_graders
from autograder.model.assignment import Assignment
from autograder.model.source_code import without_markers
from autograder.model.table import assignment_key, load_table
from autograder.model.variant import Variant
from autograder.student.faults import shown
from autograder.student.givens import plain_id, row_of


def preview_lines(course: Course, name: str, student: str) -> Iterator[str]:
    assignment = Assignment(course.authored(name))
    student = next((each for each in course.submitters(name) if plain_id(each) == plain_id(student)), student)
    stored = load_stored(course, name, student)
    numbers_of = (stored.result.numbers_of if stored else "") or student
    rows = load_table(assignment.folder)
    row = row_of(assignment_key(course.settings.salt, name), numbers_of, len(rows))
    seen = rows[row] if stored is None or stored.result.given is None else stored.result.given
    variant = Variant(assignment, seen)
    mistakes = with_graders(assignment, lambda graders: graders.mistakes_of(variant))

    yield f"{name} for {student}: " + (f"variant {row}" if seen == rows[row] else "numbers from an earlier build")
    if plain_id(numbers_of) != plain_id(student):
        yield f"Their notebook has student_id = {numbers_of!r}, and these are the numbers that they saw."
    yield f"\n{variant.given!r}"
    for exercise in assignment.exercises.values():
        yield ""
        if (right := exercise.value_on(variant)) is None:
            yield without_markers(exercise.solution_cell(variant))
            continue
        yield f"{exercise.name} = {shown(right)}"
        for mistake in mistakes[exercise.name]:
            yield f"    # {mistake.name} gives {shown(variant.mistaken(exercise.name, mistake))}"
