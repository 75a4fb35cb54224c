#!/usr/bin/env python3
"""Seeded random delves, each saved, resumed on the way, verified and narrated. Exits 1 naming any that fail.

A seed decides the party, the ordeal, the rules, the relics and talents that the party begins with, and every
command. So `random_play.py --first SEED --delves 1` plays a failure again, and shows its traceback.
"""

import argparse
import sys
import tempfile
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import get_args

from msgspec.structs import replace
from relics import holding

from crawler.bots.careful import careful
from crawler.bots.habits import RECKLESS
from crawler.bots.sim.trial import MOST_COMMANDS_A_LEVEL
from crawler.catalog.cards import Hero
from crawler.catalog.catalog import Catalog
from crawler.catalog.loading import standard_catalog
from crawler.catalog.relics import GENTLEST, HARDEST, RuleChanges
from crawler.dungeon.quest import MAX_PARTY, Setup, set_up
from crawler.model import commands as do
from crawler.model.dice import Dice
from crawler.model.events.company import Claimed, Descended
from crawler.model.events.reports import Manoeuvred
from crawler.model.events.turns import FightBegan
from crawler.narration.events import narrate
from crawler.runs.format.recording import Recording
from crawler.runs.format.writer import RunWriter
from crawler.runs.replay.verifying import verify
from crawler.runs.session import Session
from crawler.view.legal import allows, candidates
from crawler.view.view import View

SMALL = {"rooms_min": 3, "rooms_max": 3, "corridor_share": 0.1, "occupied_share": 1.0}
SIZES = (
    (200, 600, {}),
    (10, 120, SMALL | {"cards_per_hero": 0.3, "locked_share": 0.5}),
    (1, 20, SMALL),
)
"""Seeds that the first number divides get so many commands and these rules: a few whole dungeons, some small
ones with few monsters, whose stairs are soon reached, and many with a fight behind the first door."""
HASTY = replace(RECKLESS, search="never")
WHIM_IN_A_FIGHT, WHIM_ON_THE_MARCH = 0.7, 0.1
"""The share of commands that are random. The rest are the reckless bot's, so the party gets somewhere."""
WEIGHTS = {do.Manoeuvre: 8, do.Strike: 4, do.Cast: 3, do.Use: 3, do.Claim: 8, do.TakeStairs: 8, do.Leave: 0}
"""Of the kinds of command. Any other has 1."""

Coverage = defaultdict[str, Counter[str]]


class Stuck(Exception):
    pass


def setup_of(seed: int, size: RuleChanges) -> Setup:
    dice, catalog = Dice(seed, "random setup"), standard_catalog()
    party = tuple(dice.shuffled(catalog.heroes)[: dice.between(1, MAX_PARTY)])
    catalog = holding(catalog, dice.shuffled(catalog.relics.values())[: dice.between(0, 8)])
    rules = {
        "ordeal": dice.between(GENTLEST, HARDEST),
        "armour": dice.pick(("saves", "saves", "toughness")),
        "noise": dice.pick(("certain", "certain", "certain", "loud", "off")),
        **size,
    }
    catalog = replace(
        catalog,
        settings=replace(catalog.settings, **rules),
        heroes=catalog.heroes | {it: gifted(catalog.heroes[it], catalog, dice) for it in party},
    )
    return set_up(seed, catalog, party)


def gifted(hero: Hero, catalog: Catalog, dice: Dice) -> Hero:
    """With the traits of up to two talents, and two things that can be used."""
    talents = [it for it in catalog.talents.values() if hero.id in (it.heroes or (hero.id,))]
    learnt = [trait for it in dice.shuffled(talents)[: dice.between(0, 2)] for trait in it.traits]
    things = dice.shuffled(it.id for it in catalog.items.values() if it.power and not it.slot)[:2]
    return replace(hero, traits=(*hero.traits, *learnt), gear=(*hero.gear, *things))


def whim(view: View, dice: Dice) -> do.Command:
    """First a kind of command and then one of that kind, so that steps do not crowd out the rest."""
    by_kind = defaultdict(list)
    for command in candidates(view):
        by_kind[type(command)].append(command)
    kinds = [kind for kind in by_kind for _ in range(WEIGHTS.get(kind, 1))]
    while kinds:
        commands = by_kind[kinds.pop(dice.below(len(kinds)))]
        while commands:
            if allows(view, command := commands.pop(dice.below(len(commands)))):
                return command
    raise Stuck("no command is legal")


