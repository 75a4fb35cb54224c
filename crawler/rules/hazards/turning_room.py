"""Rule 9.5: the room that makes a quarter turn to the right, exits and all."""

from math import isqrt

from crawler.geometry.areas import Area
from crawler.geometry.grid import DOORS, FLOORS, Tile
from crawler.geometry.paths import FAR, Steps
from crawler.geometry.squares import Square, around, beside, beyond, grid_steps
from crawler.model import features as on
from crawler.model.events.ground import Furnished, Retiled
from crawler.model.events.reports import Stirred
from crawler.model.events.turns import Acted, Marched, Shifted, Unchecked
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.reach import in_reach
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.engine.turns import require_action
from crawler.rules.movement.terrain import is_sound
from crawler.rules.movement.visibility import look, refresh, reveal_area

_ANCHORS = (on.Stairs, on.Hatch, on.Clue, on.Patch, on.Magma, on.Ceiling, on.Winch, on.Arch, on.Note)
"""What ties a room to the rest of the level."""
_ON_DOORS = (on.Lock, on.Trap, on.Suspicious, on.Concealed)
_LOST_WITH_DOORS = (*_ON_DOORS, on.BlindDoor, on.Overheard, on.Swung, on.Wedge, on.Swept, on.Trail)


def _walls(room: Area) -> dict[Square, Square]:
    """Each section of wall, with the square behind it."""
    floor = set(room.squares)
    return {
        side: beyond(square, side) for square in room.squares for side in beside(square) if side not in floor
    }


def can_turn(game: Game, room: Area) -> bool:
    """Square rooms only, and of those only one that stands free."""
    side, ground = isqrt(len(room.squares)), game.scene.ground
    (left, top), (right, bottom) = room.squares[0], room.squares[-1]
    box = tuple((x, y) for y in range(top, bottom + 1) for x in range(left, right + 1))
    squares = (*room.squares, *_walls(room))
    anchored = any(
        isinstance(feature, _ANCHORS) for square in squares for feature in ground.features.get(square, ())
    )
    pointed_at = any(set(clue.patch).intersection(squares) for _, clue in ground.every(on.Clue))
    # A quest's triggers and a large piece of furniture are tied to their squares too.
    anchored |= bool(game.secrets.triggers) or any(len(ground.piece_at(square)) > 1 for square in squares)
    anchored |= any(lock.firm for square, lock in ground.every(on.Lock) if square in squares)
    is_square = room.kind == "room" and room.squares == box and right - left == bottom - top == side - 1
    return is_square and min(left, top) > 0 and not (anchored or pointed_at) and _has_room(game, room)


def check_winch(scene: Scene, hero: Figure, at: Square) -> None:
    require(in_reach(hero.at, at), "There is no winch in reach there.")
    require_action(scene, hero)


def wind(game: Game, hero: Figure, winch: Square) -> None:
    game.emit(Acted(hero.id))
    turn(game, game.area_at(winch), winch)


def turn(game: Game, room: Area, winch: Square) -> None:
    """Doors slam as it turns, and whoever stands in one is pulled inside. The winch is at that square."""
    scene, ground, walls = game.scene, game.scene.ground, _walls(room)
    (left, top), (right, _) = room.squares[0], room.squares[-1]
    if not _has_room(game, room):
        return

    def turned(square: Square) -> Square:
        return right - (square[1] - top), top + (square[0] - left)

    for figure in [figure for figure in scene.figures.values() if figure.at in walls]:
        game.emit(
            Shifted(figure.id, min(_free(game, room), key=lambda square: grid_steps(square, figure.at)))
        )
    old = ground.find(winch, on.Winch) or on.Winch(
        0, tuple(wall for wall in walls if ground.board[wall] in (Tile.OPEN, Tile.CLOSED))
    )
    game.put(winch, on.Winch((old.turns + 1) % 4, old.home))
    game.emit(Stirred("room-turned", winch))
    floor = {turned(square): ground.features.get(square, ()) for square in room.squares}
    for square, features in floor.items():
        if features != ground.features.get(square, ()):
            game.emit(Furnished(square, features))
    _move_doors(game, walls, {turned(wall): wall for wall in walls})
    for figure in [figure for figure in scene.figures.values() if figure.at in floor]:
        game.emit(Shifted(figure.id, turned(figure.at)))
    game.emit(Unchecked(tuple(sorted(scene.checked.intersection((*floor, *walls))))))
    game.emit(Marched(()))
    if any(hero.at in floor for hero in scene.heroes):
        reveal_area(game, room.id)
    refresh(game, (*floor, *walls))
    look(game)


def _move_doors(game: Game, walls: dict[Square, Square], came_from: dict[Square, Square]) -> None:
    ground, doors = game.scene.ground, {}
    for wall, old in came_from.items():
        blind = ground.find(old, on.BlindDoor)
        if blind or ground.board[old] in DOORS:
            kept = tuple(
                feature for feature in ground.features.get(old, ()) if isinstance(feature, _ON_DOORS)
            )
            doors[wall] = ground.board[old] is Tile.SECRET or bool(blind and blind.secret), kept
    for wall, behind in walls.items():
        if wall in doors or ground.board[wall] in DOORS or ground.find(wall, on.BlindDoor):
            secret, kept = doors.get(wall, (False, ()))
            leads_on = wall in doors and ground.board[behind] in FLOORS
            blind_door = (on.BlindDoor(secret),) if wall in doors and not leads_on else ()
            game.emit(Retiled(wall, (Tile.SECRET if secret else Tile.CLOSED) if leads_on else Tile.ROCK))
            game.emit(Furnished(wall, (*ground.without(wall, *_LOST_WITH_DOORS), *kept, *blind_door)))


def grind_back(game: Game) -> None:
    """A turned room whose winch no hero can get at turns on by itself, so that it seals nobody in or out."""
    ground = game.scene.ground
    for square, winch in sorted(ground.every(on.Winch)):
        if winch.turns and not any(ground.every(on.Magma)):
            steps = Steps(ground.board, [hero.at for hero in game.scene.heroes], doors=True, dark=True)
            room = game.area_at(square)
            if all(steps[near] == FAR for near in around(square)):
                turn(game, room, square)


def _free(game: Game, room: Area) -> list[Square]:
    return [
        square
        for square in room.squares
        if game.scene.is_free(square) and is_sound(game.scene.ground, square)
    ]


def _has_room(game: Game, room: Area) -> bool:
    walls = _walls(room)
    return sum(figure.at in walls for figure in game.scene.figures.values()) <= len(_free(game, room))
