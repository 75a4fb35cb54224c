"""Handing over to the screens. Textual is imported here, and only when one is shown."""

import argparse
import gc
import signal
import sys

from crawler.catalog.errors import UsageError
from crawler.cli.starting import catalog_of
from crawler.runs.replay.position import Replay
from crawler.runs.session import Session


def require_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UsageError("the game needs a terminal; `crawler play --text` and `crawler bot` need none")


def show(args: argparse.Namespace, session: Session | None = None, replay: Replay | None = None) -> int:
    gc.disable()
    from crawler.ui.terminal.app import EarshotApp

    # What is loaded by now stays for good, so the collector need never walk it while a key waits.
    gc.freeze()
    gc.enable()
    app = EarshotApp(lambda: catalog_of(args), session, ascii_only=args.ascii, replay=replay)
    try:
        app.run(mouse=False)
    finally:
        app.close_session()
    if app.fault:
        raise app.fault
    if app.terminal and (number := app.terminal.ended_by):
        # The terminal is restored and the run is closed. Whoever sent the signal expects a death by it.
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
    if not app.hung_up:
        # A replay has no place to tell of the settings.
        for line in filter(None, [*app.settings.faults * bool(replay), app.farewell]):
            print(app.look.spell(line))
    return app.return_code or 0
