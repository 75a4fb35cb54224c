"""The chart: walls, floor and all that stands on it, under the party's light."""

from functools import lru_cache

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square
from crawler.ui.board.describe.glyphs import Glyph, square_glyph, tile_glyph
from crawler.ui.board.describe.scenery import Scenery, scenery_of
from crawler.ui.board.render.art import CLEAR, Pixels, paints, picture, stone_of
from crawler.ui.board.render.medium import Medium
from crawler.ui.board.render.shades import FAR, MIDDLE, NEAR, REMEMBERED, Shades, shades_of
from crawler.ui.board.render.sheet import Block
from crawler.ui.board.render.viewport import SMALL, Viewport, Zoom
from crawler.ui.core.rows import Row, blank, text
from crawler.ui.core.style import Ink
from crawler.view.view import View

_NEAR, _MIDDLE = 3.5**2, 6.5**2
"""The squares of distances from the lamp."""
_ROCK, _FLOORS = Tile.ROCK, (Tile.ROOM, Tile.CORRIDOR)
_JOINT, _FACE, _FACE_JOINT = 0.2, 0.36, 0.52
_STREWN = 7
"""One square of floor in so many has litter."""


class Masonry:
    """The blocks of one theme at one zoom. Each is drawn once, and kept."""

    def __init__(self, scenery: Scenery, theme: str, zoom: Zoom, medium: Medium) -> None:
        self.scenery, self.zoom, self.is_rich, self._theme = scenery, zoom, medium.is_rich, theme
        self.shades = shades_of(medium.theme, scenery.stone)
        self.has_pictures = medium.is_rich and zoom != SMALL
        self.bare: dict[tuple[object, ...], Block] = {}

    def ground(self, square: Square, light: int, tint: str | None) -> str:
        if self.is_rich:
            return self.shades.floor(light, self.has_pictures and sum(square) % 2 == 1, tint)
        return tint or ("night" if light == REMEMBERED else self.scenery.light)

    def wall(self, square: Square, light: int, has_face: bool) -> Block:
        if not self.has_pictures:
            return self.thing(tile_glyph(_ROCK, self.scenery), light, "night")
        (columns, rows, _), joints, wall = self.zoom, stone_of(self._theme).joints, self.shades.wall
        block = []
        for row in range(rows):
            course = joints[(square[1] * rows + row) % len(joints)]
            chars = "".join(course[(square[0] * columns + x) % len(course)] for x in range(columns))
            ink = Ink(self.shades.joint(light, _JOINT), wall(light))
            if has_face and row == rows - 1:
                ink = Ink(wall(light, _FACE_JOINT), wall(light, _FACE))
            block.append(text(chars, ink))
        return tuple(block)

    def floor(self, square: Square, light: int, is_checked: bool, tint: str | None) -> Block:
        ground, scenery = self.ground(square, light, tint), self.scenery
        if not self.has_pictures:
            glyph = Glyph(scenery.checked, "safe") if is_checked else Glyph(scenery.floor, scenery.earth)
            return self.thing(glyph, light, ground)
        stone, (columns, rows, _) = stone_of(self._theme), self.zoom
        chars = [" " * columns] * rows
        if not (chance := _scatter(square)) % _STREWN:
            chars[-1] = stone.litter[chance % len(stone.litter)].rjust(columns - 1).ljust(columns)
        block = [text(row, Ink(self.shades.litter(light), ground)) for row in chars]
        if is_checked:
            block[0] = text("˙", Ink("safe" if light else "memory", ground)) + block[0][1:]
        return tuple(block)

    def thing(self, glyph: Glyph, light: int, ground: str, is_turned: bool = False) -> Block:
        key = glyph, light, ground, is_turned
        if key not in self.bare:
            self.bare[key] = self._thing(glyph, light, ground, is_turned)
        return self.bare[key]

    def _thing(self, glyph: Glyph, light: int, ground: str, is_turned: bool) -> Block:
        zoom = self.zoom
        if not (self.has_pictures and (pixels := picture(glyph.picture, zoom.columns))):
            if self.has_pictures and glyph.picture:
                ground = self.shades.wall(light, _FACE_JOINT) if not self.shades.is_light else "bar"
            return _enlarged(self._sign(glyph, light, ground), glyph.picture.partition(".")[2], zoom)
        if is_turned:
            pixels = tuple(map("".join, zip(*pixels, strict=True)))
        if glyph.lasting:
            light = max(light, FAR)
        top, *rest = painted(pixels, self.shades, REMEMBERED if glyph.is_spent else light, ground)
        if glyph.tag:
            top = top[:-1] + text(glyph.tag, Ink("black", "red" if glyph.colour == "red" else "yellow", True))
        return top, *rest

    def _sign(self, glyph: Glyph, light: int, ground: str) -> Row:
        scenery, is_lit = self.scenery, light != REMEMBERED
        if glyph.colour == "stone":
            # A patterned wall needs mortar behind it, to read as solid.
            is_solid = glyph.chars[0] == "█"
            if self.is_rich:
                mortar = "night" if is_solid else self.shades.wall(light, _FACE_JOINT)
                return text(glyph.chars, Ink(self.shades.joint(light, 0), mortar))
            mortar = "mortar" if is_lit and not is_solid else "night"
            return text(glyph.chars, Ink(scenery.stone if is_lit else f"{scenery.stone}-dim", mortar))
        if glyph.chars[0] in "+±":
            # Red cannot be read on wood, so a door with bad news is red itself.
            colour, shade = ("yellow", "foe") if glyph.colour == "red" else (glyph.colour, "wood")
            return text(glyph.chars, Ink(colour, "walk" if ground == "walk" else shade, True))
        is_marked = glyph.colour == "safe" and glyph.chars != "∙ "
        return text(
            glyph.chars, Ink(glyph.colour if is_lit or glyph.lasting else "memory", ground, is_marked)
        )


