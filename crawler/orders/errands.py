"""Sending the hero who is best at something to go and do it."""

from collections.abc import Callable

from crawler.geometry.paths import FAR
from crawler.geometry.squares import Direction, Square, around, beside, direction_of
from crawler.model.commands import Command, Disarm, Pause, PickLock, TakeStairs, Work
from crawler.model.features import Lock, Winch
from crawler.model.figure import Figure
from crawler.orders.travel import (
    Order,
    act,
    if_allowed,
    march_along,
    route_toward,
    step_along,
    travel,
    walking,
)
from crawler.rules.combat.reach import in_reach
from crawler.rules.hazards.disarming import is_underfoot
from crawler.rules.movement.doors import deft_roll
from crawler.view.view import View

DEFT_ROLL = 3
"""One who needs no more than this on a d6 picks a lock or disarms a trap without being asked."""
MOST_TRIES = 6


def best_listener(view: View, leader: Figure) -> Figure:
    return _best(view, leader, lambda hero: hero.hearing)


def best_picker(view: View, leader: Figure) -> Figure:
    return _best(view, leader, lambda hero: -deft_roll(hero))


def _best(view: View, leader: Figure, skill: Callable[[Figure], int]) -> Figure:
    """In a fight, nobody is sent for."""
    best = max(view.scene.heroes, key=lambda hero: (skill(hero), hero is leader), default=leader)
    is_at_hand = best is not leader and not view.scene.fighting and walking(view, [best.at])[leader.at] < FAR
    return best if is_at_hand else leader


def go_to(view: View, hero: Figure, posts: list[Square], careful: bool = False) -> Order:
    """To the nearest of these squares."""
    if hero.at in posts:
        return
    if view.scene.fighting:
        yield from step_along(view, hero, route_toward(view, hero, posts).path)
    elif post := (steps := walking(view, [hero.at], through_traps=True)).nearest(posts):
        yield from march_along(view, hero, steps.path_to(post), careful)


def at_door(
    view: View, hero: Figure, post: Square, door: Square, kind: Callable[[str, Direction], Command]
) -> Order:
    """The hero goes to the post beside the door, and does that there."""
    yield from go_to(view, hero, [post])
    if door in beside(hero.at):
        yield from act(view, kind(hero.id, direction_of(hero.at, door)))


def and_back(view: View, leader: Figure, errand: Order) -> Order:
    """After somebody's errand, the leader goes back to where they stood."""
    post = leader.at
    yield from errand
    if not view.scene.fighting and leader.id in view.scene.figures:
        yield from go_to(view, leader, [post])


def at_thing(
    view: View, hero: Figure, at: Square, kind: Callable[[str, Square], Command], careful: bool = False
) -> Order:
    """The hero goes within reach of the square, and does that to it."""
    was_fighting = view.scene.fighting
    yield from go_to(view, hero, [at, *around(at)], careful)
    if in_reach(hero.at, at) and (was_fighting or not view.scene.fighting):
        yield from act(view, kind(hero.id, at))


def disarm(view: View, hero: Figure, at: Square) -> Order:
    if is_underfoot(view.scene.ground, at):
        yield from go_to(view, hero, list(beside(at)))
    yield from at_thing(view, hero, at, Disarm)


def is_deft(hero: Figure) -> bool:
    return deft_roll(hero) <= DEFT_ROLL


def pick_until_open(view: View, hero: Figure, post: Square, at: Square) -> Order:
    """Round after round, until it gives."""
    for _ in range(MOST_TRIES):
        yield from at_door(view, hero, post, at, PickLock)
        if view.scene.fighting or not view.scene.ground.find(at, Lock):
            return


def take_stairs(
    view: View,
    leader: Figure,
    at: Square,
    careful: bool = False,
    route: str | None = None,
    pause: Pause = "rest",
) -> Order:
    yield from travel(view, leader, at, careful)
    if leader.at == at:
        yield from if_allowed(view, TakeStairs(leader.id, route, pause))


def turned_winch(view: View) -> Square | None:
    """The winch of a room that does not lie as it was dealt."""
    return next((square for square, winch in view.scene.ground.every(Winch) if winch.turns), None)


def unwind(view: View) -> Order:
    """The nearest hero turns a turned room until its doors are where they were."""
    while (winch := turned_winch(view)) and not (view.scene.fighting or view.state.outcome):
        steps = walking(view, [winch], through_traps=True)
        yield from at_thing(view, min(view.scene.heroes, key=lambda hero: steps[hero.at]), winch, Work)
        if turned_winch(view) == winch:
            return
