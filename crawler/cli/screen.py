"""Handing over to the screens. What drives them is imported only once the first is on show."""

from __future__ import annotations

import argparse
import contextlib
import os
import signal
import sys
from functools import partial
from typing import TYPE_CHECKING

from crawler.catalog.errors import UsageError
from crawler.cli.options import catalog_of
from crawler.startup import load
from crawler.ui.core.environment import is_terminal

if TYPE_CHECKING:  # The title is painted before these are loaded.
    from crawler.runs.replay.position import Replay
    from crawler.runs.session import Session
    from crawler.ui.terminal.app import EarshotApp
    from crawler.ui.terminal.driver import TerminalDriver
    from crawler.ui.terminal.opening import Opening
    from crawler.ui.terminal.tty import Tty


def has_terminal() -> bool:
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def require_terminal() -> None:
    if not has_terminal():
        raise UsageError("the game needs a terminal; `crawler play --text` and `crawler bot` need none")


def show(
    args: argparse.Namespace,
    session: Session | None = None,
    replay: Replay | None = None,
    reviews: bool = False,
    tty: Tty | None = None,
) -> int:
    """Unless a `tty` is given, on the terminal of standard input and output."""
    load("crawler.ui.terminal.opening")
    from crawler.ui.terminal.opening import Opening

    load_catalog = partial(catalog_of, args) if args.rule or args.content else None
    tty, place = tty or _own_tty(), os.environ.get("CRAWLER_PLACE")
    opening = Opening(
        load_catalog,
        session,
        args.ascii,
        replay=replay,
        reviews=reviews,
        rules=args.rule,
        tty=tty,
        place=place,
        content=args.content,
    )
    try:
        with tty.held() if tty else contextlib.nullcontext():
            opening.paint()
            app = _driver_of(opening)
            app.conduct()
    finally:
        if not opening.is_loading:
            opening.navigator.close_session()
    if app.fault:
        raise app.fault
    if number := getattr(app, "ended_by", None):
        # The terminal is restored and the run is closed. Whoever sent the signal expects a death by it.
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
    if not (app.hung_up or opening.is_loading):
        # A replay or a review has no place to tell of the settings.
        faults = app.appearance.settings.faults if replay else []
        for line in filter(None, [*faults, *app.navigator.last_words]):
            print(app.appearance.look.spell(line))
    return 0


def _driver_of(opening: Opening) -> TerminalDriver | EarshotApp:
    load("crawler.ui.terminal.driver" if opening.tty else "crawler.ui.terminal.app")
    if not opening.tty:
        from crawler.ui.terminal.app import EarshotApp

        return EarshotApp(opening)
    from crawler.ui.terminal.pipe_driver import PipeDriver
    from crawler.ui.terminal.pipe_tty import PipeTty

    if isinstance(opening.tty, PipeTty):
        return PipeDriver(opening)
    from crawler.ui.terminal.posix_driver import PosixDriver

    return PosixDriver(opening)


def _own_tty() -> Tty | None:
    """A Windows console is left to Textual's own driver."""
    if sys.platform == "win32":
        return None
    from crawler.ui.terminal.posix_tty import PosixTty

    return PosixTty()
