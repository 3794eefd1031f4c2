import numpy as np
import pytest

from autograder.api import LONG_RUN, edit, gives, mistakes, picks, small_numbers, use

from .solution import Scalar, cross_entropy, network, squared_error, train


@pytest.mark.points(1)
def test_own_values(check):
    check(
        square_negative=edit("v**2", "-(v**2)")
        >> "Your s is negative, and no square is. In Python `-3**2` is −9: put brackets round a negative number.",
        doubled_not_squared=edit("v**2", "2 * v") >> "Your s is 2v, which is its slope. Its value is v times v.",
        wrong_node_used=edit("u * s", "v * s") >> "L is u times s. Follow the long arrow: it starts at u, not at v.",
    )


@pytest.mark.points(3)
def test_own_gradients(check):
    check(
        gradient_overwritten=[
            edit("s + dv", "dv")
            >> "Your u holds only what came from v. It had a share from L already: add the new share to that.",
            edit("s + dv", "s") >> "Your u holds only what came straight from L. It is used by v too, and shares add.",
        ],
        out_of_order=edit("du * given.b, du * given.a", "s * given.b, s * given.a")
        >> "u passed its gradient on to a and b before the share from v had arrived. A node waits for all its users.",
        shares_multiplied=edit("s + dv", "s * dv") >> "The two shares of u lie on different paths, so they are added.",
        factors_swapped=[
            edit("du * given.b, du * given.a", "du * given.a, du * given.b")
            >> "In u = a·b, the local slope for a is the other factor, b. You have given each factor its own value.",
            edit("ds = u", "ds = s", "s + dv", "u + dv")
            >> "In L = u·s, the local slope for s is the other factor, u. In yours, u and s have changed places.",
        ],
        exponent_forgotten=edit("2 * ", "") >> "The local slope of s = v² is 2v: the exponent comes down as a factor.",
        chain_factor_left_out=[
            edit("ds * ", "") >> "Your gradient of v is only the local slope. Multiply it by the gradient of s.",
            edit("du * given.b, du * given.a", "given.b, given.a")
            >> "Your gradients of a and b are only the local slopes. Multiply them by the gradient of u.",
        ],
    )


@pytest.mark.points(1)
def test_safe_order(check):
    check(
        nearest_first=picks("A")
        >> "u is an input of L, but of v too. Here it passes its gradient on before v's share has arrived.",
        forward_order=picks("B")
        >> "That is the order of the forward pass. At its start only L has a gradient to pass on.",
        level_by_level=picks("D")
        >> "s and u are both one arrow from L, but u is also at the end of a longer path, and must wait for v.",
    )


@use
def value_of(formula, x, y):
    a, b = Scalar(x), Scalar(y)
    out = eval(formula)
    return out.value, a.value, b.value, a.grad


@use
def gradients_of(formula, x, y):
    a, b = Scalar(x), Scalar(y)
    out = eval(formula)
    out.backward()
    return a.grad, b.grad, out.grad


def formulas(*texts):
    """b is positive, for logarithms and roots. a takes both signs."""

    def cases(rng):
        for text in texts:
            x, y = np.abs(rng.choice([0.35, 0.45, 0.65, 0.75, 1.25, 1.35, 1.55, 1.65], 2, replace=False)).tolist()
            yield text, x, y
            yield text, -y, x

    return cases


@pytest.mark.points(1)
def test_Scalar_values(check):
    check(
        use=value_of,
        cases=formulas("a + b", "a * b", "a**3", "b**0.5", "a.exp()", "b.log()", "a.tanh()"),
        log_base_10=edit("np.log(", "np.log10(") >> "`log` is the natural logarithm, `np.log`.",
    )
    check(use=value_of, cases=formulas("2 + a + 3", "2 * a * 3", "-a", "a - b - 2", "2 - a", "a / b / 4", "3 / a"))


