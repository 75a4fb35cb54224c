"""How each thing looks on the board: two columns, and a colour."""

from typing import NamedTuple

from crawler.catalog.cards import Monster
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square
from crawler.model import features as on
from crawler.model.figure import Figure
from crawler.narration.phrases import counted
from crawler.ui.board.describe.scenery import Scenery, scenery_of
from crawler.view.doors import hides_something
from crawler.view.view import View


class Glyph(NamedTuple):
    chars: str
    colour: str
    name: str = ""
    """For the legend; nothing for what needs no explaining."""
    lasting: bool = False
    """It keeps its colour out of sight, because the party must find it again."""
    picture: str = ""
    """What is drawn for it when the map is zoomed, as content/_art names it."""
    tag: str = ""
    """One character that goes on the picture."""
    is_spent: bool = False


_TILES = {
    Tile.CLOSED: Glyph("+ ", "yellow", "closed door", picture="fittings.door"),
    Tile.OPEN: Glyph("/ ", "orange", "open door", picture="fittings.open"),
    Tile.DARK: Glyph("▒▒", "blue", "unexplored passage", True, "fittings.dark"),
}

_STAIRS = {
    "up": Glyph("< ", "white", "the entrance", True, "fittings.up"),
    "down": Glyph("> ", "white", "stairs down", True, "fittings.down"),
    "out": Glyph(">!", "yellow", "the way out", True, "fittings.out"),
}
_MAGMA = {
    "crack": Glyph("~:", "orange", "cracking floor", True, "fittings.crack"),
    "glow": Glyph("~~", "yellow", "about to flood", True, "fittings.glow"),
    "molten": Glyph("░░", "red", "magma", True, "fittings.molten"),
}
_HEARD = {
    None: ("?", "yellow", "door: no telling"),
    True: ("!", "red", "door: monsters heard"),
    False: ("-", "green", "door: nobody heard"),
}
_MANNERS = {
    "guard": ("!", "red", "door: monsters on guard"),
    "sleepers": ("z", "red", "door: sleepers heard"),
    "sentries": ("!", "red", "door: sentries heard"),
}
_GOING = {"mire": Glyph("~ ", "brown", "heavy going"), "gloom": Glyph("∴ ", "memory", "gloom")}
# Of the features on one square, the one that comes first here is drawn.
_SIMPLE: dict[type[on.Feature], Glyph] = {
    on.Winch: Glyph("@ ", "orange", "winch", True, "fittings.winch"),
    on.Fountain: Glyph("{ ", "green", "fountain", picture="fittings.fountain"),
    on.Reliquary: Glyph("**", "purple", "reliquary", True, "fittings.reliquary"),
    on.Snare: Glyph("& ", "green", "snare", True, "fittings.snare"),
    on.Coming: Glyph("!!", "red", "heard coming", True),
    on.Pit: Glyph("()", "orange", "pit", True, "fittings.pit"),
    on.Patch: Glyph("? ", "echo", "a clue points here", True),
    on.Hatch: Glyph("[]", "white", "door in the floor", True, "fittings.hatch"),
    on.BlindDoor: Glyph("▓+", "brown", "door onto rock", picture="fittings.blind"),
    on.Swept: Glyph("▓▓", "stone", "searched wall"),
    on.Hush: Glyph("§ ", "blue", "silence", True),
    on.Trail: Glyph(": ", "red", "trail", True, "fittings.trail"),
}
_TRAP = Glyph("^ ", "red", "suspicious: a trap", True, "fittings.trap")
_LOCKED = Glyph("± ", "yellow", "locked door", picture="fittings.locked")
_ROAD = Glyph("< ", "white", "the road away", True, "fittings.road")
_ARCH = Glyph("' ", "white", "archway", picture="fittings.arch")
_NOTE = Glyph("¶ ", "cyan", "worth a closer look", True, "fittings.note")
RIDING = "∩"
"""A horseshoe."""
_CONDITIONS = {"prone": "_", "held": "#", "asleep": "z", "unconscious": "z"}


