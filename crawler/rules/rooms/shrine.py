"""A shrine: it heals one hero, once."""

from crawler.board.squares import Square
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.rules.game import Game
from crawler.rules.helpless import heal
from crawler.rules.rooms.telling import tell


def pray(game: Game, hero: Figure, at: Square) -> None:
    amount = game.scene.ground.rules[at].number
    game.put(at, Fixture("shrine", spent=True))
    tell(game, "blessed", at, hero)
    heal(game, hero, amount, amount)
