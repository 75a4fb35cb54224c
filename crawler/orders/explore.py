"""Exploring until something matters."""

from collections.abc import Collection

from crawler.geometry.grid import Tile
from crawler.geometry.paths import FAR, Steps
from crawler.geometry.sight import seen_from
from crawler.geometry.squares import Square, beside, reading_order
from crawler.model.features import (
    Arch,
    Feature,
    Fixture,
    Furnishing,
    Lock,
    Note,
    Overheard,
    Patch,
    Pile,
    Reliquary,
    Stairs,
    Suspicious,
    Wedge,
)
from crawler.model.figure import Figure
from crawler.orders.searches import nearest_first, place_of
from crawler.orders.travel import Order, march_along, walking
from crawler.rules.combat.loot import has_loot
from crawler.rules.engine.objectives import carries_prize
from crawler.rules.movement.doors import has_key
from crawler.view.doors import hides_something, is_unentered
from crawler.view.view import View

DOOR_DELAY, UNSEEN_DELAY, LOCK_DELAY = 10, 8, 1000
"""In steps. A room is looked round before its doors are tried, and those in sight before those behind."""


def is_frontier(view: View, square: Square) -> bool:
    """Whether going to this square of the chart would show something new."""
    board = view.scene.ground.board
    tile = board.tiles[square]
    if tile is Tile.CLOSED:
        return hides_something(board, square)
    return tile is Tile.DARK or any(side not in board.tiles and min(side) >= 0 for side in beside(square))


def is_barred(view: View, hero: Figure, door: Square) -> bool:
    """By a lock that nothing will open but a key, which the party has not got."""
    lock = view.scene.ground.find(door, Lock)
    return bool(lock and lock.firm) and not has_key(view.scene, hero, door)


def frontiers(view: View, leader: Figure, steps: Steps | None = None) -> list[Square]:
    """Every place left to explore that the party can get to, the most inviting first."""
    board = view.scene.ground.board
    steps = steps or walking(view, [leader.at], through_traps=True)
    seen, found = seen_from(board, leader.at, view.rules.sight), []
    for square in {*board.edges(), *board.doors}:
        if square == leader.at or not is_frontier(view, square) or is_barred(view, leader, square):
            continue
        is_shut = board[square] in (Tile.CLOSED, Tile.DARK)
        if (is_shut or steps[square] < FAR) and (before := steps.nearest(beside(square))):
            found.append((steps[before] + _delay(view, square, seen), reading_order(square), square))
    return [square for _, _, square in sorted(found)]


def _delay(view: View, frontier: Square, seen: Collection[Square]) -> int:
    ground = view.scene.ground
    if ground.find(frontier, Lock) or ground.find(frontier, Wedge):
        return LOCK_DELAY
    delay = DOOR_DELAY if ground.board[frontier] is Tile.CLOSED else 0
    return delay if frontier in seen else delay + UNSEEN_DELAY


def path_into(steps: Steps, frontier: Square) -> list[Square]:
    """Up to it, and then into it, though it may be shut or dark."""
    return [*steps.path_to(steps.nearest(beside(frontier)) or frontier), frontier]


def door_ahead(view: View, leader: Figure) -> Square | None:
    """The unopened door or archway that the leader stands at, if any."""
    doors = [square for square in beside(leader.at) if is_unentered(view.scene.ground, square)]
    doors = [door for door in doors if not is_barred(view, leader, door)]
    return min(doors, key=lambda door: bool(view.scene.ground.find(door, Lock)), default=None)


def finds(view: View) -> set[Square]:
    """What is worth stopping for: things to search, read or take, traps, stairs, shrines and alarms."""
    return {at for at, features in view.scene.ground.features.items() if any(map(_is_a_find, features))}


