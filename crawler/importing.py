"""Importing a large part of the game quickly."""

import gc
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType, SimpleNamespace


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


def trim_tcod() -> None:
    """Spare a launch the sixth of its time that tcod would spend on what the game never uses.

    Its `__init__` imports windows, events and sound, so that is not run. `tcod.cffi` loads a C parser for a
    check that only Windows makes, so it is shown a cffi that parses nothing. Should it want more of that
    one, it is imported later in the ordinary way.
    """
    if sys.modules.keys() & {"tcod", "cffi"} or not (spec := find_spec("tcod")):
        return
    sys.modules["tcod"] = module_from_spec(spec)
    sys.modules["cffi"] = idle = ModuleType("cffi")
    vars(idle)["FFI"] = lambda: SimpleNamespace(cdef=lambda source: None)
    try:
        with suppress(AttributeError):
            import_module("tcod.cffi")
    finally:
        del sys.modules["cffi"]
