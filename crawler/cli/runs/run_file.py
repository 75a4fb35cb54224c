"""The run that a command is given, and what it may cost to see it."""

import argparse
import os
import sys
from importlib.resources import files
from pathlib import Path

from crawler.catalog.errors import FileError, UsageError
from crawler.narration.results import spoiler_warning
from crawler.runs.format.recording import Recording
from crawler.runs.scores.daily_tries import daily_slot, give_up, spoilt_by
from crawler.ui.core.environment import is_terminal

DEMO = Path("demo")


def add_run_file(parser: argparse.ArgumentParser) -> None:
    """It holds its own rules and cards."""
    parser.add_argument("file", type=_run_file, metavar="FILE", help="a run file, or `demo`")
    parser.set_defaults(rule=[], content=[])


def _run_file(text: str) -> Path:
    if Path(text) == DEMO and not os.path.isfile(DEMO):
        return Path(str(files("crawler.saves") / "format-2" / "demo.run"))
    return Path(text)


def warn_of_spoiling(recording: Recording) -> None:
    """A person is asked. A program cannot be, and is told."""
    date = spoilt_by(recording.header.setup.seed)
    if not date or os.path.realpath(recording.path) == os.path.realpath(daily_slot(date).path):
        return
    print(f"crawler: {spoiler_warning(date)}", file=sys.stderr)
    if is_terminal(sys.stdin) and is_terminal(sys.stderr):
        print("Type yes to see it: ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() != "yes":
            raise UsageError("nothing was shown, and your try is still ranked")
    try:
        give_up(date)
    except OSError as error:
        raise FileError(
            recording.path, "", f"is not shown, as that cannot be noted: {error.strerror}"
        ) from None
