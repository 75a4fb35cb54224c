"""Which way to take at a door, from what was heard through it."""

from typing import Literal

from crawler.bots.habits import Habits
from crawler.geometry.squares import Square
from crawler.orders.doors import best_opener
from crawler.view.alarm import read_alarm
from crawler.view.doors import ambush_chance, heard_at, is_watched, lure_chance
from crawler.view.view import View

WayIn = Literal["ease", "burst", "lure"]
EASE_UP_TO, LURE_FROM = 0.7, 0.55
"""Chances of an ambush."""
A_FIGHTS_DIN = 2


def way_in(view: View, door: Square, habits: Habits) -> WayIn:
    heard = heard_at(view, door)
    if not heard.occupied or habits.doors in ("barge", "ease"):
        return "ease"
    if habits.doors == "burst":
        return "burst"
    if habits.doors == "lure":
        return "ease" if heard.knocked or is_watched(view, door) else "lure"
    chance = ambush_chance(view, door, best_opener(view, door)).chance
    if habits.din == "mind" and chance >= LURE_FROM and lure_chance(view, door) > 0.5:
        return "lure"
    return "ease" if chance <= EASE_UP_TO else "burst"


def is_patrol_near(view: View, door: Square, habits: Habits) -> bool:
    """Whether the fight behind this door would bring one. It is better met first, and alone."""
    alarm = read_alarm(view)
    is_near = alarm.brings == "patrol" and alarm.next_at - alarm.level <= A_FIGHTS_DIN
    return (
        habits.din == "mind" and is_near and bool(heard_at(view, door).occupied and view.rules.wander_chance)
    )
