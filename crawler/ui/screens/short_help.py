"""Enough to play by, on one page of the smallest terminal."""

from crawler.catalog.rule_settings import Rules
from crawler.ui.core.chrome import Sheet, abreast, page_width, section
from crawler.ui.core.keys import Press, key_for
from crawler.ui.core.mouse import Target
from crawler.ui.core.results import Go, Result
from crawler.ui.core.rows import Row, blank, fit, para, text
from crawler.ui.core.screen import Screen
from crawler.ui.core.style import KEY, STRONG

_IDEAS = (
    "Each round, every hero has a move and one action. Then the monsters do what the panel foretold, so read "
    "it first. With {hardy} Body or more, a hero lives through their turn.",
    "Melee is loud: it raises the alarm, and can wake the next room. Bows, most manoeuvres and killing the "
    "unaware are quiet.",
)
_KEYS = {
    "Exploring": (
        ("explore", "explore; at a door, go in"),
        ("arrows", "march"),
        ("search", "search"),
        ("loot", "take loot or a relic"),
        ("travel", "travel to a place"),
        ("descend", "go to the stairs or way out"),
        ("leave", "go back to the entrance"),
    ),
    "Fighting": (
        ("attack", "aim; again to strike"),
        ("arrows", "step, or change the target"),
        ("manoeuvre weapon", "manoeuvres, which need no roll"),
        ("next", "choose another hero"),
        ("done", "lie in wait, or end the turn"),
        ("wait", "end the round"),
        ("undo", "take back a step"),
    ),
}
_AT_ANY_TIME = (
    (("cast", "cast, drink or throw"), ("pack", "open the pack"), ("look", "look at anything")),
    (("log", "read the log"), ("back", "back out; the menu"), ("quit", "quit; every turn is saved")),
)
_HINTS = (("help", "every key, sign and rule"), ("bestiary", "browse the cards"), ("back", "back"))
_KEY_WIDTH, _GAP = 7, 2


class HelpScreen(Screen):
    """Any key but those of its hints closes it, and so does a click."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules

    def draw(self, width: int, height: int) -> list[Row]:
        return _sheet(self._rules, width).rows(width, height, self.look)

    def press(self, press: Press) -> Result:
        return {"help": Go.GUIDE, "bestiary": Go.CARDS}.get(press.action, Go.BACK)

    def click(self, target: Target | None) -> Result:
        return Go.BACK


def _sheet(rules: Rules, width: int) -> Sheet:
    inner = page_width(width)
    half = (inner - _GAP) // 2
    ideas = [row for idea in _IDEAS for row in para(idea.format(hardy=rules.hardy_body), inner)]
    by_moment = [([section(name, half), *map(_entry, keys)], half) for name, keys in _KEYS.items()]
    always = [([*map(_entry, keys)], half) for keys in _AT_ANY_TIME]
    body = [
        (),
        *ideas,
        (),
        *abreast(by_moment, _GAP),
        (),
        section("At any time", inner),
        *abreast(always, _GAP),
    ]
    hints = [(key_for(action), meaning) for action, meaning in _HINTS]
    return Sheet(text("How to play", STRONG), body, inner, hints)


def _entry(entry: tuple[str, str]) -> Row:
    actions, meaning = entry
    keys = " ".join(action if action == "arrows" else key_for(action) for action in actions.split())
    return blank(1) + fit(text(keys, KEY), max(_KEY_WIDTH, len(keys) + 1)) + text(meaning)
