"""One game a name, and only so many in all.

A seat is a file that holds a process's id, and is locked while that process lives. So the count is right
after any crash, and holds as well among games that OpenSSH starts one by one.
"""

import contextlib
import fcntl
import os
import signal
import time
from pathlib import Path

from crawler.host.limits import Refusal

OUSTING = signal.SIGUSR1
PATIENCE = 2.0


def take_seat(folder: Path, name: str, most: int) -> None:
    """Until this process dies. Any game that has the seat now is ended first."""
    folder.mkdir(exist_ok=True)
    with (folder / ".door").open("a") as door:
        fcntl.flock(door, fcntl.LOCK_EX)
        seat = os.open(folder / name, os.O_RDWR | os.O_CREAT, 0o600)
        if not _lock(seat):
            _oust(seat)
        elif _others(folder, name) >= most:
            os.close(seat)
            raise Refusal(f"The server is full: its limit on players is {most}. Try again later.")
        os.ftruncate(seat, 0)
        os.pwrite(seat, str(os.getpid()).encode(), 0)


def _others(folder: Path, name: str) -> int:
    """Empty seats are cleared away in passing."""
    taken = 0
    for path in folder.iterdir():
        if path.name not in (name, ".door"):
            with path.open("rb") as seat:
                if _lock(seat.fileno()):
                    path.unlink()
                else:
                    taken += 1
    return taken


def _oust(seat: int) -> None:
    holder = int(os.pread(seat, 20, 0))
    for number in (OUSTING, signal.SIGKILL):
        with contextlib.suppress(ProcessLookupError):
            os.kill(holder, number)
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if _lock(seat):
                # A dying process gives up its locks one by one, and the slot's may be the next.
                time.sleep(0.02)
                return
            time.sleep(0.005)
    raise Refusal("Your other game will not end. Try again in a moment.")


def _lock(seat: int) -> bool:
    try:
        fcntl.flock(seat, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
