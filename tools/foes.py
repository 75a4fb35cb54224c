#!/usr/bin/env python3
"""Each named foe's fight by itself: a fresh party with one relic, against the foe and its guards in its room.

foes.py [--runs N] [--seed S] [--bot NAME]... [FOE]...
"""

import argparse
import tempfile
from pathlib import Path

from msgspec.structs import replace

from crawler.bots.habits import ALL_OUT, CAREFUL, PLANNER
from crawler.bots.sim.trial import Player, Trial, try_seed
from crawler.catalog.catalog import Catalog
from crawler.catalog.loading import load_catalog
from crawler.catalog.rule_settings import overridden
from crawler.dungeon.quest import Quest
from crawler.model.state import Objective

BOTS = {"all-out": ALL_OUT, "careful": CAREFUL, "planner": PLANNER}
_NOTHING_ELSE = (
    "rooms_min=3 rooms_max=3 corridor_share=0 occupied_share=0 occupied_dead_ends=0 floor_traps=0"
    " trapped_doors=0 locked_share=0 secret_doors=0 caches=0 hatch_share=0"
)


def foes_of(catalog: Catalog) -> dict[str, str]:
    """Each with a theme in which it is met."""
    offers = (it for story in catalog.stories.values() for chapter in story.chapters for it in chapter.quests)
    found = {offer.foe: offer.theme for offer in offers if offer.foe}
    return dict(sorted((found | {foe: it.id for it in catalog.themes.values() for foe in it.foes}).items()))


def fights(catalog: Catalog, foe: str, bot: str, seeds: range) -> list[Trial]:
    rooms = {card.id: card for card in catalog.rooms.values() if card.role or not card.rule}
    small = replace(catalog, rooms=rooms, settings=overridden(catalog.settings, _NOTHING_ELSE.split()))
    quest = Quest(foe, foes_of(catalog)[foe], Objective("slay", catalog.monsters[foe].name, 1), foe=foe)
    player = Player(small, replace(BOTS[bot], search="never", pace="quick"), quest=quest)
    with tempfile.TemporaryDirectory() as folder:
        return [try_seed(player, seed, Path(folder, f"{seed}.run")) for seed in seeds]


def _cell(trials: list[Trial]) -> str:
    faults = "".join(f" {it.ending} on {it.seed}" for it in trials if it.ending not in ("won", "lost"))
    won, dead = sum(it.ending == "won" for it in trials), sum(it.deaths for it in trials)
    return f"{won} won, {dead / len(trials):.1f} dead{faults}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("foes", nargs="*", metavar="FOE")
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bot", action="append", choices=BOTS)
    args, catalog = parser.parse_args(), load_catalog()
    bots, seeds = args.bot or list(BOTS), range(args.seed, args.seed + args.runs)
    print(f"| Foe, of {args.runs} fights |", " | ".join(bots), "|")
    print("|---" * (len(bots) + 1) + "|")
    for foe in args.foes or foes_of(catalog):
        cells = [_cell(fights(catalog, foe, bot, seeds)) for bot in bots]
        print(f"| {catalog.monsters[foe].name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
