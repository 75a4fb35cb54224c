"""Rule 3.6: out of contact the party marches in file, and rounds pass by themselves."""

from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square, grid_steps, straight_line
from crawler.model.events.turns import Checkpointed, Marched
from crawler.model.features import Pit
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.engine.rounds import end_round
from crawler.rules.engine.turns import require_own_square, step_back
from crawler.rules.movement.contact import in_contact
from crawler.rules.movement.steps import check_way, step, swap
from crawler.rules.movement.terrain import hero_costs, step_cost

CATCH_UP_STEPS = 3
"""A straggler's steps for each of the leader's: enough to pass two friends in the file."""
_NEAR_STEPS = 8
"""A follower's place is seldom farther, so the whole level is seldom searched."""


def check_march(scene: Scene, leader: Figure, to: Square) -> None:
    require(not scene.fighting, "The party cannot march with monsters about.")
    require(leader.movement_score, f"{leader.name} cannot move.")
    check_way(scene, to)
    if scene.active:
        require_own_square(scene, scene.figures[scene.active])


def march(game: Game, leader: Figure, to: Square) -> None:
    scene = game.scene
    cost = step_cost(scene.ground, leader, leader.at, to)
    if leader.movement_left < cost or any(
        not hero.movement_left and hero.movement_score for hero in scene.heroes
    ):
        end_round(game)
        if in_contact(game) or not game.in_play(leader) or to not in scene.ground.board.walkable:
            return
    game.emit(Checkpointed())
    followers = [hero for hero in scene.heroes if hero is not leader]
    behind = scene.trail if scene.trail and grid_steps(scene.trail[0], leader.at) == 1 else ()
    trail = (leader.at, *(square for square in behind if square not in (to, leader.at)))[: len(followers)]
    game.emit(Marched(trail))
    if scene.figure_at(to) and not scene.ground.find(to, Pit):
        swap(game, leader, to, cost)
    elif step(game, leader, to):
        # The file closes up even on contact, since all of them step at once; but nobody hurries then.
        steps = 1 if in_contact(game) else CATCH_UP_STEPS
        for place, hero in enumerate(followers):
            if not _follow(game, hero, trail[min(place, len(trail) - 1)], steps):
                break


def _follow(game: Game, follower: Figure, place: Square, steps: int) -> bool:
    """False if that set off a trap."""
    scene, ground = game.scene, game.scene.ground
    if follower.at == place or not game.in_play(follower) or not (movement := follower.movement_left):
        return True
    path, here = [], follower.at
    for square in _way_to_place(scene, here, place)[:steps]:
        movement -= step_cost(ground, follower, here, square)
        if movement < 0:
            break
        path.append(here := square)
    while path and not (scene.is_free(path[-1]) or ground.find(path[-1], Pit)):
        path.pop()
    for square in path:
        # A step onto a junction can set an ambush down on the rest of the way.
        if square in [monster.at for monster in scene.monsters]:
            step_back(game, follower)
            break
        if not step(game, follower, square):
            return False
    return True


def _way_to_place(scene: Scene, start: Square, place: Square) -> list[Square]:
    ground = scene.ground
    if grid_steps(start, place) == 1 and place not in ground.features:
        return [place]
    costs = hero_costs(ground) | {monster.at: 0 for monster in scene.monsters}
    # A clear, straight line is the one shortest way, and mostly saves the search.
    line = straight_line(start, place)
    if line and all(sq not in costs and ground.board.is_clear(sq) for sq in line):
        return line
    near = Steps(ground.board, [start], costs=costs, limit=_NEAR_STEPS)
    return near.path_to(place) or Steps(ground.board, [start], costs=costs).path_to(place)
