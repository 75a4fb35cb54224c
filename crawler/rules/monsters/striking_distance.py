"""Rule 10.4: striking distance, the squares that a hero could move to and hit in melee in one turn."""

from collections import Counter

from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square, around
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.movement.terrain import monster_costs


def strikers(scene: Scene, monster: Figure) -> Counter[Square]:
    """For each square, how many heroes could move and hit the monster there in one turn."""
    costs = monster_costs(scene.ground) | {other.at: 0 for other in scene.monsters if other is not monster}
    count: Counter[Square] = Counter()
    for hero in (hero for hero in scene.heroes if hero.helpless in (None, "prone")):
        stands = Steps(scene.ground.board, [hero.at], costs=costs, limit=hero.movement_score).reached()
        count.update({square for stand in stands for square in around(stand)})
    return count
