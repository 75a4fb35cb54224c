"""A banner: the monsters in its room take heart while it stands, and lose heart once it is torn down."""

from crawler.geometry.squares import Square
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.rules.engine.game import Game
from crawler.rules.rooms.telling import tell


def courage(game: Game, monster: Figure) -> int:
    """What it adds to the monster's morale and rally rolls."""
    ground = game.scene.ground
    if not (rule := ground.rule_at(monster.at, "banner")):
        return 0
    room = game.area_at(monster.at)
    stands = any(ground.find(square, Fixture) == Fixture("banner") for square in room.squares)
    return rule.number if stands else -rule.number


def tear_down(game: Game, hero: Figure, at: Square) -> None:
    game.put(at, Fixture("banner", spent=True))
    tell(game, "banner-torn", at, hero)
