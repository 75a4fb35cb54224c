"""Echoing rooms, muffled rooms, and the clamour of a gong or an alarm."""

from crawler.geometry.squares import Square, distance
from crawler.model.features import Fixture, Hush
from crawler.model.ground import Ground
from crawler.model.state import Scene


def is_muffled(ground: Ground, at: Square) -> bool:
    return bool(ground.rule_at(at, "muffled"))


def is_clamour(ground: Ground, at: Square) -> bool:
    """Whether a noise on this square wakes all who hear it, whatever their ways out."""
    fixture = ground.find(at, Fixture)
    return fixture is not None and fixture.kind in ("gong", "alarm")


def echoes(ground: Ground, at: Square) -> bool:
    """Whether a noise on this square carries through one light barrier more."""
    return bool(ground.rule_at(at, "echo")) or is_clamour(ground, at)


def is_hushed(scene: Scene, at: Square) -> bool:
    """Whether a muffled room or a spell of silence swallows a noise on this square."""
    spells = scene.ground.every(Hush)
    is_silenced = any(distance(at, centre) <= hush.radius for centre, hush in spells)
    return is_silenced or is_muffled(scene.ground, at)
