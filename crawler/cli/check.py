"""`crawler check`: validate a quest, a content folder or a run file."""

import argparse
from pathlib import Path

from crawler.catalog.faults import plain
from crawler.catalog.loading import content_files, load_catalog
from crawler.cli import options
from crawler.dungeon.levels import level_of
from crawler.dungeon.quest import deal_quest
from crawler.dungeon.quest_file import read_quest
from crawler.runs.recording import Recording
from crawler.runs.records import is_run_file
from crawler.words.phrases import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a quest, a content folder or a run file")
    options.add_content(parser)


def run(args: argparse.Namespace) -> int:
    path: Path = args.path
    if path.is_dir():
        summary = _content(path, args)
    elif path.suffix == ".run" or is_run_file(path):
        summary = _run(path)
    else:
        summary = _quest(path, args)
    print(f"{plain(str(path))}: ok. {summary}")
    return 0


def _content(folder: Path, args: argparse.Namespace) -> str:
    catalog, files = load_catalog([*args.content, folder], args.rule), content_files(folder)
    for deck, path in files:
        if deck == "quests":
            read_quest(path, catalog)
    level_of(1, deal_quest(1, catalog), 1, catalog)
    return f"{counted(len(files), 'file')} of content, from which a level can be dealt."


def _run(path: Path) -> str:
    recording = Recording(path)
    run = recording.run_after(len(recording), from_start=True)
    recording.require_whole()
    standing = f"{run.outcome or 'unfinished'} in round {run.scene.round}"
    return f"A run of {plain(run.title)}, {standing}, after {counted(len(recording) - 1, 'command')}."


def _quest(path: Path, args: argparse.Namespace) -> str:
    quest = read_quest(path, options.catalog_of(args))
    assert quest.level
    monsters = len(quest.level.standing) + sum(len(marker.monsters) for marker in quest.level.markers)
    return f"{quest.title}: {counted(len(quest.level.areas), 'area')}, {counted(monsters, 'monster')}."
