"""`crawler replay`: watch a run, verify it, or export it."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from crawler.catalog.errors import FileError, UsageError, plain
from crawler.cli import options
from crawler.cli.protocol import events_json
from crawler.cli.screen import require_terminal, show
from crawler.model.encoding import to_data
from crawler.model.events.secrets import Restored
from crawler.narration.phrases import counted
from crawler.narration.results import spoiler_warning
from crawler.runs.format.recording import Recording
from crawler.runs.replay.position import Replay, percepts_of
from crawler.runs.replay.verifying import blaming_a_forgery, verify
from crawler.runs.scores.daily_tries import daily_slot, give_up, spoilt_by

DEMO = Path("demo")
MAX_CAST_HEADER = 64 * 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a run file, or `demo`")
    add("--verify", action="store_true", help="play its commands again, and exit 0 if every event agrees")
    add("--events", action="store_true", help="print its events, one JSON object a line")
    add("--cast", type=Path, metavar="OUT", help="write it as an asciinema cast")
    add("--round", type=options.whole(1), metavar="N", help="begin watching, or the cast, at this round")
    add(
        "--follow", action="store_true", help="begin at the latest turn, and keep up with a game being played"
    )
    options.add_ascii(parser)
    parser.set_defaults(rule=[], content=[])


def run(args: argparse.Namespace) -> int:
    if args.file == DEMO and not os.path.isfile(DEMO):
        args.file = Path(str(files("crawler.saves") / "format-1" / "demo.run"))
    if args.cast and not _may_be_replaced(args.cast):
        raise UsageError(f"--cast: {plain(str(args.cast))} is not a cast, and will not be written over")
    if not (args.verify or args.events or args.cast):
        replay = _opened(args)
        require_terminal()
        _warn_of_spoiling(replay.recording)
        return show(args, replay=replay)
    recording = Recording(args.file)
    if args.events or args.cast:
        _warn_of_spoiling(recording)
    with blaming_a_forgery(args.file):
        if args.events:
            for event in _events(recording):
                print(json.dumps(event))
        if args.cast:
            _cast(args)
    if args.verify:
        verify(recording)
    recording.require_whole()
    if args.verify and not args.events:
        print(f"{plain(str(args.file))}: ok. Every event of {counted(len(recording) - 1, 'command')} agrees.")
    return 0


def _warn_of_spoiling(recording: Recording) -> None:
    """A person is asked. A program cannot be, and is told."""
    date = spoilt_by(recording.header.setup.seed)
    if not date or os.path.realpath(recording.path) == os.path.realpath(daily_slot(date).path):
        return
    print(f"crawler: {spoiler_warning(date)}", file=sys.stderr)
    if os.isatty(0) and os.isatty(2):
        print("Type yes to see it: ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() != "yes":
            raise UsageError("nothing was shown, and your try is still ranked")
    try:
        give_up(date)
    except OSError as error:
        raise FileError(
            recording.path, "", f"is not shown, as that cannot be noted: {error.strerror}"
        ) from None


def _opened(args: argparse.Namespace) -> Replay:
    replay = Replay(args.file)
    if args.follow or args.round:
        with blaming_a_forgery(args.file):
            replay.seek(len(replay.recording) if args.follow else replay.start_of_round(args.round))
    return replay


def _events(recording: Recording) -> Iterator[object]:
    """All of a finished run; of an unfinished one, only what its party perceived."""
    if recording.run_after(len(recording)).outcome:
        for turn in range(len(recording)):
            for event in recording.entry(turn).events:
                if isinstance(event, Restored):
                    yield {"type": "skipped", "rounds": event.rounds}
                else:
                    yield to_data(event)
    else:
        for _, percept in percepts_of(recording):
            yield from events_json([percept])


def _may_be_replaced(path: Path) -> bool:
    """Nothing is lost in a pipe, an empty file or an earlier cast."""
    if not os.path.isfile(path):
        return True
    try:
        with path.open("rb") as file:
            line = file.readline(MAX_CAST_HEADER)
        header = json.loads(line) if line else None
    except (OSError, ValueError, RecursionError):
        return False
    match header:
        case {"version": 2, "width": int(), "height": int()} | {"version": 3, "term": dict()}:
            return True
    return not line


def _cast(args: argparse.Namespace) -> None:
    from crawler.ui.terminal.cast import cast_lines  # It brings in the whole board.

    lines = [f"{line}\n" for line in cast_lines(_opened(args), args.ascii)]
    try:
        args.cast.write_text("".join(lines), encoding="utf-8")
    except OSError as error:
        raise FileError(args.cast, "", f"cannot be written: {error.strerror}") from None