def _is_a_find(feature: Feature) -> bool:
    return (
        isinstance(feature, Patch | Suspicious | Stairs | Reliquary)
        or (isinstance(feature, Note) and not feature.read)
        or (isinstance(feature, Pile) and has_loot(feature))
        or (isinstance(feature, Furnishing) and feature.search == "open")
        or (isinstance(feature, Fixture) and feature.kind in ("shrine", "alarm") and not feature.spent)
    )


def trap_in_the_way(view: View, leader: Figure, faced: Collection[Square]) -> Square | None:
    """The first suspicious square on the way that exploring would take."""
    steps = walking(view, [leader.at], through_traps=True, faced=faced)
    if not (ahead := frontiers(view, leader, steps)):
        return None
    path = path_into(steps, ahead[0])
    return next((sq for sq in path if sq != leader.at and view.scene.ground.find(sq, Suspicious)), None)


def explore(
    view: View, leader: Figure, careful: bool = False, faced: Collection[Square] = (), wary: bool = False
) -> Order:
    """Opens the door that the leader stands at. Stops at contact, at a new find, and before the next door.

    It walks up to a suspicious square that is `faced`, and goes a long way round any other. Unless it is
    `wary`, it goes on through doors at which nobody was heard.
    """
    ground, known = view.scene.ground, finds(view)
    if (door := door_ahead(view, leader)) and not (ground.find(door, Lock) or ground.find(door, Wedge)):
        yield from march_along(view, leader, [door], careful)
    while not (view.scene.fighting or view.scene.question or view.state.outcome) and finds(view) <= known:
        steps = walking(view, [leader.at], through_traps=True, faced=faced)
        if leader.id not in view.scene.figures or not (ahead := frontiers(view, leader, steps)):
            return
        goal = ahead[0]
        path = path_into(steps, goal)
        door = next((at for at in path if ground.find(at, Arch) and is_unentered(ground, at)), goal)
        heard = ground.find(door, Overheard)
        is_way_in = ground.board[door] is Tile.CLOSED or is_unentered(ground, door)
        stops = is_way_in and (wary or ground.find(door, Lock) or not heard or heard.occupied is not False)
        for command in march_along(view, leader, path[: path.index(door)] if stops else path, careful):
            yield command
            if not is_frontier(view, goal) or not finds(view) <= known:
                break
        else:
            return


def way_on(view: View) -> Square | None:
    """Where the quest goes on from this level, if the party knows: home with the prize, or down."""
    ground = view.scene.ground
    if any(hero.prizes for hero in view.scene.heroes):
        return view.scene.entrance
    prizes = (square for square, pile in ground.every(Pile) if any(item.prize for item in pile.items))
    return next(prizes, None) or next((sq for sq, stairs in ground.every(Stairs) if stairs.way != "up"), None)


def objective_at(view: View, leader: Figure) -> Square | None:
    """The prize, the entrance once it is carried, or the way out: if the party knows a way there."""
    kind, ground = view.state.objective.kind, view.scene.ground
    if carries_prize(view.state):
        goals = [view.scene.entrance]
    elif kind in ("steal", "rescue"):
        goals = [at for at, pile in ground.every(Pile) if any(item.prize for item in pile.items)]
    else:
        goals = [at for at, stairs in ground.every(Stairs) if stairs.way == "out" and kind == "escape"]
    goals = [at for at in goals if not is_barred(view, leader, at)]
    return next(iter(nearest_first(view, leader, goals, FAR)), None)


def is_more_of_the_same(view: View, find: Square, known: Collection[Square]) -> bool:
    """Whether it adds nothing to the finds that were known, and have been passed by.

    That is more of a known patch, or furniture that promises no more than a known piece in the same room.
    """
    ground, cards = view.scene.ground, view.catalog.furniture
    match [feature for feature in ground.features[find] if _is_a_find(feature)]:
        case [Patch(squares=squares)]:
            return any(square in known for square in squares)
        case [Furnishing(kind=kind)]:
            others = (ground.find(at, Furnishing) for at in place_of(view, find) if at in known)
            return any(it and cards[it.kind].hides >= cards[kind].hides for it in others)
    return False
