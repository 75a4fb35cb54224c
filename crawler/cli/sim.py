"""`crawler sim`: bots play many seeds."""

import argparse
import json
import os
import re
import sys
import time
from concurrent.futures import BrokenExecutor
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from crawler.bots.habits import CHOICES, changed
from crawler.bots.sim.batch import Batch, cores, trials
from crawler.bots.sim.summary import Summary, difference, summarise
from crawler.bots.sim.trial import BOTS, Player, Trial
from crawler.catalog.errors import FileError, UsageError, quoted, unknown
from crawler.catalog.loading import load_catalog
from crawler.catalog.rule_settings import RuleSettings
from crawler.cli import options
from crawler.cli.options import whole
from crawler.cli.sim_report import progress, report
from crawler.dungeon.quest import story_named
from crawler.model.dice import MAX_SEED
from crawler.runs.folders import home
from crawler.runs.format.records import is_run_file
from crawler.runs.shelf import Shelf


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    habits = ", ".join(f"{key}={'|'.join(values)}" for key, values in CHOICES.items())
    add("--runs", type=whole(1, 100_000), default=100, metavar="N", help="seeds (default: 100)")
    add("--seed", type=options.seed, default=1, metavar="S", help="the first seed (default: 1)")
    add("--bot", choices=BOTS, default="careful", help="who plays (default: careful)")
    options.add_adventure(parser)
    add("--party", metavar="A,B,C", help="1 to 4 heroes, the leader first")
    options.add_ordeal(parser)
    repeatable = partial(add, action="append", default=[], metavar="KEY=VALUE")
    repeatable("--habit", help=f"repeatable: {habits}")
    repeatable(
        "--compare", help="play the seeds again with another rule, habit, bot, party or ordeal; repeatable"
    )
    add("--jobs", type=whole(1, 256), default=cores(), metavar="N", help="processes (default: all cores)")
    add("--record", type=Path, metavar="DIR", help="keep every run's file here")
    options.add_content(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    """A run that is stuck or crashes is a fault found."""
    settings = {_file_name(args.bot, setting): setting for setting in args.compare}
    players = {args.bot: _player(args, None)} | {name: _player(args, it) for name, it in settings.items()}
    seeds = [(args.seed + number) % (MAX_SEED + 1) for number in range(args.runs)]
    began = time.perf_counter()
    played = _play(Batch(players, args.record or home() / "sim", bool(args.record)), seeds, args.jobs)
    seconds = time.perf_counter() - began
    base = played.pop(args.bot)
    summary = summarise(base)
    others = [(settings[name], summarise(other), difference(base, other)) for name, other in played.items()]
    if args.json:
        fields = {"bot": args.bot, **options.seed_fields(args.seed), "campaign": args.campaign}
        fields["ordeal"] = players[args.bot].catalog.settings.ordeal
        fields |= _fields(summary) | {"seconds": round(seconds, 3)}
        if others:
            fields["compare"] = [
                {"setting": setting, **_fields(other), "difference": msgspec.to_builtins(gap)}
                for setting, other, gap in others
            ]
        print(json.dumps(fields))
    else:
        print(report(args.bot, args.seed, seconds, summary, others, "campaign" if args.campaign else "delve"))
    failures = [*summary.failures, *(failure for _, other, _ in others for failure in other.failures)]
    for failure in failures:
        ending = f"{failure.ending} ({failure.fault})" if failure.fault else failure.ending
        print(f"crawler: seed {failure.seed} {ending}: kept as {failure.file}", file=sys.stderr)
    return 1 if failures else 0


def _fields(summary: Summary) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(summary)
    for failure in fields["failures"]:
        failure |= options.seed_fields(failure["seed"])
    return fields


def _spare_other_files(batch: Batch, seeds: list[int]) -> None:
    """A kept run takes the place of an earlier run, and of nothing else."""
    for path in (batch.folder / f"{name}-{seed}.run" for name in batch.players for seed in seeds):
        if os.path.exists(path) and not is_run_file(path):
            raise FileError(
                path, "", "is not a run, and would be overwritten; move it, or --record elsewhere"
            )


def _play(batch: Batch, seeds: list[int], jobs: int) -> dict[str, list[Trial]]:
    played: dict[str, list[Trial]] = {name: [] for name in batch.players}
    _spare_other_files(batch, seeds)
    try:
        if batch.always_record:
            batch.folder.mkdir(parents=True, exist_ok=True)
        for name, trial in progress(trials(batch, seeds, jobs), len(seeds) * len(played)):
            played[name].append(trial)
    except OSError as error:
        raise FileError(error.filename or batch.folder, "", f"cannot keep runs: {error.strerror}") from None
    except BrokenExecutor:
        raise FileError("sim", "", "a worker was killed; if memory ran out, try fewer --jobs") from None
    return played


def _file_name(bot: str, setting: str) -> str:
    return f"{bot}-{re.sub(r'[^a-z0-9.+]', '-', setting.lower())[:100]}"


def _player(args: argparse.Namespace, setting: str | None) -> Player:
    """The player that the options describe, with one setting of `--compare` laid over them."""
    bot, party, habits, rules = args.bot, args.party, list(args.habit), list(args.rule)
    if setting is not None:
        key, equals, value = (part.strip().lower() for part in setting.partition("="))
        if not equals:
            raise UsageError(f"--compare {quoted(setting)}: write it as KEY=VALUE, such as noise=loud")
        keys = {"bot", "party", *CHOICES, *RuleSettings.__struct_fields__}
        if key not in keys and key.replace("-", "_") not in keys:
            raise UsageError(f"--compare: {unknown('setting', key, keys)}")
        if key == "bot":
            bot = value
        elif key == "party":
            party = value
        else:
            (habits if key in CHOICES else rules).append(setting)
    try:
        return _checked(bot, party, habits, rules, args)
    except UsageError as error:
        if setting is None:
            raise
        raise UsageError(re.sub(r"^--\w+", "--compare", str(error))) from None


def _checked(
    bot: str, party: str | None, habits: list[str], rules: list[str], args: argparse.Namespace
) -> Player:
    if bot not in BOTS:
        raise UsageError(f"--bot: {unknown('bot', bot, BOTS)}")
    if (usual := BOTS[bot]) is None and habits:
        raise UsageError("--habit: the random bot has no habits")
    heroes = options.heroes_in(party or "")
    if party is not None and not heroes:
        raise UsageError("--party: name at least one hero, such as knight,ranger")
    catalog = load_catalog(args.content, rules)
    shelf = Shelf(args.content, rules)
    quest = shelf.read(args.quest, catalog) if args.quest else None
    files = shelf.quests_of(story_named(args.campaign, catalog), catalog) if args.campaign else None
    player = Player(catalog, usual and changed(usual, habits), heroes, args.campaign or "", quest, files)
    player.setup(0)  # It refuses a party or a story that does not exist.
    return player