@pytest.mark.points(1)
def test_Scalar_sum_and_product(check):
    check(
        use=gradients_of,
        cases=formulas("a + b", "a * b"),
        start_not_set=edit("self.grad = 1.0", "pass")
        >> "Every gradient is still 0. The pass must set the output's own `grad` to 1, and hand it on along the links.",
        factors_swapped=edit("(self, other.value), (other, self.value)", "(self, self.value), (other, other.value)")
        >> "In a·b, the local slope for a is the other factor, b. You have given each factor its own value.",
        slope_is_a_scalar=edit("(self, other.value), (other, self.value)", "(self, other), (other, self)")
        >> "Your `grad` has become a Scalar, because a local slope is one. In a link only the input is a Scalar: "
        "the slope is a plain number, so take its `.value`.",
        value_for_slope=edit("(self, 1.0), (other, 1.0)", "(self, self.value), (other, other.value)")
        >> "A sum's local slopes are not its inputs' values. How far does a + b move when a moves by 1?",
    )


TURNS = "2. Whose turn is it?"
TOO_SOON = (
    "A node passed its gradient on before all of it had arrived. List each node after its inputs, "
    "and go through that list from its end."
)
LOCAL_SLOPE_ONLY = mistakes(
    chain_factor_left_out=edit("node.grad * slope", "slope")
    >> "An input gets only the local slope. Its share is that slope times the `grad` of the node that uses it."
)


@pytest.mark.points(1)
def test_Scalar_chain(check):
    check(
        LOCAL_SLOPE_ONLY,
        use=gradients_of,
        cases=formulas("(a * b + 2) * 3", "4 * (a * 5 + b * 7)"),
        out_of_order=edit("reversed(order)", "order", reread=TURNS)
        >> "The gradient gets no further than the output's own inputs. Go through all the nodes, the output first.",
    )
    check(use=gradients_of, cases=formulas("a" + " * 1.05" * 100 + " + b"))


@pytest.mark.points(1)
def test_Scalar_power(check):
    check(
        use=gradients_of,
        cases=formulas("a**3", "a**2", "b**0.5", "a**-1"),
        exponent_forgotten=edit("n * self.value", "self.value")
        >> "The slope of aⁿ lacks its factor in front: the exponent comes down.",
        exponent_not_lowered=edit("(n - 1)", "n") >> "In the slope of aⁿ, the exponent goes down by one.",
    )
    check(use=gradients_of, cases=[("a**2", 0.0, 1.0)])


@pytest.mark.points(1)
def test_Scalar_functions(check):
    check(
        use=gradients_of,
        cases=formulas("a.exp()"),
        exp_slope_from_input=edit("(self, power)", "(self, self.value)")
        >> "The slope of `exp` is its own result, not its input.",
    )
    check(
        use=gradients_of,
        cases=formulas("b.log()"),
        log_slope_from_result=edit("1 / self.value", "1 / np.log(self.value)")
        >> "The slope of `log` is 1 over its input, not over its result.",
    )
    check(
        use=gradients_of,
        cases=formulas("a.tanh()"),
        tanh_slope_from_input=edit("squashed**2", "self.value**2")
        >> "You took 1 − a² for the slope of `tanh`. What is squared there is its result, not its input.",
        slope_not_squared=edit("squashed**2", "squashed")
        >> "You took 1 − tanh(a) for the slope of `tanh`. The tanh in it is squared.",
    )


def is_short(answer, right):
    """With positive numbers every share is positive. Which one gets lost depends on the class's design."""
    return np.all(np.less_equal(answer, np.add(right, 1e-9))) and np.all(np.greater(answer, 0)[:1])


def positive(*texts):
    return lambda rng: [(text, *np.abs(small_numbers(rng, 2)).tolist()) for text in texts]


