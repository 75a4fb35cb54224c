"""`crawler replay`: watch a run, verify it, or export it."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from crawler.catalog.faults import BadCall, BadFile, plain
from crawler.cli import options
from crawler.cli.protocol import events_json
from crawler.cli.screen import require_terminal, show
from crawler.model.encoding import to_data
from crawler.runs.playback import percepts_of
from crawler.runs.recording import Recording
from crawler.runs.records import is_run_file
from crawler.runs.replay import Replay
from crawler.runs.verifying import verify
from crawler.runs.vetting import blaming
from crawler.words.phrases import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a run file")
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
    if not (args.verify or args.events or args.cast):
        replay = _opened(args)
        require_terminal()
        return show(args, replay=replay)
    recording = Recording(args.file)
    with blaming(args.file):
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
        with blaming(args.file):
            replay.seek(len(replay.recording) if args.follow else replay.start_of_round(args.round))
    return replay


def _events(recording: Recording) -> Iterator[object]:
    """All of a finished run; of an unfinished one, only what its party perceived."""
    if recording.run_after(len(recording)).outcome:
        for turn in range(len(recording)):
            yield from to_data(recording.entry(turn).events)
    else:
        for _, percept in percepts_of(recording):
            yield from events_json([percept])


def _cast(args: argparse.Namespace) -> None:
    from crawler.ui.replay.cast import cast_lines  # It brings in Textual.

    if is_run_file(args.cast):
        raise BadCall(f"--cast: {plain(str(args.cast))} is a run, and will not be written over")
    replay = _opened(args)
    try:
        with args.cast.open("w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in cast_lines(replay, args.ascii))
    except OSError as error:
        raise BadFile(args.cast, "", f"cannot be written: {error.strerror}") from None
