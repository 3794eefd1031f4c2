"""What is known of a statement without running it."""

import marshal

import pytest

from autograder.notebook.statements import compiled, dependencies


@pytest.mark.parametrize(
    ("source", "binds", "alters"),
    [
        ("a, (b, *c) = d", "a b c", ""),
        ("a += 1", "a", ""),
        ("del a", "a", ""),
        ("for i in d:\n    a = i", "a i", ""),
        ("def f(x):\n    y = x", "f", ""),
        ("class C:\n    y = 1", "C", ""),
        ("a = [i for i in d]", "a", ""),
        ("import os.path", "os", ""),
        ("from os import path as p", "p", ""),
        ("from os import *", "*", ""),
        ("a[0] = 1", "", "a"),
        ("a.b = 1", "", "a"),
        ("a.append(1)", "", "a"),
        ("b = a.copy()", "b", ""),
        ("print(a)", "", ""),
    ],
)
def test_what_a_statement_binds_and_alters(source, binds, alters):
    [statement] = compiled(source).statements
    assert (statement.binds, statement.changes - statement.binds) == (set(binds.split()), set(alters.split()))


def test_names_inside_functions_are_mentioned_and_parameters_are_not():
    [statement] = compiled("def f(x):\n    return lambda: g(x) + rate").statements
    assert statement.mentions == {"f", "g", "rate"}


def test_each_imported_name_is_a_statement_of_its_own():
    code = compiled("import a, b.c\nfrom d import e, f\ndef g():\n    import h")
    assert [set(each.binds) for each in code.statements] == [{"a"}, {"b"}, {"e"}, {"f"}, {"g"}]
    assert code.imports == {"a", "b.c", "d", "d.e", "d.f", "h"}


@pytest.mark.parametrize(
    ("source", "is_answer"),
    [
        ("f = ...", False),
        ("def f():\n    'Says what.'\n    raise NotImplementedError()", False),
        ("def f():\n    pass", False),
        ("def f():\n    return 1\n    raise NotImplementedError()", True),
        ("f = 0\nraise NotImplementedError", True),
    ],
)
def test_a_stub_is_no_answer(source, is_answer):
    assert ("f" in compiled(source).answers) == is_answer


@pytest.mark.parametrize("source", ["%%time\na = 1", "%time a = 1", "%matplotlib inline\n!ls\na = 1"])
def test_an_answer_is_seen_through_magics(source):
    assert (compiled(source).answers, compiled(source).syntax_error) == ({"a"}, "")


def test_magics_that_only_take_time_or_wipe_are_skipped():
    assert [each.mentions for each in compiled("%timeit f()\n%reset -f").statements] == [set(), set()]


def test_a_cell_that_does_not_parse_says_where_and_what_it_set_out_to_define():
    code = compiled("a = 1\ndef f(:\nb == 2")
    assert (code.statements, code.answers) == ((), {"a", "f"})
    assert code.syntax_error.endswith("(line 2)")


def test_a_builtin_is_called_only_under_its_bare_name():
    assert compiled("a = sum(b) + np.max(b) + min").called_builtins == {"sum"}


@pytest.mark.parametrize(
    ("source", "reads"), [("a = _", True), ("a = Out[3]", True), ("for _ in b: pass", False), ("a = 'Out'", False)]
)
def test_reading_an_earlier_output_is_noticed(source, reads):
    assert compiled(source).reads_outputs == reads


@pytest.mark.parametrize(("source", "kept"), [("1\n2", {7: 2}), ("2;", {}), ("None", {}), ("a = 2", {})])
def test_a_last_expression_is_kept_as_jupyter_keeps_it(source, kept):
    namespace = {"Out": {}, "_": "", "__": ""}
    for statement in compiled(source, 7).statements:
        exec(marshal.loads(statement.code), namespace)
    assert (namespace["Out"], namespace["_"]) == (kept, kept.get(7, ""))


def test_dependencies_are_followed_to_the_end_and_round_a_circle():
    assert dependencies(["a"], {"a": {"b"}, "b": {"c", "a"}, "d": {"a"}}) == {"a", "b", "c"}
