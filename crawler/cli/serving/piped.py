"""The program that `crawler web` starts for each visit of its page."""

import contextlib
import os
import sys

from crawler.catalog.errors import FileError, UsageError
from crawler.cli.main import parse
from crawler.cli.screen import show
from crawler.runs.saves.unsaved import SAVING
from crawler.ui.terminal.pipe_tty import PipeTty


def _tell(words: str) -> None:
    """In the terminal of `crawler web`, which outlasts the page."""
    with contextlib.suppress(OSError):
        print(f"crawler: {words}", file=sys.stderr, flush=True)


def _note_saving(trouble: str) -> None:
    _tell(f"the last turns are not saved: {trouble}" if trouble else "every turn is saved again")


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    SAVING.listener = _note_saving
    try:
        sys.exit(show(parse([]), tty=PipeTty()))
    except (UsageError, FileError) as fault:
        _tell(str(fault))
        sys.exit(1)
