import gc
import os
from copy import copy
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from crawler.catalog.document import Document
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


def pytest_collection_finish():
    """The collector need not go through all the tests and libraries again and again."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def our_files_parsed_once():
    """Hundreds of tests load the catalog. Files that a test has written are always parsed afresh."""
    parsed = cache(Document)

    def document(path, ours, faults):
        if not ours:
            return Document(path, faults=faults)
        again = copy(parsed(path, ours=True))
        again.faults = faults
        return again

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("crawler.catalog.loading.Document", document)
        yield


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
