"""nbgrader's exchange finds a page only by a secret that comes of submitting."""

import logging

from nbgrader.auth import Authenticator
from nbgrader.exchange.default import ExchangeFetchAssignment, ExchangeFetchFeedback, ExchangeSubmit
from nbgrader.utils import temp_attrs

from autograder.cli import decide
from autograder.grading.whole_class import grade_class
from autograder.simulation.notebooks import save
from tests.course.views import exports
from tests.pages.pages import ID, parsed, words


def test_a_partner_submits_the_untouched_assignment_and_fetches_the_groups_page(one_step, monkeypatch):
    course = one_step
    monkeypatch.chdir(course.root)

    def step(action, student):
        opened, home = course.open(), course.root / "homes" / student
        home.mkdir(parents=True, exist_ok=True)
        settings = {"assignment_dir": str(home), "cache": str(home / ".cache"), "log": logging.getLogger(__name__)}
        with temp_attrs(opened.directories, assignment_id=ID, student_id=student):
            action(opened.directories, Authenticator(), config=opened.config, **settings).start()
        return home / ID

    with course.open().gradebook() as gradebook:
        for student in ("ben", "cy", "dee"):
            gradebook.add_student(student)
    decide.group(ID, up_to=3)
    course.nbgrader("release_assignment", ID)
    for student in ("ann", "ben", "dee"):
        folder = step(ExchangeFetchAssignment, student)
        if student == "ann":
            save(course.notebook(ID, "ann, ben, cy"), folder / f"{ID}.ipynb")
        step(ExchangeSubmit, student)
    course.nbgrader("collect", ID)
    results = grade_class(course.open(), ID, jobs=1).results
    assert exports(course) == {"ann": 15, "ben": 15, "cy": 15, "dee": 0}
    assert {results[each].status for each in ("ann", "ben", "cy")} == {"graded"}
    assert not grade_class(course.open(), ID, jobs=1).graded

    assert "`cy` submitted nothing" in course.nbgrader("release_feedback", ID).stderr
    for student in ("ann", "ben", "dee"):
        [page] = step(ExchangeFetchFeedback, student).glob("feedback/*/*.html")
        assert ("for all: ann, ben, cy." in words(parsed(page))) == (student != "dee")
