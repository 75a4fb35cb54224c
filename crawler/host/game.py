"""A player's process, from the fork to its end.

It reports on a pipe, in lines: its id, any change in why its turns are not saved, and at the end its exit
status with any last words.
"""

import contextlib
import os
import resource
import signal
import sys
import traceback
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import NoReturn, TextIO

from crawler.host.launch_request import LaunchRequest
from crawler.host.limits import Limits, Refusal
from crawler.host.names import Names
from crawler.host.seats import OUSTING, take_seat
from crawler.runs.saves.unsaved import SAVING

Play = Callable[[list[str]], int]
"""Given the player's wishes, plays on standard input and output. Returns the exit status."""

LOG, MAX_LOG_BYTES = "crashes.log", 2**20
DAILY_SECRET = "daily_secret"
MAX_MEMORY = 2**30
TROUBLE = "trouble"
CRASHED = "The game has crashed. Connect again to go on."
OUSTED = "You have connected from somewhere else, and the game goes on there."


def run_game(request: LaunchRequest, limits: Limits, terminal: int, pipe: int, play: Play) -> NoReturn:
    """The working folder is the host's. Paths stay relative to it, so no message tells where that is."""

    def report(line: str) -> None:
        with contextlib.suppress(OSError):
            os.write(pipe, f"{line}\n".encode())

    def leave(status: int, words: str = "") -> NoReturn:
        report(f"{status} {words}")
        os._exit(status)

    try:
        os.write(pipe, f"{os.getpid()}\n".encode())
        # As the controlling terminal, its closing ends this process with SIGHUP.
        os.login_tty(terminal)
        signal.signal(OUSTING, lambda *_: leave(1, OUSTED))
        SAVING.listener = lambda trouble: report(f"{TROUBLE} {trouble}")
        _confine(request, limits)
        take_seat(Path("seats"), request.name, limits.players)
        status = play(request.wishes)
        sys.stdout.flush()
        if status:
            print(f"{_signature(request)} ended with status {status}.", file=sys.stderr)
        leave(status, CRASHED if status else "")
    except Refusal as refusal:
        leave(1, str(refusal))
    except KeyboardInterrupt:
        leave(130)
    except BaseException:
        if sys.stderr is not sys.__stderr__:
            print(f"{traceback.format_exc()}{_signature(request)} crashed.", file=sys.stderr)
    finally:
        leave(1, CRASHED)


def _confine(request: LaunchRequest, limits: Limits) -> None:
    # Every traceback is printed here.
    sys.stderr = _log()
    # Those that were inherited were made for a file, not a terminal.
    sys.stdin = open(0, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    sys.stdout = open(1, "w", 1, encoding="utf-8", errors="replace", closefd=False)  # noqa: SIM115
    os.environ.update(
        request.environment,
        CRAWLER_HOME=f"players/{request.name}",
        CRAWLER_SHARED="shared",
        CRAWLER_QUESTS="quests",
        CRAWLER_PLAYER=request.name,
        CRAWLER_KEYS=" ".join(Names(Path(), limits.names).keys_of(request.name)),
        CRAWLER_DAILY_SECRET=DAILY_SECRET,
        CRAWLER_QUOTA=str(limits.disk_mib * 2**20),
    )
    for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_DATA, MAX_MEMORY)):
        # It fails where the host's own limit is lower still.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(kind, (most, most))


def _log() -> TextIO:
    with contextlib.suppress(OSError):
        if os.path.getsize(LOG) > MAX_LOG_BYTES:
            os.replace(LOG, f"{LOG}.old")
    try:
        return open(LOG, "a", 1, encoding="utf-8", errors="replace")
    except OSError:
        return open(os.devnull, "w")


def _signature(request: LaunchRequest) -> str:
    return f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC: the game of {request.name}"
