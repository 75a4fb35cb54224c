"""The terms on which a run is played. They decide which other runs its score is ranked with."""

from hashlib import blake2b
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from crawler.catalog.catalog import Catalog
from crawler.catalog.loading import our_content, standard_catalog
from crawler.dungeon.quest import Quest, Setup
from crawler.dungeon.quest_file.reader import read_quest
from crawler.model.encoding import to_data
from crawler.runs.scores.daily_tries import is_given_up, note_played

League = Literal["standard", "daily", "campaign", "custom", "practice"]


class Terms(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    daily: Annotated[str, Meta(pattern=r"\A[0-9-]{0,10}\Z")] = ""
    """The date of a daily delve."""
    practice: bool = False
    changes: tuple[str, ...] = ()
    """How it differs from the game as released. The writer fills this in."""
    digest: str = ""
    """Of its quest file and its own cards, if it has either. The writer fills this in too."""

    @property
    def league(self) -> League:
        if self.practice:
            return "practice"
        if self.changes:
            return "custom"
        return "daily" if self.daily else "standard"


ORDINARY = Terms()


def league_of(setup: Setup, terms: Terms) -> League:
    """A campaign is never ranked with a delve."""
    return "campaign" if setup.story and not terms.practice else terms.league


def _spared(catalog: Catalog) -> set[str]:
    """The settings that its ordeals would have changed, had `--rule` not set them."""
    ours = standard_catalog().at_ordeal(catalog.settings.ordeal).ordeals_in_force
    return {key for card in ours for key in card.rules if key not in catalog.ordeals.get(card.id, card).rules}


def _as_released(catalog: Catalog) -> Catalog:
    """Our own cards, as they would be at that ordeal and with those settings spared."""
    return standard_catalog().at_ordeal(catalog.settings.ordeal).sparing(_spared(catalog))


def changes_in(setup: Setup) -> tuple[str, ...]:
    """An ordeal is no change: it is a part of the game as released."""
    catalog, standard, spared = setup.catalog, _as_released(setup.catalog), _spared(setup.catalog)
    usual, settings = asdict(standard.settings), asdict(catalog.settings)
    changes = [f"{key}={value}" for key, value in settings.items() if value != usual[key] or key in spared]
    if replace(catalog, settings=standard.settings) != standard:
        changes.append("own content")
    if setup.quest.level or setup.quests:
        changes.append("quest file")
    return tuple(changes)


def digest_of(setup: Setup) -> str:
    """It follows from what the files say: not from their names, nor from the cards that they leave alone."""
    standard = asdict(_as_released(setup.catalog))
    own = {
        f"{deck}.{name}": cards.get(name)
        for deck, cards in asdict(setup.catalog).items()
        if deck != "settings"
        for name in cards.keys() | standard[deck].keys()
        if cards.get(name) != standard[deck].get(name)
    }
    quest = setup.quest if setup.quest.level else setup.quests or None
    if not (own or quest):
        return ""
    content = msgspec.msgpack.encode(to_data([quest, sorted(own.items())]))
    return blake2b(content, digest_size=8).hexdigest()


def tutorial_quest() -> Quest:
    return read_quest(our_content() / "quests" / "tutorial.toml", standard_catalog())


def settled(terms: Terms, setup: Setup) -> Terms:
    """The terms of a run that begins now: those that were asked for, with what follows from the setup.

    If it is a rehearsal of a daily delve, the ranked try at that is given up.
    """
    if terms.league != "daily":
        note_played(setup.seed)
    is_tutorial = bool(setup.quest.lessons) and setup.quest.lessons == tutorial_quest().lessons
    practice = terms.practice or is_tutorial
    return replace(terms, practice=practice, changes=changes_in(setup), digest=digest_of(setup))


def in_force(terms: Terms, player: str) -> Terms:
    """A run's file has the terms on which it began, and a ranked try can be given up after that."""
    if terms.daily and is_given_up(terms.daily, player):
        return replace(terms, practice=True)
    return terms
