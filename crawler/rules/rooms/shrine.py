"""A shrine: it heals one hero, once."""

from crawler.geometry.squares import Square
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.rules.combat.helpless import heal
from crawler.rules.engine.game import Game
from crawler.rules.rooms.telling import tell


def pray(game: Game, hero: Figure, at: Square) -> None:
    amount = game.scene.ground.rules[at].number
    game.put(at, Fixture("shrine", spent=True))
    tell(game, "blessed", at, hero)
    heal(game, hero, amount, amount)
