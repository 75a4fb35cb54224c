"""A hero who can be chosen, and all that there is to tell of them."""

from crawler.catalog.cards import Hero
from crawler.catalog.catalog import Catalog
from crawler.model.level import Spawn
from crawler.narration.figures import figure_lines, save_of
from crawler.narration.phrases import capital, listed, one
from crawler.narration.traits import trait_line
from crawler.rules.abilities.manoeuvres import manoeuvres_of
from crawler.rules.encounters.spawning import hero_of
from crawler.ui.core.art.figures import token
from crawler.ui.core.chrome import section
from crawler.ui.core.rows import Row, bar, para, spread, text, wrap
from crawler.ui.core.style import FAINT, GOOD, PLAIN, STRONG, Ink


class Recruit:
    def __init__(self, card: Hero, catalog: Catalog) -> None:
        hero, rules = hero_of(card, catalog, Spawn(card.id, (0, 0))), catalog.rules
        self.card, self.save = card, save_of(hero, rules)
        self._manoeuvres = [
            capital(trait_line(rules, trait.id, of_hero=True)) for trait, _ in manoeuvres_of(rules, hero)
        ]
        self._facts = [line for line in figure_lines(hero, rules) if line not in self._manoeuvres]
        if retinue := [one(catalog.hirelings[kind].name.lower()) for kind in card.retinue]:
            self._facts.append(f"Brings {listed(retinue)}")

    @property
    def manoeuvre_names(self) -> list[str]:
        return [line.partition(":")[0] for line in self._manoeuvres]

    def body(self, width: int, ink: Ink = GOOD) -> Row:
        return bar(self.card.body, self.card.body, min(width, self.card.body), ink)

    def heading(self, width: int) -> Row:
        name = token(self.card.name, self.card.colour) + text(f" {self.card.name}", STRONG)
        return spread(name, self.body(12) + text(f" {self.card.body} Body", FAINT), width)

    def story(self, width: int) -> list[Row]:
        return para(self.card.text, width, Ink("story"))

    def facts(self, width: int) -> list[Row]:
        return [row for line in self._facts for row in _told(line, width, STRONG)]

    def manoeuvres(self, width: int, gap: int = 0) -> list[Row]:
        ink = Ink(self.card.colour, bold=True)
        rows = [row for line in self._manoeuvres for row in (*_told(line, width, ink), *[()] * gap)]
        return [section("Manoeuvres", width), *rows] if rows else []


def _told(line: str, width: int, ink: Ink) -> list[Row]:
    """What comes before a colon is a name, and stands out."""
    name, colon, rest = line.partition(": ")
    return wrap([(f"{name}:", ink), (rest, PLAIN)], width, 2) if colon else para(line, width, indent=2)
