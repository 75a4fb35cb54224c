"""What a figure's token says."""

from typing import NamedTuple

from crawler.model.figure import Figure
from crawler.narration.relics import guard_of
from crawler.narration.traits import trait_name
from crawler.ui.board.describe.glyphs import Glyph, figure_glyph, underfoot
from crawler.ui.core.rows import text
from crawler.view.view import View


class Piece(NamedTuple):
    glyph: Glyph
    name: str
    body: int
    max_body: int
    is_monster: bool
    state: str
    """In a word or two; nothing for a figure that is as usual."""
    mark: str
    """The same in one character, or else what it stands on."""
    is_idle: bool
    """It is helpless or unaware, or a hero with nothing left to do."""


def piece_of(view: View, figure: Figure) -> Piece:
    glyph, state = figure_glyph(view, figure), state_of(view, figure)
    mark = glyph.chars[1] if not glyph.chars[1].isdigit() else " "
    if figure.winding:
        mark = "!"
    elif mark == " ":
        mark = "*" if figure.turn.stances else underfoot(view, figure.at)
    is_idle = bool(figure.helpless) or figure.unaware or is_spent(view, figure)
    return Piece(glyph, figure.name, figure.body, figure.max_body, figure.is_monster, state, mark, is_idle)


def is_spent(view: View, figure: Figure) -> bool:
    """A hero with nothing left to do in this round of a fight."""
    return view.scene.fighting and not (figure.is_monster or figure.can_act or figure.movement_left)


def state_of(view: View, figure: Figure) -> str:
    if figure.helpless:
        return figure.helpless
    if figure.morale == "routed":
        return "routed"
    if figure.turn.exposed:
        return "exposed"
    if figure.winding:
        return "winding up"
    if figure.unaware:
        return "unaware"
    return trait_name(view.rules, figure.turn.stances[-1]) if figure.turn.stances else guard_of(view, figure)


def initials(name: str, glyph: Glyph, width: int) -> str:
    """Such as "Kn", or "Oa2" for Orc archer 2. In two columns that is "O2"."""
    words = [word for word in name.split() if word.lower() != "the"] or [name]
    number = words.pop()[-1] if len(words) > 1 and words[-1].isdigit() else ""
    letters = words[0][:2] if len(words) == 1 else words[0][0] + words[1][0]
    if len(text(letters)) != len(letters):
        letters = glyph.chars[0]
    return (letters[: width - len(number)] + number).ljust(2)
