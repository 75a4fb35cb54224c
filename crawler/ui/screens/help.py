"""How to play, in the game."""

from crawler.narration.primer import RULES
from crawler.ui.core.guide_page import guide_page
from crawler.ui.core.keys import BINDINGS, key_for, other_moves
from crawler.ui.core.results import Page

SYMBOLS = (
    ("K D R W", "heroes; the one in reverse takes your orders"),
    ("■■×× K∩", "Body left, and lost since your last key; a hero on a mount"),
    ("g o2 S!", "monsters, numbered when alike; ! marks the one to slay"),
    ("+ / ±", "a closed door, an open one, a locked one"),
    ("+! +- +?", "listened at: monsters (+z asleep), nobody, no telling"),
    (")))", "a noise reaches this way out; the words there say whom it wakes"),
    ("← ► • ?", "a monster's way, where it strikes from, its shot; ? is unsure"),
    ("×× K×", "a heavy blow lands here as the round ends; a hero under it"),
    ("☠ ○ ●", "the dice: a skull; a shield for heroes; a shield for monsters"),
    ("▒▒", "the mouth of an unexplored passage"),
    ("< > []", "the entrance; stairs down; a door in the floor"),
    ("¤? ? ▓▓", "not searched yet; a clue points here; a searched wall"),
    ("^ () ∙", "suspicious; a pit; floor that was searched for traps"),
    ("~ ∴ O! O2", "heavy going; gloom; a thing to walk into and work; rounds left on it"),
    ("~: ~~ ░░", "cracking floor; floor that floods as this round ends; magma"),
    ("$ %$ *!", "loot; a body with gear on it; what the quest is about"),
    ("**", "a reliquary: walk into it, and take one of its relics"),
    ("o~ oz :", "routed; asleep (_ prone, # held); the trail of one that fled"),
    ("o? K*", "unaware; in a stance, such as lying in wait"),
    ("• ! ×", "your path; where it, or one step, gives an enemy a free blow"),
)
MOUSE = (
    ("point", "see the path, the danger or the odds; choose from a list"),
    ("click", "go there, attack, choose a hero or an answer; on a hint, press that key"),
    ("wheel", "zoom the map, or scroll"),
    ("right", "back out, as esc does"),
)


def help_page() -> Page:
    keys = [("arrows", f"move; so do {other_moves()}. Into a door: open it, or see the ways in")]
    keys += [(key_for(binding.action), binding.help) for binding in BINDINGS if binding.help]
    return guide_page(
        "How to play", {"Keys": keys, "The mouse": MOUSE, "The board": SYMBOLS}, RULES
    )._replace(offers_cards=True)
