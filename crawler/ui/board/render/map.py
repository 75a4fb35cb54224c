"""The map: the party's chart, the figures on it, and whatever is being pointed out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, beside
from crawler.rules.movement.visibility import in_sight
from crawler.ui.board.render.glyphs import Glyph, figure_glyph, square_glyph, tile_glyph, underfoot
from crawler.ui.board.render.scenery import Scenery, scenery_of
from crawler.ui.core.rows import Cell, Row, blank, text
from crawler.ui.core.style import Ink
from crawler.view.noise_preview import Ear, NoisePreview
from crawler.view.view import View

FORECAST_COLOURS = {"will wake": "red", "unknown": "echo", "safe": "green"}


@dataclass
class Overlay:
    marks: dict[Square, Glyph] = field(default_factory=dict)
    """Drawn in place of bare ground, beside whatever lies on it, and under figures."""
    tints: dict[Square, str] = field(default_factory=dict)
    picked: dict[Square, str] = field(default_factory=dict)
    """Squares in reverse, each in a colour."""
    focus: Square | None = None
    """What the camera must show."""

    def mark_noise(self, view: View, heard: NoisePreview) -> None:
        self.tints |= dict.fromkeys(heard.squares, "heard")
        self.mark_ears(view, heard.ears)

    def mark_ears(self, view: View, ears: Iterable[Ear]) -> None:
        """Ripples in the dark behind each door or mouth that hears."""
        tiles = view.scene.ground.board.tiles
        for ear in ears:
            for side in beside(ear.at):
                if side not in tiles:
                    ripple = "(" if side[0] < ear.at[0] else ")"
                    mark = {"will wake": "!", "safe": "-"}.get(ear.forecast, ripple)
                    self.marks[side] = Glyph(
                        mark + ripple if ripple == "(" else ripple + mark,
                        FORECAST_COLOURS[ear.forecast],
                        f"in earshot: {ear.forecast}",
                    )


class Camera:
    """It moves in jumps near the edge: keeping it centred would redraw the whole map at every step."""

    def __init__(self) -> None:
        self.corner: Square | None = None

    def follow(
        self, focus: Square, others: list[Square], size: Square, room: Sequence[Square] = ()
    ) -> Square:
        """The top left square. The focus is always in view; the others too if they fit, and then the room."""

        def along(axis: int, start: int) -> int:
            wishes = ([square[axis] for square in (focus, *wish)] for wish in ([*others, *room], others, []))
            spans = ((min(wish), max(wish)) for wish in wishes)
            low, high = next((low, high) for low, high in spans if high - low < max(1, size[axis] - 2))
            return _axis(start, focus[axis], low, high, size[axis])

        x, y = self.corner or (-1000, -1000)
        self.corner = along(0, x), along(1, y)
        return self.corner


def _axis(start: int, focus: int, low: int, high: int, length: int) -> int:
    margin = min(length // 4, 6)
    if start < low and high < start + length - 1 and (start + margin <= focus < start + length - margin):
        return start
    wanted = focus - length // 2
    return min(max(wanted, high - length + 2), low - 1)


@lru_cache(maxsize=2048)
def _cells(chars: str, fg: str, bg: str, bold: bool = False) -> Row:
    return text(chars, Ink(fg, bg, bold))


def _ground_cells(glyph: Glyph, lit: bool, scenery: Scenery, tint: str | None = None) -> Row:
    if glyph.colour == "stone":
        # A patterned wall needs mortar behind it, to read as solid.
        mortar = "mortar" if lit and glyph.chars[0] != "█" else "night"
        return _cells(glyph.chars, scenery.stone if lit else f"{scenery.stone}-dim", mortar)
    if glyph.chars[0] in "+±":
        # Red cannot be read on wood, so a door with bad news is red itself.
        colour, shade = ("yellow", "foe") if glyph.colour == "red" else (glyph.colour, tint or "wood")
        return _cells(glyph.chars, colour, shade, True)
    if tint == "heard" and glyph.colour in (scenery.earth, "safe"):
        return _cells("∼ ", "wave", tint)
    is_marked = glyph.colour == "safe" and glyph.chars != "∙ "
    colour = glyph.colour if lit or glyph.lasting else "memory"
    return _cells(glyph.chars, colour, tint or (scenery.light if lit else "night"), is_marked)


class _Grid:
    """The cells of the part of the map that the camera shows."""

    def __init__(self, corner: Square, size: Square) -> None:
        (self.left, self.top), (self.width, self.height) = corner, size
        self.rows: list[list[Cell]] = [list(blank(2 * self.width)) for _ in range(self.height)]

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] - self.left < self.width and 0 <= square[1] - self.top < self.height

    def put(self, square: Square, cells: Row) -> None:
        if square in self:
            x = 2 * (square[0] - self.left)
            self.rows[square[1] - self.top][x : x + 2] = cells

    def pick(self, square: Square, colour: str, pointer: bool) -> None:
        """In reverse. Without colour the chosen hero is too, so what is aimed at also gets a pointer."""
        if square in self:
            row, x = self.rows[square[1] - self.top], 2 * (square[0] - self.left)
            chars = row[x][0] + row[x + 1][0]
            self.put(square, _cells("##" if chars == "██" else chars, "black", colour))
            if pointer and x and row[x - 1][0] == " ":
                row[x - 1] = "▸", Ink("yellow", row[x - 1][1].bg, True)


def map_rows(
    view: View, corner: Square, size: Square, overlay: Overlay, hero: str | None, ascii_only: bool
) -> list[Row]:
    grid, lit = _Grid(corner, size), in_sight(view.scene, view.rules)
    light = scenery_of(view, ascii_only).light
    _draw_ground(grid, view, lit, overlay, ascii_only)
    for square, glyph in overlay.marks.items():
        shade = overlay.tints.get(square, light if square in lit else "night")
        chars = glyph.chars
        if chars[1] == " " and square in view.scene.ground.features:
            chars = square_glyph(view, square, ascii_only).chars[0] + chars[0]
        grid.put(square, _cells(chars, glyph.colour, shade, True))
    # The hero who takes orders is drawn last, since they may be passing through a friend.
    for figure in sorted(view.scene.figures.values(), key=lambda figure: figure.id == hero):
        glyph = figure_glyph(view, figure)
        if glyph.chars[1] == " ":
            glyph = glyph._replace(chars=glyph.chars[0] + underfoot(view, figure.at))
        if figure.id == hero:
            grid.put(figure.at, _cells(glyph.chars, "black", glyph.colour))
        else:
            shade = "foe" if figure.is_monster else overlay.tints.get(figure.at, light)
            grid.put(figure.at, _cells(glyph.chars, glyph.colour, shade, True))
    for square, colour in overlay.picked.items():
        grid.pick(square, colour, pointer=square == overlay.focus)
    return [tuple(row) for row in grid.rows]


def _draw_ground(grid: _Grid, view: View, lit: frozenset[Square], overlay: Overlay, ascii_only: bool) -> None:
    ground, tiles = view.scene.ground, view.scene.ground.board.tiles
    scenery = scenery_of(view, ascii_only)
    plain = {
        (tile, on): _ground_cells(tile_glyph(tile, scenery), on, scenery)
        for tile in Tile
        for on in (False, True)
    }
    for y in range(max(0, grid.top), min(grid.top + grid.height, ground.board.height)):
        row = grid.rows[y - grid.top]
        for x in range(max(0, grid.left), min(grid.left + grid.width, ground.board.width)):
            if tile := tiles.get((x, y)):
                row[2 * (x - grid.left) : 2 * (x - grid.left) + 2] = plain[tile, (x, y) in lit]
    # At a careful pace nearly all the floor has been searched, so that is not asked square by square.
    checked = [_ground_cells(Glyph(scenery.checked, "safe"), on, scenery) for on in (False, True)]
    for square in view.scene.checked:
        if square in grid and tiles.get(square) in (Tile.ROOM, Tile.CORRIDOR):
            grid.put(square, checked[square in lit])
    for square in {*ground.features, *ground.rules, *overlay.tints}:
        if square in grid and square in tiles:
            glyph = square_glyph(view, square, ascii_only)
            grid.put(square, _ground_cells(glyph, square in lit, scenery, overlay.tints.get(square)))
