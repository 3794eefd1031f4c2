import pytest
from hypothesis import settings

from tests.support import TestCourse

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=300)
settings.load_profile("seeded")


@pytest.fixture
def one_step(tmp_path):
    return TestCourse(tmp_path / "course", "one_step")
