"""Sentries: a room's monsters watch its doors, and are aware without a roll."""

from crawler.model.features import Concealed, Hatch
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.model.level import Marker


def is_unexpected(ground: Ground, hero: Figure) -> bool:
    """Whether the hero has come in by a secret door, in the wall or in the floor."""
    return bool(ground.find(hero.at, Concealed) or ground.find(hero.at, Hatch))


def are_watching(ground: Ground, marker: Marker, hero: Figure) -> bool:
    return bool(ground.rule_at(marker.at, "sentries")) and not is_unexpected(ground, hero)
