"""Chapter 10: what a monster does with its turn.

Deciding rolls nothing, changes nothing and reads no secret, so it can be asked of the party's view too.
"""

from crawler.catalog.rule_settings import Rules
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.monsters.behaviour import behaviour, quarry
from crawler.rules.monsters.evasion import fight_evasively
from crawler.rules.monsters.intent import Intent
from crawler.rules.monsters.tactics import fight_aggressively, fight_neutrally, run_wild
from crawler.rules.monsters.warband import pass_through
from crawler.rules.morale.flight import flight_of
from crawler.rules.morale.leadership import in_command
from crawler.rules.rooms.gong import run_for_gong

_TACTICS = {"aggressive": fight_aggressively, "neutral": fight_neutrally, "evasive": fight_evasively}


def decide(scene: Scene, rules: Rules, monster: Figure, heroes: list[Figure] | None = None) -> Intent:
    """With `heroes`, as if it could go for nobody else."""
    if monster.turn.over:
        return Intent("wait", "surprised")
    if monster.helpless:
        return Intent("wait", "helpless")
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
    return run_for_gong(scene, rules, monster) or _TACTICS[behaviour(monster)](scene, rules, monster, heroes)
