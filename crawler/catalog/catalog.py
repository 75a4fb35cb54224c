"""All the content of one game."""

from functools import cached_property
from typing import Any

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from crawler.catalog.campaign import Field, Hazard, Hireling, Story, Talent, Town
from crawler.catalog.cards import Creature, Hero, Item, Monster, Tables, Theme
from crawler.catalog.relics import Ordeal, Relic, Route, RuleChanges
from crawler.catalog.rooms import Furniture, Shape
from crawler.catalog.rule_settings import Rules, RuleSettings
from crawler.catalog.traits import Trait

MOST_RULES_KEPT = 64
"""Each set of relics has rules of its own, and one catalog may serve thousands of runs."""


class Catalog(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """Cards by id, in the order of their ids, so that a deal never depends on how files were arranged."""

    settings: RuleSettings = field(name="rules")
    items: dict[str, Item]
    heroes: dict[str, Hero]
    monsters: dict[str, Monster]
    furniture: dict[str, Furniture]
    rooms: dict[str, Shape]
    corridors: dict[str, Shape]
    themes: dict[str, Theme]
    spells: dict[str, Item]
    tables: dict[str, Tables]
    hirelings: dict[str, Hireling]
    talents: dict[str, Talent]
    towns: dict[str, Town]
    fields: dict[str, Field]
    hazards: dict[str, Hazard]
    stories: dict[str, Story]
    traits: dict[str, Trait]
    relics: dict[str, Relic]
    routes: dict[str, Route]
    ordeals: dict[str, Ordeal]

    @cached_property
    def rules(self) -> Rules:
        """As a run begins."""
        return self.rules_with((), "")

    def rules_with(self, relics: tuple[str, ...], route: str) -> Rules:
        """The settings, changed by the ordeal, then by the level's route, and then by the party's relics."""
        if (relics, route) not in self._rules:
            if len(self._rules) >= MOST_RULES_KEPT:
                self._rules.clear()
            self._rules[relics, route] = self._changed(relics, route)
        return self._rules[relics, route]

    @property
    def ordeals_in_force(self) -> list[Ordeal]:
        held = (card for card in self.ordeals.values() if card.holds_at(self.settings.ordeal))
        return sorted(held, key=lambda card: card.step)

    def sparing(self, keys: set[str]) -> "Catalog":
        """With the ordeals in force leaving these settings as they are."""
        spared = {
            card.id: replace(card, rules={key: value for key, value in card.rules.items() if key not in keys})
            for card in self.ordeals_in_force
        }
        return replace(self, ordeals=self.ordeals | spared)

    def within(self, own: "OwnCards | None") -> "Catalog":
        """With a quest's own cards and rules. The latest is kept, since every copy of a view asks."""
        if own is None:
            return self
        if self._latest_own[0] != own:
            self._latest_own[:] = own, own.over(self)
        catalog: Catalog = self._latest_own[1]
        return catalog

    @cached_property
    def _latest_own(self) -> list[Any]:
        return [None, None]

    def at_ordeal(self, ordeal: int) -> "Catalog":
        return replace(self, settings=replace(self.settings, ordeal=ordeal))

    @cached_property
    def _rules(self) -> dict[tuple[tuple[str, ...], str], Rules]:
        return {}

    def _changed(self, relics: tuple[str, ...], route: str) -> Rules:
        values, routes = asdict(self.settings), [self.routes[route]] if route else []
        cards: list[Ordeal | Route | Relic] = [*self.ordeals_in_force, *routes]
        for card in (*cards, *(self.relics[relic] for relic in relics)):
            values |= card.rules
        return Rules(
            **values,
            monster_traits=tuple(trait for card in routes for trait in card.traits),
            traits={**self.relics, **self.traits},
            manoeuvres={it.id: it.manoeuvres for it in (*self.hirelings.values(), *self.heroes.values())},
            windups={it.id: it.windup for it in self.monsters.values() if it.windup},
            leaves={it.id: it.leaves for it in self.monsters.values() if it.leaves},
            furniture=self.furniture,
        )

    @property
    def common_loot(self) -> list[Item]:
        """The deck from which levels hide things, unshuffled."""
        return [item for item in self.items.values() for _ in range(item.common)]

    def lairs_of(self, foe: str) -> list[Shape]:
        """The rooms that are this named foe's own."""
        return [room for room in self.rooms.values() if room.foe == foe]

    def companion(self, kind: str) -> Hero:
        """The card of a hero or a hireling."""
        return self.heroes.get(kind) or self.hirelings[kind]

    def creature(self, kind: str) -> Creature:
        return self.monsters.get(kind) or self.companion(kind)


class OwnCards(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Those that a quest file brings with it, and its rules."""

    items: dict[str, Item] = field(default_factory=dict)
    heroes: dict[str, Hero] = field(default_factory=dict)
    hirelings: dict[str, Hireling] = field(default_factory=dict)
    monsters: dict[str, Monster] = field(default_factory=dict)
    furniture: dict[str, Furniture] = field(default_factory=dict)
    themes: dict[str, Theme] = field(default_factory=dict)
    spells: dict[str, Item] = field(default_factory=dict)
    tables: dict[str, Tables] = field(default_factory=dict)
    traits: dict[str, Trait] = field(default_factory=dict)
    rules: RuleChanges = field(default_factory=dict)

    def over(self, catalog: Catalog) -> Catalog:
        decks = {deck: getattr(catalog, deck) | getattr(self, deck) for deck in OWN_DECKS}
        ordered = {deck: dict(sorted(cards.items())) for deck, cards in decks.items()}
        return replace(catalog, settings=replace(catalog.settings, **self.rules), **ordered)

    def new_to(self, catalog: Catalog) -> "OwnCards":
        """Those of the cards that replace none."""
        decks: dict[str, Any] = {
            deck: {
                key: card for key, card in getattr(self, deck).items() if key not in getattr(catalog, deck)
            }
            for deck in OWN_DECKS
        }
        return OwnCards(**decks)


OWN_DECKS = tuple(name for name in OwnCards.__struct_fields__ if name != "rules")
