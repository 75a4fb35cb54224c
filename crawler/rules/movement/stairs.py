"""Rules 2.2 and 8.4: stairs, the way out and doors in the floor, which take the whole party."""

from crawler.model.commands import TakeStairs
from crawler.model.events.company import Descended
from crawler.model.events.figures import Recalled
from crawler.model.events.reports import Stirred
from crawler.model.features import Hatch, Stairs
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.helpless import heal
from crawler.rules.encounters.activation import explore_from
from crawler.rules.encounters.spawning import spent_spells
from crawler.rules.engine.arrival import arrive, deal, gather
from crawler.rules.engine.game import Game
from crawler.rules.engine.objectives import win
from crawler.rules.engine.refusal import require
from crawler.rules.engine.turns import end_active_turn, require_own_square
from crawler.rules.movement.contact import stand_down
from crawler.rules.movement.visibility import close_patch
from crawler.rules.noise.alarm import raise_alarm


def check_stairs(scene: Scene, hero: Figure, command: TakeStairs) -> None:
    stairs, hatch = scene.ground.find(hero.at, Stairs), scene.ground.find(hero.at, Hatch)
    require((stairs and stairs.way != "up") or (hatch and hatch.found), "There is no way down here.")
    require(command.route in (None, *(stairs.routes if stairs else ())), "There is no such route from here.")
    require_own_square(scene, hero)
    require(not hero.helpless, f"{hero.name} is {hero.helpless}.")
    require(not scene.fighting or scene.standoff, "Not with monsters about.")


def take_stairs(game: Game, hero: Figure, command: TakeStairs) -> None:
    end_active_turn(game)
    if (hatch := game.scene.ground.find(hero.at, Hatch)) and hatch.found:
        game.put(hero.at, Hatch(hatch.to, found=True, used=True))
        game.put(hatch.to, Hatch(hero.at, found=True, used=True))
        close_patch(game, hatch.to)
        game.emit(Stirred("hatch", hero.at))
        gather(game, hero, hatch.to)
        explore_from(game, hero)
    elif game.scene.ground.find(hero.at, Stairs) == Stairs("out"):
        win(game)
    else:
        _go_down(game, hero, command)


def _go_down(game: Game, hero: Figure, command: TakeStairs) -> None:
    """Rule 14.2. A pause on the stairs gives the level below time to stir."""
    stairs = game.scene.ground.find(hero.at, Stairs)
    routes = stairs.routes if stairs else ()
    if game.scene.fighting:
        stand_down(game)
    game.emit(Descended(route := command.route or next(iter(routes), ""), command.pause))
    level = deal(game, game.scene.depth + 1, route)
    gather(game, hero, level.start, {monster.at for monster in level.standing})
    for other in game.scene.heroes:
        if command.pause == "rest":
            heal(game, other, game.rules.stairs_heal, game.rules.stairs_heal)
        elif command.pause == "study" and (spells := spent_spells(game.catalog, game.run, other)):
            game.emit(Recalled(other.id, spells[: game.rules.stairs_spells]))
    raise_alarm(game, 0 if command.pause == "press" else game.rules.stairs_alarm, "time")
    arrive(game, level)
