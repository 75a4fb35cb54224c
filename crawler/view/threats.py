"""What a monster would do to a hero in its next turn, by the choices that the rules would make for it."""

from typing import NamedTuple

from msgspec.structs import replace

from crawler.catalog.rule_settings import Rules
from crawler.geometry.squares import Square, beside, distance
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.conditions import Bout
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.reach import extra_dice, is_charge, melee_blows
from crawler.rules.monsters.behaviour import quarry
from crawler.rules.monsters.decide import decide
from crawler.rules.movement.routes import Routes
from crawler.rules.rooms.chasm import is_on_brink
from crawler.view.odds import at_least, attack_chances, costs_body
from crawler.view.view import View


class Threat(NamedTuple):
    chance: float
    """That it does the hero harm."""
    wounds: bool
    """The harm is to Body."""
    imminent: bool
    """It can attack the hero in this round. If not, the chance is that of its first attack."""


def threat(view: View, monster: Figure, hero: Figure, at: Square) -> Threat:
    """To the hero on that square, if the monster goes for them and everybody else stays as they are."""
    rules = view.rules
    if at != hero.at:
        hero = replace(hero, at=at, turn=replace(hero.turn, left=(*hero.turn.left, hero.at)))
    monster = _fit_to_fight(monster, rules)
    scene = replace(view.scene, figures=view.scene.figures | {hero.id: hero, monster.id: monster})
    prey = quarry(scene, rules, monster)
    is_found = hero in prey or not switch(rules, monster, "blind")
    has_turn = is_found and not (monster.turn.over or monster.bound_for)
    intent = decide(scene, rules, monster)
    if intent.target != hero.id:
        intent = decide(scene, rules, monster, [hero])
    if has_turn and intent.target == hero.id:
        trodden = (*monster.turn.left, monster.at, *intent.path)
        attacks = [intent.shot] if intent.shot else melee_blows(monster, len(trodden) - 1)
        imminent = True
    else:
        trodden = (monster.at,)
        shots = [attack for attack in monster.attacks_left if attack.range]
        attacks = [max(shots, key=lambda shot: shot.dice)] if shots else monster.melee_attacks[:1]
        imminent = has_turn and _may_come_unseen(scene, rules, monster, at)
    melee = not any(attack.range for attack in attacks)
    charge = melee and is_charge(trodden, at)
    bonus = extra_dice(Bout(scene, rules, monster, trodden[-1], hero, melee, charge))
    chances = attack_chances(rules, attacks, hero, charge, bonus, is_on_brink(scene.ground, trodden[-1], at))
    return Threat(at_least(chances, 1), costs_body(attacks), imminent)


def _fit_to_fight(monster: Figure, rules: Rules) -> Figure:
    """As its turn would begin, if it came to or rallied."""
    spent = monster.turn.spent + (rules.stand_up_cost if monster.helpless == "prone" else 0)
    return replace(monster, helpless=None, morale="tested", turn=replace(monster.turn, spent=spent))


def _may_come_unseen(scene: Scene, rules: Rules, monster: Figure, at: Square) -> bool:
    """Whether it is near enough, and could step onto floor that is not on the chart."""
    reach = max((attack.range for attack in monster.ranged_attacks), default=1)
    return distance(monster.at, at) <= monster.movement_left + reach and any(
        side not in scene.ground.board.tiles
        for square, route in Routes(scene, rules, monster, monster.movement_left).stops.items()
        if route.cost < monster.movement_left
        for side in beside(square)
    )
