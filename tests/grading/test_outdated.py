"""What outdates a stored result."""

import shutil

import pytest
from msgspec.structs import replace

from autograder.course.results import Basis, Stored
from autograder.grading.outdated import engine_digest, why_outdated
from autograder.model.result import Result
from autograder.sandbox.readable import PACKAGE
from tests.support import edit

BASIS = Basis(**dict.fromkeys(Basis.__struct_fields__, "then"))
STORED = Stored(Result("s1", "graded", 1, 1), BASIS)


@pytest.fixture
def engine(tmp_path):
    return shutil.copytree(PACKAGE, tmp_path / "autograder", ignore=shutil.ignore_patterns("__pycache__"))


def test_comments_docstrings_layout_and_the_pages_do_not_count(engine):
    marker = engine / "marking/marker.py"
    edit(marker, '"""', '"""Reworded. ')
    edit(marker, "class Marker:\n", 'class Marker:  # a remark\n\n    """A new docstring."""\n')
    edit(marker, "-> dict[str, Mark]:\n", '-> (\n        dict[str, Mark]\n    ):\n        """Another."""\n')
    (engine / "pages/feedback.py").write_text("changed = True")
    assert engine_digest(engine) == engine_digest()


@pytest.mark.parametrize("file", ["marking/marker.py", "kinds/value.py", "student/forms.py", "sandbox/rpc.py"])
def test_a_changed_operator_does(engine, file):
    edit(engine / file, " == ", " != ")
    assert engine_digest(engine) != engine_digest()


def test_each_part_of_the_basis_has_a_reason_of_its_own():
    reasons = {why_outdated(STORED, replace(BASIS, **{part: "now"})) for part in Basis.__struct_fields__}
    reasons |= {why_outdated(None, BASIS), why_outdated(replace(STORED, try_again=True), BASIS)}
    assert len(reasons - {""}) == len(Basis.__struct_fields__) + 2
    assert why_outdated(STORED, BASIS) == ""
