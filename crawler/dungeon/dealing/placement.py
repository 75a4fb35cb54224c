"""The table on which cards are laid: which way a card fits at which open exit.

Sets of squares are integers here, one bit a square, because a deal tries some thousands of fits.
"""

import re
from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from crawler.catalog.rooms import Shape
from crawler.geometry.squares import OFFSETS, Square

WIDTH, HEIGHT = 112, 80
_MIDDLE = WIDTH // 2 - 3, HEIGHT // 2 - 3
_FLOOR = "".join("0" if chr(code) in "#+ " else "1" for code in range(128))
_WHOLE = "".join("0" if chr(code) == " " else "1" for code in range(128))
_CLEAR = "".join("1" if chr(code) in ".," else "0" for code in range(128))
"""For `str.translate`, to turn a map into binary digits."""


class Pose(NamedTuple):
    """A card, turned or mirrored one way."""

    rows: tuple[str, ...]
    exits: tuple[tuple[Square, Square], ...]
    """Each with the direction in which it leads out."""
    size: Square
    floor: int
    whole: int
    outside: int
    """The squares that its exits lead to, counted from one up and left of its corner."""
    welcome: int
    """The floor to which another card's exit may lead. A card with one exit has none: it is a dead end."""


class Fit(NamedTuple):
    pose: Pose
    corner: Square
    loop: bool
    """It joins another card too."""
    host: int
    """The laid card at whose exit it was tried."""

    @property
    def sprawl(self) -> int:
        """How far its middle lies from the middle of the table."""
        (left, top), (width, height) = self.corner, self.pose.size
        return abs(2 * left + width - WIDTH) + abs(2 * top + height - HEIGHT)


class Laid(NamedTuple):
    card: Shape
    is_room: bool
    floor: tuple[Square, ...]
    depth: int
    """How many cards lie between it and the first."""
    welcome: int


def _bits(squares: Iterable[Square]) -> int:
    return sum(1 << (y * WIDTH + x) for x, y in squares)


@lru_cache(maxsize=512)
def poses(card: Shape) -> tuple[Pose, ...]:
    """The card's distinct turns and mirror images."""
    width = max(map(len, card.rows))
    grid = tuple(row.ljust(width) for row in card.rows)
    # Blank rows go, and after a transposing, blank columns.
    for _ in range(2):
        grid = tuple(map("".join, zip(*(row for row in grid if row.strip()), strict=True)))
    found: dict[tuple[str, ...], None] = {}
    for turn in range(8):
        grid = tuple(map("".join, zip(*(grid if turn == 4 else reversed(grid)), strict=True)))
        found[grid] = None
    return tuple(map(_pose, found))


def _pose(grid: tuple[str, ...]) -> Pose:
    text = "".join(row.ljust(WIDTH) for row in grid)
    floor, whole, clear = (int(text[::-1].translate(digits), 2) for digits in (_FLOOR, _WHOLE, _CLEAR))
    squares = sorted((found.start() % WIDTH, found.start() // WIDTH) for found in re.finditer(r"\+", text))
    exits = tuple(
        ((x, y), (dx, dy))
        for x, y in squares
        for dx, dy in OFFSETS.values()
        if x >= dx and y >= dy and floor >> ((y - dy) * WIDTH + x - dx) & 1
    )
    outside = _bits({(x + dx + 1, y + dy + 1) for (x, y), (dx, dy) in exits})
    return Pose(grid, exits, (len(grid[0]), len(grid)), floor, whole, outside, clear if len(exits) > 1 else 0)


class Placement:
    """Cards share their walls, and nothing else."""

    def __init__(self) -> None:
        self.glyphs: dict[Square, str] = {}
        self.laid: list[Laid] = []
        self.loops = 0
        self._open: dict[Square, tuple[Square, int]] = {}
        """Each open exit, with its direction and its card."""
        self._floor = self._whole = self._welcome = 0

    def first_fits(self, card: Shape) -> list[Fit]:
        return [Fit(pose, _MIDDLE, False, -1) for pose in poses(card)]

    def fits(self, card: Shape, hosts: list[int]) -> list[Fit]:
        """Every way to lay the card at an open exit of one of those laid cards."""
        facing: dict[Square, list[tuple[Square, int]]] = {}
        leading = [0] * len(self.laid)
        for (x, y), ((dx, dy), host) in self._open.items():
            leading[host] |= _bits([(x + dx, y + dy)])
            if host in hosts:
                facing.setdefault((-dx, -dy), []).append(((x, y), host))
        all_leading = reduce(or_, leading)
        others = {
            host: (self._welcome ^ self.laid[host].welcome, all_leading ^ leading[host]) for host in hosts
        }
        found = []
        for pose in poses(card):
            for (x, y), out in pose.exits:
                for (open_x, open_y), host in facing.get(out, ()):
                    left, top = open_x - x, open_y - y
                    shift = top * WIDTH + left
                    fits = 0 < left < WIDTH - pose.size[0] and 0 < top < HEIGHT - pose.size[1]
                    if not fits or (pose.floor << shift) & self._whole or (pose.whole << shift) & self._floor:
                        continue
                    floor, exits = others[host]
                    leads_in = (pose.outside << (shift - WIDTH - 1)) & floor
                    is_loop = bool(leads_in or (pose.welcome << shift) & exits)
                    found.append(Fit(pose, (left, top), is_loop, host))
        return found

    def lay(self, card: Shape, is_room: bool, fit: Fit) -> None:
        (left, top), pose, number = fit.corner, fit.pose, len(self.laid)
        rows = enumerate(pose.rows, top)
        glyphs = {(x, y): glyph for y, row in rows for x, glyph in enumerate(row, left) if glyph != " "}
        for square, glyph in glyphs.items():
            self.glyphs.setdefault(square, "#" if glyph == "+" else glyph)
        floor = tuple(square for square, glyph in glyphs.items() if glyph not in "#+")
        shift, depth = top * WIDTH + left, self.laid[fit.host].depth + 1 if self.laid else 0
        self.laid.append(Laid(card, is_room, floor, depth, pose.welcome << shift))
        self._floor |= pose.floor << shift
        self._whole |= pose.whole << shift
        self._welcome |= pose.welcome << shift
        joined = {number}
        for (x, y), (dx, dy) in pose.exits:
            direction, owner = self._open.pop((left + x, top + y), (None, number))
            if direction == (-dx, -dy):
                self.glyphs[left + x, top + y] = "+"
                joined.add(owner)
            else:
                self._open[left + x, top + y] = (dx, dy), number
        self._close_exits(joined)
        self.loops += max(0, len(joined) - 2)

    def _close_exits(self, joined: set[int]) -> None:
        """An exit that now runs into a card is a door if there is floor and no door yet, else rock.

        Right beside a door, it is the other leaf of a double one.
        """
        for (x, y), ((dx, dy), owner) in list(self._open.items()):
            if (x + dx, y + dy) in self.glyphs:
                del self._open[x, y]
                behind = _bits([(x + dx, y + dy)])
                pair = {owner, *(number for number, laid in enumerate(self.laid) if laid.welcome & behind)}
                is_leaf = "+" in (self.glyphs.get((x + dy, y + dx)), self.glyphs.get((x - dy, y - dx)))
                if len(pair) == 2 and (is_leaf or not pair <= joined):
                    self.glyphs[x, y] = "+"
                    joined |= pair

    def open_exits(self) -> int:
        return len(self._open)
