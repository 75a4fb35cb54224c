"""Rules 3.3 and 3.5: steps, swaps, and the step that opens a door."""

from crawler.catalog.rule_settings import Rules
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, toward
from crawler.model.commands import Swap
from crawler.model.events.ground import DoorOpened
from crawler.model.events.turns import Stepped
from crawler.model.features import Lock, Pit
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.fighting import opportunity_attacks
from crawler.rules.combat.reach import provoked_by_step
from crawler.rules.encounters.activation import explore_from
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require
from crawler.rules.engine.turns import require_movement, require_own_square
from crawler.rules.hazards.traps import meet_door_trap, spring_floor_trap
from crawler.rules.movement.doors import require_yielding
from crawler.rules.movement.terrain import step_cost
from crawler.rules.movement.visibility import look, look_for_monsters


def check_way(scene: Scene, to: Square) -> None:
    """Whether a hero could enter this square at all."""
    board = scene.ground.board
    if to not in board.walkable:
        raise Refused("There is a wall in the way." if board[to] is Tile.ROCK else "Something is in the way.")
    require_yielding(scene, to)
    require(not scene.ground.find(to, Lock), "It is locked: pick it quietly, or force it loudly.")
    if (other := scene.figure_at(to)) and other.is_monster:
        raise Refused(f"{other.name} is in the way.")


def check_step(scene: Scene, hero: Figure, to: Square) -> None:
    check_way(scene, to)
    cost = step_cost(scene.ground, hero, hero.at, to)
    require_movement(hero, cost)
    if scene.ground.board[to] is Tile.CLOSED:
        require_own_square(scene, hero)
    if scene.figure_at(to) and not scene.ground.find(to, Pit):
        require(hero.movement_left > cost, f"{hero.name} has too little movement left to get past.")


def step(game: Game, figure: Figure, to: Square, cost: int | None = None, wary: bool = False) -> bool:
    """One step by anyone, with all that it sets off, unless `wary` of a trap. False if the move must stop."""
    ground = game.scene.ground
    opportunity_attacks(game, provoked_by_step(game.scene, game.rules, figure, to), figure)
    if figure.helpless:
        return False
    opens = ground.board[to] is Tile.CLOSED
    if opens and not figure.is_monster and game.in_play(figure):
        meet_door_trap(game, figure, to)
    if not game.in_play(figure):
        return False
    if opens:
        game.emit(DoorOpened(figure.id, to))
    game.emit(Stepped(figure.id, to, cost or step_cost(ground, figure, figure.at, to)))
    if figure.is_monster:
        if opens:
            look(game)
        else:
            look_for_monsters(game)
        # Monsters know their own traps.
        return True
    explore_from(game, figure, opens)
    return wary or not spring_floor_trap(game, figure)


def check_swap(scene: Scene, rules: Rules, hero: Figure, command: Swap) -> None:
    friend = scene.figure_at(toward(hero.at, command.dir))
    if friend is None or friend.is_monster:
        raise Refused("There is no friend there to swap with.")
    require_own_square(scene, hero)
    require_own_square(scene, friend)
    costs = step_cost(scene.ground, hero, hero.at, friend.at), scene.ground.mire.get(hero.at, 1)
    require(max(costs) == 1, "Nobody can swap places while climbing or wading.")
    require_movement(hero, rules.swap_cost)
    require_movement(friend, rules.swap_cost)


def swap(game: Game, hero: Figure, to: Square, cost: int) -> None:
    """Trading places provokes nothing."""
    friend = game.scene.figure_at(to)
    assert friend
    game.emit(Stepped(friend.id, hero.at, cost))
    game.emit(Stepped(hero.id, to, cost))
