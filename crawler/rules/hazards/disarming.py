"""Rules 8.7 and 8.8: disarming a trap, and jumping one."""

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, beside, beyond
from crawler.model.events.reports import Jumped
from crawler.model.events.turns import Acted
from crawler.model.features import Lock, Pit, Suspicious
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.model.state import Scene
from crawler.rules.combat.reach import in_reach
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.engine.turns import require_action, require_movement
from crawler.rules.hazards.traps import fall_into_pit, spring_floor_trap, try_to_disarm
from crawler.rules.movement.steps import step
from crawler.rules.movement.terrain import step_cost

JUMP_COST = 2


def is_underfoot(ground: Ground, square: Square) -> bool:
    """Whether a trap there is in the floor, rather than on an object or a door."""
    return square in ground.board.walkable and square not in ground.board.doors


def check_disarm(scene: Scene, hero: Figure, at: Square) -> None:
    require(scene.ground.find(at, Suspicious), "There is nothing suspicious there.")
    require_action(scene, hero)
    if not is_underfoot(scene.ground, at):
        require(in_reach(hero.at, at), "That is out of reach.")
    elif at != hero.at:
        require(at in beside(hero.at) and scene.is_free(at), f"{hero.name} must be able to step onto it.")
        require_movement(hero, step_cost(scene.ground, hero, hero.at, at))


def disarm(game: Game, hero: Figure, at: Square) -> None:
    """Stepping onto the square to disarm it does not set it off."""
    if at == hero.at or not is_underfoot(game.scene.ground, at) or step(game, hero, at, wary=True):
        game.emit(Acted(hero.id))
        try_to_disarm(game, hero, at)


def check_jump(scene: Scene, hero: Figure, over: Square) -> None:
    ground, landing = scene.ground, beyond(hero.at, over)
    is_gap = ground.find(over, Suspicious) or ground.find(over, Pit)
    require(is_gap and is_underfoot(ground, over), "There is no pit or suspicious square to jump there.")
    require(not ground.find(hero.at, Pit), "Nobody can jump from the bottom of a pit.")
    below = scene.figure_at(over)
    require(not below or (ground.find(over, Pit) and not below.is_monster), "Somebody is in the way.")
    is_clear = ground.board[landing] is not Tile.CLOSED and not ground.find(landing, Lock)
    require(scene.is_free(landing) and is_clear, "There is no free square straight beyond it.")
    require(not ground.find(landing, Pit), "There is only another pit beyond it.")
    require_movement(hero, JUMP_COST)


def jump(game: Game, hero: Figure, over: Square) -> None:
    """A shield clears it; a skull lands the hero on it."""
    landing, (face,) = beyond(hero.at, over), game.dice.combat(1)
    game.emit(Jumped(hero.id, face))
    if face != "skull":
        step(game, hero, landing, JUMP_COST)
    elif step(game, hero, over, JUMP_COST, wary=True):
        if game.scene.ground.find(over, Pit):
            fall_into_pit(game, hero)
        else:
            spring_floor_trap(game, hero)
