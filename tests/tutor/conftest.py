import learners
import pytest


@pytest.fixture(autouse=True)
def close_conversations():
    yield
    while learners.OPEN:
        learners.OPEN.pop().tutor.pause()
