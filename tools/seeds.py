#!/usr/bin/env python3
"""The catalogue of seeds that catches drift, and the sample runs.

seeds.py             rewrite tests/runs/seeds.json
seeds.py --check     compare with it instead, and exit 1 naming whatever has drifted
seeds.py --samples   also rewrite the samples of the present format. Never once that format is released.
"""

import argparse
import gzip
import json
import sys
from collections.abc import Callable, Iterator
from hashlib import blake2b
from itertools import chain, islice
from pathlib import Path

import msgspec

from crawler.bots.campaigning import campaigning
from crawler.bots.careful import careful
from crawler.bots.habits import PLANNER
from crawler.catalog.loading import load_catalog
from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.quest import Setup, deal_quest, set_up, set_up_campaign
from crawler.geometry.grid import Board
from crawler.model.commands import Command, Leave
from crawler.model.dice import Dice, parse_seed
from crawler.model.encoding import to_data
from crawler.review.moments import MOMENTS
from crawler.review.reviewing import Reviewer
from crawler.runs.format.entries import Header, TurnRecord
from crawler.runs.format.migrations import FORMAT
from crawler.runs.format.recording import Recording
from crawler.runs.format.schema import vocabulary
from crawler.runs.format.writer import RunWriter
from crawler.runs.replay.position import Replay
from crawler.runs.session import Session
from crawler.view.legal import legal
from crawler.view.view import View

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "tests" / "runs" / "seeds.json"
SAMPLES = ROOT / "saves" / f"format-{FORMAT}"

LEVELS = (("0", 1), ("1", 1), ("1", 2), ("1", 3), ("2", 1), ("3", 2), ("earshot", 1), (str(2**64 - 1), 3))
PLANNED_COMMANDS = 300
MOST_COMMANDS = 5000

Player = Callable[[View], Iterator[Command]]


def dicing(view: View) -> Iterator[Command]:
    """Any legal command but giving up, so that rules are played which no sensible bot would touch."""
    dice = Dice("dicing")
    while choices := [command for command in legal(view) if not isinstance(command, Leave)]:
        yield dice.pick(choices)


RUNS: tuple[tuple[str, Player, int, tuple[str, ...], tuple[str, ...]], ...] = (
    ("1", careful, 300, (), ()),
    ("2", careful, 200, ("gunner", "marshal"), ("noise=loud",)),
    ("earshot", careful, 200, ("wizard",), ("armour=toughness",)),
    ("3", dicing, 150, (), ()),
)
"""The seed, who plays, for how many commands, the party and the changed rules."""


def digest(thing: object) -> str:
    return blake2b(json.dumps(to_data(thing)).encode(), digest_size=8).hexdigest()


def catalogue() -> dict[str, str]:
    catalog, digests = load_catalog(), {}
    for word, depth in LEVELS:
        quest = deal_quest(seed := parse_seed(word), catalog)
        digests[f"level: seed {word}, depth {depth}"] = digest((quest, level_of(seed, quest, depth, catalog)))
    for word, player, commands, party, rules in RUNS:
        session = Session(set_up(parse_seed(word), load_catalog(settings=rules), party))
        turns = [digest(session.opening)]
        turns += [digest((one, session.play(one))) for one in islice(player(session.view), commands)]
        digests[f"run: seed {word}, {player.__name__}"] = digest(turns)
    session = Session(set_up_campaign(1, catalog))
    turns = [digest((one, session.play(one))) for one in islice(campaigning(session.view), 500)]
    return digests | {"campaign: seed 1": digest(turns)}


def record(path: Path, setup: Setup, enough: Callable[[View], object]) -> View:
    session = Session(setup, RunWriter.create(path, setup))
    # The planner begins, for the manoeuvres. The careful bot goes on, so that a review finds moments.
    order = chain(islice(campaigning(session.view, PLANNER), PLANNED_COMMANDS), campaigning(session.view))
    for command in islice(order, MOST_COMMANDS):
        session.play(command)
        if enough(session.view):
            break
    session.close()
    return session.view


def has_moments(name: str) -> bool:
    reviewer = Reviewer(Replay(SAMPLES / f"{name}.run"))
    list(reviewer.work())
    return bool(reviewer.review and len(reviewer.review.moments) == MOMENTS)


def write_samples() -> None:
    """Each from the first seed that gets there. On seed 2, the first fight wakes the next room."""
    catalog = load_catalog()
    wanted: dict[str, Callable[[View], object]] = {
        "demo": lambda view: view.state.outcome == "won",
        "open-question": lambda view: view.scene.question,
        "mid-fight": lambda view: view.scene.fighting and any(m.kills for m in view.state.roster.values()),
        "campaign": lambda view: (
            (campaign := view.state.campaign) and len(campaign.deeds) == 2 and campaign.visit
        ),
    }
    standings = {}
    for name, enough in wanted.items():
        setups = set_up_campaign if name == "campaign" else set_up
        views = (record(SAMPLES / f"{name}.run", setups(seed, catalog), enough) for seed in range(2, 100))
        view = next(it for it in views if enough(it) and (name != "demo" or has_moments(name)))
        standings[f"{name}.run"] = standing(view)
        recording = Recording(SAMPLES / f"{name}.run")
        state = {
            "run": spelt_out(recording.run_after(len(recording))),
            "setup": spelt_out(recording.header.setup),
        }
        (SAMPLES / f"{name}.state.json.gz").write_bytes(gzip.compress(json.dumps(state).encode(), mtime=0))
    (SAMPLES / "fields.txt").write_text("".join(f"{line}\n" for line in vocabulary(Header, TurnRecord)))
    (SAMPLES / "standings.json").write_text(json.dumps(standings, indent=1) + "\n")


def spelt_out(thing: object) -> object:
    """As JSON with every field, even one that has its default. A dict is a list of pairs, in its order."""
    match thing:
        case msgspec.Struct():
            config, fields = thing.__struct_config__, msgspec.structs.fields(thing)
            tag = {config.tag_field: config.tag} if config.tag else {}
            return {field.encode_name: spelt_out(getattr(thing, field.name)) for field in fields} | tag
        case Board():
            return thing.rows()
        case dict():
            return spelt_out(list(thing.items()))
        case set() | frozenset():
            return spelt_out(sorted(thing))
        case tuple() | list():
            return [spelt_out(part) for part in thing]
    return thing


def standing(view: View) -> dict[str, object]:
    """What every later release must still read from a sample."""
    return {
        "title": view.state.title,
        "outcome": view.state.outcome,
        "round": view.scene.round,
        "question": view.scene.question is not None,
        "figures": {one.id: f"{one.body} Body at {one.at}" for one in view.scene.figures.values()},
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--check", action="store_true")
    choice.add_argument("--samples", action="store_true")
    args, now = parser.parse_args(), catalogue()
    if args.check:
        then = json.loads(CATALOGUE.read_text())
        drifted = [name for name in now | then if now.get(name) != then.get(name)]
        for name in drifted:
            print(f"drifted: {name}")
        if drifted:
            print("If that is meant, raise RULES_VERSION (runs/format/entries.py) and run tools/seeds.py.")
        return bool(drifted)
    CATALOGUE.write_text(json.dumps(now, indent=1) + "\n")
    if args.samples:
        write_samples()
    return 0


if __name__ == "__main__":
    sys.exit(main())
