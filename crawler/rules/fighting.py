"""Chapter 6: who may attack whom, and with what."""

from collections.abc import Iterable

from msgspec.structs import asdict

from crawler.board.squares import reading_order
from crawler.catalog.cards import Attack
from crawler.catalog.numbers import Rules
from crawler.catalog.traits import AnyTrait
from crawler.model.commands import Strike
from crawler.model.events.figures import Reloaded, TraitFired, Used
from crawler.model.events.reports import Attacked, BehaviourChanged
from crawler.model.events.turns import Acted, Seized
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.armour import warding
from crawler.rules.behaviour import behaviour
from crawler.rules.blows import land_blow, roll_blow
from crawler.rules.game import Game
from crawler.rules.noise import is_loud, make_noise
from crawler.rules.reach import (
    best_shot,
    dice_of,
    enemies_in_reach,
    has_shot,
    in_reach,
    is_braced,
    is_charge,
    melee_blows,
    provoked_by_shot,
    threats,
)
from crawler.rules.refusal import Refused, require
from crawler.rules.rooms.chasm import drive_back
from crawler.rules.traits.brands import brand
from crawler.rules.traits.edges import Bout, Edges, edges, extra_dice
from crawler.rules.traits.sequels import after_hit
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
    if is_braced(target, len(attacker.turn.left)):
        _answer(game, target, "braced", attacker)
    charge = is_charge((*attacker.turn.left, attacker.at), target.at)
    blows = melee_blows(attacker, len(attacker.turn.left))
    flurry = _Flurry(game, attacker)
    for blow in blows:
        if not (others := flurry.targets()):
            break
        target = target if target in others else weakest(others)
        flurry.strike(target, blow, charge)
    if attacker.has("cleaves") and (others := [it for it in flurry.targets() if it.id not in flurry.struck]):
        game.emit(TraitFired(attacker.id, "cleaves"))
        for other in others:
            if other in flurry.targets():
                flurry.strike(other, blows[0], False)
    flurry.finish()


class _Flurry:
    """The blows of a melee attack. Traits are weighed before the first at a target, and follow the last."""

    def __init__(self, game: Game, attacker: Figure) -> None:
        self._game, self._attacker = game, attacker
        self.struck: dict[str, tuple[Figure, Edges]] = {}
        self._hit: set[str] = set()

    def targets(self) -> list[Figure]:
        can_strike = self._game.in_play(self._attacker) and not self._attacker.helpless
        return enemies_in_reach(self._game.scene, self._attacker) if can_strike else []

    def strike(self, target: Figure, blow: Attack, charge: bool) -> None:
        bout = _bout(self._game, self._attacker, target, blow, charge)
        _, found = self.struck.setdefault(target.id, (target, edges(bout)))
        if _attack(self._game, bout, blow, found):
            self._hit.add(target.id)

    def finish(self) -> None:
        for target, _ in self.struck.values():
            if target.id in self._hit:
                after_hit(self._game, self._attacker, target, melee=True)
            elif target.has("ripostes") and target.threatens and not target.turn.seized:
                _answer(self._game, target, "ripostes", self._attacker)


def shoot(game: Game, attacker: Figure, target: Figure, shot: Attack) -> None:
    game.emit(Acted(attacker.id))
    if attacker.has("nimble") and threats(game.scene, attacker):
        game.emit(TraitFired(attacker.id, "nimble"))
    opportunity_attacks(game, provoked_by_shot(game.scene, attacker), attacker)
    if game.in_play(attacker) and game.in_play(target) and not attacker.helpless:
        bout = _bout(game, attacker, target, shot)
        if _attack(game, bout, shot, edges(bout)):
            after_hit(game, attacker, target, melee=False)


def opportunity_attacks(game: Game, enemies: Iterable[Figure], target: Figure) -> None:
    for enemy in enemies:
        if game.in_play(target) and game.in_play(enemy) and enemy.melee_attacks:
            game.emit(Seized(enemy.id))
            bout = _bout(game, enemy, target, enemy.melee_attacks[0])
            _attack(game, bout, enemy.melee_attacks[0], edges(bout), opportunity=True)


def _answer(game: Game, defender: Figure, trait: AnyTrait, attacker: Figure) -> None:
    """A trait spends the defender's one free blow of the round."""
    if game.in_play(defender) and game.in_play(attacker) and in_reach(defender.at, attacker.at):
        game.emit(TraitFired(defender.id, trait))
        opportunity_attacks(game, [defender], attacker)


def _bout(game: Game, attacker: Figure, target: Figure, attack: Attack, charge: bool = False) -> Bout:
    return Bout(game.scene, game.rules, attacker, attacker.at, target, not attack.range, charge)


def _attack(game: Game, bout: Bout, attack: Attack, found: Edges, opportunity: bool = False) -> bool:
    """Whether a skull got through."""
    attacker, target = bout.attacker, bout.target
    blow = roll_blow(game, target, attack, dice_of(game.rules, attack, bout.charge, extra_dice(bout, found)))
    game.emit(
        Attacked(
            **asdict(blow),
            who=attacker.id,
            ranged=bool(attack.range),
            opportunity=opportunity,
            charge=bout.charge,
            traits=(*found, *((trait, 0) for trait in warding(target, attack))),
        )
    )
    _use_up(game, attacker, attack)
    if is_loud(attack):
        make_noise(game, attacker.at, f"{attacker.name}'s {attack.name}")
    # A blow struck in passing wounds, but has no time to floor, bind or brand.
    land_blow(game, blow, None if opportunity else attack.inflicts, attacker.name, attacker.id)
    if blow.damage and not opportunity:
        brand(game, target, attack.brands)
        if blow.harms == "body" and not attack.range:
            drive_back(game, attacker, target)
    return bool(blow.damage)


def _use_up(game: Game, attacker: Figure, attack: Attack) -> None:
    if attack.uses or attack.firearm:
        before = behaviour(attacker)
        game.emit(Used(attacker.id, attack.name))
        if attacker.is_monster and behaviour(attacker) != before:
            game.emit(BehaviourChanged(attacker.id, behaviour(attacker)))
