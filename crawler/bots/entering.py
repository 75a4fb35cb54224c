"""Which way to take at a door, from what was heard through it."""

from typing import Literal

from crawler.bots.habits import Habits
from crawler.geometry.squares import Square
from crawler.orders.doors import best_opener
from crawler.view.doors import ambush_chance, heard_at, is_watched, lure_chance
from crawler.view.view import View

WayIn = Literal["ease", "burst", "lure"]
EASE_UP_TO, LURE_FROM = 0.7, 0.55
"""Chances of an ambush."""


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
