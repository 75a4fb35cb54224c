"""How to play, in the game."""

from crawler.ui.ink import KEY, Ink
from crawler.ui.keys import BINDINGS, key_for, other_moves
from crawler.ui.page import Page
from crawler.ui.rows import Row, blank, fit, para, text
from crawler.words.primer import RULES

_SIGNS = 10
_HEADING = Ink("story", bold=True)

SYMBOLS = (
    ("K D R W", "heroes; the one in reverse takes your orders"),
    ("K∩ ■■××", "a rider; in the side panel, Body left, and lost since your last key"),
    ("g o2 S!", "monsters, numbered when alike; ! marks the one to slay"),
    ("+ / ±", "a closed door, an open one, a locked one"),
    ("+! +- +?", "listened at: monsters (+z asleep), nobody, no telling"),
    (")) )! )-", "a door or passage that would hear: unknown, will wake, safe"),
    ("▒▒", "the mouth of an unexplored passage"),
    ("< > []", "the entrance; stairs down; a door in the floor"),
    ("¤? ? ▓▓", "not searched yet; a clue points here; a searched wall"),
    ("^ () ∙", "suspicious; a pit; floor that was searched for traps"),
    ("~ ∴ O! O2", "heavy going; gloom; a thing to walk into and work; rounds left on it"),
    ("$ %$ *!", "loot; a body with gear on it; what the quest is about"),
    ("o~ oz :", "routed; asleep (_ prone, # held); the trail of one that fled"),
    ("• ! × ;", "your path to a target; steps that give an enemy a free blow"),
)


def help_page() -> Page:
    return Page("How to play", _lay_out)


def _lay_out(width: int) -> list[Row]:
    keys = [("arrows", f"move; so do {other_moves()}. Into a door: open it")]
    keys += [(key_for(binding.action), binding.help) for binding in BINDINGS if binding.help]
    rows: list[Row] = []
    for heading, table in (("Keys", keys), ("The board", SYMBOLS)):
        rows += [text(heading, _HEADING), *(row for a, b in table for row in _entry(a, b, width)), ()]
    for heading, words in RULES.items():
        rows += [text(heading, _HEADING), *(blank(2) + row for row in para(words, width - 2)), ()]
    return rows[:-1]


def _entry(sign: str, meaning: str, width: int) -> list[Row]:
    first, *rest = para(meaning, width - 2 - _SIGNS)
    return [blank(2) + fit(text(sign, KEY), _SIGNS) + first, *(blank(2 + _SIGNS) + row for row in rest)]
