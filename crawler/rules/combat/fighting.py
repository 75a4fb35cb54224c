"""Chapter 6: who may attack whom, and with what."""

from collections.abc import Iterable

from crawler.catalog.cards import Attack
from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import WAITING
from crawler.model.commands import Strike
from crawler.model.events.figures import Reloaded, StancesChanged, TraitFired
from crawler.model.events.turns import Acted
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.conditions import Bout
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.attacks import Flurry, free_blow, in_passing, loose
from crawler.rules.combat.reach import (
    best_shot,
    has_shot,
    held_attack,
    in_reach,
    is_charge,
    melee_blows,
    provoked_by_shot,
    struck_for,
    threats,
    weakest,
)
from crawler.rules.combat.stances import take_stance
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require
from crawler.rules.engine.turns import require_action


def chosen_shot(scene: Scene, rules: Rules, hero: Figure, command: Strike) -> Attack | None:
    """The ranged attack that the command means, or None for melee. Refuses one that cannot be made."""
    require_action(scene, hero)
    target = scene.figures.get(command.target)
    if target is None or not target.is_monster:
        raise Refused("There is no such monster in sight.")
    if command.using is None:
        if in_reach(hero.at, target.at):
            return None
        shot = best_shot(scene, rules, hero, hero.at, target.at)
        require(
            shot,
            f"{target.name} is out of reach" + (", and there is no shot." if hero.ranged_attacks else "."),
        )
        return shot
    shot = next((attack for attack in hero.ranged_attacks if attack.name == command.using), None)
    if shot is None:
        raise Refused(f"{hero.name} has no such ranged attack ready.")
    require(has_shot(scene, rules, shot, hero.at, target.at), f"{hero.name} has no shot at {target.name}.")
    return shot


def strike(game: Game, hero: Figure, command: Strike) -> None:
    target = game.scene.figures[command.target]
    if shot := chosen_shot(game.scene, game.rules, hero, command):
        shoot(game, hero, target, shot)
    else:
        melee(game, hero, target)


def check_reload(scene: Scene, hero: Figure) -> None:
    require(hero.unloaded, f"{hero.name} has nothing to reload.")
    require_action(scene, hero)


def reload(game: Game, figure: Figure) -> None:
    game.emit(Acted(figure.id))
    game.emit(Reloaded(figure.id, figure.unloaded[0].name))


def melee(game: Game, attacker: Figure, target: Figure) -> None:
    """The action. Blows left over when the target falls go to the weakest enemy in reach."""
    game.emit(Acted(attacker.id))
    charge = is_charge((*attacker.turn.left, attacker.at), target.at)
    aimed_at, target = target, struck_for(game.scene, target)
    is_guarding = target is not aimed_at
    if attacker.turn.left:
        bout = Bout(game.scene, game.rules, attacker, attacker.at, target, melee=True, charge=charge)
        game.react(("approached", game.moment(target, attacker, bout)))
    blows = melee_blows(attacker, len(attacker.turn.left))
    flurry = Flurry(game, attacker)
    for blow in blows:
        if not (others := flurry.targets()):
            break
        if not (target in others or (is_guarding and game.in_play(target))):
            target = weakest(others)
        flurry.strike(target, blow, charge)
    others = [it for it in flurry.targets() if it.id not in flurry.struck]
    if others and (trait := switch(game.rules, attacker, "cleave")):
        game.emit(TraitFired(attacker.id, trait))
        for other in others:
            if other in flurry.targets():
                flurry.strike(other, blows[0], charge=False)
    flurry.finish()


def shoot(game: Game, attacker: Figure, target: Figure, shot: Attack) -> None:
    game.emit(Acted(attacker.id))
    if threats(game.scene, attacker) and (trait := switch(game.rules, attacker, "slippery")):
        game.emit(TraitFired(attacker.id, trait))
    lay_open(game, attacker)
    if game.in_play(attacker) and game.in_play(target) and not attacker.helpless:
        loose(game, attacker, struck_for(game.scene, target), shot)


def opportunity_attacks(game: Game, enemies: Iterable[Figure], target: Figure) -> None:
    for enemy in enemies:
        free_blow(game, enemy, target)


def lay_open(game: Game, figure: Figure) -> None:
    """Rule 6.7: it shoots, casts or throws, and each enemy that threatens it has a free blow."""
    opportunity_attacks(game, provoked_by_shot(game.scene, game.rules, figure), figure)


def check_waiting(scene: Scene, hero: Figure) -> None:
    require_action(scene, hero)
    require(WAITING not in hero.turn.stances, f"{hero.name} is lying in wait already.")


def lie_in_wait(game: Game, hero: Figure) -> None:
    """Rule 6.11."""
    game.emit(Acted(hero.id))
    take_stance(game, hero, WAITING)
    game.react(("waits", game.moment(hero)))


def pounce(game: Game, monster: Figure) -> None:
    """It has come to this square: each hero who lies in wait and can hit it there does."""
    for hero in game.scene.heroes:
        attack = held_attack(game.scene, game.rules, hero, monster.at)
        if attack and game.in_play(monster) and game.in_play(hero):
            in_passing(game, hero, monster, attack)
            holds_on = switch(game.rules, hero, "tireless") and not game.in_play(monster)
            if game.in_play(hero) and not holds_on:
                game.emit(StancesChanged(hero.id, tuple(it for it in hero.turn.stances if it != WAITING)))
