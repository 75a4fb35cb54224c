"""Rules 2.2 and 8.4: stairs, the way out and doors in the floor, which take the whole party."""

from crawler.model.events.reports import Stirred
from crawler.model.events.turns import Ended
from crawler.model.features import Hatch, Stairs
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.helpless import heal
from crawler.rules.encounters.activation import explore_from
from crawler.rules.engine.arrival import arrive, deal, gather
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.engine.turns import end_active_turn, require_own_square
from crawler.rules.movement.contact import stand_down
from crawler.rules.movement.visibility import close_patch


def check_stairs(scene: Scene, hero: Figure) -> None:
    stairs, hatch = scene.ground.find(hero.at, Stairs), scene.ground.find(hero.at, Hatch)
    require((stairs and stairs.way != "up") or (hatch and hatch.found), "There is no way down here.")
    require_own_square(scene, hero)
    require(not hero.helpless, f"{hero.name} is {hero.helpless}.")
    require(not scene.fighting or scene.standoff, "Not with monsters about.")


def take_stairs(game: Game, hero: Figure) -> None:
    end_active_turn(game)
    if (hatch := game.scene.ground.find(hero.at, Hatch)) and hatch.found:
        game.put(hatch.to, Hatch(hero.at, found=True))
        close_patch(game, hatch.to)
        game.emit(Stirred("hatch", hero.at))
        gather(game, hero, hatch.to)
        explore_from(game, hero, False)
    elif game.scene.ground.find(hero.at, Stairs) == Stairs("out"):
        game.emit(Ended("won"))
    else:
        if game.scene.fighting:
            stand_down(game)
        level = deal(game, game.scene.depth + 1)
        gather(game, hero, level.start)
        for other in game.scene.heroes:
            heal(game, other, game.rules.stairs_heal, game.rules.stairs_heal)
        arrive(game, level)
