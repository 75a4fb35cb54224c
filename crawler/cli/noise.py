"""`crawler noise`: who hears a noise in a quest, or in a dealt level."""

import argparse
import json
import re
from pathlib import Path

from crawler.catalog.errors import UsageError, plain, quoted
from crawler.cli import options
from crawler.cli.chosen_level import ChosenLevel, chosen_level
from crawler.cli.noise_diagram import AreaVerdict, print_diagram
from crawler.geometry.grid import DOORS, Board, Tile
from crawler.geometry.layout import Layout
from crawler.geometry.squares import Square
from crawler.model.features import Arch, Concealed, Lock, Wedge
from crawler.model.ground import Ground
from crawler.narration.verdicts import Hearing, explain_verdict
from crawler.rules.noise.hearing import carry
from crawler.rules.noise.verdicts import verdict
from crawler.rules.rooms.acoustics import echoes, is_muffled


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, source = parser.add_argument, parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "quest", nargs="?", type=Path, metavar="QUEST", help="a file, or a quest of ours by name"
    )
    source.add_argument("--seed", type=options.seed, metavar="S", help="a dealt level instead")
    add("--depth", type=options.whole(1), metavar="D", help="which level (default 1)")
    add("--at", type=_square, metavar="X,Y", help="where the noise is made (default: start)")
    for flag, meaning in (
        ("--open", "a door that the party has opened"),
        ("--shut", "a door that it has opened and shut again"),
        ("--explored", "a square of an area that it has explored"),
    ):
        add(flag, type=_square, action="append", default=[], metavar="X,Y", help=f"{meaning}; repeatable")
    options.add_json(parser)
    options.add_content(parser)


def _square(text: str) -> Square:
    if not (found := re.fullmatch(r"\s*\[?\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*\]?\s*", text)):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a square; write it as X,Y, such as 7,2")
    return int(found[1]), int(found[2])


def run(args: argparse.Namespace) -> int:
    chosen = chosen_level(args, args.seed, options.catalog_of(args))
    at = args.at or chosen.level.start
    hearing = _hearing(chosen, at, args)
    findings = _findings(chosen, hearing)
    if args.json:
        areas = [
            {"kind": f.area.kind, "squares": f.area.squares, "barriers": f.barriers, "verdict": f.verdict}
            | {"number": f.area.id + 1, "name": f.name, "wakes": f.wakes, "reason": f.reason}
            for f in findings
        ]
        print(json.dumps({"at": at, "areas": areas}))
    else:
        print_diagram(f"{chosen.heading}: a noise at {list(at)}", hearing.ground.board, at, findings)
    return 0


def _hearing(chosen: ChosenLevel, at: Square, args: argparse.Namespace) -> Hearing:
    """On the level as it stands at the table."""
    level, where = chosen.level, plain(str(args.quest or chosen.heading))
    ground = Ground(Board(level.rows), rules=level.rules)
    board, explored = ground.board, set(level.explored)
    layout = Layout(level.areas, board.doors)
    for flag, square in (("--at", at), *(("--explored", square) for square in args.explored)):
        if board[square] is Tile.ROCK:
            raise UsageError(
                f"{flag}: {list(square)} is rock or off the map of {where}; name floor or a door"
            )
    for square, feature in level.features:
        ground.put(square, feature)
    for flag, doors, tile in (("--open", args.open, Tile.OPEN), ("--shut", args.shut, Tile.CLOSED)):
        for door in doors:
            if board[door] not in DOORS:
                raise UsageError(f"{flag}: {list(door)} is not a door of {where}")
            if tile is Tile.CLOSED and ground.find(door, Arch):
                raise UsageError(f"{flag}: {list(door)} is an archway of {where}, with no door to shut")
            ground.remove(door, Lock)
            if board[door] is Tile.SECRET:
                ground.put(door, Concealed())
            board.set_tile(door, tile)
            ground.remove(door, Wedge)
    explored.update(*map(layout.areas_touching, (*args.open, *args.shut, *args.explored)))
    occupied = {marker.area for marker in level.markers} - explored
    echo_in = {*explored, *layout.areas_at(at)} if echoes(ground, at) else ()
    paths = {} if is_muffled(ground, at) else carry(ground, layout, at, echo_in)
    return Hearing(ground, layout, paths, explored, occupied, chosen.catalog.rules, at)


def _findings(chosen: ChosenLevel, hearing: Hearing) -> list[AreaVerdict]:
    names = {label.area: label.name for label in chosen.level.labels}
    findings = []
    for area in chosen.level.areas:
        path = hearing.paths.get(area.id)
        found = verdict(path, area.id in hearing.occupied, hearing.layout.is_dead_end(area.id))
        wakes, reason = hearing.wakes(area.id, found), explain_verdict(hearing, area.id, found)
        barriers = max(0, path.barriers) if path else None
        findings.append(AreaVerdict(area, names.get(area.id), barriers, found, wakes, reason))
    return findings
