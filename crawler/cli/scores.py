"""`crawler scores`: the best runs of each league."""

import argparse
import json
from typing import get_args

from crawler.catalog.faults import plain
from crawler.cli import options
from crawler.model.encoding import to_data
from crawler.runs.resuming import file_leftovers
from crawler.runs.scores import Score, scores
from crawler.runs.terms import League
from crawler.words.phrases import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--league", choices=get_args(League), help="only these runs")
    add("--top", type=options.whole(1), metavar="N", help="of each league (default: 10, or all with --json)")
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    file_leftovers()
    leagues: dict[str, list[Score]] = {league: [] for league in get_args(League)}
    for score in scores():
        leagues.setdefault(score.league, []).append(score)
    top = args.top or (None if args.json else 10)
    shown = {name: found[:top] for name, found in leagues.items() if found and args.league in (None, name)}
    if args.json:
        print(json.dumps([_json(score) for found in shown.values() for score in found]))
        return 0
    tables = [
        "\n".join([plain(name).capitalize(), *(_lines(place, score) for place, score in enumerate(found, 1))])
        for name, found in shown.items()
    ]
    print("\n\n".join(tables) or "No scores yet. A run is scored when it ends.")
    return 0


def _json(score: Score) -> object:
    return to_data(score) | {"replay": str(score.replay), "report": str(score.report)}


def _lines(place: int, score: Score) -> str:
    points = "-" if score.league == "practice" else score.points
    details = (
        score.player,
        f"{score.outcome} in {counted(score.rounds, 'round')}",
        (score.league == "campaign" and f"{counted(score.quests, 'quest')} won") or "",
        f"daily {score.daily}" if score.daily else f"seed {score.seed}",
        *score.changes,
    )
    line = f"{place:3} {points:>6}  {score.title}: {', '.join(filter(None, details))}"
    return f"{plain(line)}\n{'':12}{plain(str(score.replay))}"
