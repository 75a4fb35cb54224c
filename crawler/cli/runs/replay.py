"""`crawler replay`: watch a run, verify it, or export it."""

import argparse
import json
import os
from collections.abc import Iterator
from pathlib import Path

from crawler.catalog.errors import FileError, UsageError, plain
from crawler.cli import options
from crawler.cli.protocol import events_json
from crawler.cli.runs.run_file import add_run_file, warn_of_spoiling
from crawler.cli.screen import require_terminal, show
from crawler.model.encoding import to_data
from crawler.model.events.secrets import Restored
from crawler.narration.phrases import counted
from crawler.runs.format.recording import Recording
from crawler.runs.replay.position import Replay, percepts_of
from crawler.runs.replay.verifying import blaming_a_forgery, verify

MAX_CAST_HEADER = 64 * 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_run_file(parser)
    add("--verify", action="store_true", help="play its commands again, and exit 0 if every event agrees")
    add("--events", action="store_true", help="print its events, one JSON object a line")
    add("--cast", type=Path, metavar="OUT", help="write it as an asciinema cast")
    add("--round", type=options.whole(1), metavar="N", help="begin watching, or the cast, at this round")
    add(
        "--follow", action="store_true", help="begin at the latest turn, and keep up with a game being played"
    )
    options.add_ascii(parser)


def run(args: argparse.Namespace) -> int:
    if args.cast and not _may_be_replaced(args.cast):
        raise UsageError(f"--cast: {plain(str(args.cast))} is not a cast, and will not be written over")
    if not (args.verify or args.events or args.cast):
        replay = _opened(args)
        require_terminal()
        warn_of_spoiling(replay.recording)
        return show(args, replay=replay)
    recording = Recording(args.file)
    if args.events or args.cast:
        warn_of_spoiling(recording)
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
        args.cast.write_text("".join(lines), encoding="utf-8", newline="\n")
    except OSError as error:
        raise FileError(args.cast, "", f"cannot be written: {error.strerror}") from None
