"""`crawler noise`: who hears a noise in a quest."""

import argparse
import json
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from crawler.board.areas import Area
from crawler.board.grid import Board, Tile
from crawler.board.layout import Layout
from crawler.board.squares import Square
from crawler.catalog.faults import BadCall, quoted
from crawler.cli import options
from crawler.dungeon.quest_file import read_quest
from crawler.model.level import Level
from crawler.rules.hearing import carry
from crawler.rules.noise import Verdict, verdict, waking
from crawler.words.verdicts import explain_verdict

# In the order in which they win a junction's square.
MARKS = {
    Verdict.SOURCE: (":", "bold cyan"),
    Verdict.WOKEN: ("!", "bold red"),
    Verdict.UNSURE: ("?", "bold yellow"),
    Verdict.HEARD: ("~", "green"),
    Verdict.UNHEARD: (".", "dim"),
}


class Finding(NamedTuple):
    area: Area
    barriers: int | None
    verdict: Verdict
    wakes: bool
    reason: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("quest", type=Path, metavar="QUEST", help="a quest file")
    parser.add_argument("--at", type=_square, metavar="X,Y", help="where the noise is made (default: start)")
    options.add_json(parser)
    options.add_content(parser)


def _square(text: str) -> Square:
    if not (found := re.fullmatch(r"\s*\[?\s*(-?[0-9]{1,9})\s*,\s*(-?[0-9]{1,9})\s*\]?\s*", text)):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a square; write it as X,Y, such as 7,2")
    return int(found[1]), int(found[2])


def run(args: argparse.Namespace) -> int:
    catalog = options.catalog_of(args)
    quest = read_quest(args.quest, catalog)
    assert quest.level
    board, at = Board(quest.level.rows), args.at or quest.level.start
    if board[at] is Tile.ROCK:
        raise BadCall(
            f"--at: {list(at)} is rock or off the map of {args.quest}; a noise needs floor or a door"
        )
    findings = _findings(quest.level, board, at, catalog.rules.noise)
    if args.json:
        areas = [
            {"kind": f.area.kind, "squares": f.area.squares, "barriers": f.barriers, "verdict": f.verdict}
            | {"wakes": f.wakes, "reason": f.reason}
            for f in findings
        ]
        print(json.dumps({"at": at, "areas": areas}))
    else:
        _print(f"{quest.title}: a noise at {list(at)}", quest.level, at, findings)
    return 0


def _findings(level: Level, board: Board, at: Square, option: str) -> list[Finding]:
    layout = Layout(level.areas, board.doors)
    paths, lurking, explored = carry(board, layout, at), {m.area for m in level.markers}, set(level.explored)
    findings = []
    for area in level.areas:
        path = paths.get(area.id)
        found = verdict(path, area.id in lurking, layout.is_dead_end(area.id))
        wakes = area.id in lurking and waking(found, option) is not None
        ways = len(layout.ways_out[area.id])
        reason = explain_verdict(board, paths, area.id, found, ways, area.id in explored, wakes)
        findings.append(Finding(area, path.barriers if path else None, found, wakes, reason))
    return findings


def _print(title: str, level: Level, at: Square, findings: list[Finding]) -> None:
    """Each area is numbered on the diagram, and filled with the mark of its verdict."""
    cells: dict[Square, tuple[str, str]] = {}
    for finding in sorted(findings, key=lambda finding: -list(MARKS).index(finding.verdict)):
        mark, style = MARKS[finding.verdict]
        cells |= dict.fromkeys(finding.area.squares, (f"{mark} ", style))
    owners = Counter(square for finding in findings for square in finding.area.squares)
    for number, finding in enumerate(findings[:99], 1):
        own = min(finding.area.squares, key=lambda square: (square == at, owners[square]))
        cells[own] = f"{number:<2}", f"{MARKS[finding.verdict][1]} reverse"
    cells[at] = "* ", "bold reverse"
    lines = [Text(title, "bold"), Text()]
    for y, row in enumerate(level.rows):
        plain = {"#": ("##", "dim")}
        lines.append(
            Text.assemble(*(cells.get((x, y)) or plain.get(g, (f"{g} ", "")) for x, g in enumerate(row)))
        )
    lines += [
        Text(),
        Text("  ".join(["* the noise", *(f"{mark} {name}" for name, (mark, _) in MARKS.items())])),
        Text(),
    ]
    for number, finding in enumerate(findings, 1):
        first, last = finding.area.squares[0], finding.area.squares[-1]
        place = f"{number:>2} {finding.area.kind}, {list(first)} to {list(last)}: "
        lines.append(Text.assemble(place, (finding.verdict, MARKS[finding.verdict][1]), ". ", finding.reason))
    Console(highlight=False, soft_wrap=True).print(Text("\n").join(lines))