OVERWRITTEN = mistakes(
    gradient_overwritten=edit("source.grad +=", "source.grad =", spot=is_short)
    >> "A share of a gradient is lost. That happens if `grad` is set and not added to, if one of two links to the same "
    "node is dropped, or if `backward` takes two nodes with equal values for one."
)


@pytest.mark.points(1)
def test_Scalar_used_twice(check):
    check(OVERWRITTEN, use=gradients_of, cases=positive("a * a", "a + a", "a * b + a", "b + a * 3 + a * b"))


@use
def long_and_short_paths(x, y):
    a, b = Scalar(x), Scalar(y)
    u = a * b
    v = u * ((u + 1) * 2)
    out = ((v + 3) * 0.5) * v
    out.backward()
    return a.grad, b.grad, u.grad, v.grad


def two_points(rng):
    x, y = np.abs(small_numbers(rng, 2)).tolist()
    return [(x, y), (x, x)]  # nodes with one value are still two nodes


@pytest.mark.points(2)
def test_Scalar_order(check):
    check(
        use=long_and_short_paths,
        cases=two_points,
        out_of_order=edit(
            "seen.add(node)",
            "seen.add(node); order.insert(0, node)",
            "order.append(node)",
            "pass",
            spot=is_short,
            reread=TURNS,
        )
        >> TOO_SOON,
        passed_on_twice=edit("seen.add(node)", "pass", spot=lambda answer, right: is_short(right, answer), reread=TURNS)
        >> "Your gradients are too large: a node that is used twice passes its gradient on twice. "
        "Put each node on the list only once, and let it pass on only when all its shares are in.",
    )


@use
def two_backward_passes(x, y):
    a, b = Scalar(x), Scalar(y)
    (a * b).backward()
    (a * 3 + b * 5).backward()
    return a.grad, b.grad


@use
def one_node_in_two_passes(x, y):
    a, b = Scalar(x), Scalar(y)
    u = a * b
    (u * 2).backward()
    a.grad = b.grad = u.grad = 0.0
    (u * 3).backward()
    return a.grad, b.grad


@pytest.mark.points(1)
def test_Scalar_adds_to_earlier_passes(check):
    check(
        use=two_backward_passes,
        cases=two_points,
        gradients_reset=edit("seen.add(node)", "seen.add(node); node.grad = 0.0")
        >> "Your `backward` wipes what an earlier pass left in `grad`. Add to that: clearing is the caller's job.",
    )
    check(use=one_node_in_two_passes, cases=two_points)


def random_formula(rng, depth):
    if depth == 0:
        return str(rng.choice(["a", "b"]))
    shapes = ["({} + {})", "({} * {})", "({} - 2 * {})", "({} / (1 + {}**2))", "({}**2 + 1).log()", "({} * {}).tanh()"]
    return str(rng.choice(shapes)).format(random_formula(rng, depth - 1), random_formula(rng, depth - 1))


@pytest.mark.points(1)
def test_Scalar_all_together(check):
    for alone in ("a**3", "a.exp()", "a.log()", "a.tanh()"):
        check(LOCAL_SLOPE_ONLY, use=gradients_of, cases=positive(f"{alone} * 3"))
        check(OVERWRITTEN, use=gradients_of, cases=positive(f"{alone} + {alone}"))
    check(use=gradients_of, cases=formulas("3 * (2 * a).exp() - 5 * (3 * b).log() + 7 * (a / b).tanh() ** 3"))
    check(use=gradients_of, cases=lambda rng: formulas(random_formula(rng, 3), random_formula(rng, 3))(rng))
    check(use=gradients_of, cases=[("a**3 * b", 250.0, 40.0)])


@use
def descent(start, rho, steps):
    weights = [Scalar(each) for each in start]
    losses = train(lambda w: sum((each - 1) ** 2 for each in w) + w[0] * w[-1], weights, rho, steps)
    return [each.value for each in weights], losses


@use
def slow_descent(start, rho, steps):
    weights = [Scalar(each) for each in start]
    losses = train(lambda w: w[0] ** 2 * -0.125, weights, rho, steps)
    return [each.value for each in weights], len(losses)


