"""A slot is a named place for one run, and a lock by which one process at a time holds it."""

import contextlib
import errno
import os
import re

from filelock import lock_descriptor

from crawler.catalog.errors import FileError, UsageError, quoted
from crawler.runs.folders import home, is_reserved, unused

_NAME = re.compile(r"\w[\w .-]{0,49}")
_BUSY = "is open in another Earshot"


class Slot:
    def __init__(self, name: str) -> None:
        if not _NAME.fullmatch(name):
            rule = "up to 50 letters, digits, spaces, dots and hyphens, beginning with a letter or a digit"
            raise UsageError(f"{quoted(name)} cannot name a slot: use {rule}")
        if is_reserved(name):
            raise UsageError(f"{quoted(name)} cannot name a slot: Windows keeps that name for a device")
        self.name = name
        self.path = home() / "runs" / f"{name}.run"
        self._lock: int | None = None
        self._found: tuple[int, int] | None = None

    def hold(self) -> None:
        """Take the slot until `release`, or until this process dies.

        Where no lock can be made, as in a read-only folder, play may still begin: `claim` makes up for it.
        """
        try:
            self._take_lock()
        except BlockingIOError:
            raise FileError(self.path, "", f"{_BUSY}; quit that one first") from None
        except OSError:
            self._found = self.stamp()

    def claim(self) -> None:
        """Raise OSError unless the slot is ours to write."""
        if self._lock is None:
            self._take_lock()
            if self.stamp() != self._found:
                self.release()
                raise OSError(errno.EBUSY, "another Earshot has played this slot meanwhile")

    def release(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
        self._lock = None

    def stamp(self) -> tuple[int, int] | None:
        """When its file was last written, and its size."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    def _take_lock(self) -> None:
        if self._lock is not None:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # NFS grants an exclusive lock only on a file that is open for writing.
        lock = os.open(self.path.with_name(f".{self.name}.lock"), os.O_RDWR | os.O_CREAT, 0o600)
        try:
            if not lock_descriptor(lock, blocking=False):
                raise BlockingIOError(errno.EAGAIN, f"the slot {_BUSY}")
        except OSError:
            os.close(lock)
            raise
        self._lock = lock


def fresh_slot(stem: str = "delve") -> Slot:
    """An empty slot, already held, so that two games that start at once get one each."""
    paths = unused(home() / "runs", stem, ".run")
    while True:
        slot = Slot(next(paths).stem)
        with contextlib.suppress(FileError):
            slot.hold()
            if not os.path.lexists(slot.path):
                return slot
            slot.release()


def slots() -> list[Slot]:
    """Those that hold a file, the most recently played first."""
    names = (path.stem for path in (home() / "runs").glob("*.run"))
    found = [Slot(name) for name in names if _NAME.fullmatch(name) and not is_reserved(name)]
    return sorted(found, key=lambda slot: (slot.stamp() or (0, 0), slot.name), reverse=True)
