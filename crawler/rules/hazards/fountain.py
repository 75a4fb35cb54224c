"""Rule 9.4: the fountain of acid."""

from crawler.geometry.squares import Square
from crawler.model.events.turns import Acted
from crawler.model.features import Fountain
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.reach import in_reach
from crawler.rules.combat.wounds import hurt
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.engine.turns import require_action

ACID_BODY = 2


def check_drink(scene: Scene, hero: Figure, at: Square) -> None:
    require(scene.ground.find(at, Fountain) and in_reach(hero.at, at), "There is no fountain in reach there.")
    require_action(scene, hero)


def drink(game: Game, hero: Figure) -> None:
    game.emit(Acted(hero.id))
    hurt(game, hero, ACID_BODY, "a mouthful of acid")
