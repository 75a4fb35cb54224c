#!/usr/bin/env python3
"""The careful bot's campaigns, chapter by chapter: where they are lost, what they cost, and what they pay.

chapters.py [--runs N] [--seed S] [--rule KEY=VALUE]...
"""

import argparse
from collections import Counter, defaultdict

from crawler.bots.campaigning import campaigning
from crawler.catalog.catalog import Catalog
from crawler.catalog.loading import load_catalog
from crawler.dungeon.quest import set_up_campaign
from crawler.model.events.campaign import Paid, TookRoad
from crawler.model.events.figures import Died, Wounded
from crawler.runs.session import Session

Tallies = dict[int, Counter[str]]


def play(catalog: Catalog, seed: int, tallies: Tallies) -> bool:
    """Whether it is won. A chapter runs from setting out until the next time."""
    session, chapter, earned = Session(set_up_campaign(seed, catalog)), 0, catalog.rules.starting_gold
    view = session.view
    for command in campaigning(view):
        session.play(command)
        heroes = {who for who, member in view.state.roster.items() if member.side == "hero"}
        for event in session.events:
            match event:
                case TookRoad():
                    chapter += 1
                    tallies[chapter].update(begun=1, earned=earned)
                case Wounded(who, lost) if who in heroes:
                    tallies[chapter]["body"] += lost
                case Died(who) if who in heroes:
                    tallies[chapter]["dead"] += 1
                case Paid(gold) if gold > 0:
                    earned += gold
    is_won = view.state.outcome == "won"
    if not is_won:
        tallies[chapter]["defeats"] += 1
    return is_won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    catalog, tallies = load_catalog(settings=args.rule), defaultdict[int, Counter[str]](Counter)
    won = sum(play(catalog, seed, tallies) for seed in range(args.seed, args.seed + args.runs))
    print(f"{won} of {args.runs} won.\n")
    print("| Chapter | Begun | Defeats | Body lost | Heroes dead | Gold earned before it |")
    print("|---" * 6 + "|")
    for chapter, tally in sorted(tallies.items()):
        body, dead, earned = (tally[key] / tally["begun"] for key in ("body", "dead", "earned"))
        print(
            f"| {chapter} | {tally['begun']} | {tally['defeats']} | {body:.0f} | {dead:.1f} | {earned:.0f} |"
        )


if __name__ == "__main__":
    main()
