"""Chapter 10: what a monster does with its turn.

Deciding rolls nothing, changes nothing and reads no secret, so it can be asked of the party's view too.
"""

from typing import NamedTuple

from msgspec.structs import replace

from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import PINNED
from crawler.geometry.squares import beside, distance, reading_order
from crawler.model.features import Snare
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.monsters.behaviour import behaviour, quarry
from crawler.rules.monsters.evasion import fight_evasively
from crawler.rules.monsters.intent import Intent
from crawler.rules.monsters.tactics import fight_aggressively, fight_neutrally, run_wild
from crawler.rules.monsters.warband import pass_through
from crawler.rules.monsters.windups import caught_by
from crawler.rules.morale.flight import flight_of
from crawler.rules.morale.leadership import in_command
from crawler.rules.movement.routes import Routes
from crawler.rules.movement.terrain import is_sound, monster_steps
from crawler.rules.movement.visibility import sees
from crawler.rules.rooms.gong import run_for_gong

_TACTICS = {"aggressive": fight_aggressively, "neutral": fight_neutrally, "evasive": fight_evasively}


def decide(scene: Scene, rules: Rules, monster: Figure, heroes: list[Figure] | None = None) -> Intent:
    """With `heroes`, as if it could go for nobody else."""
    if monster.turn.over:
        return Intent("wait", "surprised")
    if monster.helpless:
        return Intent("wait", "helpless")
    if monster.winding:
        return Intent("land", None, target=next((it.id for it in caught_by(scene, monster)), None))
    if monster.turn.acted:
        return Intent("wait", "staggered")
    if monster.errand and not notices(scene, rules, monster):
        return on_its_errand(scene, rules, monster)
    return _stopped_by_a_snare(scene, _choose(scene, rules, monster, heroes))


def notices(scene: Scene, rules: Rules, scout: Figure) -> bool:
    """As its turn begins: whether a hero is near enough, and in its sight."""
    near = (hero for hero in scene.heroes if distance(hero.at, scout.at) <= rules.notice_range)
    return any(sees(scene, rules, hero.at, scout.at) for hero in near)


def on_its_errand(scene: Scene, rules: Rules, scout: Figure) -> Intent:
    """Rule 5.9: to where the noise was, and then home."""
    goal, is_homeward = scout.errand[0], len(scout.errand) == 1
    posts = (
        [goal]
        if scene.ground.board.is_clear(goal)
        else [sq for sq in beside(goal) if is_sound(scene.ground, sq)]
    )
    steps, stops = monster_steps(scene.ground, posts), Routes(scene, rules, scout, scout.movement_left).stops
    doors = scene.ground.board.doors
    best = min(stops, key=lambda sq: (sq in doors, steps[sq], stops[sq].cost, reading_order(sq)))
    is_home = is_homeward and distance(best, goal) <= 1
    intent = Intent(
        "leave" if is_home else "move", "homeward" if is_homeward else "curious", stops[best].path
    )
    return _stopped_by_a_snare(scene, intent)


def _stopped_by_a_snare(scene: Scene, intent: Intent) -> Intent:
    """No monster knows of one. It gets no farther, and does nothing more."""
    for count, square in enumerate(intent.path, 1):
        if scene.ground.find(square, Snare) and intent.action != "flee" and not scene.figure_at(square):
            return Intent("move", "approach", intent.path[:count])
    return intent._replace(then=_stopped_by_a_snare(scene, intent.then)) if intent.then else intent


def _choose(scene: Scene, rules: Rules, monster: Figure, heroes: list[Figure] | None) -> Intent:
    if monster.morale == "routed":
        return flight_of(scene, rules, monster, monster.movement_left)
    if heroes is None:
        heroes = quarry(scene, rules, monster)
    if monster.bound_for:
        return pass_through(scene, rules, monster, heroes)
    if not heroes:
        return Intent("wait", "listening")
    if not in_command(scene, monster):
        return run_wild(scene, rules, monster, heroes)
    fight = _TACTICS[behaviour(monster)]
    intent = run_for_gong(scene, rules, monster) or fight(scene, rules, monster, heroes)
    return intent._replace(reason="pinned") if intent.action == "wait" and monster.has(PINNED) else intent


class Commitment(NamedTuple):
    monster: Figure
    """A copy, as its turn begins."""
    intent: Intent
    scene: Scene
    """As it will be once this monster has moved, if all before it did as they meant to."""


def commitments(known: Scene, rules: Rules) -> list[Commitment]:
    """Rule 10.8: what the monsters in sight will do, each allowing for those before it. Wind-ups go first.

    They decide on what the party knows, and so what the party is shown is what they do. One that is running
    or passing through, or that has no way on the chart, decides later instead.
    """
    scene, found = known, []
    for monster in sorted(known.monsters, key=lambda it: not it.winding):
        if (monster.morale == "routed" and monster.helpless in (None, "prone")) or monster.bound_for:
            continue
        monster = on_its_feet(monster, rules)
        scene = replace(scene, figures=scene.figures | {monster.id: monster})
        if (intent := decide(scene, rules, monster)).reason != "no-way":
            moved = replace(monster, at=intent.end(monster.at))
            scene = replace(scene, figures=scene.figures | {monster.id: moved})
            found.append(Commitment(monster, intent, scene))
    return found


def on_its_feet(monster: Figure, rules: Rules) -> Figure:
    """As it is once its turn has begun."""
    if monster.helpless == "prone":
        turn = replace(monster.turn, spent=monster.turn.spent + rules.stand_up_cost)
        monster = replace(monster, helpless=None, turn=turn)
    return replace(monster, unaware=False) if monster.unaware and not monster.errand else monster
