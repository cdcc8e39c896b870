import pytest
from languages.support import CACHE


@pytest.fixture(autouse=True)
def shared_cache(home, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(CACHE))
