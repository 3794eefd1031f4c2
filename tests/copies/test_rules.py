"""What is evidence and what is not, on plain data."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.copies.compare import find_groups
from autograder.copies.text import read_code, shape
from autograder.copies.traits import CourseText
from autograder.copies.work import Typed, Work
from tests.copies.test_class import ODD_STEP

ESSAY = (
    "My marble overshot the valley like a drunken skateboarder. "
    "Afterwards it wobbled forever, which surprised my flatmate enormously."
)
NOTHING = CourseText([], {}, {})


def students(works, course=NOTHING, size=3, rows=200):
    others = [Work(f"other{number}", {"a": f"a = {number}"}) for number in range(size - len(works))]
    return [group.students for group in find_groups([*works, *others], course, rows)]


def alike(count, code="", **more):
    return [Work(f"s{number}", {"a": code}, **more) for number in range(count)]


@pytest.mark.parametrize("shared", [{"code": ODD_STEP}, {"code": f"# {ESSAY}"}, {"written": {"why": ESSAY}}])
def test_what_is_odd_counts_unless_the_course_said_it_or_many_have_it(shared):
    assert students(alike(2, **shared)) == [["s0", "s1"]]
    assert students(alike(2, **shared), CourseText([ODD_STEP, ESSAY], {}, {})) == []
    assert students(alike(30, **shared), size=300) == []


def test_everyday_comments_and_names_are_no_evidence():
    code = "# loop over all the items and add them up\ntotal = 0\nfor item in items:\n    total += item  # update it"
    assert students(alike(2, code)) == []


def test_the_docstring_of_an_earlier_release_is_no_evidence():
    course = CourseText([], {"a": 'def f():\n    """Reworded since."""\n    return 1'}, {})
    assert students(alike(2, f'def f():\n    """{ESSAY}"""\n    return 1'), course) == []


def test_odd_names_and_a_wrong_answer_count_together_but_not_alone():
    names, wrong = "walrus = kumquat * zeppelin", {"a": Typed((41.7253,), "wrong", False)}
    assert students(alike(2, names)) == students(alike(2, "a = 41.7253", typed=wrong)) == []
    assert students(alike(2, names, typed=wrong)) == [["s0", "s1"]]
    assert students(alike(2, names, typed={"a": Typed((41.7253,), "mistake", False)})) == []


def test_in_a_large_class_a_mistyped_id_is_not_held_against_whoever_has_those_numbers():
    stray = Work("stray", {"a": "a = [1, 2]"}, numbers="given.x = 1", foreign_numbers="given.x = 2")
    assert students([stray, Work("owner", {"a": "a = (1, 2)"}, numbers="given.x = 2")], size=300) == []


def test_of_two_students_with_the_same_numbers_only_the_one_who_was_copied_is_named():
    code, numbers = {"a": "a = [1, 2]"}, "given.x = 2"
    works = [Work("owner", code, numbers=numbers), Work("bystander", {"a": "a=[1,2]"}, numbers=numbers)]
    works.append(Work("copier", code, numbers="given.x = 1", foreign_numbers=numbers))
    assert students(works, size=300) == [["copier", "owner"]]


def test_markers_around_an_answer_of_ones_own_are_no_evidence():
    course = CourseText([], {"a": "### BEGIN SOLUTION\na = sum(xs)\n### END SOLUTION"}, {})
    assert students(alike(1, "### BEGIN SOLUTION\na = np.add.reduce(xs)\n### END SOLUTION"), course) == []
    assert students(alike(1, course.solutions["a"]), course) == [["s0"]]


def test_a_shape_ignores_names_and_layout_but_not_which_name_goes_where():
    def of(source):
        return shape(*read_code(source)[0])

    assert of("a = f(b,\n      'c')  # one\nb += a") == of('x=f(y,"c")\ny+=x') != of("a = f(b, 'c')\na += b")


@settings(max_examples=100)
@given(st.text("ab1.e '\"\\#([)]\n=é\0", max_size=40))
def test_any_text_can_be_read_as_code(source):
    statements, remarks = read_code(source)
    assert all(each in source + "\n" for each in (*(statement.text for statement in statements), *remarks))
