import os

import pytest
from hypothesis import HealthCheck, settings

from crawler.catalog.loading import load_catalog

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own runs."""
    monkeypatch.setenv("CRAWLER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def umask():
    """A host's commands set their own."""
    os.umask(before := os.umask(0))
    yield
    os.umask(before)


@pytest.fixture(scope="session")
def catalog():
    return load_catalog()
