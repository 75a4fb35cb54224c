"""How to play, in the game."""

from crawler.ui.ink import KEY, Ink
from crawler.ui.keys import BINDINGS, key_for
from crawler.ui.page import Page
from crawler.ui.rows import Row, blank, fit, para, text

_HEADING = Ink("story", bold=True)

SYMBOLS = (
    ("K D R W", "heroes; the one in reverse takes your orders"),
    ("g o2 S!", "monsters, numbered when alike; ! marks the one to slay"),
    ("+ / ±", "a closed door, an open one, a locked one"),
    ("+! +- +?", "listened at: monsters, nobody, no telling"),
    ("))", "this door or passage would hear the noise"),
    ("▒▒", "the mouth of an unexplored passage"),
    ("< > []", "the entrance; stairs down; a door in the floor"),
    ("¤? ? ▓▓", "not searched yet; a clue points here; a searched wall"),
    ("^ () ∙", "suspicious; a pit; floor that was searched for traps"),
    ("$ %$ *!", "loot; a body with gear on it; what the quest is about"),
    ("o~ oz :", "routed; asleep (_ prone, # held); the trail of one that fled"),
    ("• ! ×", "your path to a target; steps that give an enemy a free blow"),
)

RULES = {
    "A round": (
        "Each hero has 7 squares of movement and one action, before or after the move. Take them in any "
        "order; a hero's turn ends when another moves or acts. Then the dungeon acts. With no monsters "
        "about, the party marches as one and rounds pass by themselves."
    ),
    "Noise": (
        "Every melee attack is loud, and so are guns and forced doors. Bows and thrown things are quiet. "
        "Sound passes one closed door, junction or corner, but not two. Monsters that hear it from a dead "
        "end burst out on the dungeon's next turn. Those with another way out stay put, but will hear you "
        "coming more easily. Listen at a door to learn which it is."
    ),
    "Doors": (
        "Whoever opens a door is listened for, and heavy armour is easy to hear. If one monster succeeds "
        "they lay an ambush and strike first. If all fail, you place them, and you strike first."
    ),
    "Fighting": (
        "A combat die is a skull half the time. A hero who is hit rolls an armour save and, failing that, "
        "toughness dice; each skull left costs 1 Body. Two straight steps at a target are a charge, worth "
        "another die. Leaving an enemy's reach, or shooting beside one, gives it a free blow."
    ),
    "Searching": (
        "An object can be searched once, and its kind hints at whether it hides something. If it does "
        "not, you roll on the tables, which turn against you as their prizes are crossed off. Rounds "
        "without a wound bring wandering monsters, so time is never free."
    ),
    "The helpless": (
        "Against one who is prone, held, asleep or unconscious, every die is a skull and nothing is "
        "blocked. That goes for heroes too. Spells work once a quest; potions take no action."
    ),
    "Morale": (
        "A monster at half its Body, or with half its group dead, may rout. If it gets out of sight it "
        "escapes, and may come back. Follow its trail soon, and you will find it."
    ),
    "Monsters": (
        "A neutral monster goes for the closest hero. An aggressive one goes where it threatens the most. "
        "An evasive one shoots and keeps away, until it is caught or runs out of shots. The log gives "
        "every reason."
    ),
}


def help_page() -> Page:
    return Page("How to play", _lay_out)


def _lay_out(width: int) -> list[Row]:
    keys = [("arrows", "move; so do hjkl and the keypad. Into a door: open it")]
    keys += [(key_for(binding.action), binding.help) for binding in BINDINGS if binding.help]
    rows: list[Row] = []
    for heading, table in (("Keys", keys), ("The board", SYMBOLS)):
        rows += [text(heading, _HEADING), *(blank(2) + fit(text(a, KEY), 10) + text(b) for a, b in table), ()]
    for heading, words in RULES.items():
        rows += [text(heading, _HEADING), *(blank(2) + row for row in para(words, width - 2)), ()]
    return rows[:-1]
