"""A quest, and the setup from which a run follows."""

import secrets
from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from crawler.catalog.campaign import DEFAULT_STORY, QuestOffer, Story
from crawler.catalog.cards import Gold, LongProse, Result, TomlTable
from crawler.catalog.catalog import Catalog, OwnCards
from crawler.catalog.errors import UsageError, unknown
from crawler.dungeon.quest_file.lessons import Lesson
from crawler.model.dice import Dice
from crawler.model.level import Level, Spawn
from crawler.model.objective import Objective, ObjectiveKind

MAX_PARTY = 4
DEFAULT_PARTY = ("knight", "dwarf", "ranger", "wizard")


class Reward(TomlTable, frozen=True):
    """What winning a quest file brings."""

    gold: Gold = 0
    items: Annotated[tuple[str, ...], Meta(max_length=50)] = ()
    text: LongProse = ""


class Quest(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    title: str
    theme: str
    objective: Objective
    text: str = ""
    foe: str = ""
    """The kind of the named foe, in a dealt quest."""
    prize: str = ""
    """The item to carry out, in a dealt quest."""
    leadership: int = 1
    """The dungeon's level, at the first depth."""
    level: Level | None = None
    """The first of a quest file. Without one, levels are dealt."""
    heroes: tuple[Spawn, ...] = ()
    """A fixed party."""
    cards: OwnCards | None = None
    lessons: tuple[Lesson, ...] = ()
    hirelings: tuple[Spawn, ...] = ()
    below: tuple[Level, ...] = ()
    """The other levels of a quest file."""
    reward: Reward | None = None
    wandering: Result | None = None
    """It takes the place of the whole wandering table."""

    @property
    def levels(self) -> tuple[Level, ...]:
        """Those that are written."""
        return (self.level, *self.below) if self.level else ()

    @property
    def rank(self) -> int:
        """How far the level of a dealt dungeon lies above the first. What a file writes is not scaled."""
        return 0 if self.level else self.leadership - 1


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """With the player's commands, this decides everything."""

    seed: int
    party: tuple[str, ...]
    quest: Quest
    catalog: Catalog
    story: str = ""
    """That of a campaign, whose `quest` is then only the first that it offers."""
    quests: dict[str, Quest] = field(default_factory=dict)
    """The quest files that the story names, by those names."""


def random_seed() -> int:
    """Short enough to read out to a friend."""
    return secrets.randbelow(1_000_000_000)


def deal_quest(seed: int, catalog: Catalog) -> Quest:
    dice = Dice(seed, "quest")
    theme = dice.pick(list(catalog.themes.values()))
    foe, title = catalog.monsters[dice.pick(theme.foes)], dice.pick(theme.titles)
    # The mean of two rolls, rounded up, so that a delve of the fewest levels is the rare one.
    low, high = catalog.rules.levels_min, catalog.rules.levels_max
    depth = (dice.between(low, high) + dice.between(low, high) + 1) // 2
    prizes = {"steal": theme.prizes, "rescue": theme.captives}
    aims: tuple[ObjectiveKind, ...] = ("slay", "slay", "steal", "rescue", "escape")
    aim = dice.pick([aim for aim in aims if prizes.get(aim, True)])
    if aim in prizes:
        prize = catalog.items[dice.pick(prizes[aim])]
        return Quest(title, theme.id, Objective(aim, prize.name, depth), prize.text, foe.id, prize.id)
    if aim == "escape":
        text = f"The only road across runs under the hill, and {foe.name} keeps the far gate."
        return Quest(title, theme.id, Objective(aim, "", depth), text, foe.id)
    return Quest(title, theme.id, Objective(aim, foe.name, depth), foe.text, foe.id)


def set_up(seed: int, catalog: Catalog, party: tuple[str, ...] = (), quest: Quest | None = None) -> Setup:
    quest = quest or deal_quest(seed, catalog)
    catalog = quest.cards.over(catalog) if quest.cards else catalog
    fixed = tuple(hero.kind for hero in quest.heroes)
    if fixed and party and party != fixed:
        raise UsageError(f"--party: this quest brings its own party ({','.join(fixed)})")
    if len(party) > MAX_PARTY:
        raise UsageError(f"--party: a party has 1 to {MAX_PARTY} heroes, not {len(party)}")
    for kind in party:
        if kind not in catalog.heroes:
            raise UsageError(f"--party: {unknown('hero', kind, catalog.heroes)}")
    return Setup(seed, fixed or party or DEFAULT_PARTY, quest, catalog)


def quest_of(offer: QuestOffer, catalog: Catalog) -> Quest:
    about = catalog.items[offer.prize] if offer.prize else catalog.monsters[offer.foe]
    objective = Objective(offer.aim, "" if offer.aim == "escape" else about.name, offer.depth)
    return Quest(offer.name, offer.theme, objective, "", offer.foe, offer.prize or "", offer.level)


def story_named(story: str, catalog: Catalog) -> Story:
    if (story := story or DEFAULT_STORY) not in catalog.stories:
        raise UsageError(f"--campaign: {unknown('story', story, catalog.stories)}")
    return catalog.stories[story]


def set_up_campaign(
    seed: int,
    catalog: Catalog,
    party: tuple[str, ...] = (),
    story: str = "",
    quests: Mapping[str, Quest] | None = None,
) -> Setup:
    """`quests` are the files that the story names.

    Their new cards are there for the whole campaign, since the party remembers them and may carry them off.
    """
    card, files = story_named(story, catalog), dict(quests or {})
    for quest in files.values():
        catalog = quest.cards.new_to(catalog).over(catalog) if quest.cards else catalog
    offer = card.chapters[0].quests[0]
    first = files[offer.file] if offer.file else quest_of(offer, catalog)
    outline = Quest(first.title, first.theme, first.objective) if offer.file else first
    return replace(set_up(seed, catalog, party, outline), story=card.id, quests=files)
