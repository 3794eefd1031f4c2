"""The landscapes' references against SciPy's minimiser, and a small class through the real grader."""

import numpy as np
import pytest
import sympy as sp
from scipy.optimize import minimize

from assignments.landscapes.solution import SYMBOLS, classify
from tests.support import TestCourse, answer_key


@pytest.mark.parametrize("student", ["s1", "s2", "s3"])
def test_scipy_stays_at_the_minima_and_leaves_the_saddle(student):
    variant = answer_key("landscapes").variant(student)
    loss = sp.lambdify([SYMBOLS], variant.given.loss)
    hessian = sp.lambdify([SYMBOLS], sp.Matrix(variant.answer("loss_hessian")))
    points = variant.answer("critical_points")
    runs = [minimize(loss, point + 0.01) for point in points]
    kinds = ["minimum" if np.allclose(run.x, p, atol=1e-3) else "saddle" for run, p in zip(runs, points, strict=True)]
    assert [classify(hessian(point)) for point in points] == kinds == ["minimum", "saddle", "minimum"]
    assert variant.answer("lowest_loss") == pytest.approx(min(run.fun for run in runs))


SLOPES = "[given.loss.diff(w1), given.loss.diff(w2)]"
SOLVED = f"sp.solve({SLOPES}, [w1, w2])"
LOOPS = {
    "critical_points": f"critical_points = {SOLVED}",
    "lowest_loss": "lowest_loss = min(given.loss.subs({w1: a, w2: b}) for a, b in critical_points)",
    "loss_hessian": "loss_hessian = sp.hessian(given.loss, (w1, w2))",
    "classify": """
def classify(H):
    positive = negative = zero = 0
    for value in np.linalg.eigvals(H):
        if abs(value) < 1e-9:
            zero += 1
        elif value > 0:
            positive += 1
        else:
            negative += 1
    if positive and negative:
        return "saddle"
    if zero:
        return "undecided"
    return "minimum" if positive else "maximum"
""",
    "best_of_restarts": """
def best_of_restarts(loss, gradient, starts, rho, steps):
    best, record = None, float("inf")
    for w in starts:
        for _ in range(steps):
            w -= rho * gradient(w)
        if loss(w) < record:
            best, record = w, loss(w)
    return best""",
    "loss_slice": """
def loss_slice(loss, w, d1, d2, grid):
    table = [[0] * len(grid) for _ in grid]
    for j in range(len(grid)):
        for i in range(len(grid)):
            table[i][j] = loss(w + grid[i] * d1 + grid[j] * d2)
    return table""",
}
ARRAYS = {
    "critical_points": f"critical_points = sp.solve({SLOPES}, dict=True)[::-1]",
    "loss_hessian": f"loss_hessian = [[sp.factor(1.0 * g.diff(w)) for w in (w1, w2)] for g in {SLOPES}]",
    "classify": """
def classify(H):
    low, *_, high = np.linalg.eigh(H)[0]
    cases = [low > 1e-9, high < -1e-9, low < -1e-9 and high > 1e-9]
    return np.select(cases, ["minimum", "maximum", "saddle"], "undecided").item()""",
    "best_of_restarts": """
def best_of_restarts(loss, gradient, starts, rho, steps):
    for _ in range(steps):
        starts = starts - rho * np.apply_along_axis(gradient, 1, starts)
    return starts[np.argmin(list(map(loss, starts)))].tolist()""",
    "loss_slice": """
def loss_slice(loss, w, d1, d2, grid):
    a, b = np.meshgrid(grid, grid, indexing="ij")
    return np.vectorize(lambda a, b: loss(w + a * d1 + b * d2))(a, b)""",
}
RIGHT = {"r1": LOOPS, "r2": ARRAYS, "r3": {"critical_points": f"critical_points = sp.nonlinsolve({SLOPES}, [w1, w2])"}}


def slip(name, right, wrong, among=LOOPS):
    assert right in among[name]
    return among[name].replace(right, wrong)


# For each student and exercise: the answer, the mistake it is told, and the points it keeps.
WRONG = {
    "w1": {
        "critical_points": (f"critical_points = [p for p in {SOLVED} if p[0] != 0]", "zero_root_lost", 0),
        "loss_hessian": (
            "loss_hessian = sp.diag(given.loss.diff(w1, 2), given.loss.diff(w2, 2))",
            "mixed_derivatives_left_out",
            0,
        ),
        "classify": (slip("classify", "abs(value) < 1e-9", "value == 0"), "no_tolerance", 3),
        "best_of_restarts": (slip("best_of_restarts", "best, record = w, loss(w)", "best = w"), "last_start_only", 0),
        "loss_slice": (slip("loss_slice", ', indexing="ij"', "", ARRAYS), "transposed", 0),
    },
    "w2": {
        "critical_points": (f"critical_points = [p for p in {SOLVED} if p[0] == 0]", "point_missing", 0),
        "classify": (
            slip("classify", "positive and negative", "positive and negative and not zero"),
            "zero_hides_saddle",
            3,
        ),
        "best_of_restarts": (slip("best_of_restarts", "return best", "return record"), "loss_returned", 0),
        "loss_slice": (slip("loss_slice", " for _ in grid]", "] * len(grid)"), "rows_shared", 0),
    },
    "w3": {
        "critical_points": (f"critical_points = [(b, a) for a, b in {SOLVED}]", "coordinates_swapped", 0),
        "classify": (slip("classify", "np.linalg.eigvals", "np.diag"), "diagonal_only", 1),
        "best_of_restarts": (slip("best_of_restarts", "argmin", "argmax", ARRAYS), "highest_chosen", 0),
    },
    "w4": {
        "critical_points": (f"critical_points = [(-a, b) for a, b in {SOLVED}]", "roots_negated", 0),
        "classify": (slip("classify", "low < -1e-9 and high > 1e-9", "low < 0 < high", ARRAYS), "no_tolerance", 3),
        "best_of_restarts": (
            slip("best_of_restarts", 'None, float("inf")', "starts[0].copy(), loss(starts[0])"),
            "lowest_on_the_way",
            2,
        ),
    },
    "w5": {"best_of_restarts": (slip("best_of_restarts", 'float("inf")', "1000"), "wrong", 2)},
}


def test_a_class_is_graded(tmp_path):
    wrong = {student: {name: code for name, (code, _, _) in each.items()} for student, each in WRONG.items()}
    marks = TestCourse(tmp_path, "landscapes").marks("landscapes", RIGHT | wrong)

    points = answer_key("landscapes").points
    for student, answers in RIGHT.items():
        assert marks[student] == {name: ("right", points[name]) for name in answers}
    for student, answers in WRONG.items():
        assert marks[student] == {name: (mistake, score) for name, (_, mistake, score) in answers.items()}
