"""Rule 9.4: the fountain of acid."""

from crawler.board.squares import Square
from crawler.model.events.turns import Acted
from crawler.model.features import Fountain
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.game import Game
from crawler.rules.reach import in_reach
from crawler.rules.refusal import require
from crawler.rules.turns import require_action
from crawler.rules.wounds import hurt

ACID_BODY = 2


def check_drink(scene: Scene, hero: Figure, at: Square) -> None:
    require(scene.ground.find(at, Fountain) and in_reach(hero.at, at), "There is no fountain in reach there.")
    require_action(scene, hero)


def drink(game: Game, hero: Figure) -> None:
    game.emit(Acted(hero.id))
    hurt(game, hero, ACID_BODY, "a mouthful of acid")
