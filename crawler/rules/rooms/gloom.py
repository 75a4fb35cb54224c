"""Gloom: smoke, steam or spores, which no shot crosses far."""

from crawler.geometry.squares import Square, distance
from crawler.model.ground import Ground


def spoils_shot(ground: Ground, shooter: Square, target: Square) -> bool:
    """Whether either stands in gloom, too far from the other."""
    for square in (shooter, target):
        if (rule := ground.rule_at(square, "gloom")) and distance(shooter, target) > rule.number:
            return True
    return False
