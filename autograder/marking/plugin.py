"""The pytest entry point. It stays out of the way until it meets an assignment's test_hidden.py."""

from pathlib import Path

import pytest


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "points(n): what a hidden test of an assignment is worth")


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makemodule(module_path: Path, parent: pytest.Collector) -> pytest.Module | None:
    if module_path.name != "test_hidden.py" or not module_path.with_name("solution.py").exists():
        return None
    from autograder.marking import fixtures

    if not parent.config.pluginmanager.is_registered(fixtures):
        parent.config.pluginmanager.register(fixtures)
    return fixtures.HiddenTests.from_parent(parent, path=module_path)
