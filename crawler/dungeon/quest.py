"""A quest, and the setup from which a run follows."""

import secrets

from msgspec import Struct

from crawler.catalog.catalog import Catalog
from crawler.catalog.faults import BadCall, unknown
from crawler.model.dice import Dice
from crawler.model.level import Level, Muster
from crawler.model.state import Objective

MAX_PARTY = 4
DEFAULT_PARTY = ("knight", "dwarf", "ranger", "wizard")


class Quest(Struct, frozen=True, omit_defaults=True):
    title: str
    theme: str
    objective: Objective
    text: str = ""
    foe: str = ""
    """The kind of the named foe, in a dealt quest."""
    level: Level | None = None
    """That of a quest file. Without one, levels are dealt."""
    heroes: tuple[Muster, ...] = ()
    """A fixed party."""


class Setup(Struct, frozen=True):
    """With the player's commands, this decides everything."""

    seed: int
    party: tuple[str, ...]
    quest: Quest
    catalog: Catalog


def random_seed() -> int:
    """Short enough to read out to a friend."""
    return secrets.randbelow(1_000_000_000)


def deal_quest(seed: int, catalog: Catalog) -> Quest:
    dice = Dice(seed, "quest")
    theme = dice.pick(list(catalog.themes.values()))
    foe = catalog.monsters[dice.pick(theme.foes)]
    return Quest(dice.pick(theme.titles), theme.id, Objective("slay", foe.name), foe.text, foe.id)


def set_up(seed: int, catalog: Catalog, party: tuple[str, ...] = (), quest: Quest | None = None) -> Setup:
    quest = quest or deal_quest(seed, catalog)
    fixed = tuple(hero.kind for hero in quest.heroes)
    if fixed and party and party != fixed:
        raise BadCall(f"--party: this quest brings its own party ({','.join(fixed)})")
    if len(party) > MAX_PARTY:
        raise BadCall(f"--party: a party has 1 to {MAX_PARTY} heroes, not {len(party)}")
    for kind in party:
        if kind not in catalog.heroes:
            raise BadCall(f"--party: {unknown('hero', kind, catalog.heroes)}")
    return Setup(seed, fixed or party or DEFAULT_PARTY, quest, catalog)
