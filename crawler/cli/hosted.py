"""The program that `crawler serve` forks its games from. Whatever it loads, they all share."""

import contextlib
import gc
import pkgutil
import sys
from importlib import import_module

from crawler.catalog.errors import FileError, UsageError
from crawler.cli.main import parse
from crawler.host.fork_server import fork_games
from crawler.host.limits import Refusal


def play(wishes: list[str]) -> int:
    command = ["play"] if {"text", "daily"} & set(wishes) else []
    args = parse([*command, *(f"--{wish}" for wish in wishes)])
    try:
        status: int = args.run(args)
    except (UsageError, FileError) as fault:
        raise Refusal(str(fault)) from None
    return status


def load() -> None:
    screens = pkgutil.walk_packages(import_module("crawler.ui").__path__, "crawler.ui.")
    for name in ("crawler.cli.title", "crawler.cli.play", *(screen.name for screen in screens)):
        import_module(name)
    with contextlib.suppress(OSError):  # A full disk need not keep the server from starting.
        import_module("crawler.host.warmup").rehearse()


if __name__ == "__main__":
    gc.disable()
    if "--for-many" in sys.argv:
        load()
    with contextlib.suppress(ConnectionError):
        fork_games(play)
