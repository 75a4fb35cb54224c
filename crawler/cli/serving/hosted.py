"""The program that `crawler serve` forks its games from. Whatever it loads, they all share."""

import argparse
import contextlib
import gc
import os
import pkgutil
import sys
import tempfile
from functools import cache
from importlib import import_module

from crawler.catalog.errors import FileError, UsageError
from crawler.cli.main import parse
from crawler.host.fork_server import fork_games
from crawler.host.limits import Refusal

_FOR_WINDOWS = ("crawler.ui.terminal.app", "crawler.ui.terminal.canvas")


def play(wishes: list[str]) -> int:
    args = _arguments(*wishes)
    try:
        status: int = args.run(args)
    except (UsageError, FileError) as fault:
        raise Refusal(str(fault)) from None
    return status


@cache
def _arguments(*wishes: str) -> argparse.Namespace:
    command = ["play"] if set(wishes) - {"ascii"} else []
    return parse([*command, *(f"--{wish}" for wish in wishes)])


def load() -> None:
    screens = pkgutil.walk_packages(import_module("crawler.ui").__path__, "crawler.ui.")
    for name in ("crawler.cli.title", "crawler.cli.play", *(screen.name for screen in screens)):
        if name not in _FOR_WINDOWS:
            import_module(name)
    # A full disk need not keep the server from starting.
    with contextlib.suppress(OSError), tempfile.TemporaryDirectory(prefix="rehearsal-", dir=".") as home:
        os.environ["CRAWLER_HOME"] = home
        from crawler.ui.terminal.rehearsal import rehearse  # One game in text has no use for it.

        _arguments()
        rehearse()
        del os.environ["CRAWLER_HOME"]


if __name__ == "__main__":
    gc.disable()
    if "--for-many" in sys.argv:
        load()
    with contextlib.suppress(ConnectionError):
        fork_games(play)
