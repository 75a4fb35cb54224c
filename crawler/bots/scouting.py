"""Which way to explore, who goes first, and which door to shut before a fight."""

from crawler.bots.habits import Habits
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, beside
from crawler.model.features import Lock, Overheard
from crawler.model.figure import Figure
from crawler.orders.doors import best_opener
from crawler.orders.explore import frontiers
from crawler.orders.travel import walking
from crawler.rules.combat.armour import stealth
from crawler.view.doors import heard_at, hides_something
from crawler.view.noise_preview import earshot
from crawler.view.view import View

FIT_TO_OPEN = 5
"""The Body that it takes to stand in a doorway through an ambush."""
OCCUPIED_DETOUR, DEAD_END_DETOUR, LOCK_DETOUR = 15, 60, 1000
"""In steps: how much farther the party would go to try another way first."""
SHUTTING_STEPS = 12


def opener(view: View, habits: Habits, door: Square | None = None) -> Figure:
    heroes = view.scene.heroes
    if habits.opener == "stealthy" and door and heard_at(view, door).occupied:
        return best_opener(view, door)
    fit = [hero for hero in heroes if hero.body >= FIT_TO_OPEN]
    if habits.opener == "stealthy" and fit:
        return max(fit, key=lambda hero: (stealth(hero), hero.body))
    return max(heroes, key=lambda hero: hero.body)


def next_frontier(view: View, leader: Figure, habits: Habits) -> Square | None:
    """A bot that listens leaves occupied dead ends for last. No lock bars the way to the objective."""
    ground, steps = view.scene.ground, walking(view, [leader.at], through_traps=True)
    ahead = frontiers(view, leader, steps)
    heard = {square: ground.find(square, Overheard) for square in ahead}
    if habits.doors == "barge" or not any(mark and mark.occupied for mark in heard.values()):
        return next(iter(ahead), None)

    def cost(square: Square) -> int:
        mark = heard[square] or Overheard()
        danger = 0
        # Sleepers are best dealt with before some other fight wakes them.
        if mark.occupied and mark.manner != "sleepers":
            danger = DEAD_END_DETOUR if mark.dead_end else OCCUPIED_DETOUR
        lock = LOCK_DETOUR if ground.find(square, Lock) else 0
        return min(steps[side] for side in beside(square)) + danger + lock

    return min(ahead, key=cost)


def occupied_dead_ends(view: View) -> list[Square]:
    """The shut doors of the dead ends that were heard to be occupied."""
    board = view.scene.ground.board
    return [
        door
        for door, mark in view.scene.ground.every(Overheard)
        if mark.occupied and mark.dead_end and board[door] is Tile.CLOSED and hides_something(board, door)
    ]


def door_to_shut(view: View, leader: Figure, opening: Square, habits: Habits) -> Square | None:
    """An open door behind the whole party, through which a fight here would wake a dead end."""
    ground = view.scene.ground
    mark, others = ground.find(opening, Overheard), set(occupied_dead_ends(view)) - {opening}
    if habits.din == "ignore" or not others or (mark and mark.occupied is False):
        return None
    steps = walking(view, [leader.at])
    rear = max(steps[hero.at] for hero in view.scene.heroes)
    for ear in earshot(view, leader.at).ears:
        if ear.at in others and (post := steps.nearest(beside(ear.at))):
            for square in steps.path_to(post)[rear:SHUTTING_STEPS]:
                if ground.has_open_door(square):
                    return square
    return None