def whimsical(view: View, dice: Dice) -> Iterator[do.Command]:
    order, habits = None, dice.pick((RECKLESS, HASTY, HASTY, HASTY))
    while not view.state.outcome:
        is_tense = view.scene.fighting or view.scene.question
        if dice.chance(WHIM_IN_A_FIGHT if is_tense else WHIM_ON_THE_MARCH):
            order = None
            yield whim(view, dice)
        else:
            order = order or careful(view, habits)
            yield next(order)


def play(session: Session, order: Iterator[do.Command], most: int, seen: Coverage) -> None:
    shown = session.view.copy()
    for command in islice(order, most):
        seen["commands"][str(command.__struct_config__.tag)] += 1
        for percept in session.play(command):
            narrate(shown, percept)
            shown.update(percept)
        for event in session.events:
            match event:
                case Manoeuvred():
                    seen["manoeuvres"][event.manoeuvre] += 1
                case Claimed():
                    seen["relics claimed"][event.relic] += 1
                case Descended():
                    seen["routes"][event.route] += 1
                case FightBegan():
                    seen["fights"]["begun"] += 1


def resumed(session: Session, path: Path) -> Session:
    session.close()
    recording = Recording(path)
    recording.require_whole()
    run = recording.run_after(len(recording))
    again = Session(recording.header.setup, RunWriter.reopen(recording), run)
    if again.view.state != session.view.state:
        raise AssertionError("the resumed run is not the one that was saved")
    return again


def delve(seed: int, path: Path, seen: Coverage) -> None:
    """After its commands the party makes for the entrance, where it must arrive or die."""
    commands, size = next((commands, size) for every, commands, size in SIZES if seed % every == 0)
    setup, dice = setup_of(seed, size), Dice(seed, "random play")
    seen["heroes"].update(setup.party)
    seen["ordeals"][str(setup.catalog.settings.ordeal)] += 1
    seen["relics held from the start"].update(standard_catalog().relics.keys() - setup.catalog.relics.keys())
    session, pause = Session(setup, RunWriter.create(path, setup)), dice.between(1, commands)
    try:
        play(session, whimsical(session.view, dice), pause, seen)
        session = resumed(session, path)
        play(session, whimsical(session.view, dice), commands - pause, seen)
        play(session, careful(session.view, HASTY, homeward=True), MOST_COMMANDS_A_LEVEL, seen)
    finally:
        session.close()
    if not session.view.state.outcome:
        raise Stuck(f"the party is not out after {MOST_COMMANDS_A_LEVEL} more commands")
    verify(Recording(path))
    seen["endings"][session.view.state.outcome] += 1


def report(seen: Coverage) -> Iterator[str]:
    catalog = standard_catalog()
    every = {
        "heroes": set(catalog.heroes),
        "ordeals": {str(step) for step in range(GENTLEST, HARDEST + 1)},
        "relics held from the start": set(catalog.relics),
        "relics claimed": set(catalog.relics),
        "manoeuvres": {it for hero in catalog.heroes.values() for it in hero.manoeuvres},
        "routes": set(catalog.routes),
        "commands": {str(kind.__struct_config__.tag) for kind in get_args(do.BoardCommand)},
    }
    for topic, names in every.items():
        counts = seen[topic]
        missed = sorted(names - counts.keys())
        rest = (
            f"never {', '.join(missed)}" if missed else f"the rarest {min(counts[it] for it in names)} times"
        )
        yield f"{topic}: {counts.total()}, {len(names) - len(missed)} of {len(names)} kinds, {rest}"
    for topic in ("fights", "endings"):
        yield f"{topic}: {', '.join(f'{count} {name}' for name, count in seen[topic].most_common())}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("--first", type=int, default=1, metavar="SEED")
    add("--delves", type=int, default=1000, metavar="N")
    args, seen, failed = parser.parse_args(), Coverage(Counter), []
    folder = Path(tempfile.mkdtemp(prefix="earshot-random-"))
    done = 0
    try:
        for seed in range(args.first, args.first + args.delves):
            path = folder / f"{seed}.run"
            try:
                delve(seed, path, seen)
                path.unlink()
            except Exception as error:
                failed.append(seed)
                place = traceback.extract_tb(error.__traceback__)[-1]
                print(f"seed {seed}: {error!r} at {Path(place.filename).name}:{place.lineno}", flush=True)
                if args.delves == 1:
                    traceback.print_exc()
            done += 1
            if done % 1000 == 0:
                print(f"{done} delves so far", file=sys.stderr)
    except KeyboardInterrupt:
        print("Interrupted.")
    print(*report(seen), sep="\n")
    print(f"{done} delves in {time.process_time():.0f} s of CPU. {len(failed)} failed.")
    if failed:
        print(f"Their runs are in {folder}.")
    elif done == args.delves:
        folder.rmdir()
    return bool(failed) or done < args.delves


if __name__ == "__main__":
    sys.exit(main())
