import pytest


@pytest.fixture(autouse=True)
def terminal(monkeypatch):
    """The look follows the environment, which must not be that of whoever runs the tests."""
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
