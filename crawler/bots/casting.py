"""In a fight: whether a spell, a potion or a thrown thing pays, given that each is good once."""

from crawler.bots.upkeep import LOW_BODY, in_range, invoke, needs, powers
from crawler.catalog.cards import Power
from crawler.model.commands import Command
from crawler.model.figure import Figure
from crawler.orders.travel import Order
from crawler.rules.powers import can_be_routed, caught
from crawler.rules.reach import provoked_by_shot, threats
from crawler.view.legal import allows
from crawler.view.odds import at_least, attack_chances, expected
from crawler.view.view import View

WORTH_A_SPELL = {"easy": 11.0, "hard": 7.0, "last": 3.0}
"""In dice of menace times Body."""


def menace(monster: Figure) -> float:
    """Roughly the dice that it throws at the party in a round."""
    blows = sum(blow.dice + (blow.force - 1) / 2 + blow.ignores_armour for blow in monster.melee_attacks)
    dice = max(blows, max((shot.dice for shot in monster.ranged_attacks), default=0))
    return dice * (0.3 if monster.morale == "routed" or monster.bound_for else 1) * (2 if monster.foe else 1)


def stakes(view: View) -> str:
    """Nothing is worth keeping past the named foe."""
    monsters = [monster for monster in view.scene.monsters if monster.morale != "routed"]
    if any(monster.foe or view.catalog.monsters[monster.kind].named for monster in monsters):
        return "last"
    danger = sum(menace(monster) * monster.body for monster in monsters)
    return "hard" if danger > 1.6 * sum(hero.body for hero in view.scene.heroes) else "easy"


def free_powers(view: View, hero: Figure, stake: str) -> Order:
    """Those that leave the action: potions, and shouts."""
    for item, power in powers(hero, "heal", "revive", "boon"):
        if not power.free:
            continue
        for friend in sorted(view.scene.heroes, key=lambda friend: friend.body):
            if power.effect == "heal":
                pays = needs(friend, power)
            elif power.effect == "revive":
                pays = friend.helpless is not None
            else:
                pays = friend is hero and stake != "easy" and bool(power.radius or threats(view.scene, hero))
            if pays and allows(view, command := invoke(hero, item, None if power.radius else friend)):
                yield command
                break


def best_power(view: View, hero: Figure, stake: str) -> Command | None:
    """The best use of the action on a power from where the hero stands, if any is worth spending."""
    if not hero.can_act:
        return None
    options, least = [], WORTH_A_SPELL[stake] + 2 * sum(map(menace, provoked_by_shot(view.scene, hero)))
    for item, power in powers(hero, "attack", "dread", "heal", "boon"):
        targets = view.scene.monsters if power.attack else view.scene.heroes
        for target in () if power.free else targets:
            if in_range(view, hero, power, target):
                worth = _harm(view, hero, power, target) if power.attack else _help(view, power, target)
                if worth >= least:
                    options.append((worth, invoke(hero, item, target)))
    options.sort(key=lambda option: -option[0])
    return next((command for _, command in options if allows(view, command)), None)


def _help(view: View, power: Power, friend: Figure) -> float:
    danger = sum(menace(monster) for monster in threats(view.scene, friend))
    if power.effect == "heal":
        return 2 * danger if friend.body <= LOW_BODY else 0
    return 0 if friend.boons else danger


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
        worth += menace(figure) * (wounds + downed * min(3, figure.body - wounds))
    return worth
