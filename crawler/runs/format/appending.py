"""Adding to the end of a file, and getting it onto the disk off the key's path."""

import contextlib
import os
import threading
from pathlib import Path

SYNC_PAUSE = 0.5
_BINARY = getattr(os, "O_BINARY", 0)
"""Without it, Windows puts a carriage return before every line feed."""


class Appender:
    def __init__(self, path: Path) -> None:
        self._file = os.open(path, os.O_WRONLY | _BINARY)
        self._written, self._closing = threading.Event(), threading.Event()
        self._syncer = threading.Thread(target=self._sync, daemon=True)
        self._syncer.start()

    def write(self, data: bytes, offset: int) -> None:
        """All of it or, raising OSError, none: half a record would look like damage."""
        done = 0
        try:
            os.lseek(self._file, offset, os.SEEK_SET)
            while done < len(data):
                done += os.write(self._file, data[done:])
        except OSError:
            with contextlib.suppress(OSError):
                os.ftruncate(self._file, offset)
            raise
        self._written.set()

    def close(self) -> None:
        self._closing.set()
        self._written.set()
        self._syncer.join()
        os.close(self._file)

    def _sync(self) -> None:
        """What is written already survives a kill. This is against a power cut."""
        last = False
        while not last:
            self._written.wait()
            self._closing.wait(SYNC_PAUSE)
            self._written.clear()
            last = self._closing.is_set()
            with contextlib.suppress(OSError):
                os.fsync(self._file)
