"""`crawler review`: how a run went, its luck, and the moments at which it could have gone better."""

import argparse
import json
import sys

from crawler.catalog.errors import UsageError, plain
from crawler.cli import options
from crawler.cli.runs.run_file import add_run_file, warn_of_spoiling
from crawler.cli.screen import has_terminal, require_terminal, show
from crawler.narration.phrases import counted
from crawler.review import words
from crawler.review.luck import Wounds
from crawler.review.moments import MOMENTS
from crawler.review.reviewing import Moment, Review, Reviewer
from crawler.runs.replay.position import Replay
from crawler.runs.saves.resuming import take_over
from crawler.ui.core.environment import speaks_utf8
from crawler.ui.core.style import Look
from crawler.ui.screens.review.chart import chart_rows
from crawler.ui.text.review import REVIEWING, review_lines

_CHART = 78, 12
"""Its columns and rows, when it is printed."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_run_file(parser)
    options.add_json(parser)
    add = parser.add_argument
    add("--text", action="store_true", help="in plain lines, for a screen reader")
    add("--take-over", type=options.whole(1, MOMENTS), metavar="N", help="play on from that moment")
    options.add_ascii(parser)


def run(args: argparse.Namespace) -> int:
    if args.json and (args.text or args.take_over):
        raise UsageError("--json takes neither --text nor --take-over")
    replay = Replay(args.file)
    if args.take_over and not replay.outcome:
        raise UsageError("--take-over: only a finished run can be taken over")
    if args.take_over and not args.text:
        require_terminal()
    warn_of_spoiling(replay.recording)
    if not (args.json or args.text or args.take_over) and has_terminal():
        return show(args, replay=replay, reviews=True)
    review = _made(Reviewer(replay), counts_up=sys.stderr.isatty() and not args.text)
    if args.take_over:
        return _take_over(args, replay, review)
    if args.json:
        print(json.dumps(_json(review)))
    else:
        lines = [*review_lines(review), *review.share] if args.text else _printed(review)
        print(Look(0, args.ascii or not speaks_utf8()).spell("\n".join(map(plain, lines))))
    replay.recording.require_whole()
    return 0


def _made(reviewer: Reviewer, counts_up: bool) -> Review:
    if not counts_up:
        if sys.stderr.isatty():
            print(REVIEWING, file=sys.stderr)
        return reviewer.finish()
    shown = ""
    try:
        for done in reviewer.work():
            if (line := f"Reviewing: {done:.0%}") != shown:
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
                shown = line
    finally:
        print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
    assert reviewer.review
    return reviewer.review


def _take_over(args: argparse.Namespace, replay: Replay, review: Review) -> int:
    if args.take_over > len(review.moments):
        raise UsageError(f"--take-over: this review has {counted(len(review.moments), 'moment')}")
    moment = review.moments[args.take_over - 1]
    replay.seek(moment.turn)
    session = take_over(replay)
    if not args.text:
        return show(args, session)
    from crawler.ui.text.loop import converse  # It brings in the whole board.

    converse(session, "`crawler play --text`")
    return 0


def _printed(review: Review) -> list[str]:
    chart = ["".join(char for char, _ in row).rstrip() for row in chart_rows(review, *_CHART)]
    parts = (
        [words.heading_line(review), *review.notes],
        chart,
        words.luck_lines(review.luck),
        words.moment_lines(review),
        review.share,
    )
    return [line for part in parts if part for line in (*part, "")][:-1]


def _json(review: Review) -> dict[str, object]:
    state, luck = review.state, review.luck
    return {
        "title": words.title_of(review),
        "outcome": state.outcome,
        "rounds": state.scene.round,
        "chart": [point._asdict() for point in review.points],
        "luck": {
            "dealt": _wounds(luck.dealt),
            "taken": _wounds(luck.taken),
            "net": round(luck.net, 3),
            "luckier_than": round(luck.luckier_than, 3),
        },
        "moments": [_moment(moment) for moment in review.moments],
        "notes": review.notes,
        "share": review.share,
    }


def _wounds(wounds: Wounds) -> dict[str, object]:
    return {"blows": wounds.blows, "actual": wounds.actual, "expected": round(wounds.expected, 3)}


def _moment(moment: Moment) -> dict[str, object]:
    measure, played, planned, who = moment.difference
    return {
        "round": moment.round,
        "turn": moment.turn,
        "text": moment.text,
        "measure": measure,
        "who": who,
        "played": {"value": round(played, 3), "deeds": moment.played},
        "planner": {"value": round(planned, 3), "deeds": moment.instead, "trials": moment.trials},
    }
