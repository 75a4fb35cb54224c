"""`crawler map`: print dealt levels."""

import argparse
import json

from crawler.board.squares import Square
from crawler.catalog.catalog import Catalog
from crawler.cli import options
from crawler.dungeon.levels import level_of
from crawler.dungeon.quest import Quest, deal_quest
from crawler.dungeon.trapping import FLOOR_TRAPS
from crawler.model.dice import MAX_SEED
from crawler.model.features import Clue, Furnishing, Hatch, Lock, Stash, Trap
from crawler.model.level import Level

KEY = """< start  X objective or stairs  m encounter  ^ trap  $ cache  o door in the floor
+ door  L locked  S secret door  . room  , corridor"""

_FLOOR_TRAPS = [Trap(kind) for kind in FLOOR_TRAPS]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=options.seed, required=True, metavar="S", help="a whole number or a word")
    add("--depth", type=options.whole(1), default=1, metavar="D", help="which level (default 1)")
    add("--count", type=options.whole(1), default=1, metavar="N", help="also the next seeds, N in all")
    options.add_json(parser)
    options.add_content(parser)


def run(args: argparse.Namespace) -> int:
    catalog = options.catalog_of(args)
    for offset in range(args.count):
        seed = (args.seed + offset) & MAX_SEED
        quest = deal_quest(seed, catalog)
        level = level_of(seed, quest, args.depth, catalog)
        if args.json:
            print(json.dumps({"seed": seed, "depth": args.depth} | _fields(quest, level)))
        else:
            print(
                f"{quest.title}: seed {seed}, depth {args.depth}",
                *_drawing(level, catalog),
                KEY,
                "",
                sep="\n",
            )
    return 0


def _fields(quest: Quest, level: Level) -> dict[str, object]:
    width = max(map(len, level.rows))
    return {
        "title": quest.title,
        "theme": quest.theme,
        "map": [row.ljust(width) for row in level.rows],
        "start": level.start,
        "objective": level.goal,
        "occupied": [marker.at for marker in level.markers],
        "traps": [{"kind": f.kind, "at": at} for at, f in level.features if f in _FLOOR_TRAPS],
        "trapped": [
            {"kind": f.kind, "at": at}
            for at, f in level.features
            if isinstance(f, Trap) and f not in _FLOOR_TRAPS
        ],
        "caches": _caches(level),
        "hatches": [{"at": at, "to": f.to} for at, f in level.features if isinstance(f, Hatch)],
        "clues": [
            {"kind": f.kind, "at": at, "patch": f.patch} for at, f in level.features if isinstance(f, Clue)
        ],
        "aim": quest.objective.kind,
        "depths": quest.objective.depth,
        "cards": level.cards,
        "furniture": [{"kind": f.kind, "at": at} for at, f in level.features if isinstance(f, Furnishing)],
        "locked": [at for at, feature in level.features if isinstance(feature, Lock)],
    }


def _caches(level: Level) -> list[Square]:
    furnished = {at for at, feature in level.features if isinstance(feature, Furnishing)}
    return [at for at, feature in level.features if isinstance(feature, Stash) and at not in furnished]


def _drawing(level: Level, catalog: Catalog) -> list[str]:
    marks = {at: catalog.furniture[f.kind].ascii for at, f in level.features if isinstance(f, Furnishing)}
    marks |= {at: "L" for at, feature in level.features if isinstance(feature, Lock)}
    marks |= {at: "^" for at, feature in level.features if feature in _FLOOR_TRAPS} | dict.fromkeys(
        _caches(level), "$"
    )
    marks |= {at: "o" for at, feature in level.features if isinstance(feature, Hatch)}
    marks |= {marker.at: "m" for marker in level.markers} | {level.start: "<", level.goal or level.start: "X"}
    return [
        "".join(
            "##" if glyph == "#" and (x, y) not in marks else marks.get((x, y), glyph) + " "
            for x, glyph in enumerate(row)
        ).rstrip()
        for y, row in enumerate(level.rows)
    ]
