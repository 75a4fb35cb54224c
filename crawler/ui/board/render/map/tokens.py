"""Heroes and monsters as pieces on the board."""

from functools import lru_cache

from crawler.narration.phrases import capital
from crawler.ui.board.describe.pieces import Piece, initials
from crawler.ui.board.render.map.sheet import Block
from crawler.ui.board.render.map.viewport import LARGE, SMALL, Zoom
from crawler.ui.core.rows import Row, blank, text
from crawler.ui.core.style import Ink

_FLAGS = {
    "unconscious": "out",
    "winding up": "heavy!",
    "unaware": "unwary",
    "lying in wait": "waits",
    "off balance": "reels",
    "on guard": "guard",
    "composed": "steady",
    "exposed": "open",
    "in ambush": "ambush",
    "startled": "jumpy",
    "shielded": "shield",
    "spoiling for it": "eager",
    "overlooked": "unseen",
}
"""In six columns."""


@lru_cache(maxsize=512)
def token(piece: Piece, zoom: Zoom, is_rich: bool, ground: str, is_chosen: bool, rim: str | None) -> Block:
    """`rim` is the colour in which it is picked out, if it is."""
    if zoom == SMALL:
        return (_sign(piece, ground, is_chosen, rim),)
    inner, face = zoom.columns - 2, face_of(piece.is_monster, piece.glyph.colour, piece.is_idle)
    head = text(initials(piece.name, piece.glyph, inner).center(inner), face)
    foot = _body(piece, inner)
    left, right = _brackets(piece, is_chosen, rim is not None)
    rim = "yellow" if rim == "red" else rim or ("white" if is_chosen else None)
    if is_rich:
        sides, base = Ink(face.bg, rim or ground), Ink("base", rim or ground)
        cap = text(f"▗{'▄' * inner}▖", sides)
        rows = [text("▐", sides) + head + text("▌", sides), text("▐", base) + foot + text("▌", base)]
    else:
        edge, cap = Ink(rim or piece.glyph.colour, ground, True), blank(zoom.columns, Ink(bg=ground))
        rows = [text(left, edge) + head + text(right, edge), cap[:1] + foot + cap[:1]]
    if zoom != LARGE:
        if piece.mark != " " and piece.body > 9:
            # The number has left its mark no room, but on the rim.
            rows[1] = text(piece.mark, Ink("white", "base", True)) + rows[1][1:]
        return tuple(rows)
    if piece.state:
        cap = text(
            flag_of(piece.state).center(zoom.columns),
            Ink("orange" if piece.is_monster else "white", "base", True),
        )
    return cap, *rows


def flag_of(state: str) -> str:
    """A capital parts it from a neighbour's. A mod's stance that is too long shows that it is cut."""
    flag = capital(_FLAGS.get(state, state))
    return flag if len(flag) <= LARGE.columns else f"{flag[: LARGE.columns - 1]}."


def face_of(is_monster: bool, colour: str, is_idle: bool = False) -> Ink:
    """Monsters are all red, and each hero has a colour. Those who can do nothing are dull."""
    if is_idle:
        return Ink("white", "foe", True) if is_monster else Ink(colour, "idle", True)
    return Ink("ivory", "blood", True) if is_monster else Ink("black", colour, True)


def health_colour(body: int, most: int) -> str:
    if 3 * body <= most:
        return "red"
    return "yellow" if 3 * body <= 2 * most else "green"


def _brackets(piece: Piece, is_chosen: bool, is_picked: bool) -> tuple[str, str]:
    """They say without colour what the rim and the face say with it."""
    if is_picked:
        return "{", "}"
    if is_chosen:
        return ">", "<"
    return ("(", ")") if piece.is_monster else ("[", "]")


def _body(piece: Piece, width: int) -> Row:
    """Hearts while they fit, and then a number. Its state goes before it, unless a flag has said that."""
    ink = Ink(health_colour(piece.body, piece.max_body), "base", True)
    mark = "" if piece.state and width > 2 else piece.mark.strip()
    number = str(min(piece.body, 99))
    if piece.max_body + len(mark) <= width:
        hearts = text("♥" * piece.body, ink) + text("·" * (piece.max_body - piece.body), Ink("faint", "base"))
    else:
        hearts = text(f"♥{number}"[-max(len(number), width - len(mark)) :], ink)
    row = (text(mark, Ink("white", "base", True)) + hearts)[-width:]
    margin = blank((width - len(row)) // 2, ink)
    return (margin + row + margin + blank(1, ink))[:width]


def _sign(piece: Piece, ground: str, is_chosen: bool, rim: str | None) -> Row:
    letter, second = piece.glyph.chars[0], piece.glyph.chars[1]
    chars = letter + (piece.mark if second == " " else second)
    if rim or is_chosen:
        return text(chars, Ink("black", rim or piece.glyph.colour))
    if piece.state == "winding up":
        return text(chars, Ink("ivory", "blood", True))
    return text(chars, Ink(piece.glyph.colour, "foe" if piece.is_monster else ground, True))
