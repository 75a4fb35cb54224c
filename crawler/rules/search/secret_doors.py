"""Rule 8.3: walking along a wall in search of secret doors."""

from crawler.catalog.rule_settings import Rules
from crawler.geometry.grid import Tile
from crawler.geometry.squares import OFFSETS, Square, toward
from crawler.model.commands import SearchDoors
from crawler.model.events.reports import Searched
from crawler.model.features import Swept
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.engine.turns import cut_short, end_active_turn, require_movement
from crawler.rules.movement.steps import step
from crawler.rules.movement.terrain import is_sound, step_cost
from crawler.rules.search.searching import require_search, uncover_door


def sweep_squares(scene: Scene, hero: Figure, command: SearchDoors) -> list[Square]:
    """Where the hero stands to search each section: one for each point of movement, while the wall lasts."""
    ground, squares, movement = scene.ground, [hero.at], hero.movement_left - 1
    while True:
        ahead = toward(squares[-1], command.along)
        movement -= step_cost(ground, hero, squares[-1], ahead)
        wall, other = toward(ahead, command.dir), scene.figure_at(ahead)
        is_floor = is_sound(ground, ahead) and ground.board[ahead] in (Tile.ROOM, Tile.CORRIDOR)
        is_wall = wall not in ground.board.walkable and ground.board[wall] in (Tile.ROCK, Tile.SECRET)
        is_open = is_floor and not (other and other.is_monster)
        if movement < 0 or not is_open or not (is_wall or wall in ground.board.doors):
            break
        squares.append(ahead)
    while scene.figure_at(squares[-1], besides=hero) and len(squares) > 1:
        squares.pop()
    return squares


def check_doors(scene: Scene, rules: Rules, hero: Figure, command: SearchDoors) -> None:
    wall = toward(hero.at, command.dir)
    require(
        scene.ground.board[wall] in (Tile.ROCK, Tile.SECRET) and min(wall) >= 0,
        "There is no wall on that side.",
    )
    (x, y), (dx, dy) = OFFSETS[command.dir], OFFSETS[command.along]
    require(x * dx + y * dy == 0, "That way does not run along the wall.")
    require_search(scene, rules, hero)
    require_movement(hero, 1)


def search_doors(game: Game, hero: Figure, command: SearchDoors) -> None:
    ground, found = game.scene.ground, False
    for square in sweep_squares(game.scene, hero, command):
        if square != hero.at and not step(game, hero, square):
            # A trap on the way ends the turn.
            cut_short(game, hero)
            return
        if ground.board[wall := toward(square, command.dir)] is Tile.SECRET:
            uncover_door(game, hero, wall)
            found = True
        elif ground.board[wall] is Tile.ROCK:
            game.put(wall, Swept())
        if game.secrets.interruption or game.secrets.sighted.intersection(game.scene.figures):
            break
    if not found:
        game.emit(Searched(hero.id, "wall", "nothing", toward(hero.at, command.dir)))
    end_active_turn(game)
