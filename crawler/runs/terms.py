"""The terms on which a run is played. They decide which other runs its score is ranked with."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from crawler.catalog.catalog import Catalog
from crawler.catalog.loading import load_catalog
from crawler.dungeon.quest import Setup

League = Literal["standard", "daily", "campaign", "custom", "practice"]


class Terms(Struct, frozen=True, omit_defaults=True):
    daily: Annotated[str, Meta(pattern=r"\A[0-9-]{0,10}\Z")] = ""
    """The date of a daily delve."""
    practice: bool = False
    changes: tuple[str, ...] = ()
    """How it differs from the game as released. The journal fills this in."""

    @property
    def league(self) -> League:
        if self.practice:
            return "practice"
        return "custom" if self.changes else "daily" if self.daily else "standard"


ORDINARY = Terms()


def league_of(setup: Setup, terms: Terms) -> League:
    """A campaign is never ranked with a delve."""
    return "campaign" if setup.story and not terms.practice else terms.league


@cache
def standard_catalog() -> Catalog:
    return load_catalog()


def changes_in(setup: Setup) -> tuple[str, ...]:
    standard, catalog = standard_catalog(), setup.catalog
    usual = asdict(standard.rules)
    changes = [f"{key}={value}" for key, value in asdict(catalog.rules).items() if value != usual[key]]
    if replace(catalog, rules=standard.rules) != standard:
        changes.append("own content")
    if setup.quest.level:
        changes.append("quest file")
    return tuple(changes)


def settled(terms: Terms, setup: Setup) -> Terms:
    """The terms that were asked for, with what follows from the setup."""
    return replace(terms, changes=changes_in(setup))
