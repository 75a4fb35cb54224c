"""The chart: walls, floor and all that stands on it, under the party's light."""

from collections.abc import Mapping
from functools import cache, lru_cache

from crawler.catalog.catalog import Catalog
from crawler.catalog.rooms import RoomRule
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, beside
from crawler.model.features import Feature, Fixture
from crawler.ui.board.describe.glyphs import Glyph, square_glyph, tile_glyph
from crawler.ui.board.describe.scenery import Scenery, scenery_of
from crawler.ui.board.render.map.art import CLEAR, Pixels, paints, picture, stone_of
from crawler.ui.board.render.map.shades import FAR, MIDDLE, NEAR, REMEMBERED, Shades, shades_of
from crawler.ui.board.render.map.sheet import Block, Sheet
from crawler.ui.board.render.map.viewport import SMALL, Viewport, Zoom
from crawler.ui.board.render.medium import Medium
from crawler.ui.core.rows import Row, blank, text
from crawler.ui.core.style import Ink
from crawler.view.view import View

_NEAR, _MIDDLE = 3.5**2, 6.5**2
"""The squares of distances from the lamp."""
_ROCK, _FLOORS = Tile.ROCK, (Tile.ROOM, Tile.CORRIDOR)
_JOINT, _FACE, _FACE_JOINT = 0.2, 0.36, 0.52
_STREWN, _TUFTED = 7, 3
"""One square of floor in so many has litter, and one of turf a tuft."""


