"""Pictures of a line being fitted. Losses, gradients and paths come from the student's own functions."""

import math
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

import matplotlib.pyplot as plt
import numpy as np

from autograder.student.forms import numbers
from autograder.student.givens import Given
from autograder.student.plots import BLUE, GREEN, GREY, ORANGE, RED, arrow, contours, new_axes

Answer = Callable[..., Any]

# Invented data: the length of ten taxi rides, and their fares.
RIDE_KM = np.array([0.4, 0.7, 0.9, 1.2, 1.5, 1.7, 2.1, 2.4, 2.6, 3.0])
RIDE_FARES = np.array([4.1, 3.9, 5.3, 5.0, 6.5, 6.0, 7.6, 7.3, 8.6, 8.9])
RIDES = np.column_stack([np.ones(10), RIDE_KM])
FIRST_GUESS = np.array([0.0, 0.5])
LINE_LABELS = ("intercept $w_1$", "slope $w_2$")


def _on_rides(function: Answer) -> Callable[[Any], Any]:
    """A student's function of (w, X, y) as a function of w. It gets copies, since it may change them."""
    return lambda w: numbers(function(np.array(w, dtype=float), RIDES.copy(), RIDE_FARES.copy()))[()]


def _scatter_rides(axes: Any) -> None:
    axes.plot(RIDE_KM, RIDE_FARES, "o", color="black", zorder=5)
    axes.set(xlabel="distance (km)", ylabel="fare (€)")


def _ride_contours(axes: Any, mse: Answer) -> None:
    contours(axes, lambda w: _on_rides(mse)(w).item(), (-2, 6), (-1.5, 6.5), LINE_LABELS)
    axes.set_aspect("equal")


def draw_rides() -> None:
    axes = new_axes(height=3.4)
    _scatter_rides(axes)
    axes.set(title="Ten taxi rides. What does a ride of 2 km cost?", xlim=(0, 3.2), ylim=(0, 10))
    plt.show()


def draw_neurons(predict: Answer) -> None:
    x = np.linspace(-3, 3, 121)
    activations: dict[str, Answer] = {"identity": lambda z: z, "tanh": np.tanh, "ReLU": lambda z: np.maximum(z, 0)}
    for axes, (name, activation) in zip(new_axes(3, 3.2, 2.7), activations.items(), strict=True):
        axes.axhline(0, color=GREY, linewidth=0.6)
        axes.plot(x, numbers(predict(np.array([0.5, 1.0]), np.column_stack([x**0, x]), activation)), color=BLUE)
        axes.set(title=name, xlabel="input $x$", ylabel="your prediction", ylim=(-2.7, 3.7))
    plt.show()


def _errors_picture(errors: Any, given: Given) -> None:
    axes, x, errors = new_axes(width=6.6, height=3.8), given.X[:, 1], numbers(errors)
    # The model's own line is not drawn, as the errors could be read off it.
    ends = given.y + errors
    axes.plot(x[[0, -1]], ends[[0, -1]], "--", color=BLUE, label="a ruler, laid on your\nfirst and last prediction")
    axes.plot(x, given.y, "o", color="black", label="targets", zorder=5)
    axes.vlines(x, given.y, ends, color=RED, linewidth=2, label="your errors")
    axes.plot(x, ends, "_", color=RED, markersize=12)
    axes.set(title="Your errors should all end on one straight line", xlabel="input $x$", ylabel="$y$", xticks=x)
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)


def draw_errors(errors: Any, given: Given) -> None:
    _errors_picture(errors, given)
    plt.show()


def draw_lines_and_loss(mse: Answer) -> None:
    data, weights = new_axes(2, 4.6)
    _scatter_rides(data)
    _ride_contours(weights, mse)
    for w, colour in (((0.0, 0.5), RED), ((0.0, 3.5), ORANGE), ((3.0, 2.0), GREEN)):
        data.axline((0, w[0]), slope=w[1], color=colour, label=f"your loss: {_on_rides(mse)(w).item():.2f}")
        weights.plot(*w, "o", color=colour, markersize=9)
    data.set(title="Three lines…", ylim=(0, 12))
    data.legend(frameon=False, loc="upper left")
    weights.set_title("…are three points on your loss")
    plt.show()


def _gradient_picture(gradient: Any, given: Given) -> None:
    axes, g, reach = new_axes(width=5.2, height=4.4), numbers(gradient), 1.5
    # The distance from the predictions to the targets has the same contours as the loss.
    ranges = [(each - reach, each + reach) for each in given.w]
    contours(axes, lambda w: math.dist(np.polyval(w[::-1], given.X[:, 1]), given.y), ranges[0], ranges[1], LINE_LABELS)
    axes.plot(*given.w, "o", color="black", zorder=5)
    if g.any():
        arrow(axes, given.w, given.w + g / math.hypot(*g))
    axes.set(title="The direction of your gradient. It should cross\nthe contours squarely, into the dark", aspect=1)


def draw_gradient(gradient: Any, given: Given) -> None:
    _gradient_picture(gradient, given)
    plt.show()


def _quartic_gradient_by_loops(w: np.ndarray, X: np.ndarray, y: np.ndarray) -> list[float]:
    """The worked example's gradient: another loss than the exercise's, at the same cost."""
    N, d = X.shape
    g = [0.0] * d
    for i in range(N):
        error = -y[i]
        for j in range(d):
            error += w[j] * X[i, j]
        factor = 4 * error**3 / N
        for j in range(d):
            g[j] += factor * X[i, j]
    return g


