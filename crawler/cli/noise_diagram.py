"""The diagram that `crawler noise` prints, and the verdicts below it."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from crawler.geometry.areas import Area
from crawler.geometry.grid import Board
from crawler.geometry.squares import Square
from crawler.narration.phrases import listed
from crawler.rules.noise.verdicts import Verdict

# In the order in which they win a junction's square, and are listed.
MARKS = {
    Verdict.SOURCE: (":", "bold cyan"),
    Verdict.WOKEN: ("!", "bold red"),
    Verdict.UNSURE: ("?", "bold yellow"),
    Verdict.HEARD: ("~", "green"),
    Verdict.UNHEARD: (".", "dim"),
}


class AreaVerdict(NamedTuple):
    area: Area
    name: str | None
    barriers: int | None
    verdict: Verdict
    wakes: bool
    reason: str

    @property
    def rank(self) -> int:
        return list(MARKS).index(self.verdict)

    @property
    def title(self) -> str:
        """With the number that it has on the printed map."""
        return f"{self.area.id + 1} {self.name or self.area.kind}"


def print_diagram(title: str, board: Board, at: Square, findings: list[AreaVerdict]) -> None:
    console = Console(highlight=False, soft_wrap=True)
    legend = Text("  ").join(
        [Text("* the noise"), *(Text(f"{m} {name}", ink) for name, (m, ink) in MARKS.items())]
    )
    lines = [Text(title, "bold"), Text(), *_diagram(board, at, findings), Text(), legend, Text()]
    width = min(max(console.width, 30), 100)
    for finding in sorted(findings, key=lambda finding: finding.rank):
        first, last = finding.area.squares[0], finding.area.squares[-1]
        verdict = (f"{finding.verdict:<8}", MARKS[finding.verdict][1])
        lines.append(Text.assemble(verdict, (finding.title, "bold"), f", {list(first)} to {list(last)}"))
        lines += map(Text, _wrapped(finding.reason, width, " " * 8))
    woken = listed([finding.title for finding in findings if finding.wakes])
    lines += [Text(), Text(f"It wakes {woken or 'nothing'}.", "bold")]
    console.print(Text("\n").join(lines))


def _wrapped(sentence: str, width: int, indent: str) -> list[str]:
    """A square stays on one line."""
    glued = re.sub(r"(\[\d+,) ", "\\1\xa0", sentence)
    lines = textwrap.wrap(glued, width, initial_indent=indent, subsequent_indent=indent)
    return [line.replace("\xa0", " ") for line in lines]


def _diagram(board: Board, at: Square, findings: list[AreaVerdict]) -> Iterator[Text]:
    """Each area is numbered, and filled with the mark of its verdict."""
    cells: dict[Square, tuple[str, str]] = {}
    for finding in sorted(findings, key=lambda finding: -finding.rank):
        mark, style = MARKS[finding.verdict]
        cells |= dict.fromkeys(finding.area.squares, (f"{mark} ", style))
    owners = Counter(square for finding in findings for square in finding.area.squares)
    for number, finding in enumerate(findings[:99], 1):
        own = min(finding.area.squares, key=lambda square: (square == at, owners[square]))
        cells[own] = f"{number:<2}", f"{MARKS[finding.verdict][1]} reverse"
    cells[at] = "* ", "bold reverse"
    yield Text("    " + "".join(f"{x:<10}" for x in range(0, board.width, 5)).rstrip(), "dim")
    for y, row in enumerate(board.rows()):
        squares = (cells.get((x, y)) or (("##", "dim") if g == "#" else f"{g} ") for x, g in enumerate(row))
        yield Text.assemble((f"{y:>3} ", "dim"), *squares)
