"""Importing a large part of the game quickly, and the same copy of it in another process."""

import gc
import os
import sys
from importlib import import_module
from types import ModuleType


def load(name: str) -> ModuleType:
    """Imports make no garbage, and looking for it would cost a tenth of a second.

    What they load stays for good, so it is frozen: the collector need never walk it while a key waits.
    """
    gc.disable()
    try:
        return import_module(name)
    finally:
        gc.freeze()
        gc.enable()


def python_path() -> dict[str, str]:
    """For a new Python's environment, in case we were found by a path relative to the working folder."""
    paths = [os.path.abspath(path) for path in sys.path]
    beside = os.path.dirname(os.path.dirname(__file__))
    return {"PYTHONPATH": os.pathsep.join(paths)} if beside in paths else {}
