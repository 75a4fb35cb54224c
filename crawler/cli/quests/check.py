"""`crawler check`: validate a quest, a content folder or a run file."""

import argparse
import os
import sys
from pathlib import Path

from crawler.catalog.catalog import Catalog
from crawler.catalog.document import Document
from crawler.catalog.errors import Faults, FileError, ManyFaults, UsageError, plain
from crawler.catalog.loading import DECKS, content_files, load_catalog
from crawler.cli import options
from crawler.cli.quests.summary import quest_summary
from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.importers.stand_ins import load_stand_ins
from crawler.dungeon.quest import DEFAULT_PARTY, Quest, deal_quest, set_up
from crawler.dungeon.quest_file.lint import LintWarning, lint
from crawler.narration.phrases import counted
from crawler.rules.engine.arrival import begin
from crawler.rules.engine.execute import new_game
from crawler.runs.format.recording import Recording
from crawler.runs.format.records import is_run_file
from crawler.runs.shelf import IMPORTED, Shelf, quest_files, quests_in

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
    try:
        summary = _checked(path, args, warnings)
    except ManyFaults as faults:
        more = "; there may be more" if faults.is_cut_short else ""
        for line in (
            *faults.each,
            *warnings,
            f"{plain(str(path))}: {counted(len(faults.each), 'fault')}{more}",
        ):
            print(f"crawler: {line}", file=sys.stderr)
        return 1
    for warning in warnings:
        print(f"crawler: {warning}", file=sys.stderr)
    if warnings and args.strict:
        return 1
    print(f"{plain(str(path))}: {'ok, but see the warnings' if warnings else 'ok'}. {summary}")
    return 0


def _checked(path: Path, args: argparse.Namespace, warnings: list[str]) -> str:
    if os.path.isdir(path):
        return _content(path, args, warnings)
    if path.suffix == ".run" or is_run_file(path):
        if args.rule or args.content:
            raise UsageError("a run file holds its own rules and cards, so it takes no --rule or --content")
        return _run(path)
    return _quest(path, Shelf(args.content, args.rule), options.catalog_of(args), warnings)


def _content(folder: Path, args: argparse.Namespace, warnings: list[str]) -> str:
    """The quests are checked once the cards are sound, since they are made of those."""
    folders, faults = [*args.content, folder], Faults()
    catalog, shelf = load_catalog(folders, args.rule), Shelf(folders, args.rule)
    quests = quest_files(quests_in(folder))
    with faults.noting():
        load_stand_ins(folders, catalog)
    for path in quests:
        with faults.noting():
            _quest(path, shelf, catalog, warnings)
    for story in catalog.stories.values():
        with faults.noting():
            shelf.quests_of(story, catalog)
    faults.raise_any()
    for seed in range(TRIAL_DEALS):
        quest = deal_quest(seed, catalog)
        try:
            level_of(seed, quest, 1 + seed % quest.objective.depth, catalog)
        except FileError as error:
            raise FileError(folder, f"seed {seed}", str(error)) from None
    files = {*quests, *(path for _, path in content_files(folder))}
    return f"{counted(len(files), 'file')} of content, from which {TRIAL_DEALS} levels were dealt."


def _run(path: Path) -> str:
    recording = Recording(path)
    run = recording.run_after(len(recording), from_start=True)
    recording.require_whole()
    standing = f"{run.outcome or 'unfinished'} in round {run.scene.round}"
    return f"A run of {plain(run.title)}, {standing}, after {counted(len(recording) - 1, 'command')}."


def _quest(path: Path, shelf: Shelf, catalog: Catalog, warnings: list[str]) -> str:
    is_named_as_content = path.name.lower().removesuffix(".toml") in (*DECKS, "rules", "imports")
    if is_named_as_content and os.path.isfile(path) and "format" not in Document(path).data:
        raise FileError(path, "", "is a file of content, not a quest; check the folder that holds it")
    quest, document, report = shelf.open(path, catalog)
    if not (room := _largest_party(quest, catalog)):
        raise document.fault("start", "its area has no free square off a junction for a hero to stand on")
    found = list(lint(quest))
    if room < len(DEFAULT_PARTY):
        found.append(LintWarning("start", None, f"the start has room for a party of only {room}"))
    for warning in found[:MAX_WARNINGS]:
        fault = document.fault(warning.place(document), f"warning: {warning.cause}")
        # The lines of an imported quest are in no file.
        warnings.append(str(FileError(path, "", fault.cause) if report else fault))
    if more := found[MAX_WARNINGS:]:
        warnings.append(f"{plain(str(path))}: warning: and {len(more)} more")
    return quest_summary(quest) + (f" {IMPORTED}" if report else "")


def _largest_party(quest: Quest, catalog: Catalog) -> int:
    """Found by beginning the quest. One that brings its own party has room for it."""
    for size in range(len(DEFAULT_PARTY), 0, -1):
        try:
            begin(new_game(set_up(1, catalog, () if quest.heroes else DEFAULT_PARTY[:size], quest)))
        except UsageError:
            continue
        return size
    return 0
