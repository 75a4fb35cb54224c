"""Choosing the party and the seed."""

from crawler.catalog.cards import Hero
from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import UsageError
from crawler.dungeon.quest import DEFAULT_PARTY, MAX_PARTY, random_seed, set_up, set_up_campaign
from crawler.model.dice import MAX_SEED_LENGTH, parse_seed
from crawler.model.level import Spawn
from crawler.narration.figures import figure_lines, save_of
from crawler.narration.phrases import listed, one
from crawler.rules.encounters.spawning import hero_of
from crawler.ui.core.keys import Press, key_for, turn_of
from crawler.ui.core.results import (
    ChooseParty,
    Go,
    Play,
    Result,
)
from crawler.ui.core.rows import Row, bar, fit, padded, para, rule, screenful, spread, text
from crawler.ui.core.screen import Screen
from crawler.ui.core.style import BAD, FAINT, KEY, PLAIN, STRONG, Ink

_WIDTH = 76
_FRAME, _LEAST_LIST = 5, 6
"""Rows: those around the list and the card, and the fewest of the list."""


class PartyScreen(Screen):
    def __init__(self, catalog: Catalog, asked: ChooseParty) -> None:
        super().__init__()
        self._catalog, self._quest, self._story = catalog, asked.quest, asked.story
        self._party = [kind for kind in asked.party or DEFAULT_PARTY if kind in catalog.heroes]
        classic = {kind: place for place, kind in enumerate(DEFAULT_PARTY)}
        self._heroes = sorted(catalog.heroes.values(), key=lambda hero: classic.get(hero.id, len(classic)))
        self._cards = [self._card(hero) for hero in self._heroes]
        self._index, self._seed, self._typing = 0, "", False

    @property
    def is_typing(self) -> bool:
        return self._typing

    def press(self, press: Press) -> Result | None:
        self.fault = ""
        if self._typing:
            self._type(press)
        elif press.action == "confirm":
            return self._begin()
        elif press.action == "done":
            self._toggle(self._heroes[self._index].id)
        elif press.action in ("back", "quit"):
            return Go.TITLE
        elif press.char.lower() == "s":
            self._typing = True
        else:
            self._index = (self._index + turn_of(press)) % len(self._heroes)
        return None

    def _type(self, press: Press) -> None:
        if press.char:
            self._seed = (self._seed + press.char)[:MAX_SEED_LENGTH]
        elif press.action == "undo":
            self._seed = self._seed[:-1]
        elif press.action in ("confirm", "back", "next"):
            self._typing = False

    def _toggle(self, kind: str) -> None:
        if kind in self._party:
            self._party.remove(kind)
        elif len(self._party) < MAX_PARTY:
            self._party.append(kind)
        else:
            self.fault = f"A party has at most {MAX_PARTY} heroes: let one go first."

    def _begin(self) -> Play | None:
        try:
            seed = parse_seed(self._seed) if self._seed.strip() else random_seed()
        except UsageError as fault:
            self.fault = str(fault)
            return None
        if not self._party:
            self.fault = "Take at least one hero."
            return None
        if self._story:
            return Play(set_up_campaign(seed, self._catalog, tuple(self._party), self._story.id))
        return Play(set_up(seed, self._catalog, tuple(self._party), self._quest))

    def draw(self, width: int, height: int) -> list[Row]:
        heroes, chosen = self._heroes, self._heroes[self._index]
        # The list keeps one height, which is all that the longest card leaves it.
        card_height = min(max(map(len, self._cards)), height - _FRAME - min(_LEAST_LIST, len(heroes)))
        shown = min(len(heroes), height - _FRAME - card_height)
        first = max(0, min(self._index - shown // 2, len(heroes) - shown))
        rows = [
            spread(text(self._heading(), STRONG), text("One to four. The first leads.", FAINT), _WIDTH),
            _scrolled("↑", first),
            *(self._row(hero, hero is chosen) for hero in heroes[first : first + shown]),
            _scrolled("↓", len(heroes) - first - shown),
            *padded(self._cards[self._index], card_height),
            text(self.fault, BAD) or self._seed_row(),
        ]
        if self._typing:
            return screenful(rows, _WIDTH, [(key_for("confirm"), "done")], width, height)
        hints = [("enter", "begin"), ("↑↓", "choose"), (key_for("done"), "take or leave"), ("s", "seed")]
        return screenful(rows, _WIDTH, [*hints, ("esc", "back")], width, height)

    def _heading(self) -> str:
        if self._story:
            return f"{self._story.name}: who goes?"
        return f"{self._quest.title}: who goes?" if self._quest else "Who goes down?"

    def _seed_row(self) -> Row:
        typed = self._seed[-40:]
        seed, ink = (f"{typed}_", KEY) if self._typing else (typed or "random", PLAIN)
        advice = "Fewer heroes meet fewer monsters." if len(seed) < 30 else ""
        return spread(text("Seed: ", FAINT) + text(seed, ink), text(advice, FAINT), _WIDTH)

    def _card(self, card: Hero) -> list[Row]:
        catalog = self._catalog
        lines = figure_lines(hero_of(card, catalog, Spawn(card.id, (0, 0))), catalog.rules)
        if retinue := [one(catalog.hirelings[kind].name.lower()) for kind in card.retinue]:
            lines.append(f"Brings {listed(retinue)}")
        rows = [row for line in lines for row in para(line, _WIDTH, indent=2)]
        return [*para(card.text, _WIDTH, Ink("story"))[:2], *rows]

    def _row(self, card: Hero, here: bool) -> Row:
        hero = hero_of(card, self._catalog, Spawn(card.id, (0, 0)))
        place = f"[{self._party.index(card.id) + 1}]" if card.id in self._party else "[ ]"
        weapons = ", ".join(item.name for item in hero.worn if item.attacks)
        return (
            text("▸ " if here else "  ", KEY)
            + text(place, KEY if card.id in self._party else FAINT)
            + text(f" {card.glyph} ", Ink(card.colour, bold=True))
            + fit(text(card.name, STRONG if here else PLAIN), 11)
            + bar(card.body, card.body, 8, Ink("green"))
            + fit(text(f" {card.body:>2} Body  {save_of(hero, self._catalog.rules)}", FAINT), 19)
            + fit(text(weapons), 29)
        )


def _scrolled(way: str, hidden: int) -> Row:
    """A rule, which says how many heroes lie beyond it."""
    more = rule(2) + text(f" {way} {hidden} more ", FAINT) if hidden else ()
    return more + rule(_WIDTH - len(more))
