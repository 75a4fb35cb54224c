"""How each thing looks on the board: two columns, and a colour."""

from typing import NamedTuple

from crawler.board.grid import Tile
from crawler.board.squares import Square
from crawler.model.features import Furnishing, Lock, Overheard, Pile, Stairs
from crawler.model.figure import Figure
from crawler.view.view import View


class Glyph(NamedTuple):
    chars: str
    colour: str
    name: str = ""
    """For the legend; nothing for what needs no explaining."""


TILES = {
    Tile.ROCK: Glyph("██", "stone"),
    Tile.ROOM: Glyph("· ", "floor"),
    Tile.CORRIDOR: Glyph("· ", "floor"),
    Tile.CLOSED: Glyph("+ ", "yellow", "closed door"),
    Tile.OPEN: Glyph("/ ", "orange", "open door"),
    Tile.DARK: Glyph("▒▒", "blue", "unexplored passage"),
}
_HEARD = {
    None: ("?", "yellow", "door: no telling"),
    True: ("!", "red", "door: monsters heard"),
    False: ("-", "green", "door: nobody heard"),
}


def figure_glyph(view: View, figure: Figure) -> Glyph:
    """The card's letter, and beside it the number that tells it from its like."""
    card = (view.catalog.monsters if figure.is_monster else view.catalog.heroes)[figure.kind]
    number = figure.name.rpartition(" ")[2]
    mark = "!" if figure.foe else number[-1] if number.isascii() and number.isdigit() else " "
    return Glyph(card.glyph + mark, card.colour)


def square_glyph(view: View, square: Square, ascii_only: bool) -> Glyph:
    ground = view.scene.ground
    glyph = TILES[ground.board.tiles[square]]
    if piece := ground.find(square, Furnishing):
        card = view.catalog.furniture[piece.kind]
        return Glyph(f"{card.ascii if ascii_only else card.glyph} ", card.colour, card.name)
    if stairs := ground.find(square, Stairs):
        return (
            Glyph("< ", "white", "the way out") if stairs.way == "up" else Glyph("> ", "white", "stairs down")
        )
    if pile := ground.find(square, Pile):
        return Glyph("% ", "red", f"{pile.body}'s body")
    if ground.find(square, Lock):
        glyph = Glyph("± ", "yellow", "locked door")
    if heard := ground.find(square, Overheard):
        mark, colour, name = _HEARD[heard.occupied]
        return Glyph(glyph.chars[0] + mark, colour, name)
    return glyph
