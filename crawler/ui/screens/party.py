"""Choosing the party and the seed."""

from crawler.catalog.campaign import Story
from crawler.catalog.cards import Hero
from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import UsageError
from crawler.dungeon.quest import DEFAULT_PARTY, MAX_PARTY, Quest, random_seed, set_up, set_up_campaign
from crawler.model.dice import MAX_SEED_LENGTH, parse_seed
from crawler.model.level import Spawn
from crawler.narration.figures import figure_lines, save_of
from crawler.narration.phrases import listed, one
from crawler.rules.encounters.spawning import hero_of
from crawler.ui.core.cell_screen import CellScreen
from crawler.ui.core.keys import Press, key_for, turn_of
from crawler.ui.core.rows import Row, bar, fit, para, rule, screenful, spread, text
from crawler.ui.core.style import BAD, FAINT, KEY, PLAIN, STRONG, Ink

_WIDTH = 76
_FRAME, _LEAST_LIST = 5, 6
"""Rows: those around the list and the sheet, and the fewest of the list."""


class PartyScreen(CellScreen):
    def __init__(
        self, party: tuple[str, ...] = DEFAULT_PARTY, quest: Quest | None = None, story: Story | None = None
    ) -> None:
        super().__init__()
        self._quest, self._story = quest, story
        self._party = list(party)
        self._index = 0
        self._seed, self._typing, self._fault = "", False, ""

    @property
    def _heroes(self) -> list[Hero]:
        """The classic four first."""
        order = {kind: place for place, kind in enumerate(DEFAULT_PARTY)}
        return sorted(self.earshot.catalog.heroes.values(), key=lambda hero: order.get(hero.id, len(order)))

    @property
    def is_typing(self) -> bool:
        return self._typing

    def press(self, press: Press) -> None:
        self._fault = ""
        self._party = [kind for kind in self._party if kind in self.earshot.catalog.heroes]
        if self._typing:
            self._type(press)
        elif press.action == "confirm":
            self._begin()
        elif press.action == "done":
            self._toggle(self._heroes[self._index].id)
        elif press.action in ("back", "quit"):
            self.earshot.show_title()
        elif press.char.lower() == "s":
            self._typing = True
        else:
            self._index = (self._index + turn_of(press)) % len(self._heroes)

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
            self._fault = f"A party has at most {MAX_PARTY} heroes: let one go first."

    def _begin(self) -> None:
        try:
            seed = parse_seed(self._seed) if self._seed.strip() else random_seed()
        except UsageError as fault:
            self._fault = str(fault)
            return
        catalog, party = self.earshot.catalog, tuple(self._party)
        if not party:
            self._fault = "Take at least one hero."
        elif self._story:
            self.earshot.play(set_up_campaign(seed, catalog, party, self._story.id))
        else:
            self.earshot.play(set_up(seed, catalog, party, self._quest))

    def draw(self, width: int, height: int) -> list[Row]:
        catalog, heroes = self.earshot.catalog, self._heroes
        chosen, sheets = heroes[self._index], [self._sheet(catalog, hero) for hero in heroes]
        # The list keeps one height, which is all that the longest sheet leaves it.
        told = min(max(map(len, sheets)), height - _FRAME - min(_LEAST_LIST, len(heroes)))
        shown = min(len(heroes), height - _FRAME - told)
        first = max(0, min(self._index - shown // 2, len(heroes) - shown))
        seed = self._seed[-40:] + "_" if self._typing else self._seed[-40:] or "random"
        venture = self._story.name if self._story else self._quest.title if self._quest else ""
        advice = text("One to four. The first leads.", FAINT)
        rows = [
            spread(text(f"{venture}: who goes?" if venture else "Who goes down?", STRONG), advice, _WIDTH),
            _scrolled("↑", first),
            *(self._row(catalog, hero, hero is chosen) for hero in heroes[first : first + shown]),
            _scrolled("↓", len(heroes) - first - shown),
            *(sheets[self._index] + [()] * told)[:told],
            text(self._fault, BAD)
            or spread(
                text("Seed: ", FAINT) + text(seed, KEY if self._typing else PLAIN),
                text("Fewer heroes meet fewer monsters." * (len(seed) < 30), FAINT),
                _WIDTH,
            ),
        ]
        hints = [(key_for("confirm"), "done")]
        if not self._typing:
            hints = [
                ("enter", "begin"),
                ("↑↓", "choose"),
                (key_for("done"), "take or leave"),
                ("s", "seed"),
                ("esc", "back"),
            ]
        return screenful(rows, _WIDTH, hints, width, height)

    def _sheet(self, catalog: Catalog, card: Hero) -> list[Row]:
        lines = figure_lines(hero_of(card, catalog, Spawn(card.id, (0, 0))), catalog.rules)
        retinue = [one(catalog.hirelings[kind].name.lower()) for kind in card.retinue]
        lines += [f"Brings {listed(retinue)}"] * bool(retinue)
        rows = [row for line in lines for row in para(line, _WIDTH, indent=2)]
        return [*para(card.text, _WIDTH, Ink("story"))[:2], *rows]

    def _row(self, catalog: Catalog, card: Hero, here: bool) -> Row:
        hero = hero_of(card, catalog, Spawn(card.id, (0, 0)))
        place = f"[{self._party.index(card.id) + 1}]" if card.id in self._party else "[ ]"
        weapons = ", ".join(item.name for item in hero.worn if item.attacks)
        return (
            text("▸ " if here else "  ", KEY)
            + text(place, KEY if card.id in self._party else FAINT)
            + text(f" {card.glyph} ", Ink(card.colour, bold=True))
            + fit(text(card.name, STRONG if here else PLAIN), 11)
            + bar(card.body, card.body, 8, Ink("green"))
            + fit(text(f" {card.body:>2} Body  {save_of(hero, catalog.rules)}", FAINT), 19)
            + fit(text(weapons), 29)
        )


def _scrolled(way: str, hidden: int) -> Row:
    """A rule, which says how many heroes lie beyond it."""
    more = rule(2) + text(f" {way} {hidden} more ", FAINT) if hidden else ()
    return more + rule(_WIDTH - len(more))
