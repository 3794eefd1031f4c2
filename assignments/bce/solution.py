"""Binary cross-entropy: from the sigmoid to logistic regression, and on to softmax."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import sympy as sp

from autograder.api import Given, exact, expression, function, numeric, proof, symbol_array, value, variants

SYMBOLS = z, p, y = sp.symbols("z p y")

DOMAIN = {p: (0.05, 0.95), y: [0, 1]}
# Wide enough for the small epsilon that many put inside a logarithm or under a fraction bar.
TOLERANCE = 1e-4


@variants
def draw(rng: np.random.Generator) -> dict[str, Any] | None:
    x, w = rng.choice([-3, -2, -1, 2, 3], 2, replace=False), rng.choice([-1.5, -1, -0.5, 0.5, 1, 1.5], 2)
    label, rho = rng.integers(2), rng.choice([0.1, 0.2, 0.3])
    # The step is clearly visible, and ρ·|x| < 1, so rounding p to three decimals still gives a right answer.
    if w @ x == 0 or not -2 <= (2 * label - 1) * (w @ x) <= 1:
        return None
    return {"x": x, "y": label, "w": w, "rho": rho}


@function(tolerance=TOLERANCE)
def sigmoid(z: np.ndarray) -> np.ndarray:
    """σ of every entry of z."""
    return 1 / (1 + np.exp(-np.asarray(z)))


@expression(over=DOMAIN)
def sigmoid_slope() -> sp.Expr:
    return p * (1 - p)


@expression(over=DOMAIN)
def dloss_dp() -> sp.Expr:
    return -y / p + (1 - y) / (1 - p)


@expression(over=DOMAIN)
def dloss_dz(dloss_dp: sp.Expr, sigmoid_slope: sp.Expr) -> sp.Expr:
    return sp.cancel(dloss_dp * sigmoid_slope)


@function(tolerance=TOLERANCE)
def bce_loss(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """The mean binary cross-entropy of the samples."""
    p = sigmoid(X @ w)
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))


@function(tolerance=TOLERANCE)
def stable_bce(z: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The loss of each sample, from its logit. Right for logits from -1000 to 1000."""
    return np.maximum(z, 0) + np.log1p(np.exp(-np.abs(z))) - y * z


def slope_at(dloss_dz: sp.Expr, chance: float, label: int) -> float:
    return float(dloss_dz.xreplace({p: sp.Float(chance), y: sp.Integer(label)}))


