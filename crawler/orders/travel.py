"""Walking somewhere: as one party out of contact, and hero by hero in a fight."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence

from msgspec.structs import replace

from crawler.geometry.grid import Tile
from crawler.geometry.paths import FAR, Steps
from crawler.geometry.squares import Square, beside, direction_of, reading_order
from crawler.model.commands import Command, EndRound, March, SearchTraps, Step
from crawler.model.features import Suspicious, Wedge
from crawler.model.figure import Figure
from crawler.rules.combat.reach import in_reach
from crawler.rules.movement.routes import NOBODY, Route, Routes
from crawler.rules.movement.terrain import hero_costs
from crawler.view.doors import hides_something
from crawler.view.forecast import after_moving
from crawler.view.legal import allows
from crawler.view.perils import perils
from crawler.view.view import View

Order = Iterator[Command]
"""Each command is played before the next is asked for, so an order sees what its last one did."""

TRAP_DETOUR = 60
"""In steps: how far round the party would rather go than deal with a suspicious square."""
SIDESTEP = 7
"""And how far round it goes without asking."""
FOR_A_NEW_ACTION = EndRound()
"""The round that `act` lets pass. The board tells it by identity from one that the player asked for."""


def walking(
    view: View, origins: list[Square], through_traps: bool = False, faced: Collection[Square] = ()
) -> Steps:
    """Steps over what the party knows to be safe, and through the closed doors that hide nothing.

    `faced` are suspicious squares that the party would sooner deal with than go far round.
    """
    ground, board = view.scene.ground, view.scene.ground.board
    doors = {door: 1 for door in board.closed_doors() if not hides_something(board, door)}
    costs = doors | {door: TRAP_DETOUR for door in doors if ground.find(door, Wedge)} | hero_costs(ground)
    if through_traps:
        costs |= {
            square: SIDESTEP if square in faced else TRAP_DETOUR
            for square, _ in ground.every(Suspicious)
            if (board[square] in (Tile.ROOM, Tile.CORRIDOR) and square in board.walkable) or square in doors
        }
    return Steps(board, origins, costs=costs)


def way_to(view: View, hero: Figure, goal: Square) -> list[Square]:
    """The path to a square or, if it is a shut door, a dark mouth or furniture, up to it.

    If the only way is over a suspicious square, the path says so; a march stops before it.
    """
    steps = walking(view, [hero.at], through_traps=True)
    is_open = steps[goal] < FAR and not view.scene.ground.find(goal, Suspicious)
    end = goal if is_open else steps.nearest(beside(goal))
    return steps.path_to(end) if end else []


def if_allowed(view: View, *commands: Command) -> Order:
    """Each of these that the rules allow when its time comes."""
    return (command for command in commands if allows(view, command))


def act(view: View, command: Command) -> Order:
    """Out of contact, a hero who has already acted waits for the next round without being told to."""
    if not view.scene.fighting and not allows(view, command) and allows(view, EndRound()):
        yield FOR_A_NEW_ACTION
        if view.scene.fighting:
            return
    yield from if_allowed(view, command)


def march_along(view: View, leader: Figure, path: Iterable[Square], careful: bool = False) -> Order:
    """Ends at contact, when anyone is hurt, and before a suspicious square.

    At a `careful` pace the floor is searched for traps before anyone steps on it.
    """
    scene = view.scene
    for square in path:
        if square not in beside(leader.at):
            return
        body = sum(hero.body for hero in scene.heroes)
        is_floor = scene.ground.board[square] in (Tile.ROOM, Tile.CORRIDOR)
        if careful and is_floor and square not in scene.checked:
            yield from act(view, SearchTraps(leader.id))
        if square not in beside(leader.at) or scene.ground.find(square, Suspicious):
            return
        command = March(leader.id, direction_of(leader.at, square))
        if not allows(view, command):
            return
        yield command
        if leader.at != square or sum(hero.body for hero in scene.heroes) < body:
            return


def step_along(view: View, hero: Figure, path: Iterable[Square]) -> Order:
    """Ends when another monster comes into sight, as soon as the hero has a square of their own."""
    known = {monster.id for monster in view.scene.monsters}
    for square in path:
        command = Step(hero.id, direction_of(hero.at, square))
        if not allows(view, command):
            return
        yield command
        news = any(monster.id not in known for monster in view.scene.monsters)
        if hero.at != square or (news and not view.scene.figure_at(hero.at, besides=hero)):
            return


def walk_and_do(
    view: View,
    hero: Figure,
    path: Sequence[Square],
    deed: Command,
    is_worse: Callable[[], bool] = lambda: False,
) -> Order:
    """A monster that comes into sight stops it only if the rest is then less safe, or cannot be done.

    `is_worse` tells whether the deed itself has become less safe. Nothing is spent if the walk is cut short.
    """
    known, stand = {monster.id for monster in view.scene.monsters}, (hero.at, *path)[-1]
    was_in_peril = stand in perils(view)

    def is_spoilt(rest: Sequence[Square]) -> bool:
        if not (strangers := [monster for monster in view.scene.monsters if monster.id not in known]):
            return False
        if any(it.threatens and in_reach(it.at, square) for it in strangers for square in (hero.at, *rest)):
            return True
        if (
            any(it.at in rest for it in strangers)
            or (stand in perils(view) and not was_in_peril)
            or is_worse()
        ):
            return True
        return not allows(after_walking(view, hero, rest) if rest else view, deed)

    for taken, square in enumerate(path, 1):
        yield from if_allowed(view, Step(hero.id, direction_of(hero.at, square)))
        if hero.at != square or hero.id not in view.scene.figures:
            return
        if not view.scene.figure_at(hero.at, besides=hero) and is_spoilt(path[taken:]):
            return
    yield from if_allowed(view, deed)


def after_walking(view: View, hero: Figure, path: Sequence[Square]) -> View:
    return View(replace(view.state, scene=after_moving(view.scene, hero, path)), view.catalog)


def routes_of(view: View, hero: Figure) -> Routes:
    """With what is left of the hero's move."""
    name = "routes", hero.id, hero.at, hero.movement_left, hero.all_traits
    return view.kept(name, lambda: Routes(view.scene, view.rules, hero, hero.movement_left))


def route_toward(view: View, hero: Figure, goals: list[Square], careful: bool = False) -> Route:
    """As near as the hero gets in this turn; if `careful`, without provoking anyone or stopping in peril."""
    steps, deadly = walking(view, goals), perils(view) if careful else {}
    stops = safe_stops(view, hero) if careful else routes_of(view, hero).stops
    return best_route(stops, lambda square: (square in deadly, steps[square]))


def safe_stops(view: View, hero: Figure) -> dict[Square, Route]:
    """Where the hero can get to in this turn without provoking anyone."""
    stops = routes_of(view, hero).stops
    return {square: route for square, route in stops.items() if not route.provoked}


def best_route(
    stops: Mapping[Square, Route], rank: Callable[[Square], tuple[int, ...]] = lambda _: ()
) -> Route:
    """To the stop of the lowest rank and, among equals, the nearest. With no stop, it goes nowhere."""
    best = min(stops, key=lambda sq: (rank(sq), stops[sq].cost, reading_order(sq)), default=None)
    return stops[best] if best else Route((), NOBODY)


def travel(view: View, hero: Figure, goal: Square, careful: bool = False) -> Order:
    if view.scene.fighting:
        return step_along(view, hero, route_toward(view, hero, [goal]).path)
    return march_along(view, hero, way_to(view, hero, goal), careful)