_masonry = lru_cache(maxsize=8)(Masonry)


class Terrain:
    """One frame's worth."""

    def __init__(
        self,
        view: View,
        viewport: Viewport,
        medium: Medium,
        lit: frozenset[Square],
        lamp: Square,
        tints: dict[Square, str],
    ) -> None:
        self._view, self._viewport, self._medium, self._tints = view, viewport, medium, tints
        self._lit, self._lamp = lit, lamp
        theme = "outdoors" if view.scene.outdoors else view.state.theme
        self.masonry = _masonry(scenery_of(view, medium.ascii_only), theme, viewport.zoom, medium)

    def light(self, square: Square) -> int:
        if square not in self._lit:
            return REMEMBERED
        gap = (square[0] - self._lamp[0]) ** 2 + (square[1] - self._lamp[1]) ** 2
        return NEAR if gap < _NEAR else MIDDLE if gap < _MIDDLE else FAR

    def ground(self, square: Square) -> str:
        """The colour of the floor there."""
        return self.masonry.ground(square, self.light(square), self._tints.get(square))

    def blocks(self) -> dict[Square, Block]:
        scene, masonry, tints, light = self._view.scene, self.masonry, self._tints, self.light
        tiles, checked, kept = scene.ground.board.tiles, scene.checked, masonry.bare
        shown = tiles.keys() & self._viewport.squares()
        special = shown & {*scene.ground.features, *scene.ground.rules}
        blocks = {square: self._special(square) for square in special}
        for square in shown - special:
            # Without pictures one square of floor is like any other.
            place, tile = square if masonry.has_pictures else None, tiles[square]
            if tile is _ROCK:
                has_face = bool(place) and tiles.get((square[0], square[1] + 1), _ROCK) is not _ROCK
                key: tuple[object, ...] = place, light(square), has_face
            else:
                key = place, light(square), tile, square in checked, tints.get(square)
            if not (block := kept.get(key)):
                block = self._special(square)
                if tile is _ROCK or tile in _FLOORS:
                    kept[key] = block
            blocks[square] = block
        return blocks

    def _special(self, square: Square) -> Block:
        scene, masonry, light = self._view.scene, self.masonry, self.light(square)
        tiles, glyph = scene.ground.board.tiles, square_glyph(self._view, square, self._medium.ascii_only)
        if tiles[square] is _ROCK and not glyph.picture and (masonry.has_pictures or not glyph.name):
            has_face = tiles.get((square[0], square[1] + 1), _ROCK) is not _ROCK
            top, *rest = masonry.wall(square, light, has_face)
            if glyph.name:
                mark = (
                    text("?", Ink("black", "echo", True))
                    if glyph.lasting
                    else text("×", Ink("faint", top[1][1].bg))
                )
                top = top[:1] + mark + top[2:]
            return top, *rest
        if tiles[square] in _FLOORS and not glyph.name:
            return masonry.floor(square, light, square in scene.checked, self._tints.get(square))
        is_turned = glyph.picture == "fittings.open" and tiles.get((square[0] - 1, square[1]), _ROCK) in (
            *_FLOORS,
            Tile.DARK,
        )
        return masonry.thing(glyph, light, self.ground(square), is_turned)


def painted(pixels: Pixels, shades: Shades, light: int, ground: str) -> Block:
    colours = {letter: shades.paint(*paints()[letter], light) for letter in set("".join(pixels)) - {CLEAR}}
    colours[CLEAR] = ground
    return tuple(
        tuple(
            (" " if high == low else "▀", Ink(colours[high], colours[low]))
            for high, low in zip(upper, lower, strict=True)
        )
        for upper, lower in zip(pixels[::2], pixels[1::2], strict=True)
    )


def _enlarged(sign: Row, name: str, zoom: Zoom) -> Block:
    """A pattern, such as a wall, fills the square. Any other sign stands in its middle, over its name."""
    if zoom == SMALL:
        return (sign,)
    ink, (column, row) = sign[0][1], zoom.middle
    filling = sign[:1] if len(set(sign)) == 1 else blank(1, ink)
    rows = [filling * zoom.columns] * zoom.rows
    rows[row] = (filling * column + sign + filling * column)[: zoom.columns]
    if name and len(text(name)) <= zoom.columns:
        rows[-1] = text(name.center(zoom.columns), ink._replace(bold=False))
    return tuple(rows)


def _scatter(square: Square) -> int:
    """A number that looks random, and is always the same for a square."""
    return (square[0] * 73856093 ^ square[1] * 19349663) % 1009
