#!/usr/bin/env python3
"""What each relic is worth: relics.py [--runs N] [--seed S] [--jobs N]

The planner begins each delve with a few relics that the seed deals, and claims no more. Encounters are
larger than usual, so that it often loses. A relic's worth is the points of win rate by which it beats the
average relic.
"""

import argparse
import tempfile
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from crawler.bots.habits import PLANNER
from crawler.bots.sim.trial import Player, try_seed
from crawler.catalog.catalog import Catalog
from crawler.catalog.loading import standard_catalog
from crawler.catalog.relics import Relic
from crawler.catalog.traits import Trait
from crawler.model.dice import Dice

HELD, CARDS_PER_HERO = 5, 1.6
FEWEST_RUNS = 200
"""With fewer, the relics that were held together cannot be told apart."""


def holding(catalog: Catalog, relics: Sequence[Relic]) -> Catalog:
    """With these relics made traits of every hero, as a mod could make them, and never offered."""
    traits = {it.id: Trait(**{key: getattr(it, key) for key in Trait.__struct_fields__}) for it in relics}
    rules = {key: value for relic in relics for key, value in relic.rules.items()}
    return replace(
        catalog,
        settings=replace(catalog.settings, **rules),
        traits=catalog.traits | traits,
        relics={key: relic for key, relic in catalog.relics.items() if key not in traits},
        heroes={key: replace(hero, traits=(*hero.traits, *traits)) for key, hero in catalog.heroes.items()},
    )


def dealt(seed: int) -> list[Relic]:
    return Dice(seed, "relics held").shuffled(standard_catalog().relics.values())[:HELD]


def wins(seed: int) -> bool:
    catalog = holding(standard_catalog(), dealt(seed))
    catalog = replace(catalog, settings=replace(catalog.settings, cards_per_hero=CARDS_PER_HERO))
    with tempfile.TemporaryDirectory() as folder:
        trial = try_seed(Player(catalog, replace(PLANNER, build="none")), seed, Path(folder, "failed.run"))
    if trial.ending in ("stuck", "crashed"):
        print(f"Seed {seed} {trial.ending}. {trial.fault}", flush=True)
    return trial.ending == "won"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    args, relics = parser.parse_args(), list(standard_catalog().relics.values())
    if args.runs < FEWEST_RUNS:
        parser.error(f"--runs must be {FEWEST_RUNS} or more")
    seeds = range(args.seed, args.seed + args.runs)
    with ProcessPoolExecutor(args.jobs) as pool:
        won = 100.0 * np.array(list(pool.map(wins, seeds)))
    held = np.array([[relic in hand for relic in relics] for hand in map(dealt, seeds)], dtype=float)
    worth = np.linalg.lstsq(held, won - won.mean())[0]
    margin = 1.96 * won.std() * np.sqrt(np.linalg.pinv(held.T @ held).diagonal())
    print(f"Won {won.mean():.0f}% of {args.runs}.")
    for index in np.argsort(-worth):
        relic = relics[index]
        print(f"{worth[index]:+4.0f} ±{margin[index]:<3.0f} {relic.build or '':8} {relic.name}")


if __name__ == "__main__":
    main()
