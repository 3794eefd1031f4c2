import pytest


@pytest.fixture
def one_step(one_step):
    return one_step.entered("one_step")
