"""`edit`, `gives` and `mistakes`."""

import pytest

from autograder.api import edit, function, gives, mistake, mistakes
from autograder.errors import CourseError, GraderError
from autograder.model.source_code import source_of

SCALE = 10


@function
def walk(s, steps):
    """Adds 1 to s at each of the steps."""
    for _ in range(steps):
        s = s + 1
    return SCALE * s


def made(declared):
    [named] = mistakes(slip=declared >> "A sentence.")
    return named.made_in(walk)


@pytest.mark.parametrize(
    ("edits", "result"),
    [
        (("+ 1", "- 1"), 20),
        (("steps", "steps - 1"), 70),  # neither the header nor the docstring counts
        (("* s", "* steps"), 30),
        (("+ 1", "+ SCALE", "SCALE", "1"), 35),  # the second is not looked for in what the first wrote
    ],
)
def test_an_edit_is_the_reference_with_that_change(edits, result):
    assert (made(edit(*edits))(5, 3), walk(5, 3)) == (result, 80)


@pytest.mark.parametrize(
    ("edits", "why"),
    [(("s", "t"), "'s' is there 3 times"), (("step", "1"), "'step' is there 0 times"), (("+ 1", "+"), "syntax")],
)
def test_an_edit_that_does_not_fit_is_refused_by_name(edits, why):
    with pytest.raises(GraderError, match=f"The mistake slip does not fit walk: .*{why}"):
        made(edit(*edits))


@pytest.mark.parametrize("texts", [(), ("a",), ("a", "b", "c")])
def test_edits_come_in_pairs(texts):
    with pytest.raises(GraderError, match="pairs"):
        edit(*texts)


@pytest.mark.parametrize("declared", [*mistakes(silent=edit("+", "-")), gives(lambda right: 0) >> "No name."])
def test_a_mistake_needs_a_name_and_a_sentence(declared):
    with pytest.raises(GraderError, match="A mistake of walk needs a name and a sentence"):
        declared.made_in(walk)


def test_a_decorated_mistake_needs_a_docstring():
    with pytest.raises(CourseError, match="needs a docstring"):
        mistake(lambda right: 0)


def test_mistakes_keep_their_order_and_a_keyword_names_all_that_it_holds():
    @mistake(reread="Slopes")
    def halved(right):
        """It is
        halved."""
        return right / 2

    shared = mistakes(halved, sign=[edit("+", "-") >> "Minus.", gives(lambda right: -right) >> "Negated."])
    assert [(each.name, each.text, each.reread) for each in mistakes(shared, renamed=halved)] == [
        ("halved", "It is halved.", "Slopes"),
        ("sign", "Minus.", ""),
        ("sign", "Negated.", ""),
        ("renamed", "It is halved.", "Slopes"),
    ]
    with pytest.raises(GraderError, match="is not a mistake"):
        mistakes(bare=lambda right: 0)


def test_two_lambdas_on_one_line_are_two_mistakes_each_with_its_own_source():
    def declare():
        return mistakes(off=[gives(lambda right: right * 2), gives(lambda right: right / 2)])

    first, second = declare()
    assert first != second
    assert declare() == (first, second)
    assert [source_of(each.body).body() for each in (first, second)] == ["return right * 2", "return right / 2"]


def test_a_lambda_inside_a_lambda_is_told_from_it():
    outer = gives(lambda right_with, g: right_with(g=lambda w: -g(w))).body
    assert source_of(outer).body() == "return right_with(g=lambda w: -g(w))"
    assert source_of(outer(lambda g: g, abs)).body() == "return -g(w)"
