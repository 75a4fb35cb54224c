"""The choices between fights: the way in at a door, a relic, and the way down."""

from collections import Counter
from statistics import fmean
from typing import Literal

from crawler.bots.appraisal import alarm_cost, din_cost
from crawler.bots.habits import Habits
from crawler.geometry.squares import Square
from crawler.model.commands import Pause, TakeStairs
from crawler.model.features import Stairs
from crawler.model.figure import Figure
from crawler.orders.doors import best_opener
from crawler.orders.relics import on_offer
from crawler.rules.encounters.spawning import spent_spells
from crawler.view.alarm import read_alarm
from crawler.view.doors import ambush_chance, heard_at, is_watched, likely_count, lure_chance
from crawler.view.view import View

WayIn = Literal["ease", "burst", "lure"]
AN_AMBUSHER, A_BURST_ON, A_SCOUT_FIGHT = 1.9, 0.6, 0.6
"""The Body that each may cost the party, beyond what monsters cost that are caught unawares."""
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
    count = max(1, likely_count(view, door))
    rules, minds = view.rules, habits.din == "mind"
    din = din_cost(view, door, rules.alarm_burst, but=door) if minds else 0

    def costs_of(left: int) -> dict[WayIn, float]:
        """With only so many of them left in there."""
        heard = 1 - (1 - chance) ** (left / count)
        return {"ease": heard * (left * AN_AMBUSHER + din), "burst": left * A_BURST_ON + din}

    costs = costs_of(count)
    if minds and lure_chance(view, door) > 0.5:
        left = [max(0, count - scouts) for scouts in range(1, rules.most_scouts + 1)]
        rest = fmean(min(costs_of(it).values()) if it else 0 for it in left)
        costs["lure"] = alarm_cost(view, rules.alarm_knock) + A_SCOUT_FIGHT + rest
    return min(costs, key=costs.__getitem__)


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
    cast = [spent_spells(view.catalog, view.state, hero) for hero in heroes]
    spent = sum(min(view.rules.stairs_spells, len(spells)) for spells in cast)
    pause: Pause = "press" if max(healed, spent) <= 2 else "rest" if healed >= spent else "study"
    return TakeStairs(hero.id, route, pause)
