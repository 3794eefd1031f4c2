"""What becomes of an exercise that marking could not judge."""

import pytest

from tests.course.views import final, final_scores, flagged, released, report, shown, so_far, terminal
from tests.pages.pages import ID, set_grade, words


def hand_in(course, student, **modules):
    """Two right answers, each of which may need a module. The tests' environment has none of those named here."""
    answers = {
        "partials": "partials = SAME([-4 * (1 - 2 * w1 + w2), 2 * (1 - 2 * w1 + w2)])",
        "gradient_step": "def gradient_step(w, x, y, rho):\n    return SAME(w + 2 * rho * (y - w @ x) * x)",
    }
    for name, source in answers.items():
        head = f"from {modules[name]} import same as same_{name}\n" if name in modules else ""
        answers[name] = head + source.replace("SAME", f"same_{name}" if head else "")
    course.submit(ID, student, answers)


@pytest.fixture
def course(course):
    hand_in(course, "sim1", gradient_step="numba")
    assert final_scores(course)["sim1"] is None
    return course


def test_it_is_never_zero_and_is_graded_again_until_the_cause_is_gone(course, tmp_path, monkeypatch):
    assert course.auto_scores(ID)["sim1"]["test_gradient_step"] is None
    assert flagged(course, "sim1") == {"gradient_step"}
    assert shown(course)["sim1"] == so_far(2)
    answer = words(released(course)["sim1"].find(id="answer-gradient_step"))
    assert "Not marked yet – / 3" in answer and "numba" in answer
    row = report(course).select(".difficulty tbody tr")[-1]
    assert "2 not marked yet" in words(row) and words(row.find(class_="figure")) == "50%"
    (libraries := tmp_path / "libraries").mkdir()
    (libraries / "numba.py").write_text("def same(it):\n    return it\n")
    monkeypatch.setenv("PYTHONPATH", str(libraries))
    printed = terminal(course)
    assert "1 marked now" in printed and "sim1: gradient_step no mark → 3" in printed and "pip" not in printed
    assert (shown(course)["sim1"], flagged(course, "sim1")) == (final(5), set())


def test_a_person_can_mark_it(course):
    set_grade(course, "sim1", "test_gradient_step", manual_score=2.5)
    printed = terminal(course)
    assert "sim1" not in printed and "pip" not in printed
    assert (shown(course)["sim1"], flagged(course, "sim1")) == (final(4.5), set())
    page = released(course)["sim1"]
    assert "Marked by hand 2.5 / 3" in words(page.find(id="answer-gradient_step"))
    assert "Not marked yet" not in words(page) and "Not marked automatically" not in words(page)


def test_a_waiver_gives_its_points(course):
    course.run("autograder", "waive", ID, "gradient_step")
    assert (final_scores(course)["sim1"], flagged(course, "sim1")) == (5, set())


def test_only_a_library_that_we_know_is_proposed(course):
    hand_in(course, "sim2", gradient_step="numba.core")
    hand_in(course, "sim3", partials="skimage", gradient_step="autograd.numpy")
    hand_in(course, "sim4", partials="tqdn", gradient_step="jax")
    assert terminal(course).splitlines()[-4:] == [
        "The module `tqdn` is missing for 1 submission, and is not a library that we know.",
        "`pip install jax` would settle part of 1 submission. Then grade again.",
        "`pip install numba` would settle 2 submissions. Then grade again.",
        "`pip install autograd scikit-image` would settle 1 submission. Then grade again.",
    ]
