"""What becomes of an exercise that marking could not judge."""

import pytest
from msgspec.structs import replace

from autograder.grading import run
from autograder.result import Mark
from tests.reports.pages import ID, set_grade, words
from tests.scores.views import final, final_scores, flagged, released, report, shown, so_far, terminal
from tests.support import answer_key


@pytest.fixture
def missing(monkeypatch):
    """By student and exercise, the module whose lack leaves it unmarked. The rest of the marking is real."""
    modules, grade_in_parallel = {}, run.grade_in_parallel

    def without_modules(*arguments):
        for task, graded in grade_in_parallel(*arguments):
            result = graded.result
            for name, module in modules.get(task.student, {}).items():
                mark, cause = result.exercises[name], "It needs something that grading lacks."
                if not mark.waived:
                    unmarked = Mark(None, mark.max_score, "unmarked", message=cause, missing_module=module)
                    marks, score = result.exercises | {name: unmarked}, result.score - mark.score
                    result = replace(result, status="review", score=score, exercises=marks, concerns=(cause,))
            yield task, replace(graded, result=result)

    monkeypatch.setattr(run, "grade_in_parallel", without_modules)
    return modules


def hand_in(course, student):
    course.submit(ID, student, {name: answer_key(ID).reference(name) for name in ("partials", "gradient_step")})


@pytest.fixture
def course(course, missing):
    missing["sim1"] = {"gradient_step": "tqdm"}
    hand_in(course, "sim1")
    assert final_scores(course)["sim1"] is None
    return course


def test_it_is_never_zero_and_is_graded_again_until_the_cause_is_gone(course, missing):
    assert course.auto_scores(ID)["sim1"]["test_gradient_step"] is None
    assert flagged(course, "sim1") == {"gradient_step"}
    assert shown(course)["sim1"] == so_far(2)
    answer = words(released(course)["sim1"].find(id="answer-gradient_step"))
    assert "Not marked yet – / 3" in answer and "It needs something that grading lacks." in answer
    row = report(course).select(".difficulty tbody tr")[-1]
    assert "2 not marked yet" in words(row) and words(row.find(class_="figure")) == "50%"
    missing.clear()
    printed = terminal(course)
    assert "1 marked now" in printed and "sim1: gradient_step no mark → 3" in printed and "pip" not in printed
    assert (shown(course)["sim1"], flagged(course, "sim1")) == (final(5), set())


def test_a_person_can_mark_it(course):
    set_grade(course, "sim1", "test_gradient_step", manual_score=2.5)
    printed = terminal(course)
    assert "sim1" not in printed and "pip" not in printed
    assert (shown(course)["sim1"], flagged(course, "sim1")) == (final(4.5), set())
    assert "Marked by hand 2.5 / 3" in words(released(course)["sim1"].find(id="answer-gradient_step"))


def test_a_waiver_gives_its_points(course):
    course.run("autograder", "waive", ID, "gradient_step")
    assert (final_scores(course)["sim1"], flagged(course, "sim1")) == (5, set())


def test_only_a_library_that_we_know_is_proposed(course, missing):
    missing["sim2"] = {"gradient_step": "tqdm.auto"}
    missing["sim3"] = {"partials": "sklearn", "gradient_step": "scipy.special"}
    missing["sim4"] = {"partials": "tqdn", "gradient_step": "numba"}
    for student in missing:
        hand_in(course, student)
    assert terminal(course).splitlines()[-4:] == [
        "The module `tqdn` is missing for 1 submission, and is not a library that we know.",
        "`pip install numba` would settle part of 1 submission. Then grade again.",
        "`pip install tqdm` would settle 2 submissions. Then grade again.",
        "`pip install scikit-learn scipy` would settle 1 submission. Then grade again.",
    ]
