"""Sending the hero who is best at something to do it."""

from collections.abc import Callable

from crawler.board.squares import Direction, Square, beside, direction_of
from crawler.model.commands import Command, EndRound
from crawler.model.figure import Figure
from crawler.orders.travel import Order, march_along, way_to
from crawler.rules.doors import deft_roll
from crawler.view.legal import allows
from crawler.view.view import View


def best_listener(view: View, leader: Figure) -> Figure:
    return _best(view, leader, lambda hero: hero.listen)


def best_picker(view: View, leader: Figure) -> Figure:
    return _best(view, leader, lambda hero: -deft_roll(hero))


def _best(view: View, leader: Figure, skill: Callable[[Figure], int]) -> Figure:
    """In a fight, nobody is sent for."""
    if view.scene.fighting:
        return leader
    at_hand = [hero for hero in view.scene.heroes if hero is leader or way_to(view, hero, leader.at)]
    return max(at_hand, key=lambda hero: (skill(hero), hero is leader))


def act(view: View, command: Command) -> Order:
    """Out of contact, a hero who has already acted waits for the next round without being told to."""
    if not view.scene.fighting and not allows(view, command):
        yield EndRound()
        if view.scene.fighting:
            return
    if allows(view, command):
        yield command


def at_door(
    view: View, hero: Figure, post: Square, door: Square, kind: Callable[[str, Direction], Command]
) -> Order:
    """The hero goes to the post beside the door, and does that there."""
    if hero.at != post:
        yield from march_along(view, hero, way_to(view, hero, post))
    if door in beside(hero.at):
        yield from act(view, kind(hero.id, direction_of(hero.at, door)))
