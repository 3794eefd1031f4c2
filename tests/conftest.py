import pytest
from hypothesis import settings

from tests.support import TestCourse

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=300)
settings.load_profile("seeded")


@pytest.fixture
def one_step(tmp_path):
    return TestCourse(tmp_path / "course", "one_step")


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no core is left with one of them at the end."""
    items.sort(key=lambda item: item.path.name not in ("test_whole_term.py", "test_whole_class.py"))