def slopes_at(formula: sp.Expr, chances: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Arithmetic is left to numpy: sympy is too slow for a long run, and a student's formula is never compiled."""
    if formula in (p, y):
        return chances if formula == p else labels.astype(float)
    if formula.is_Number:
        return np.full(len(chances), float(formula))
    if operation := {sp.Add: np.add, sp.Mul: np.multiply, sp.Pow: np.power}.get(formula.func):
        return operation.reduce([slopes_at(each, chances, labels) for each in formula.args])
    return np.array([slope_at(formula, *sample) for sample in zip(chances, labels, strict=True)])


def gradient_from_slope(w: np.ndarray, X: np.ndarray, y: np.ndarray, dloss_dz: sp.Expr) -> np.ndarray:
    return X.T @ slopes_at(dloss_dz, sigmoid(X @ w), np.asarray(y)) / len(X)


def training_from_slope(X: np.ndarray, y: np.ndarray, rho: float, steps: int, dloss_dz: sp.Expr) -> np.ndarray:
    w = np.zeros(X.shape[1])
    for _ in range(steps):
        w = w - rho * gradient_from_slope(w, X, y, dloss_dz)
    return w


@function(tolerance=TOLERANCE, follows=gradient_from_slope)
def bce_gradient(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The gradient of bce_loss by w."""
    return np.transpose(X) @ (sigmoid(np.dot(X, w)) - y) / len(X)


@value(decimals=3)
def own_w_next(given: Given, sigmoid: Callable[..., Any], dloss_dz: sp.Expr) -> np.ndarray:
    probability = np.ravel(sigmoid(np.array([given.w @ given.x])))[0]
    return given.w - given.rho * slope_at(dloss_dz, probability, given.y) * given.x


@function(tolerance=TOLERANCE, follows=training_from_slope)
def train_logistic(X: np.ndarray, y: np.ndarray, rho: float, steps: int) -> np.ndarray:
    """The weights after that many steps of batch gradient descent on bce_loss, from w = 0."""
    w = np.zeros(X.shape[1])
    for _ in range(steps):
        w = w - rho * bce_gradient(w, X, y)
    return w


@function(tolerance=TOLERANCE)
def softmax_gradient(z: np.ndarray, k: int) -> np.ndarray:
    """The gradient of -log(softmax(z)[k]) by z. Right for logits from -1000 to 1000."""
    powers = np.exp(z - z.max())
    return powers / powers.sum() - np.eye(len(z))[k]


# The proofs start from two definitions: z is the log of the odds, and the loss is −log of the label's probability.
[SIGMA] = sp.solve(sp.log(p / (1 - p)) - z, p)
LOSS = -y * sp.log(p) - (1 - y) * sp.log(1 - p)
LOSS_OF_Z = LOSS.subs(p, SIGMA)
# 1 − σ(1000) is about 10⁻⁴³⁵.
DIGITS = 500


def mean_loss(w: sp.Matrix, X: np.ndarray, labels: np.ndarray) -> sp.Expr:
    logits = exact(X) * w
    return sum(LOSS_OF_Z.xreplace({z: logits[i], y: exact(labels[i])}) for i in range(len(X))) / len(X)


@proof
def sigmoid_inverts_the_log_odds() -> tuple[Any, Any]:
    logits = np.array([-6, -1.5, 0, 0.25, 3])
    return sigmoid(logits), [SIGMA.subs(z, each) for each in exact(logits)]


@proof
def the_chain_rule(sigmoid_slope: sp.Expr, dloss_dp: sp.Expr, dloss_dz: sp.Expr) -> Iterator[tuple[Any, Any]]:
    yield sigmoid_slope.subs(p, SIGMA), SIGMA.diff(z)
    yield dloss_dp, LOSS.diff(p)
    yield dloss_dz.subs(p, SIGMA), LOSS_OF_Z.diff(z)
    yield dloss_dz, p - y


@proof
def logistic_regression(rng: np.random.Generator) -> Iterator[tuple[Any, Any]]:
    at, X, labels = rng.normal(size=2), rng.normal(size=(3, 2)).round(2), rng.permutation([0, 1, 1])
    w = symbol_array("w", 2)
    loss = mean_loss(w, X, labels)
    gradient, descended = numeric(w.applyfunc(loss.diff), w), np.zeros(2)
    for _ in range(4):
        descended -= 0.7 * gradient(descended)
    yield bce_loss(at, X, labels), numeric(loss, w)(at)
    yield bce_gradient(at, X, labels), gradient(at)
    yield training_from_slope(X, labels, 0.7, 4, p - y), descended
    yield train_logistic(X, labels, 0.7, 4), descended


@proof
def stable_bce_is_the_textbook_loss() -> Iterator[tuple[Any, Any]]:
    logits = np.array([-1000, -40, -1.5, 0, 0.25, 40, 1000])
    for label in (0, 1):
        precise = [LOSS_OF_Z.xreplace({z: sp.Float(each, DIGITS), y: label}) for each in logits]
        yield stable_bce(logits, np.full(len(logits), label)), precise


W, X1 = symbol_array("w", 2), symbol_array("x", 2)
SAMPLE_GRADIENT = W.applyfunc(LOSS_OF_Z.subs(z, W.dot(X1)).diff)


@proof
def own_step_descends(given: Given, own_w_next: np.ndarray) -> tuple[Any, Any]:
    at = dict(zip([*W, *X1, y], map(sp.Float, [*given.w, *given.x.tolist(), given.y]), strict=True))
    return own_w_next, exact(given.w) - exact(given.rho) * SAMPLE_GRADIENT.xreplace(at)


@proof
def softmax_gradient_is_sympys() -> Iterator[tuple[Any, Any]]:
    t = symbol_array("t", 3)
    for k in range(3):
        gradient = t.applyfunc((-sp.log(sp.exp(t[k]) / sum(t.applyfunc(sp.exp)))).diff)
        for logits in ([0.5, -1.25, 2.0], [1000.0, 999.0, -1000.0], [-1000.0, -998.5, -999.0]):
            at = {symbol: sp.Float(each, 30) for symbol, each in zip(t, logits, strict=True)}
            yield softmax_gradient(np.array(logits), k), gradient.xreplace(at)


# The worked steps of practice. Students get the words and the values, and none of this code.
@own_w_next.steps
def own_w_next_steps(given: Given) -> Iterator[tuple[str, Any]]:
    logit = given.w @ given.x
    chance = 1 / (1 + np.exp(-logit))
    yield "The logit z, from the weights and the input", logit
    yield "The probability p, the sigmoid of z", round(chance, 4)
    yield "The gradient, your `dloss_dz` at this p and y times the input", ((chance - given.y) * given.x).round(4)
    yield (
        "The move, which is ρ times the gradient and is taken away from w",
        (given.rho * (chance - given.y) * given.x).round(4),
    )
