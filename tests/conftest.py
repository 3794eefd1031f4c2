import gc
from contextlib import nullcontext

import pytest
from hypothesis import settings

from tests.support import TestCourse
from tests.warm import warm_starts, warm_up

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=300)
settings.load_profile("seeded")


@pytest.fixture
def one_step(tmp_path):
    return TestCourse(tmp_path / "course", "one_step")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    with nullcontext() if item.get_closest_marker("cold") else warm_starts():
        return (yield)


def pytest_collection_modifyitems(items):
    """The longest files go first, so that no core is left with one of them at the end."""
    longest = ("whole_term", "whole_class", "notebooks", "like_stock", "stock_assignments", "nbgrader_cycle")
    rank = {f"test_{name}": number for number, name in enumerate(longest)}
    items.sort(key=lambda item: rank.get(item.path.stem, len(rank)))
    warm_up()
    gc.freeze()  # or every collection, in every fork, walks all the libraries
