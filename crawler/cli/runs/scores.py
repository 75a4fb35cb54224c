"""`crawler scores`: the best runs of each contest."""

import argparse
import json
import sys
from typing import get_args

from crawler.catalog.errors import plain
from crawler.cli import options
from crawler.narration.phrases import counted
from crawler.narration.results import digest_line, ordeal_line
from crawler.runs.saves.resuming import file_leftovers
from crawler.runs.scores.archive import mended_scores
from crawler.runs.scores.daily_tries import is_secret
from crawler.runs.scores.leagues import League
from crawler.runs.scores.ranking import Contest, Score, by_contest, fields_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--league", choices=get_args(League), help="only these runs")
    add("--top", type=options.whole(1), metavar="N", help="of each contest (default: 10, or all with --json)")
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    file_leftovers()
    every, faults = mended_scores()
    for fault in faults:
        print(f"crawler: {fault}", file=sys.stderr)
    leagues: dict[str, list[Score]] = {league: [] for league in get_args(League)}
    for score in every:
        leagues.setdefault(score.league, []).append(score)
    top = args.top or (None if args.json else 10)
    shown = {
        contest: list(enumerate(found[:top], 1))
        for league, in_league in leagues.items()
        if args.league in (None, league)
        for contest, found in by_contest(in_league).items()
    }
    if args.json:
        print(json.dumps([_json(place, score) for found in shown.values() for place, score in found]))
        return 0
    tables = [
        "\n".join([_heading(contest), *(_lines(place, score) for place, score in found)])
        for contest, found in shown.items()
    ]
    print("\n\n".join(tables) or "No scores yet. A run is scored when it ends.")
    return 0


def _json(place: int, score: Score) -> object:
    fields = fields_of(score)
    if is_secret(score.seed, score.daily):
        fields |= {"seed": 0, "seed_text": ""}
    rank = None if score.league == "practice" else place
    return fields | {"place": rank, "replay": str(score.replay), "report": str(score.report)}


def _heading(contest: Contest) -> str:
    details = (contest.daily, contest.title, *contest.changes, digest_line(contest.digest))
    return plain(": ".join(filter(None, (contest.league.capitalize(), ", ".join(filter(None, details))))))


def _lines(place: int, score: Score) -> str:
    rank, points = ("", "-") if score.league == "practice" else (str(place), str(score.points))
    details = (
        score.player,
        ordeal_line(score.ordeal),
        f"{score.outcome} in {counted(score.rounds, 'round')}",
        f"{counted(score.quests, 'quest')} won" if score.league == "campaign" else "",
        f"daily {score.daily}" if score.daily else f"seed {score.seed}",
        *score.changes,
    )
    line = f"{rank:>3} {points:>6}  {score.title}: {', '.join(filter(None, details))}"
    return f"{plain(line)}\n{'':12}{plain(str(score.replay))}"
