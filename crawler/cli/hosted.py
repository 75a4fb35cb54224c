"""The program that `crawler serve` forks its games from. Whatever it loads, they all share."""

import asyncio
import contextlib
import gc
import os
import pkgutil
import sys
import tempfile
from importlib import import_module

from crawler.catalog.errors import FileError, UsageError
from crawler.cli.main import parse
from crawler.host.fork_server import fork_games
from crawler.host.limits import Refusal


def play(wishes: list[str]) -> int:
    command = ["play"] if set(wishes) - {"ascii"} else []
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
    # A full disk need not keep the server from starting.
    with contextlib.suppress(OSError), tempfile.TemporaryDirectory(prefix="rehearsal-", dir=".") as home:
        os.environ["CRAWLER_HOME"] = home
        asyncio.run(_rehearse())
        del os.environ["CRAWLER_HOME"]


async def _rehearse() -> None:
    """A few turns played to nobody. What is imported and cached on first use is then shared as well."""
    from crawler.ui.terminal.app import EarshotApp  # One game in text has no use for it.
    from crawler.ui.terminal.opening import Opening

    app = EarshotApp(Opening(animations=False))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("d", "left", "right")
    app.navigator.close_session()


if __name__ == "__main__":
    gc.disable()
    if "--for-many" in sys.argv:
        load()
    with contextlib.suppress(ConnectionError):
        fork_games(play)