def letter_of(view: View, card: Monster) -> str:
    """Its card's, but in the other case if one of the company has that letter too."""
    letters = (view.catalog.companion(member.kind).glyph for member in view.state.roster.values())
    return card.glyph.swapcase() if card.glyph in letters else card.glyph


def figure_glyph(view: View, figure: Figure) -> Glyph:
    """The card's letter; and beside it what ails it, or else the number that tells it from its like."""
    card = view.catalog.monsters[figure.kind] if figure.is_monster else view.catalog.companion(figure.kind)
    number, mark = figure.name.rpartition(" ")[2], " "
    if figure.helpless:
        mark = _CONDITIONS[figure.helpless]
    elif figure.morale == "routed":
        mark = "~"
    elif figure.unaware:
        mark = "?"
    elif figure.riding:
        mark = RIDING
    elif figure.foe or figure.prizes:
        mark = "!"
    elif number.isascii() and number.isdigit():
        mark = number[-1]
    letter = letter_of(view, card) if isinstance(card, Monster) else card.glyph
    return Glyph(letter + mark, card.colour)


def tile_glyph(tile: Tile, scenery: Scenery) -> Glyph:
    if tile is Tile.ROCK:
        return Glyph(scenery.wall, "stone")
    return _TILES.get(tile) or Glyph(scenery.floor, scenery.earth)


def square_glyph(view: View, square: Square, ascii_only: bool) -> Glyph:
    ground, scenery = view.scene.ground, scenery_of(view, ascii_only)
    tile = ground.board.tiles[square]
    if square not in ground.features:
        is_checked = square in view.scene.checked and tile in (Tile.ROOM, Tile.CORRIDOR)
        if (rule := ground.rules.get(square)) and tile is Tile.ROOM and (going := _GOING.get(rule.kind)):
            return going._replace(colour="safe") if is_checked else going
        return Glyph(scenery.checked, "safe") if is_checked else tile_glyph(tile, scenery)
    glyph = _door(view, square) if square in ground.board.doors else _thing(view, square, ascii_only)
    if ground.find(square, on.Suspicious):
        glyph = _trapped(glyph) if glyph and glyph != _SIMPLE[on.Trail] else _TRAP
    if magma := ground.find(square, on.Magma):
        way = _way(view, square)
        return _shared(_MAGMA[magma.stage], _TRAP if ground.find(square, on.Suspicious) else way)
    return glyph or tile_glyph(tile, scenery)


def underfoot(view: View, square: Square) -> str:
    """One character for a danger, a way on or a reliquary, to go beside a figure that stands on it."""
    ground = view.scene.ground
    if square not in ground.features:
        return " "
    if magma := ground.find(square, on.Magma):
        return _MAGMA[magma.stage].chars[1]
    if ground.find(square, on.Suspicious):
        return _TRAP.chars[0]
    if ground.find(square, on.Pit):
        return _SIMPLE[on.Pit].chars[1]
    if ground.find(square, on.Reliquary):
        return _SIMPLE[on.Reliquary].chars[0]
    way = _way(view, square)
    return way.chars[0] if way and square != view.scene.entrance else " "


def _trapped(glyph: Glyph) -> Glyph:
    return _TRAP._replace(chars=f"{glyph.chars[0]}^", picture=glyph.picture, tag="^")


def _shared(main: Glyph, other: Glyph | None) -> Glyph:
    """A column for each."""
    if not other:
        return main
    return Glyph(
        main.chars[0] + other.chars[0],
        main.colour,
        f"{main.name}; {other.name}",
        True,
        main.picture,
        other.chars[0],
    )


def _way(view: View, square: Square) -> Glyph | None:
    if stairs := view.scene.ground.find(square, on.Stairs):
        return _ROAD if view.scene.outdoors else _STAIRS[stairs.way]
    return _SIMPLE[on.Hatch] if view.scene.ground.find(square, on.Hatch) else None