def runs(rng):
    yield small_numbers(rng, 2).tolist(), 0.1, 3
    yield small_numbers(rng, 3).tolist(), 0.25, 4


@pytest.mark.points(2)
def test_train(check):
    check(
        use=descent,
        cases=runs,
        not_zeroed=edit("weight.grad = 0.0", "pass")
        >> "From the second step on, each `grad` still holds the earlier steps' gradients, because `backward` adds. "
        "Set every weight's `grad` to 0 in every step.",
        weights_unchanged=edit("weight.value -= rho * weight.grad", "pass")
        >> "The weights never move. Each step must call `backward()`, and then change each weight's own `value` "
        "by the `grad` that this has left in it.",
        scalars_returned=edit("out.value", "out")
        >> "Your weights are right, but your list holds the Scalars themselves. Note down each loss's `.value`.",
        stepped_uphill=edit("-=", "+=") >> "You step uphill. The gradient points to higher loss, so it is subtracted.",
        rho_left_out=edit("rho * ", "") >> "The argument `rho` has no effect. Every move is multiplied by it.",
        loss_after_the_step=edit("out.value", "loss(weights).value")
        >> "Your weights are right, but each loss is the one after its step. Note it down before the step.",
        graph_not_rebuilt=edit(
            "losses = []", "losses, out = [], loss(weights)", "out = loss(weights)", "pass",
            spot=lambda answer: len(answer[1]) > 1 and np.ptp(answer[1]) == 0,
        )
        >> "The loss never changes. A graph holds the numbers that it was built with: call `loss` again in every step.",
        one_step_short=edit("range(steps)", "range(1, steps)")
        >> "You take one step too few. Count how often your loop runs when `steps` is 1.",
    )  # fmt: skip
    check(use=descent, cases=lambda rng: [((1000 * small_numbers(rng, 12)).round().tolist(), 0.05, 2)])


@pytest.mark.points(1)
def test_train_takes_every_step(check):
    check(
        use=slow_descent,
        cases=lambda rng: [([small_numbers(rng, 1).item() * 1e-11], 0.2, LONG_RUN)],
        stopped_early=edit("range(steps)", "range(min(steps, 100))", spot=lambda answer, steps: answer[1] < steps)
        >> "Your loop ends too soon. Take all the steps, however small they or the gradient become, and however many.",
    )


GRAPH_CUT = (
    "The value is right, but no gradient gets back to the weights. Taking `.value` gives a plain number, which "
    "remembers nothing. Calculate with the Scalars themselves."
)


@use
def squared_error_and_gradient(start, x, y):
    w = [Scalar(each) for each in start]
    loss = squared_error(w, x, y)
    loss = Scalar(loss) if isinstance(loss, float) else loss
    loss.backward()
    return loss.value, [each.grad for each in w]


def samples(rng):
    for size, error in ((2, 1.5), (3, -0.7), (12, 300.0)):
        start, x = small_numbers(rng, size), small_numbers(rng, size)
        yield start.tolist(), x, round(float(start @ x) + error, 1)


@pytest.mark.points(2)
def test_squared_error(check):
    check(
        use=squared_error_and_gradient,
        cases=samples,
        graph_cut=edit("error**2", "type(error)(error.value**2)") >> GRAPH_CUT,
        halved=edit("error**2", "error**2 / 2") >> "There is no factor ½ in this loss.",
        not_squared=edit("error**2", "error") >> "This is the error itself. The loss is its square.",
        sign_lost=edit("y - ", "y + ") >> "The error is y minus the prediction, and you have added them.",
    )


@use
def cross_entropy_and_slope(logit, y):
    z = Scalar(logit)
    loss = cross_entropy(z, y)
    loss = Scalar(loss) if isinstance(loss, float) else loss
    loss.backward()
    return loss.value, z.grad


