"""`crawler check`: validate a quest, a content folder or a run file."""

import argparse
import os
import sys
from pathlib import Path

from crawler.catalog.catalog import Catalog
from crawler.catalog.document import Document
from crawler.catalog.errors import FileError, UsageError, plain
from crawler.catalog.loading import DECKS, content_files, load_catalog
from crawler.cli import options
from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.quest import DEFAULT_PARTY, Quest, deal_quest, set_up
from crawler.dungeon.quest_file.builtin import find_quest
from crawler.dungeon.quest_file.lint import LintWarning, doubts
from crawler.dungeon.quest_file.reader import read_quest
from crawler.narration.phrases import counted
from crawler.rules.engine.arrival import begin
from crawler.rules.engine.execute import new_game
from crawler.runs.format.recording import Recording
from crawler.runs.format.records import is_run_file

TRIAL_DEALS = 20
MAX_WARNINGS = 20
"""For each quest."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a quest, a content folder or a run file")
    parser.add_argument("--strict", action="store_true", help="count a warning as a fault")
    options.add_content(parser)


def run(args: argparse.Namespace) -> int:
    path: Path = args.path
    warnings: list[str] = []
    if os.path.isdir(path):
        summary = _content(path, args, warnings)
    elif path.suffix == ".run" or is_run_file(path):
        if args.rule or args.content:
            raise UsageError("a run file holds its own rules and cards, so it takes no --rule or --content")
        summary = _run(path)
    else:
        summary = _quest(find_quest(path), options.catalog_of(args), warnings)
    for warning in warnings:
        print(f"crawler: {warning}", file=sys.stderr)
    if warnings and args.strict:
        return 1
    print(f"{plain(str(path))}: {'ok, but see the warnings' if warnings else 'ok'}. {summary}")
    return 0


def _content(folder: Path, args: argparse.Namespace, warnings: list[str]) -> str:
    catalog, files = load_catalog([*args.content, folder], args.rule), content_files(folder)
    for deck, path in files:
        if deck == "quests":
            _quest(path, catalog, warnings)
    for seed in range(TRIAL_DEALS):
        quest = deal_quest(seed, catalog)
        try:
            level_of(seed, quest, 1 + seed % quest.objective.depth, catalog)
        except FileError as error:
            raise FileError(folder, f"seed {seed}", str(error)) from None
    return f"{counted(len(files), 'file')} of content, from which {TRIAL_DEALS} levels were dealt."


def _run(path: Path) -> str:
    recording = Recording(path)
    run = recording.run_after(len(recording), from_start=True)
    recording.require_whole()
    standing = f"{run.outcome or 'unfinished'} in round {run.scene.round}"
    return f"A run of {plain(run.title)}, {standing}, after {counted(len(recording) - 1, 'command')}."


def _quest(path: Path, catalog: Catalog, warnings: list[str]) -> str:
    document = Document(path)
    if path.stem.lower() in (*DECKS, "rules") and "format" not in document.data:
        raise FileError(path, "", "is a file of content, not a quest; check the folder that holds it")
    quest = read_quest(path, catalog)
    assert quest.level
    if not (room := _largest_party(quest, catalog)):
        raise document.fault("start", "its area has no free square off a junction for a hero to stand on")
    found = list(doubts(quest))
    if room < len(DEFAULT_PARTY):
        found.append(LintWarning("start", None, f"the start has room for a party of only {room}"))
    warnings += [str(document.fault(d.place(document), f"warning: {d.cause}")) for d in found[:MAX_WARNINGS]]
    if more := found[MAX_WARNINGS:]:
        warnings.append(f"{plain(str(path))}: warning: and {len(more)} more")
    monsters = len(quest.level.standing) + sum(len(marker.monsters) for marker in quest.level.markers)
    return f"{quest.title}: {counted(len(quest.level.areas), 'area')}, {counted(monsters, 'monster')}."


def _largest_party(quest: Quest, catalog: Catalog) -> int:
    """Found by beginning the quest. One that brings its own party has room for it."""
    for size in range(len(DEFAULT_PARTY), 0, -1):
        try:
            begin(new_game(set_up(1, catalog, () if quest.heroes else DEFAULT_PARTY[:size], quest)))
        except UsageError:
            continue
        return size
    return 0
