"""Importing a large part of the game quickly."""

import gc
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