def logits(rng):
    size = np.abs(small_numbers(rng, 1)).item()
    return [(size, 1), (-size, 0), (size + 2, 0), (-size - 5, 1)]


@pytest.mark.points(2)
def test_cross_entropy(check):
    check(
        use=cross_entropy_and_slope,
        cases=logits,
        graph_cut=edit("(-z).exp()", "type(z)(-z.value).exp()") >> GRAPH_CUT.replace("the weights", "z"),
        sign_lost=edit("-(y", "(y")
        >> "Your loss is negative. The logarithm of a probability is, hence the minus in front.",
        sigmoid_mirrored=edit("(-z)", "z")
        >> "This is the loss for the other label. Check the minus sign in the sigmoid, and which term goes with y.",
        label_0_left_out=edit(" + (1 - y) * (1 - p).log()", "")
        >> "For the label 0 your loss is always 0. That label costs −log(1 − p).",
        minus_on_one_term=edit("+ (1 - y)", "- (1 - y)")
        >> "For the label 0 your loss is negative. The minus sign in front belongs to both terms.",
    )


@use
def logit_and_gradients(rows, outer, x):
    W = [[Scalar(each) for each in row] for row in rows]
    v = [Scalar(each) for each in outer]
    logit = network(W, v, x)
    logit = Scalar(logit) if isinstance(logit, float) else logit
    logit.backward()
    return logit.value, [[each.grad for each in row] for row in W], [each.grad for each in v]


def networks(rng):
    for m, d in ((2, 3), (3, 2)):
        yield (small_numbers(rng, m, d) / 2).tolist(), small_numbers(rng, m).tolist(), small_numbers(rng, d)


def is_cut_off(answer, right):
    return np.isclose(answer[0], right[0]) and not np.any(answer[1])


def large_network(rng):
    yield (small_numbers(rng, 11, 12) / 10).tolist(), (200 * small_numbers(rng, 11)).tolist(), small_numbers(rng, 12)


@pytest.mark.points(2)
def test_network(check):
    check(
        use=logit_and_gradients,
        cases=networks,
        tanh_left_out=edit(".tanh()", "")
        >> "Your hidden units are not squashed by `tanh`, so the network could only ever draw a line.",
        tanh_too_early=edit("row[j] * x[j]", "(row[j] * x[j]).tanh()", "sums[i].tanh()", "sums[i]")
        >> "You squash each product by itself. A hidden unit first adds up its products, and squashes the sum.",
        tanh_on_the_output=gives(lambda W, v, x: network(W, v, x).tanh())
        >> "The output is a logit, and may be any number. Only the hidden units go through `tanh`.",
        graph_cut=edit("sums[i].tanh()", "np.tanh(sums[i].value)", spot=is_cut_off)
        >> GRAPH_CUT.replace("the weights", "W"),
    )
    check(use=logit_and_gradients, cases=large_network)


@pytest.mark.points(1)
def test_true_claims(check):
    check(
        taken_for_differences=picks("B")
        >> "No nudge is involved: each local slope is exact, so the gradient is too, up to rounding.",
        pass_per_weight=picks("D")
        >> "Only measuring needs runs for each weight. Your `train` calls `backward` once a step, for all of them.",
        taken_for_symbolic=picks("E") >> "That is what sympy does. A Scalar holds numbers only, and never a formula.",
        one_pass_missed=picks("A")
        >> "Look at your `train`: how many calls of `backward` fill in every weight's `grad`?",
        memory_missed=picks("C")
        >> "The local slopes come from the forward pass, and the graph keeps them. So training needs much memory.",
    )


EQUIVALENT_MUTANTS = {
    "Scalar": {
        "return self / -1": "To divide by −1 is to multiply by it.",
        "return -f'Scalar({self.value:g}, grad={self.grad:g})'": "It spoils only the printing, which is given.",
    }
}
