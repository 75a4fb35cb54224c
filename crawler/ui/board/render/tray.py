"""The dice of the latest blow, as faces. Those that count are bright."""

from functools import lru_cache
from typing import NamedTuple

from crawler.model.dice import Face
from crawler.ui.board.describe.rolls import Roll
from crawler.ui.core.rows import Row, blank, fit, spread, text
from crawler.ui.core.style import BAD, FAINT, GOOD, PLAIN, Ink

_FACES: dict[Face, str] = {"skull": "☠", "white": "○", "black": "●"}
_HIT, _BLOCK, _BLANK = Ink("blood", "ivory", True), Ink("black", "blue", True), Ink("faint", "idle")
_DIE_EDGES = {5: ("▗▄▄▄▖", "▐", "▌", "▝▀▀▀▘"), 4: ("▄▄▄ ", "", " ", "▀▀▀ ")}
"""By the columns that a die takes: its top, its sides and its bottom."""
TALL = 5
"""The rows of the tray with whole dice."""


class _Die(NamedTuple):
    face: str
    ink: Ink


@lru_cache(maxsize=8)
def tray_row(roll: Roll, width: int) -> Row:
    """On one row, with the names if there is room."""
    attack, save, defence = (_flat(dice) for dice in _dice(roll))
    if save:
        save = text(f"save {roll.blow.save_needed}+ ", FAINT) + save
    guard = save + defence
    named = text(f" {roll.attacker} ") + attack + text(f"v {roll.target} ") + guard + _result(roll) + blank(1)
    bare = blank(1) + attack + (text("v ", FAINT) + guard if guard else ()) + _result(roll) + blank(1)
    return named if len(named) <= width else fit(bare, min(len(bare), width))


@lru_cache(maxsize=8)
def tray_rows(roll: Roll, width: int, is_rich: bool) -> list[Row]:
    """The attack on the left, and the save and the defence on the right. Too many dice are laid flat."""
    attack, save, defence = _dice(roll)
    head = spread(
        text(f" {roll.attacker} ") + text("on ", FAINT) + text(roll.target), _result(roll), width - 1
    )
    groups = [(attack, "attack"), (save, f"save {roll.blow.save_needed}+"), (defence, "block")]
    groups = [(dice, name) for dice, name in groups if dice]
    spans = {
        pitch: sum(1 + max(pitch * len(dice), len(name)) for dice, name in groups) for pitch in _DIE_EDGES
    }
    pitch = next((pitch for pitch, span in spans.items() if span <= width), None)
    if not (is_rich and pitch):
        return [head, *(fit(text(f" {name:8}", FAINT) + _flat(dice), width) for dice, name in groups)]
    top, left, right, bottom = _DIE_EDGES[pitch]
    rows: list[Row] = [()] * 4
    for dice, name in groups:
        start = max(map(len, rows)) + 1
        rows = [fit(row, start) for row in rows]
        rows[3] += text(name.center(pitch * len(dice)).rstrip(), FAINT)
        for face, ink in dice:
            rim = Ink(ink.bg)
            rows[0] += text(top, rim)
            rows[1] += text(left, rim) + text(f" {face} ", ink) + text(right, rim)
            rows[2] += text(bottom, rim)
    return [head, *(row[:width] for row in rows)]


def _dice(roll: Roll) -> tuple[list[_Die], list[_Die], list[_Die]]:
    blow, save = roll.blow, []
    if blow.save_roll and blow.save_needed:
        save = [_Die(str(blow.save_roll), _BLOCK if blow.save_roll >= blow.save_needed else _BLANK)]
    attack = [_Die(_FACES[face], _HIT if face == "skull" else _BLANK) for face in blow.dice]
    defence = [_Die(_FACES[face], _BLOCK if face == roll.shield else _BLANK) for face in blow.toughness]
    return attack, save, defence


def _flat(dice: list[_Die]) -> Row:
    """Close together, if there are many."""
    return sum((text(f" {face} " if len(dice) < 6 else face, ink) + blank(1) for face, ink in dice), ())


def _result(roll: Roll) -> Row:
    if not roll.blow.damage:
        return text(roll.outcome, PLAIN)
    return text(roll.outcome, (GOOD if roll.shield == "black" else BAD)._replace(bold=True))