def time_gradients(mse_gradient: Answer) -> None:
    rng = np.random.default_rng(0)
    print(f"{'N':>6} {'d':>4} {'plain loops':>14} {'yours':>13}")
    for n, d in ((500, 10), (2000, 10), (2000, 40)):
        data = rng.normal(size=d), rng.normal(size=(n, d)), rng.normal(size=n)
        loops, yours = (
            1000 * min(timeit.repeat(partial(function, *data), number=1, repeat=3))
            for function in (_quartic_gradient_by_loops, mse_gradient)
        )
        print(f"{n:>6} {d:>4} {loops:>11.2f} ms {yours:>10.3f} ms   {loops / yours:.0f} times as fast")


def draw_compass(directional_derivative: Answer, steepest_direction: Answer) -> None:
    plane, graph = new_axes(2, 4.6, 3.9)
    g, degrees = np.array([2.0, 1.0]), np.linspace(0, 360, 73)
    contours(plane, lambda w: math.exp(0.3 * (2 * w[0] + w[1])), (-2.5, 2.5), (-2.5, 2.5))
    down = numbers(steepest_direction(g.copy()))
    for end, colour, label in ((g, "black", "$g$"), (down, RED, "your steepest\ndirection")):
        arrow(plane, (0, 0), end, colour)
        plane.annotate(label, end * (1 + 0.8 / max(1, end @ end)), color=colour, ha="center", va="top")
    plane.add_patch(plt.Circle((0, 0), 1, fill=False, color=GREY, linestyle=":"))
    plane.set(title="All directions of length 1", aspect=1)
    turns = np.radians(degrees) + math.atan2(g[1], g[0])
    slopes = [numbers(directional_derivative(g.copy(), 3 * np.array([np.cos(t), np.sin(t)]))).item() for t in turns]
    graph.axhline(0, color=GREY, linewidth=0.6)
    graph.plot(degrees, slopes, color=BLUE)
    angle = math.degrees(math.atan2(down[1], down[0]) - math.atan2(g[1], g[0])) % 360
    graph.plot(angle, numbers(directional_derivative(g.copy(), down.copy())).item(), "o", color=RED)
    graph.set(title="Your slope in each of them", xlabel="angle α from $g$ (degrees)", xticks=range(0, 361, 90))
    graph.set_ylabel("slope")
    plt.show()


def draw_rates(descend: Answer, mse: Answer, mse_gradient: Answer) -> None:
    rates = {0.004: "too small", 0.2: "overshoots, yet converges", 0.24: "too large"}
    for axes, (rho, verdict) in zip(new_axes(3, 3.6, 3.9), rates.items(), strict=True):
        path = numbers(descend(_on_rides(mse_gradient), FIRST_GUESS.copy(), rho, 30))
        _ride_contours(axes, mse)
        # A path that leaves the picture is cut there, or it would cover it in stripes.
        inside = np.logical_and.accumulate(abs(path[:, 1] - 2.5) < 4)
        axes.plot(*path[: inside.sum() + 2].T, "o-", color=RED, markersize=3, linewidth=0.9)
        axes.plot(*path[0], "o", color="black")
        axes.set_title(f"ρ = {rho}: {verdict}\nfinal loss {_on_rides(mse)(path[-1]).item():,.2f}")
    plt.show()


def draw_careful(careful_descent: Answer, descend: Answer, mse: Answer, mse_gradient: Answer) -> None:
    axes, loss, gradient, steps = new_axes(width=6.2, height=3.6), _on_rides(mse), _on_rides(mse_gradient), 30
    plain = numbers(descend(gradient, FIRST_GUESS.copy(), 1.6, steps))
    careful = [numbers(careful_descent(loss, gradient, FIRST_GUESS.copy(), 1.6, k)) for k in range(steps + 1)]
    axes.semilogy([loss(w) for w in plain], "o-", color=RED, markersize=4, label="your descend")
    axes.semilogy([loss(w) for w in careful], "o-", color=BLUE, markersize=4, label="your careful_descent")
    axes.set(title="Both start with ρ = 1.6, far too large", xlabel="step", ylabel="loss", ylim=(0.05, 1e7))
    axes.legend(frameon=False)
    plt.show()


def draw_fit(least_squares: Answer, descend: Answer, mse_gradient: Answer) -> None:
    axes = new_axes(width=6.6)
    _scatter_rides(axes)
    path = numbers(descend(_on_rides(mse_gradient), FIRST_GUESS.copy(), 0.05, 200))
    for steps, shade in ((0, 0.3), (1, 0.45), (10, 0.65), (200, 0.9)):
        colour = plt.get_cmap("Blues")(shade)
        axes.axline((0, path[steps, 0]), slope=path[steps, 1], color=colour, label=f"descent, step {steps}")
    best = numbers(least_squares(RIDES.copy(), RIDE_FARES.copy()))
    axes.axline((0, best[0]), slope=best[1], color=ORANGE, linestyle="--", linewidth=2, label="your least_squares")
    axes.set(title=f"€{best[0]:.2f} to get in, and €{best[1]:.2f} a kilometre", ylim=(0, 10))
    axes.legend(loc="upper left", bbox_to_anchor=(1.02, 1), frameon=False)
    plt.show()


def explain_own_errors(answer: np.ndarray, given: Given) -> None:
    _errors_picture(answer, given)


def explain_own_gradient(answer: np.ndarray, given: Given) -> None:
    _gradient_picture(answer, given)
