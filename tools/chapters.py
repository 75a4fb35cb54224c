#!/usr/bin/env python3
"""The careful bot's campaigns, quest by quest: where they are lost, what they cost, and what they pay.

chapters.py [--runs N] [--seed S] [--saving] [--other-roads] [--rule KEY=VALUE]...
"""

import argparse
from collections import Counter, defaultdict

from crawler.bots.campaigning import campaigning
from crawler.catalog.catalog import Catalog
from crawler.catalog.loading import load_catalog
from crawler.dungeon.quest import set_up_campaign
from crawler.model.commands import SetOut
from crawler.model.events.campaign import Paid, TookRoad
from crawler.model.events.company import Raised
from crawler.model.events.figures import Died, Wounded
from crawler.rules.campaign.towns import in_town
from crawler.runs.session import Session

Tallies = dict[tuple[int, str], Counter[str]]
"""By chapter and quest."""


def play(
    catalog: Catalog, seed: int, tallies: Tallies, *, saves: bool = False, strays: bool = False
) -> tuple[bool, int]:
    """Whether it is won, and how many were raised. A quest runs from setting out until the next time."""
    session, chapter, earned = Session(set_up_campaign(seed, catalog)), 0, catalog.rules.starting_gold
    view, tally, raised = session.view, Counter[str](), 0
    for command in campaigning(view, saves=saves):
        if strays and isinstance(command, SetOut):
            offers = range(len(in_town(view.state)[1].offers))
            others = [SetOut(place) for place in offers if SetOut(place) != command] or [command]
            session.play(others[seed % len(others)])
        else:
            session.play(command)
        heroes = {who for who, member in view.state.roster.items() if member.side == "hero"}
        for event in session.events:
            match event:
                case TookRoad(errand):
                    chapter += 1
                    tally = tallies[chapter, errand.name]
                    tally.update(begun=1, earned=earned)
                case Wounded(who, lost) if who in heroes:
                    tally["body"] += lost
                case Died(who) if who in heroes:
                    tally["dead"] += 1
                case Paid(gold) if gold > 0:
                    earned += gold
                case Raised():
                    raised += 1
    is_won = view.state.outcome == "won"
    if not is_won:
        tally["defeats"] += 1
    return is_won, raised


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--saving", action="store_true", help="keep gold for raising the dead")
    parser.add_argument("--other-roads", action="store_true", help="take quests that the bot would not")
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    catalog, seeds = load_catalog(settings=args.rule), range(args.seed, args.seed + args.runs)
    tallies: Tallies = defaultdict(Counter)
    played = [play(catalog, seed, tallies, saves=args.saving, strays=args.other_roads) for seed in seeds]
    raisings = sorted(Counter(raised for _, raised in played).items())
    print(f"{sum(is_won for is_won, _ in played)} of {args.runs} won.")
    print("Heroes raised:", ", ".join(f"{raised} in {runs} runs" for raised, runs in raisings), end=".\n\n")
    print("| Chapter | Quest | Begun | Defeats | Body lost | Heroes dead | Gold earned before it |")
    print("|---" * 7 + "|")
    for (chapter, quest), tally in sorted(tallies.items()):
        body, dead, earned = (tally[key] / tally["begun"] for key in ("body", "dead", "earned"))
        counts = f"{tally['begun']} | {tally['defeats']} | {body:.0f} | {dead:.1f} | {earned:.0f}"
        print(f"| {chapter} | {quest} | {counts} |")


if __name__ == "__main__":
    main()
