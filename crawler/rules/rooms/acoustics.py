"""Echoing rooms, muffled rooms, and the clamour of a gong or an alarm."""

from crawler.geometry.squares import Square
from crawler.model.features import Fixture
from crawler.model.ground import Ground


def is_muffled(ground: Ground, at: Square) -> bool:
    return bool(ground.rule_at(at, "muffled"))


def is_clamour(ground: Ground, at: Square) -> bool:
    """Whether a noise on this square wakes all who hear it, whatever their ways out."""
    fixture = ground.find(at, Fixture)
    return fixture is not None and fixture.kind in ("gong", "alarm")


def echoes(ground: Ground, at: Square) -> bool:
    """Whether a noise on this square carries through one light barrier more."""
    return bool(ground.rule_at(at, "echo")) or is_clamour(ground, at)
