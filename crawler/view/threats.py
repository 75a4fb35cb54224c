"""What a monster would do to a hero in its next turn, by the choices that the rules would make for it."""

from typing import NamedTuple

from msgspec.structs import replace

from crawler.catalog.cards import Attack
from crawler.catalog.rule_settings import Rules
from crawler.geometry.squares import Square, beside, distance
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.fighting import weakest
from crawler.rules.combat.reach import is_charge, melee_blows
from crawler.rules.monsters.behaviour import behaviour
from crawler.rules.monsters.evasion import cornered_by, take_aim, way_to_shot
from crawler.rules.monsters.tactics import aggressive_onset, neutral_onset, wild_onset
from crawler.rules.morale.leadership import in_command
from crawler.rules.movement.routes import Routes
from crawler.rules.movement.visibility import sees
from crawler.rules.rooms.chasm import is_on_brink
from crawler.rules.traits.edges import Bout, extra_dice
from crawler.rules.traits.lures import quarry
from crawler.view.odds import at_least, attack_chances, costs_body
from crawler.view.view import View


class Threat(NamedTuple):
    chance: float
    """That it does the hero harm."""
    wounds: bool
    """The harm is to Body."""
    imminent: bool
    """It can attack the hero in this round. If not, the chance is that of its first attack."""


class _Move(NamedTuple):
    path: tuple[Square, ...]
    target: Figure
    shot: Attack | None = None


def will_fight(monster: Figure) -> bool:
    """Whether it needs no roll to be fit for its next turn."""
    return monster.helpless in (None, "prone") and monster.morale != "routed"


def threat(view: View, monster: Figure, hero: Figure, at: Square) -> Threat:
    """To the hero on that square, if the monster goes for them and everybody else stays as they are."""
    rules = view.rules
    if at != hero.at:
        hero = replace(hero, at=at, turn=replace(hero.turn, left=(*hero.turn.left, hero.at)))
    monster = _on_its_feet(monster, rules)
    scene = replace(view.scene, figures=view.scene.figures | {hero.id: hero, monster.id: monster})
    routes, prey = Routes(scene, monster, monster.movement_left), quarry(scene, monster)
    has_turn = not (monster.turn.over or monster.bound_for) and (hero in prey or not monster.has("blind"))
    move = _move(scene, rules, monster, routes, prey) if has_turn else None
    if move and move.target is not hero:
        move = _move(scene, rules, monster, routes, [hero])
    if move and move.target is hero:
        trodden = (*monster.turn.left, monster.at, *move.path)
        attacks = [move.shot] if move.shot else melee_blows(monster, len(trodden) - 1)
        imminent = True
    else:
        trodden = (monster.at,)
        shots = [attack for attack in monster.attacks_left if attack.range]
        attacks = [max(shots, key=lambda shot: shot.dice)] if shots else monster.melee_attacks[:1]
        imminent = has_turn and _may_come_unseen(scene, monster, routes, at)
    melee = not any(attack.range for attack in attacks)
    charge = melee and is_charge(trodden, at)
    bonus = extra_dice(Bout(scene, rules, monster, trodden[-1], hero, melee, charge))
    chances = attack_chances(rules, attacks, hero, charge, bonus, is_on_brink(scene.ground, trodden[-1], at))
    return Threat(at_least(chances, 1), costs_body(attacks), imminent)


def _on_its_feet(monster: Figure, rules: Rules) -> Figure:
    """As its turn would begin, if it came to or rallied."""
    spent = monster.turn.spent + (rules.stand_up_cost if monster.helpless == "prone" else 0)
    return replace(monster, helpless=None, morale="tested", turn=replace(monster.turn, spent=spent))


def _move(scene: Scene, rules: Rules, monster: Figure, routes: Routes, heroes: list[Figure]) -> _Move | None:
    """Chapter 10, with only these heroes to choose from."""
    if not in_command(scene, monster):
        seen = [hero for hero in heroes if sees(scene, rules, hero.at, monster.at)]
        onset = wild_onset(scene, monster, routes, seen)
    elif behaviour(monster) == "aggressive":
        onset = aggressive_onset(monster, routes, heroes)
    elif behaviour(monster) == "neutral":
        onset = neutral_onset(scene, monster, routes, heroes)
    else:
        return _evasive_move(scene, rules, monster, routes, heroes)
    return _Move(onset.path, onset.target) if onset else None


def _evasive_move(
    scene: Scene, rules: Rules, monster: Figure, routes: Routes, heroes: list[Figure]
) -> _Move | None:
    if holders := cornered_by(scene, monster):
        return _Move((), weakest([hero for hero in holders if hero in heroes] or holders))
    if aim := take_aim(scene, rules, monster, monster.at, heroes):
        return _Move((), aim.target, aim.shot)
    route = way_to_shot(scene, rules, monster, routes, heroes)
    if route and route.path and (aim := take_aim(scene, rules, monster, route.path[-1], heroes)):
        return _Move(route.path, aim.target, aim.shot)
    return None


def _may_come_unseen(scene: Scene, monster: Figure, routes: Routes, at: Square) -> bool:
    """Whether it is near enough, and could step onto floor that is not on the chart."""
    reach = max((attack.range for attack in monster.ranged_attacks), default=1)
    return distance(monster.at, at) <= monster.movement_left + reach and any(
        side not in scene.ground.board.tiles
        for square, route in routes.stops.items()
        if route.cost < monster.movement_left
        for side in beside(square)
    )
