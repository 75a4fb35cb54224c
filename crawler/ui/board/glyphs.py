"""How each thing looks on the board: two columns, and a colour."""

from typing import NamedTuple

from crawler.board.grid import Tile
from crawler.board.squares import Square
from crawler.model import features as on
from crawler.model.figure import Figure
from crawler.view.view import View


class Glyph(NamedTuple):
    chars: str
    colour: str
    name: str = ""
    """For the legend; nothing for what needs no explaining."""
    lasting: bool = False
    """It keeps its colour out of sight, because the party must find it again."""


TILES = {
    Tile.ROCK: Glyph("██", "stone"),
    Tile.ROOM: Glyph("· ", "floor"),
    Tile.CORRIDOR: Glyph("· ", "floor"),
    Tile.CLOSED: Glyph("+ ", "yellow", "closed door"),
    Tile.OPEN: Glyph("/ ", "orange", "open door"),
    Tile.DARK: Glyph("▒▒", "blue", "unexplored passage", True),
}
CHECKED = Glyph("∙ ", "safe")
"""Floor that has been searched for traps."""

_STAIRS = {
    "up": Glyph("< ", "white", "the entrance", True),
    "down": Glyph("> ", "white", "stairs down", True),
    "out": Glyph(">!", "yellow", "the way out", True),
}
_MAGMA = {
    "crack": Glyph("~:", "orange", "cracking floor", True),
    "glow": Glyph("~~", "yellow", "about to flood", True),
    "molten": Glyph("░░", "red", "magma", True),
}
_HEARD = {
    None: ("?", "yellow", "door: no telling"),
    True: ("!", "red", "door: monsters heard"),
    False: ("-", "green", "door: nobody heard"),
}
# Of the features on one square, the one that comes first here is drawn.
_SIMPLE: dict[type[on.Feature], Glyph] = {
    on.Winch: Glyph("@ ", "orange", "winch", True),
    on.Fountain: Glyph("{ ", "green", "fountain"),
    on.Pit: Glyph("()", "orange", "pit", True),
    on.Patch: Glyph("? ", "echo", "a clue points here", True),
    on.Hatch: Glyph("[]", "white", "door in the floor", True),
    on.BlindDoor: Glyph("▓+", "brown", "door onto rock"),
    on.Swept: Glyph("▓▓", "stone", "searched wall"),
    on.Hush: Glyph("§ ", "blue", "silence", True),
    on.Trail: Glyph(": ", "red", "trail", True),
}
_CONDITIONS = {"prone": "_", "held": "#", "asleep": "z", "unconscious": "z"}


def figure_glyph(view: View, figure: Figure) -> Glyph:
    """The card's letter; and beside it what ails it, or else the number that tells it from its like."""
    card = (view.catalog.monsters if figure.is_monster else view.catalog.heroes)[figure.kind]
    number = figure.name.rpartition(" ")[2]
    mark = (
        "!" if figure.foe or figure.prizes else number[-1] if number.isascii() and number.isdigit() else " "
    )
    if figure.helpless or figure.morale == "routed":
        mark = _CONDITIONS[figure.helpless] if figure.helpless else "~"
    return Glyph(card.glyph + mark, card.colour)


def square_glyph(view: View, square: Square, ascii_only: bool) -> Glyph:
    ground = view.scene.ground
    tile = ground.board.tiles[square]
    if square not in ground.features:
        return CHECKED if square in view.scene.checked and tile in (Tile.ROOM, Tile.CORRIDOR) else TILES[tile]
    if magma := ground.find(square, on.Magma):
        return _MAGMA[magma.stage]
    glyph = _door(view, square) if square in ground.board.doors else _thing(view, square, ascii_only)
    if ground.find(square, on.Suspicious):
        return Glyph(f"{glyph.chars[0]}^" if glyph else "^ ", "red", "suspicious: a trap", True)
    return glyph or TILES[tile]


def _door(view: View, square: Square) -> Glyph:
    ground = view.scene.ground
    glyph = (
        Glyph("± ", "yellow", "locked door") if ground.find(square, on.Lock) else TILES[ground.board[square]]
    )
    if ground.find(square, on.Wedge):
        return Glyph(f"{glyph.chars[0]}=", "white", "wedged door")
    if heard := ground.find(square, on.Overheard):
        mark, colour, name = _HEARD[heard.occupied]
        return Glyph(glyph.chars[0] + mark, colour, name)
    if ground.find(square, on.Ceiling):
        return Glyph(f"{glyph.chars[0]}'", "cyan", "door in the ceiling")
    return _pile(view, square) or glyph


def _pile(view: View, square: Square) -> Glyph | None:
    if not (pile := view.scene.ground.find(square, on.Pile)):
        return None
    if prize := next((item for item in pile.items if item.prize), None):
        return Glyph("*!", "yellow", prize.name, True)
    if pile.body:
        return Glyph("%$" if pile.items or pile.gold else "% ", "red", f"{pile.body}'s body", True)
    return Glyph("$ ", "yellow", "loot", True)


def _thing(view: View, square: Square, ascii_only: bool) -> Glyph | None:
    ground = view.scene.ground
    simple = next((kind for kind in _SIMPLE if ground.find(square, kind)), None)
    piece = ground.find(square, on.Furnishing)
    if piece and simple not in (on.Winch, on.Fountain):
        card = view.catalog.furniture[piece.kind]
        char = card.ascii if ascii_only else card.glyph
        if piece.search == "open":
            return Glyph(f"{char}?", card.colour, f"{card.name}, unsearched", True)
        return _pile(view, square) or Glyph(f"{char} ", card.colour, card.name)
    if pile := _pile(view, square):
        return pile
    if stairs := ground.find(square, on.Stairs):
        return _STAIRS[stairs.way]
    if simple is on.Patch and ground.board[square] is Tile.ROCK:
        return _SIMPLE[simple]._replace(chars="▓?")
    return _SIMPLE[simple] if simple else None
