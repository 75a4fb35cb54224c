"""Rule 3.6: out of contact the party marches in file, and rounds pass by themselves."""

from crawler.board.paths import Steps
from crawler.board.squares import Square, grid_steps
from crawler.model.events.turns import Checkpointed, Marched
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.contact import in_contact
from crawler.rules.game import Game
from crawler.rules.moving import check_way, step, swap
from crawler.rules.refusal import require
from crawler.rules.rounds import end_round
from crawler.rules.turns import require_own_square

CATCH_UP_STEPS = 3
"""A straggler's steps for each of the leader's: enough to pass two friends in the file."""


def check_march(scene: Scene, leader: Figure, to: Square) -> None:
    require(not scene.fighting, "The party cannot march with monsters about.")
    require(leader.movement_score, f"{leader.name} cannot move.")
    check_way(scene, to)
    if scene.active:
        require_own_square(scene, scene.figures[scene.active])


def march(game: Game, leader: Figure, to: Square) -> None:
    scene = game.scene
    if any(hero.movement_score and not hero.movement_left for hero in scene.heroes):
        end_round(game)
        if in_contact(game) or not game.in_play(leader):
            return
    game.emit(Checkpointed())
    followers = [hero for hero in scene.heroes if hero is not leader]
    behind = scene.trail if scene.trail and grid_steps(scene.trail[0], leader.at) == 1 else ()
    trail = (leader.at, *(square for square in behind if square not in (to, leader.at)))[: len(followers)]
    game.emit(Marched(trail))
    if scene.figure_at(to):
        swap(game, leader, to, 1)
        return
    step(game, leader, to)
    # The file closes up even on contact, since all of them step at once; but nobody hurries then.
    for place, follower in enumerate(followers):
        _follow(game, follower, trail[min(place, len(trail) - 1)], 1 if in_contact(game) else CATCH_UP_STEPS)


def _follow(game: Game, follower: Figure, place: Square, steps: int) -> None:
    scene = game.scene
    if not game.in_play(follower) or follower.at == place:
        return
    if grid_steps(follower.at, place) == 1:
        path = [place]
    else:
        path = Steps(scene.ground.board, [follower.at], costs={m.at: 0 for m in scene.monsters}).path_to(
            place
        )
    path = path[: min(steps, follower.movement_left)]
    while path and not scene.is_free(path[-1]):
        path.pop()
    for square in path:
        step(game, follower, square)