def _door(view: View, square: Square) -> Glyph:
    ground = view.scene.ground
    glyph = _LOCKED if ground.find(square, on.Lock) else _TILES[ground.board[square]]
    if ground.find(square, on.Arch):
        glyph = _ARCH
    if ground.find(square, on.Coming):
        return Glyph(f"{glyph.chars[0]}!", "red", "heard coming", True, glyph.picture, "!")
    if ground.find(square, on.Wedge):
        return Glyph(f"{glyph.chars[0]}=", "white", "wedged door", picture="fittings.wedged")
    if (heard := ground.find(square, on.Overheard)) and hides_something(ground.board, square):
        mark, colour, name = _MANNERS[heard.manner] if heard.manner else _HEARD[heard.occupied]
        return Glyph(glyph.chars[0] + mark, colour, name, picture=glyph.picture)
    if ground.find(square, on.Ceiling):
        return Glyph(f"{glyph.chars[0]}'", "cyan", "door in the ceiling", True, glyph.picture, "↑")
    return _shared(glyph, _pile(view, square))


def _fixture(fixture: on.Fixture, piece: Glyph, number: int) -> Glyph:
    """Once it is set going it shows how many rounds are left, this one among them."""
    if fixture.spent:
        return piece._replace(colour="grey", is_spent=True)
    if fixture.due >= number:
        left = fixture.due - number + 1
        name = f"{piece.name}: {counted(left, 'round')}"
        return Glyph(f"{piece.chars[0]}{min(9, left)}", "red", name, True, piece.picture, str(min(9, left)))
    return Glyph(f"{piece.chars[0]}!", piece.colour, f"{piece.name}: walk into it", True, piece.picture, "!")


def _pile(view: View, square: Square) -> Glyph | None:
    if not (pile := view.scene.ground.find(square, on.Pile)):
        return None
    if prize := next((item for item in pile.items if item.prize), None):
        return Glyph("*!", "yellow", prize.name, True, "fittings.prize")
    if pile.body:
        tag = "$" if pile.items or pile.gold else ""
        return Glyph(f"%{tag or ' '}", "red", f"{pile.body}'s body", True, "fittings.body", tag)
    return Glyph("$ ", "yellow", "loot", True, "fittings.loot")


def _thing(view: View, square: Square, ascii_only: bool) -> Glyph | None:
    ground = view.scene.ground
    kinds = set(map(type, ground.features[square]))
    simple = next((kind for kind in _SIMPLE if kind in kinds), None)
    piece = ground.find(square, on.Furnishing)
    if piece and simple not in (on.Winch, on.Fountain):
        card = view.catalog.furniture[piece.kind]
        char = card.ascii if ascii_only else card.glyph
        glyph = Glyph(f"{char} ", card.colour, card.name, picture=f"furniture.{card.id}")
        if fixture := ground.find(square, on.Fixture):
            return _fixture(fixture, glyph, view.scene.round)
        if piece.search == "open":
            return Glyph(f"{char}?", card.colour, f"{card.name}, unsearched", True, glyph.picture, "?")
        return _pile(view, square) or _shared(glyph, _unread(view, square))
    pit = _SIMPLE[on.Pit] if ground.find(square, on.Pit) else None
    if things := [glyph for glyph in (pit, _way(view, square), _pile(view, square)) if glyph]:
        return _shared(things[0], things[1] if len(things) > 1 else None)
    if simple is on.Patch and ground.board[square] is Tile.ROCK:
        # Not the theme's own wall, which in ASCII may be the sign of some furniture too.
        return _SIMPLE[simple]._replace(chars="█?" if ascii_only else "▓?")
    if simple is on.Swept:
        return _SIMPLE[simple]._replace(chars=scenery_of(view, ascii_only).swept)
    if note := ground.find(square, on.Note):
        glyph = (
            _NOTE._replace(colour="grey", name="read", lasting=False, is_spent=True) if note.read else _NOTE
        )
        return _SIMPLE[simple] if simple else glyph
    return _SIMPLE[simple] if simple else None


def _unread(view: View, square: Square) -> Glyph | None:
    note = view.scene.ground.find(square, on.Note)
    return _NOTE if note and not note.read else None
