"""Chapter 6: who may attack whom, and with what."""

from collections.abc import Iterable

from msgspec.structs import asdict

from crawler.board.squares import reading_order
from crawler.catalog.cards import Attack
from crawler.catalog.numbers import Rules
from crawler.model.commands import Strike
from crawler.model.events.figures import Reloaded, Used
from crawler.model.events.reports import Attacked, BehaviourChanged
from crawler.model.events.turns import Acted, Seized
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.behaviour import behaviour
from crawler.rules.blows import land_blow, roll_blow
from crawler.rules.game import Game
from crawler.rules.noise import is_loud, make_noise
from crawler.rules.reach import (
    best_shot,
    dice_bonus,
    dice_of,
    enemies_in_reach,
    has_shot,
    in_reach,
    is_charge,
    melee_blows,
    provoked_by_shot,
)
from crawler.rules.refusal import Refused, require
from crawler.rules.turns import require_action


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


def weakest(figures: Iterable[Figure]) -> Figure:
    """The conscious come first."""
    return min(
        figures, key=lambda figure: (figure.helpless == "unconscious", figure.body, reading_order(figure.at))
    )


def melee(game: Game, attacker: Figure, target: Figure) -> None:
    """The action. Blows left over when the target falls go to the weakest enemy in reach."""
    game.emit(Acted(attacker.id))
    charge = is_charge((*attacker.turn.left, attacker.at), target.at)
    for blow in melee_blows(attacker, len(attacker.turn.left)):
        if not game.in_play(target):
            if game.run.outcome or not (others := enemies_in_reach(game.scene, attacker)):
                break
            target = weakest(others)
        _attack(game, attacker, target, blow, charge=charge)


def shoot(game: Game, attacker: Figure, target: Figure, shot: Attack) -> None:
    game.emit(Acted(attacker.id))
    opportunity_attacks(game, provoked_by_shot(game.scene, attacker), attacker)
    if game.in_play(attacker) and not attacker.helpless:
        _attack(game, attacker, target, shot)


def opportunity_attacks(game: Game, enemies: Iterable[Figure], target: Figure) -> None:
    for enemy in enemies:
        if game.in_play(target) and enemy.melee_attacks:
            game.emit(Seized(enemy.id))
            _attack(game, enemy, target, enemy.melee_attacks[0], opportunity=True)


def _attack(
    game: Game,
    attacker: Figure,
    target: Figure,
    attack: Attack,
    charge: bool = False,
    opportunity: bool = False,
) -> None:
    bonus = dice_bonus(game.scene, game.rules, attacker, attacker.at, melee=not attack.range)
    blow = roll_blow(game, target, attack, dice_of(game.rules, attack, charge, bonus))
    game.emit(
        Attacked(
            **asdict(blow), who=attacker.id, ranged=bool(attack.range), opportunity=opportunity, charge=charge
        )
    )
    _use_up(game, attacker, attack)
    if is_loud(attack):
        make_noise(game, attacker.at, f"{attacker.name}'s {attack.name}")
    # A blow struck in passing wounds, but has no time to floor or bind.
    land_blow(game, blow, None if opportunity else attack.inflicts, attacker.name, attacker.id)


def _use_up(game: Game, attacker: Figure, attack: Attack) -> None:
    if attack.uses or attack.firearm:
        before = behaviour(attacker)
        game.emit(Used(attacker.id, attack.name))
        if attacker.is_monster and behaviour(attacker) != before:
            game.emit(BehaviourChanged(attacker.id, behaviour(attacker)))
