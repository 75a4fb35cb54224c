"""The choices between fights: the way in at a door, a relic, and the way down."""

from collections import Counter
from typing import Literal

from crawler.bots.habits import Habits
from crawler.geometry.squares import Square
from crawler.model.commands import Pause, TakeStairs
from crawler.model.features import Stairs
from crawler.model.figure import Figure
from crawler.orders.doors import best_opener
from crawler.orders.relics import on_offer
from crawler.view.alarm import read_alarm
from crawler.view.doors import ambush_chance, heard_at, is_watched, lure_chance
from crawler.view.view import View

WayIn = Literal["ease", "burst", "lure"]
CHEAP_LURE_FROM, LURE_FROM, BURST_FROM, HEARD_BURST_FROM = 0.35, 0.65, 0.6, 0.9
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
    alarm = read_alarm(view)
    is_cheap = not alarm.step and alarm.level + view.rules.alarm_knock + A_FIGHTS_DIN < alarm.next_at
    lure_from = CHEAP_LURE_FROM if is_cheap else LURE_FROM
    if habits.din == "mind" and chance >= lure_from and lure_chance(view, door) > 0.5:
        return "lure"
    is_heard = habits.din == "mind" and not heard.dead_end
    return "burst" if chance > (HEARD_BURST_FROM if is_heard else BURST_FROM) else "ease"


def is_patrol_near(view: View, door: Square, habits: Habits) -> bool:
    """Whether the fight behind this door would bring one. It is better met first, and alone."""
    alarm = read_alarm(view)
    is_near = alarm.brings == "patrol" and alarm.next_at - alarm.level <= A_FIGHTS_DIN
    return (
        habits.din == "mind" and is_near and bool(heard_at(view, door).occupied and view.rules.wander_chance)
    )


def chosen_relic(view: View, at: Square, habits: Habits) -> str:
    """One of its build; or else the worthiest, and more so for each of that one's build that it has."""
    held = Counter(view.catalog.relics[relic].build for relic in view.state.relics)
    return max(
        on_offer(view, at), key=lambda it: (it.build == habits.build, it.worth.always + held[it.build] / 4)
    ).id


def way_down(view: View, hero: Figure) -> TakeStairs:
    stairs, heroes = view.scene.ground.find(hero.at, Stairs), view.scene.heroes
    if not (stairs and stairs.routes):
        return TakeStairs(hero.id)
    route = max(
        stairs.routes, key=lambda it: (bool(view.catalog.routes[it].items), view.catalog.routes[it].relic)
    )
    healed = sum(min(view.rules.stairs_heal, it.max_body - it.body) for it in heroes)
    spent = sum(
        min(view.rules.stairs_spells, len(view.catalog.companion(it.kind).spells) - len(it.spells))
        for it in heroes
    )
    pause: Pause = "press" if max(healed, spent) <= 2 else "rest" if healed >= spent else "study"
    return TakeStairs(hero.id, route, pause)
