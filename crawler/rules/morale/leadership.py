"""Rules 11.1, 11.2, 11.7 and 11.8: who is in command, of monsters and of hirelings."""

from crawler.catalog.rule_settings import Rules
from crawler.geometry.squares import Square, distance
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.movement.visibility import sees

COMMAND_RANGE = 6


def commander(scene: Scene) -> Figure | None:
    """The conscious hero with the highest Charisma; of equals, the first in the party's order."""
    heroes = [hero for hero in scene.heroes if hero.side == "hero" and hero.helpless != "unconscious"]
    return max(heroes, key=lambda hero: hero.charisma, default=None)


def commander_of(scene: Scene, rules: Rules, hireling: Figure, at: Square | None = None) -> Figure | None:
    """None if the hireling is out of command where it stands, or would be at another square."""
    leader, at = commander(scene), at or hireling.at
    if leader and (distance(leader.at, at) <= COMMAND_RANGE or sees(scene, rules, leader.at, at)):
        return leader
    return None


def obeys(scene: Scene, rules: Rules, figure: Figure) -> bool:
    """Whether the player may have the moving of it: any hero, and a hireling who stands firm, in command."""
    return figure.side == "hero" or (figure.morale != "routed" and bool(commander_of(scene, rules, figure)))


def is_marshalled(scene: Scene, rules: Rules, figure: Figure, at: Square | None = None) -> bool:
    """Whether it is a hireling under the command of a marshal."""
    leader = commander_of(scene, rules, figure, at) if figure.side == "hireling" else None
    return bool(leader and leader.marshal)


def in_command(scene: Scene, monster: Figure) -> bool:
    """The dungeon commands its monsters wherever they stand, if its leadership is up to them."""
    return scene.leadership >= monster.difficult
