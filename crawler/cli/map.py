"""`crawler map`: print a dealt level or a quest, as text, as JSON or for the printer."""

import argparse
import json
from pathlib import Path
from xml.etree.ElementTree import ParseError, iterparse

from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import FileError, UsageError, plain
from crawler.cli import options
from crawler.cli.chosen_level import ChosenLevel, chosen_level
from crawler.dungeon.dealing.traps import FLOOR_TRAPS
from crawler.dungeon.quest import Quest
from crawler.export.sheet import sheet
from crawler.model.dice import MAX_SEED
from crawler.model.features import Clue, Furnishing, Hatch, Lock, Note, Reliquary, Trap
from crawler.model.level import Level
from crawler.narration.phrases import objective_line

KEY = """< start  X objective or stairs  m encounter  ^ trap  $ cache  o door in the floor
+ door  L locked  S secret door  . room  , corridor  * reliquary  : archway  ! note"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, source = parser.add_argument, parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--seed", type=options.seed, metavar="S", help="a whole number or a word")
    source.add_argument("--quest", type=Path, metavar="FILE", help="a quest file, or a quest of ours by name")
    add("--depth", type=options.whole(1), metavar="D", help="which level (default 1)")
    add("--count", type=options.whole(1), default=1, metavar="N", help="also the next seeds, N in all")
    add("--svg", metavar="FILE", help="write a printable map with a key; - is standard output")
    options.add_json(parser)
    options.add_content(parser)


def run(args: argparse.Namespace) -> int:
    if args.quest and args.count > 1:
        raise UsageError("--count goes with --seed; a quest file is one dungeon")
    if args.svg == "-" and (args.json or args.count > 1):
        other = "--json" if args.json else "--count"
        raise UsageError(f"--svg - prints one map and nothing else; with {other}, name a file")
    if args.svg is not None and not Path(args.svg).name:
        raise UsageError("--svg needs the name of a file, or - for standard output")
    catalog = options.catalog_of(args)
    for offset in range(args.count):
        seed = None if args.quest else (args.seed + offset) & MAX_SEED
        chosen = chosen_level(args, seed, catalog)
        if args.svg == "-":
            print(_sheet(chosen), end="")
            continue
        written = {"svg": str(_write(chosen, args))} if args.svg else {}
        if args.json:
            which = options.seed_fields(seed) | {"depth": chosen.depth}
            print(json.dumps(which | _fields(chosen.quest, chosen.level) | written))
        elif written:
            print(f"{chosen.heading}: written to {plain(written['svg'])}")
        else:
            print(chosen.heading, *_drawing(chosen.level, chosen.catalog), KEY, "", sep="\n")
    return 0


def _sheet(chosen: ChosenLevel) -> str:
    quest, objective = chosen.quest, chosen.quest.objective
    aim = objective_line(objective) if chosen.depth >= objective.depth else "Find the stairs down"
    caption = f"{aim}. Leadership {quest.leadership + chosen.depth - 1}."
    dealt = "" if chosen.seed is None else f" Seed {chosen.seed}, depth {chosen.depth}."
    return sheet(quest, chosen.level, chosen.catalog, caption + dealt)


def _write(chosen: ChosenLevel, args: argparse.Namespace) -> Path:
    """Of several maps, each has its seed in its name."""
    path = Path(args.svg)
    if path.suffix.lower() in (".toml", ".run"):
        raise UsageError(f"--svg: {plain(args.svg)} is named like a quest or a run, and might overwrite one")
    path = path.with_stem(f"{path.stem}-{chosen.seed}") if args.count > 1 else path
    try:
        if path.is_file() and path.stat().st_size and not _is_svg(path):
            raise UsageError(
                f"--svg: {plain(str(path))} is not an SVG, and would be overwritten; name another file"
            )
        path.write_text(_sheet(chosen), encoding="utf-8", newline="\n")
    except OSError as error:
        raise FileError(path, "", f"cannot be written: {error.strerror}") from None
    return path


def _is_svg(path: Path) -> bool:
    with path.open("rb") as file:
        try:
            _, root = next(iterparse(file, ["start"]))
        except (ParseError, LookupError, ValueError):
            return False
    return root.tag in ("svg", "{http://www.w3.org/2000/svg}svg")


def _fields(quest: Quest, level: Level) -> dict[str, object]:
    width, traps = max(map(len, level.rows)), level.every(Trap)
    return {
        "title": quest.title,
        "theme": quest.theme,
        "map": [row.ljust(width) for row in level.drawing],
        "start": level.start,
        "objective": level.goal,
        "occupied": [marker.at for marker in level.markers],
        "traps": [{"kind": f.kind, "at": at} for at, f in traps.items() if f.kind in FLOOR_TRAPS],
        "trapped": [{"kind": f.kind, "at": at} for at, f in traps.items() if f.kind not in FLOOR_TRAPS],
        "caches": list(level.caches),
        "hatches": [{"at": at, "to": f.to} for at, f in level.every(Hatch).items()],
        "clues": [{"kind": f.kind, "at": at, "patch": f.patch} for at, f in level.every(Clue).items()],
        "reliquaries": [
            {"at": at, "relics": f.relics, "price": f.price} for at, f in level.every(Reliquary).items()
        ],
        "aim": quest.objective.kind,
        "depths": quest.objective.depth,
        "cards": level.cards,
        "furniture": [{"kind": f.kind, "at": at} for at, f in level.every(Furnishing).items()],
        "locked": list(level.every(Lock)),
        "notes": [{"at": at, "text": f.text} for at, f in level.every(Note).items()],
    }


def _drawing(level: Level, catalog: Catalog) -> list[str]:
    marks = {at: catalog.furniture[f.kind].ascii for at, f in level.every(Furnishing).items()}
    marks |= dict.fromkeys(level.every(Lock), "L") | dict.fromkeys(level.every(Note), "!")
    marks |= {at: "^" for at, trap in level.every(Trap).items() if trap.kind in FLOOR_TRAPS}
    marks |= dict.fromkeys(level.caches, "$")
    marks |= dict.fromkeys(level.every(Hatch), "o")
    marks |= dict.fromkeys(level.every(Reliquary), "*")
    marks |= {lurker.at: "m" for lurker in level.markers} | {monster.at: "m" for monster in level.standing}
    marks |= {level.goal or level.start: "X"} | {level.start: "<"}
    return [
        "".join(
            "##" if glyph == "#" and (x, y) not in marks else marks.get((x, y), glyph) + " "
            for x, glyph in enumerate(row)
        ).rstrip()
        for y, row in enumerate(level.drawing)
    ]
