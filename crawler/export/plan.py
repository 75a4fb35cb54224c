"""The plan of a level: rock, walls, the grid and the signs, at one unit a square."""

from collections.abc import Collection, Iterable, Iterator

from crawler.export import signs
from crawler.export.signs import Sign, placed
from crawler.export.survey import Survey
from crawler.export.svg import BOLD, CENTRED, text
from crawler.geometry.grid import FLOORS, Board, Tile
from crawler.geometry.layout import Layout
from crawler.geometry.squares import Square, around, beside, distance, grid_steps
from crawler.model.features import Clue
from crawler.model.level import Level

RULER = 1.6
"""Squares of margin, above and to the left, for the coordinates."""

_BADGES = ((0.92, 0.1), (0.08, 0.9), (0.92, 0.9), (0.08, 0.1))
_BADGE_SIDE = 0.56
_HALO = '<circle r="5.2" fill="#fff" stroke="none"/>'


class FloorPlan:
    def __init__(self, level: Level, survey: Survey, numbered: Collection[int]) -> None:
        self._level, self._survey, self._numbered = level, survey, numbered
        self._stacks: dict[Square, list[Sign]] = {}
        for at, sign in survey:
            self._stacks.setdefault(at, []).append(sign)
        self._board = board = Board(level.rows)
        self._layout = Layout(level.areas, board.doors)
        self._open = {at for at, tile in board.tiles.items() if tile not in (Tile.ROCK, Tile.SECRET)}
        self._walls = {near for at in self._open for near in around(at)} - self._open
        xs, ys = zip(*self._walls, strict=True)
        self._columns, self._rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
        self.width, self.height = len(self._columns) + RULER, len(self._rows) + RULER
        self._shading = {
            signs.PATCH: {at for clue in level.every(Clue).values() for at in clue.patch},
            signs.CORRIDOR: {at for at, tile in board.tiles.items() if tile is Tile.CORRIDOR},
            signs.JUNCTION: set(filter(self._layout.is_junction, self._open)),
        }

    def legend(self) -> list[Sign]:
        """One sign for each meaning that is on the plan."""
        shown = [sign for _, sign in self._survey]
        shown += [sign for sign, squares in self._shading.items() if squares]
        by_meaning: dict[str, Sign] = {}
        for sign in shown:
            by_meaning.setdefault(sign.meaning, sign)
        return list(by_meaning.values())

    def drawing(self) -> str:
        parts = "\n".join((*self._ruler(), *self._floor(), *self._signs(), *self._numbers()))
        return f'<g transform="translate({RULER - self._columns[0]} {RULER - self._rows[0]})">{parts}</g>'

    def _ruler(self) -> Iterator[str]:
        """Every fifth line is ruled across the rock, so that a square can be counted off anywhere."""
        (left, right), (top, bottom) = ((span.start, span.stop) for span in (self._columns, self._rows))
        lines = [f"M{x + 0.5} {top - 0.3}V{bottom}" for x in self._columns if x % 5 == 0]
        lines += [f"M{left - 0.3} {y + 0.5}H{right}" for y in self._rows if y % 5 == 0]
        yield f'<path d="{"".join(lines)}" stroke="#bbb" stroke-width=".03" stroke-dasharray=".1 .2"/>'
        for x in self._columns:
            if x >= 0:
                yield text(x + 0.5, top - 0.5, 0.55, str(x), f"{CENTRED} {_ruler_ink(x)}")
        for y in self._rows:
            if y >= 0:
                yield text(left - 0.5, y + 0.7, 0.55, str(y), f'text-anchor="end" {_ruler_ink(y)}')

    def _floor(self) -> Iterator[str]:
        yield f'<path d="{_squares(self._walls)}" fill="#e4e4e4"/>'
        hatching = "".join(
            f"M{x} {y + 1}l1-1M{x} {y + 0.5}l.5-.5M{x + 0.5} {y + 1}l.5-.5" for x, y in sorted(self._walls)
        )
        yield f'<path d="{hatching}" stroke="#999" stroke-width=".035"/>'
        yield f'<path d="{_squares(self._open)}" fill="#fff" stroke="#999" stroke-width=".03"/>'
        edges = "".join(
            f"M{max(x, sx)} {max(y, sy)}{'h' if sx == x else 'v'}1"
            for x, y in sorted(self._open)
            for sx, sy in beside((x, y))
            if (sx, sy) in self._walls
        )
        yield f'<path d="{edges}" stroke="#000" stroke-width=".17" stroke-linecap="square"/>'

    def _signs(self) -> Iterator[str]:
        for sign, squares in self._shading.items():
            yield from (placed(sign.drawing, x + 0.5, y + 0.5, 1) for x, y in sorted(squares))
        for (x, y), (sign, *_) in self._stacks.items():
            is_door = self._board[x, y] in (Tile.CLOSED, Tile.OPEN)
            runs_across = self._board[x, y - 1] in FLOORS and self._board[x, y + 1] in FLOORS
            yield placed(sign.drawing, x + 0.5, y + 0.5, 1, turned=is_door and runs_across)
        for (x, y), (_, *badges) in self._stacks.items():
            for badge, (dx, dy) in zip(badges, _BADGES, strict=False):
                yield placed(_HALO + badge.drawing, x + dx, y + dy, _BADGE_SIDE)

    def _numbers(self) -> Iterator[str]:
        """Each on the clearest square near the middle of its area."""
        for area in (self._level.areas[number] for number in sorted(self._numbered)):
            middle = area.middle
            x, y = min(
                area.squares,
                key=lambda at: (self._clutter(at) + distance(at, middle), grid_steps(at, middle)),
            )
            digits = str(area.id + 1)
            size = min(1.15, 1.9 / len(digits))
            yield f'<rect x="{x + 0.1}" y="{y + 0.1}" width=".8" height=".8" fill="#fff"/>'
            yield text(x + 0.5, y + 0.5 + size * 0.34, size, digits, f"{BOLD} {CENTRED}")

    def _clutter(self, at: Square) -> int:
        crowding = sum(side in self._stacks or side in self._walls for side in beside(at))
        is_taken = at in self._stacks or self._layout.is_junction(at) or at in self._shading[signs.PATCH]
        return crowding + 1000 if is_taken else crowding


def _squares(squares: Iterable[Square]) -> str:
    return "".join(f"M{x} {y}h1v1h-1z" for x, y in sorted(squares))


def _ruler_ink(number: int) -> str:
    return 'fill="#777"' if number % 5 else BOLD
