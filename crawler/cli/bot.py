"""`crawler bot`: the game as JSON lines."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext

from crawler.cli import starting
from crawler.cli.options import seed_fields
from crawler.cli.protocol import MAX_LINE, answer, parse_command
from crawler.rules.engine.refusal import Refused
from crawler.runs.replay.verifying import blaming_a_forgery
from crawler.runs.scores.daily_tries import note_played
from crawler.runs.session import Session

add_arguments = starting.add_arguments


def run(args: argparse.Namespace) -> int:
    session = Session(starting.setup_of(args)) if args.slot is None else starting.open_named_slot(args)
    if args.slot is None:
        note_played(session.setup.seed)
    try:
        for notice in session.notices:
            print(f"crawler: {notice}", file=sys.stderr)
        with blaming_a_forgery(session.past.path) if session.past else nullcontext():
            _converse(session)
    finally:
        session.close()
    return 0


def _converse(session: Session) -> None:
    _say(answer(session, session.opening) | seed_fields(session.setup.seed) | {"notices": session.notices})
    for line in _lines():
        try:
            _say(answer(session, session.play(parse_command(line))))
        except Refused as refused:
            _say({"ok": False, "error": str(refused)})


def _lines() -> Iterator[bytes]:
    """Of a line past the limit, only enough is kept to tell that it is."""
    while sys.stdin and (line := sys.stdin.buffer.readline(MAX_LINE + 1)):
        rest = line
        while len(rest) > MAX_LINE and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(MAX_LINE + 1)
        yield line


def _say(message: dict[str, object]) -> None:
    print(json.dumps(message), flush=True)
