"""The preview of a noise: rule 4.3 worked on the party's chart, with what they have overheard."""

from typing import Literal, NamedTuple

from crawler.geometry.grid import Board, Tile
from crawler.geometry.squares import Square, distance, reading_order
from crawler.rules.noise.hearing import MOST_BARRIERS_HEARD, barriers, carry
from crawler.rules.noise.verdicts import option_at
from crawler.rules.rooms.acoustics import echoes, is_hushed
from crawler.view.charted_areas import charted_layout, lit_areas
from crawler.view.doors import heard_at, hides_something
from crawler.view.view import View

EarVerdict = Literal["will wake", "unknown", "safe"]


class Ear(NamedTuple):
    """A known door or corridor mouth, with unexplored dark behind it that would hear."""

    at: Square
    kind: Literal["door", "mouth"]
    forecast: EarVerdict


class NoisePreview(NamedTuple):
    squares: frozenset[Square]
    """The known floor on which the noise is heard."""
    ears: tuple[Ear, ...]
    hushed: bool = False
    party: tuple[Square, ...] = ()
    """Where the heroes stand, since the ears are named from there."""
    at: Square = (0, 0)
    """Where the noise is made."""
    faint: frozenset[Square] = frozenset()
    """Those of the squares that lie beyond a barrier."""


def earshot(view: View, at: Square) -> NoisePreview:
    return view.kept(("earshot", at), lambda: _trace(view, at))


def _trace(view: View, at: Square) -> NoisePreview:
    if is_hushed(view.scene, at):
        return NoisePreview(frozenset(), (), hushed=True)
    board = view.scene.ground.board
    layout = charted_layout(board)
    paths = carry(
        view.scene.ground, layout, at, lit_areas(board, layout) if echoes(view.scene.ground, at) else ()
    )
    heard = {area: path.barriers for area, path in paths.items() if path.barriers <= MOST_BARRIERS_HEARD}
    squares = {square for square in layout.floor_of(heard) if square in board.tiles}
    ears = [Ear(mouth, "mouth", _forecast(view, mouth, at)) for mouth in _mouths(board, squares)]
    for way in layout.ways:
        door = way.squares[0]
        near = [area for area in way.areas if area in heard]
        if way.kind == "door" and near:
            if board[door] is Tile.OPEN:
                squares.add(door)
            elif hides_something(board, door):
                more = barriers(view.scene.ground, layout, way, (near[0], near[0]))
                nearest = min(heard[area] for area in near)
                if door == at or (more is not None and nearest + more <= MOST_BARRIERS_HEARD):
                    ears.append(Ear(door, "door", _forecast(view, door, at)))
    party = tuple(hero.at for hero in view.scene.heroes)
    faint = frozenset(layout.floor_of(area for area in heard if heard[area]))
    return NoisePreview(frozenset(squares), tuple(ears), party=party, at=at, faint=faint)


def _forecast(view: View, way: Square, noise: Square) -> EarVerdict:
    option = option_at(view.scene.ground, noise, view.rules.noise)
    heard = heard_at(view, way)
    if option == "off" or heard.occupied is False:
        return "safe"
    if heard.occupied is None:
        return "unknown"
    return "will wake" if heard.dead_end or way == noise or option == "loud" else "safe"


def _mouths(board: Board, squares: set[Square]) -> list[Square]:
    """One square for each corridor mouth among these."""
    mouths: list[Square] = []
    for square in sorted((square for square in squares if board[square] is Tile.DARK), key=reading_order):
        if all(distance(square, mouth) > 1 for mouth in mouths):
            mouths.append(square)
    return mouths
