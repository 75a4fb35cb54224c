"""In a fight: whether a spell, a potion or a thrown thing pays, given that each is good once."""

from collections.abc import Iterator

from crawler.bots.dangers import menace
from crawler.bots.recovery import LOW_BODY, in_range, invoke, needs, powers
from crawler.catalog.cards import Power
from crawler.geometry.squares import distance
from crawler.model.commands import Command
from crawler.model.figure import Figure
from crawler.orders.manoeuvres import ManoeuvrePlan, manoeuvre_plans
from crawler.orders.travel import Order
from crawler.rules.abilities.manoeuvres import manoeuvres_of
from crawler.rules.combat.powers import caught
from crawler.rules.combat.reach import provoked_by_shot, threats
from crawler.rules.morale.rout import can_be_routed
from crawler.rules.rooms.acoustics import is_hushed
from crawler.view.legal import allows
from crawler.view.noise_preview import earshot
from crawler.view.odds import at_least, attack_chances, expected
from crawler.view.perils import perils
from crawler.view.view import View

WORTH_A_SPELL = {"easy": 11.0, "hard": 7.0, "last": 3.0}
"""In dice of menace times Body."""
BRANDED = 0.4
"""A brand's worth, as a share of that of making its target helpless."""


def stakes(view: View) -> str:
    """Nothing is worth keeping past the named foe."""
    monsters = [monster for monster in view.scene.monsters if monster.morale != "routed"]
    if any(monster.foe or view.catalog.monsters[monster.kind].named for monster in monsters):
        return "last"
    danger = sum(menace(view, monster) * monster.body for monster in monsters)
    return "hard" if danger > 1.6 * sum(hero.body for hero in view.scene.heroes) else "easy"


def free_powers(view: View, hero: Figure, stake: str) -> Order:
    """Those that leave the action: potions, and shouts."""
    for item, power in powers(hero, "heal", "revive", "boon", "swap"):
        if not power.free:
            continue
        for friend in sorted(view.scene.heroes, key=lambda friend: friend.body):
            pays = _pays(view, hero, power, friend, stake)
            if pays and allows(view, command := invoke(hero, item, None if power.radius else friend)):
                yield command
                break
    if aimed := best_power(view, hero, stake, free=True):
        yield aimed


def spur(view: View, hero: Figure, stake: str) -> Iterator[tuple[Command, Figure]]:
    """Second turns that the hero can give to friends with an enemy in reach, the hardest hitter first."""
    if stake == "easy":
        return
    for item, _ in powers(hero, "spur"):
        engaged = [friend for friend in view.scene.heroes if threats(view.scene, friend)]
        for friend in sorted(engaged, key=lambda friend: -sum(blow.dice for blow in friend.melee_attacks)):
            if allows(view, command := invoke(hero, item, friend)):
                yield command, friend


def _pays(view: View, hero: Figure, power: Power, friend: Figure, stake: str) -> bool:
    scene = view.scene
    if power.effect == "heal":
        return needs(friend, power) and in_range(view, hero, power, friend)
    if power.effect == "revive":
        return friend.helpless is not None or (friend.has("poisoned") and friend.body > LOW_BODY)
    if power.effect == "swap":
        is_safer = len(threats(scene, hero)) < len(threats(scene, friend))
        return is_safer and friend.body <= LOW_BODY < hero.body - 1
    traits = power.boon.traits
    if "regenerates" in traits:
        return 2 * friend.body <= friend.max_body
    if friend is not hero or ("taunts" in traits and hero.body <= 2 * LOW_BODY):
        return False
    if "hallowed" in traits and all(monster.max_mind for monster in threats(scene, hero)):
        return False
    return stake != "easy" and bool(power.radius or threats(scene, hero))


def best_power(view: View, hero: Figure, stake: str, free: bool = False) -> Command | None:
    """The best power to aim from where the hero stands, if any is worth spending, among the free or not."""
    if not (hero.can_act or free):
        return None
    effects = ("attack", "dread") if free else ("attack", "dread", "heal", "boon")
    if not (usable := [(item, power) for item, power in powers(hero, *effects) if power.free == free]):
        return None
    provoked = provoked_by_shot(view.scene, view.rules, hero)
    least = WORTH_A_SPELL[stake] + 2 * sum(menace(view, monster) for monster in provoked)
    options = []
    for item, power in usable:
        targets = view.scene.monsters if power.attack else view.scene.heroes
        for target in targets:
            if in_range(view, hero, power, target):
                worth = _harm(view, hero, power, target) if power.attack else _help(view, power, target)
                if worth >= least:
                    options.append((worth, invoke(hero, item, target)))
    options.sort(key=lambda option: -option[0])
    return next((command for _, command in options if allows(view, command)), None)


def _help(view: View, power: Power, friend: Figure) -> float:
    danger = sum(menace(view, monster) for monster in threats(view.scene, friend))
    if power.effect == "heal":
        healed = caught(view.scene, view.rules, friend, power, friend.at) if power.radius else [friend]
        low = [hero for hero in healed if hero.body <= LOW_BODY]
        return 2 * sum(menace(view, monster) for hero in low for monster in threats(view.scene, hero))
    return 0 if any(not boon.brand for boon in friend.boons) else danger


def _harm(view: View, hero: Figure, power: Power, target: Figure) -> float:
    attack, worth = power.attack, 0.0
    assert attack
    for figure in caught(view.scene, view.rules, hero, power, target.at) if power.radius else [target]:
        chances = attack_chances(view.rules, [attack], figure)
        wounds = expected(chances, figure.body) if attack.harms == "body" else 0
        if not figure.is_monster:
            worth -= 8 * wounds
            continue
        if figure.helpless or (power.effect == "dread" and not can_be_routed(figure)):
            downed = 0.0
        elif attack.harms == "mind":
            downed = at_least(chances, max(1, figure.mind))
        else:
            downed = at_least(chances, 1) if attack.inflicts or power.effect == "dread" else 0
        worth += menace(view, figure) * (wounds + downed * min(3, figure.body - wounds))
        if attack.brands and not figure.has(attack.brands):
            worth += menace(view, figure) * at_least(chances, 1) * min(3, figure.body - wounds) * BRANDED
    return worth


def stillness(view: View, hero: Figure) -> ManoeuvrePlan | None:
    """A manoeuvre of silence, from a safe square, over most of a fight whose blows would be heard."""
    scene = view.scene
    if all(it.do[0].effect != "hush" for _, it in manoeuvres_of(view.rules, hero)):
        return None
    loud = [it.at for it in scene.monsters if it.morale != "routed" and not is_hushed(scene, it.at)]
    brawlers = [it for it in scene.heroes if it is not hero and it.can_act and not it.ranged_attacks]
    if not (loud and brawlers) or not earshot(view, loud[0]).ears:
        return None

    def covered(plan: ManoeuvrePlan) -> int:
        return sum(1 for at in loud if distance(at, plan.stand) <= plan.ability.do[0].range)

    found = [it for it in manoeuvre_plans(view, hero) if it.ability.do[0].effect == "hush"]
    deadly = perils(view)
    safe = [it for it in found if not (it.provoked or it.stand in deadly)]
    safe = [it for it in safe if not (it.path and threats(scene, hero, it.stand))]
    return max((it for it in safe if 2 * covered(it) >= min(len(loud), 4)), key=covered, default=None)