class Masonry:
    """The blocks of one theme at one zoom. Each is drawn once."""

    def __init__(self, scenery: Scenery, theme: str, zoom: Zoom, medium: Medium) -> None:
        self.scenery, self.zoom, self.is_rich, self._theme = scenery, zoom, medium.is_rich, theme
        self.shades = shades_of(medium.theme, scenery.stone)
        self.has_pictures = medium.is_rich and zoom != SMALL
        self.thing, self._wall, self._floor = (
            cache(self._thing),
            cache(self._draw_wall),
            cache(self._draw_floor),
        )
        self._ground = cache(self.shades.floor)

    def ground(self, square: Square, light: int, tint: str | None) -> str:
        if self.is_rich:
            return self._ground(light, self.has_pictures and (square[0] + square[1]) % 2 == 1, tint)
        return tint or ("night" if light == REMEMBERED else self.scenery.light)

    def wall(self, square: Square, light: int, has_face: bool) -> Block:
        if not self.has_pictures:
            return self._wall(0, 0, light, False)
        joints = stone_of(self._theme).joints
        column, row = square[0] * self.zoom.columns % len(joints[0]), square[1] * self.zoom.rows % len(joints)
        return self._wall(column, row, light, has_face)

    def floor(self, square: Square, light: int, is_checked: bool, tint: str | None) -> Block:
        litter, rarity = " ", _TUFTED if self.shades.is_outdoors else _STREWN
        if self.has_pictures and not (chance := _scatter(square)) % rarity:
            choice = stone_of(self._theme).litter
            litter = choice[chance // rarity % len(choice)]
        return self._floor(self.ground(square, light, tint), light, is_checked, litter)

    def _draw_wall(self, left: int, top: int, light: int, has_face: bool) -> Block:
        """From that cell of the pattern of its joints."""
        if not self.has_pictures:
            return self._thing(tile_glyph(_ROCK, self.scenery), light, "night")
        (columns, rows, _), joints, shades = self.zoom, stone_of(self._theme).joints, self.shades
        block = []
        for row in range(rows):
            course = joints[(top + row) % len(joints)]
            ink = Ink(shades.joint(light, _JOINT), shades.wall(light))
            if has_face and row == rows - 1:
                ink = Ink(shades.wall(light, _FACE_JOINT), shades.wall(light, _FACE))
            block.append(text("".join(course[(left + x) % len(course)] for x in range(columns)), ink))
        return tuple(block)

    def _draw_floor(self, ground: str, light: int, is_checked: bool, litter: str) -> Block:
        scenery = self.scenery
        if not self.has_pictures:
            glyph = Glyph(scenery.checked, "safe") if is_checked else Glyph(scenery.floor, scenery.earth)
            return self._thing(glyph, light, ground)
        # Spaces share one ink, so that only their background need be sent.
        bare = blank(self.zoom.columns, Ink(bg=ground))
        block = [bare] * self.zoom.rows
        if litter != " ":
            block[-1] = bare[2:] + text(litter, Ink(self.shades.litter(light), ground)) + bare[:1]
        if is_checked:
            block[0] = text("˙", Ink("safe", ground)) + bare[1:]
        return tuple(block)

    def _thing(self, glyph: Glyph, light: int, ground: str, is_turned: bool = False) -> Block:
        zoom = self.zoom
        if not (self.has_pictures and (pixels := picture(glyph.picture, zoom.columns))):
            if self.has_pictures and glyph.picture:
                ground = self.shades.wall(light, _FACE_JOINT) if not self.shades.is_light else "bar"
            return _enlarged(self._sign(glyph, light, ground), glyph.picture.partition(".")[2], zoom)
        if is_turned:
            pixels = tuple(map("".join, zip(*pixels, strict=True)))
        if glyph.lasting:
            light = max(light, FAR)
        return tagged(painted(pixels, self.shades, REMEMBERED if glyph.is_spent else light, ground), glyph)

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


class Terrain:
    """It keeps its sheet from frame to frame, and draws again only the squares that may have changed."""

    def __init__(self, scenery: Scenery, theme: str, zoom: Zoom, medium: Medium) -> None:
        self.masonry, self._ascii_only = Masonry(scenery, theme, zoom, medium), medium.ascii_only
        self._sheet: Sheet | None = None
        self._stale: set[Square] = set()
        self._glyphs: dict[Square, Glyph] = {}
        self._catalog: Catalog | None = None
        self._tiles: dict[Square, Tile] = {}
        self._features: dict[Square, tuple[Feature, ...]] = {}
        self._rules: dict[Square, RoomRule] = {}
        self._checked: set[Square] = set()
        self._tints: dict[Square, str] = {}
        self._lit, self._lamp = frozenset[Square](), (0, 0)

    def light(self, square: Square) -> int:
        if square not in self._lit:
            return REMEMBERED
        return NEAR if self.masonry.shades.is_outdoors else _light(square, self._lamp)

    def ground(self, square: Square) -> str:
        """The colour of the floor there."""
        return self.masonry.ground(square, self.light(square), self._tints.get(square))

    def sheet(
        self, view: View, viewport: Viewport, lit: frozenset[Square], lamp: Square, tints: dict[Square, str]
    ) -> Sheet:
        """A copy, to be drawn on."""
        self._catch_up(view)
        stale, self._stale = self._stale | _changes(self._tints, tints) | (lit ^ self._lit), set()
        if lamp != self._lamp:
            stale.update(square for square in lit if _light(square, lamp) != _light(square, self._lamp))
        self._lit, self._lamp, self._tints = lit, lamp, tints
        if not self._sheet or self._sheet.viewport != viewport:
            self._sheet, stale = Sheet(viewport), set(self._tiles)
        for square in self._tiles.keys() & (stale & viewport.squares()):
            self._sheet.lay(square, self._block(view, square))
        return Sheet(viewport, self._sheet.cells)

    def glyphs(self, view: View, lit: frozenset[Square]) -> set[Glyph]:
        """Of all in sight but bare floor and rock."""
        self._catch_up(view)
        squares = {
            *(lit & self._features.keys()),
            *(lit & self._rules.keys()),
            *(lit & view.scene.ground.board.doors),
        }
        return {self._glyph(view, square) for square in squares}

    def _glyph(self, view: View, square: Square) -> Glyph:
        if square not in self._glyphs:
            self._glyphs[square] = square_glyph(view, square, self._ascii_only)
        return self._glyphs[square]

    def _catch_up(self, view: View) -> None:
        """A fixture counts the rounds, and a wall or a door is drawn according to what lies beside it."""
        scene, ground = view.scene, view.scene.ground
        if view.catalog is not self._catalog:
            self._catalog, self._glyphs, self._sheet = view.catalog, {}, None
        stale = {square for square, _ in ground.every(Fixture)}
        if retiled := _changes(self._tiles, ground.board.tiles):
            stale.update(retiled, *map(beside, retiled))
            if not ground.board.tiles.keys() >= retiled:
                self._sheet = None
            self._tiles = dict(ground.board.tiles)
        if changed := _changes(self._features, ground.features) | _changes(self._rules, ground.rules):
            stale |= changed
            self._features, self._rules = dict(ground.features), dict(ground.rules)
        if self._checked != scene.checked:
            stale |= self._checked ^ scene.checked
            self._checked = set(scene.checked)
        self._stale |= stale
        for square in stale:
            self._glyphs.pop(square, None)

    def _block(self, view: View, square: Square) -> Block:
        masonry, tiles, light, (x, y) = self.masonry, self._tiles, self.light(square), square
        tile, is_bare = tiles[square], square not in self._features and square not in self._rules
        if tile in _FLOORS and (is_bare or not self._glyph(view, square).name):
            return masonry.floor(square, light, square in self._checked, self._tints.get(square))
        has_face = tiles.get((x, y + 1), _ROCK) is not _ROCK
        if is_bare and tile is _ROCK:
            return masonry.wall(square, light, has_face)
        glyph = self._glyph(view, square)
        if tile is _ROCK and not glyph.picture and masonry.has_pictures:
            top, *rest = masonry.wall(square, light, has_face)
            if glyph.name:
                mark = (
                    ("?", Ink("black", "echo", True)) if glyph.lasting else ("×", Ink("text", top[1][1].bg))
                )
                top = (top[0], mark, *top[2:])
            return top, *rest
        is_turned = glyph.picture == "fittings.open" and tiles.get((x - 1, y)) in (*_FLOORS, Tile.DARK)
        return masonry.thing(glyph, light, self.ground(square), is_turned)


def terrain_of(view: View, zoom: Zoom, medium: Medium) -> Terrain:
    theme = "outdoors" if view.scene.outdoors else view.state.theme
    return _terrain(scenery_of(view, medium.ascii_only), theme, zoom, medium)


_terrain = lru_cache(maxsize=4)(Terrain)


def _changes(old: Mapping[Square, object], new: Mapping[Square, object]) -> set[Square]:
    return set() if old == new else {square for square, _ in old.items() ^ new.items()}


def _light(square: Square, lamp: Square) -> int:
    across, down = square[0] - lamp[0], square[1] - lamp[1]
    gap = across * across + down * down
    return NEAR if gap < _NEAR else MIDDLE if gap < _MIDDLE else FAR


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


def tagged(block: Block, glyph: Glyph) -> Block:
    """With the glyph's tag, if it has one, in its top right corner."""
    tag = text(glyph.tag, Ink("black", "red" if glyph.colour == "red" else "yellow", True))
    return (block[0][:-1] + tag, *block[1:]) if tag else block


def _enlarged(sign: Row, name: str, zoom: Zoom) -> Block:
    """A pattern, such as a wall, fills the square. Any other sign stands in its middle, over its name."""
    if zoom == SMALL:
        return (sign,)
    ink, (column, row) = sign[0][1], zoom.middle
    filling = sign[:1] if len(set(sign)) == 1 else blank(1, ink)
    rows = [filling * zoom.columns] * zoom.rows
    rows[row] = (filling * column + sign + filling * column)[: zoom.columns]
    if name and len(set(sign)) > 1 and len(text(name)) <= zoom.columns:
        rows[-1] = text(name.center(zoom.columns), ink._replace(bold=False))
    return tuple(rows)


def _scatter(square: Square) -> int:
    """A number that looks random, and is always the same for a square."""
    return (square[0] * 73856093 ^ square[1] * 19349663) % 1009
