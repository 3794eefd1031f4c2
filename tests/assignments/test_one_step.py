from tests.support import TestCourse, class_of, not_right


def step(result):
    return f"def gradient_step(w, x, y, rho):\n    return {result}"


def own_step(factor):
    return f"own_w_next = given.w + {factor} * (given.y - given.w @ given.x) * given.x"


RIGHT = {
    "loops": {
        "partials": "partials = [8 * w1 - 4 * w2 - 4, 2 - 4 * w1 + 2 * w2]",
        "gradient_at_zero": "gradient_at_zero = -4.0, 2.0",
        "w_next": "w_next = [sp.Rational(2, 5), -1 / 5]",
        "loss_before": "loss_before = 1",
        "loss_after": "loss_after = (1 - 0.4 * 2 - 0.2) ** 2",  # not quite 0, in floats
        "exact_rate": "exact_rate = 0.5 / (x1 * x1 + x2 * x2)",
        "gradient_step": step("[a + 2 * rho * (y - sum(w * x)) * b for a, b in zip(w, x)]"),
    },
    "arrays": {
        "partials": "partials = -2 * (1 - 2 * w1 + w2) * np.array([2, -1])",
        "gradient_at_zero": "gradient_at_zero = np.array([[-4], [2]])",
        "own_w_next": own_step("2 * given.rho"),
        "own_loss_after": "own_loss_after = (given.y - own_w_next @ given.x) ** 2",
        "exact_rate": "exact_rate = 1 / (2 * sp.Matrix([x1, x2]).norm() ** 2)",
        "gradient_step": "def gradient_step(w, x, y, rho):\n    w -= 2 * rho * (w @ x - y) * x\n    return w[:, None]",
    },
}

IN_TURN = """
def gradient_step(w, x, y, rho):
    for j in range(len(w)):
        w[j] += 2 * rho * (y - w @ x) * x[j]
    return w"""

# For each exercise: an answer, the name of its mistake, and the points that it keeps.
WRONG = {
    "partials": [
        ("partials = [-2 * (1 - 2 * w1 + w2), 1 - 2 * w1 + w2]", "lost_factor_2", 0),
        ("partials = [4 * (1 - 2 * w1 + w2), -2 * (1 - 2 * w1 + w2)]", "sign_lost", 0),
        ("partials = [2 * (1 - 2 * w1 + w2)] * 2", "inner_derivative_left_out", 0),
    ],
    "own_w_next": [
        (own_step("given.rho"), "lost_factor_2", 0),
        (own_step("-2 * given.rho"), "stepped_uphill", 0),
        (own_step("2"), "rho_left_out", 0),
        ("own_w_next = [0.4, -0.2]", "part_a_reused", 0),
    ],
    "exact_rate": [
        ("exact_rate = 1 / (x1**2 + x2**2)", "lost_factor_2", 0),
        ("exact_rate = 0.5 / (x1**2 + x2**2) ** 0.5", "norm_not_squared", 0),
    ],
    "gradient_step": [
        (step("w + rho * (y - w @ x) * x"), "lost_factor_2", 0),
        (step("w - 2 * rho * (y - w @ x) * x"), "stepped_uphill", 0),
        (step("w + 2 * (y - w @ x) * x"), "rho_left_out", 0),
        (step("2 * rho * (y - w @ x) * x"), "start_left_out", 0),
        (IN_TURN, "updated_in_turn", 0),
    ],
}


def test_right_answers_in_any_style_earn_full_marks(tmp_path):
    assert not_right(TestCourse(tmp_path, "one_step").marks("one_step", RIGHT)) == {}


def test_slips_are_named(tmp_path):
    answers, expected = class_of(WRONG)
    assert TestCourse(tmp_path, "one_step").marks("one_step", answers) == expected
