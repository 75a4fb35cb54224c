"""Attacks with a weapon, once they are chosen: their dice, their noise, and what follows a hit."""

from msgspec.structs import asdict

from crawler.catalog.cards import Attack
from crawler.model.events.figures import Expended
from crawler.model.events.reports import Attacked, BehaviourChanged, Blow
from crawler.model.events.turns import OpportunityTaken
from crawler.model.figure import Figure
from crawler.rules.abilities.conditions import Bout
from crawler.rules.abilities.modifiers import Edges, edges
from crawler.rules.combat.armour import warding
from crawler.rules.combat.blows import land_blow, roll_blow
from crawler.rules.combat.reach import (
    dice_of,
    enemies_in_reach,
    extra_dice,
)
from crawler.rules.combat.stances import alert, brand
from crawler.rules.engine.game import Game
from crawler.rules.monsters.behaviour import behaviour
from crawler.rules.noise.alarm import alarm_of
from crawler.rules.noise.verdicts import is_loud, make_noise
from crawler.rules.rooms.chasm import drive_back


class Flurry:
    """The blows of a melee attack. Traits are weighed before the first at a target, and follow the last."""

    def __init__(self, game: Game, attacker: Figure) -> None:
        self._game, self._attacker = game, attacker
        self.struck: dict[str, tuple[Bout, Edges]] = {}
        self._hit: set[str] = set()
        self._sound = Sound(game, attacker)

    def targets(self) -> list[Figure]:
        can_strike = self._game.in_play(self._attacker) and not self._attacker.helpless
        return enemies_in_reach(self._game.scene, self._attacker) if can_strike else []

    def strike(self, target: Figure, blow: Attack, charge: bool) -> None:
        bout = _bout(self._game, self._attacker, target, blow, charge)
        _, found = self.struck.setdefault(target.id, (bout, edges(bout)))
        if _attack(self._game, bout, blow, found, self._sound):
            self._hit.add(target.id)

    def finish(self) -> None:
        self._sound.finish()
        for bout, _ in self.struck.values():
            follow_up(self._game, bout, bout.target.id in self._hit)


class Sound:
    """The noise of one attack. It raises the alarm once, and is not made at all if it kills the unaware."""

    def __init__(self, game: Game, attacker: Figure, is_chosen: bool = True) -> None:
        self._game, self._attacker = game, attacker
        self._raises_alarm = is_chosen and not attacker.is_monster
        self._stifled: dict[str, tuple[Figure, Attack]] = {}

    def blow(self, attack: Attack, target: Figure) -> None:
        if is_quiet_if_it_kills(attack) and (target.is_off_guard or target.id in self._stifled):
            self._stifled[target.id] = target, attack
        else:
            self._make(attack)

    def finish(self) -> None:
        for target, attack in self._stifled.values():
            if self._game.in_play(target):
                alert(self._game, target)
                self._make(attack)

    def _make(self, attack: Attack) -> None:
        if is_loud(attack):
            alarm = alarm_of(self._game.rules, attack) if self._raises_alarm else 0
            make_noise(self._game, self._attacker.at, f"{self._attacker.name}'s {attack.name}", alarm)
            self._raises_alarm = False


def is_quiet_if_it_kills(attack: Attack) -> bool:
    """On a monster that is off guard."""
    return not (attack.firearm or attack.loud)


def free_blow(game: Game, figure: Figure, target: Figure) -> None:
    """Rule 6.7: its one opportunity attack of the round."""
    if game.in_play(target) and game.in_play(figure) and figure.melee_attacks:
        game.emit(OpportunityTaken(figure.id))
        in_passing(game, figure, target, figure.melee_attacks[0], opportunity=True)


def in_passing(game: Game, figure: Figure, target: Figure, attack: Attack, opportunity: bool = False) -> None:
    """A free blow, or one that was held. It only wounds: no flooring, binding, branding or follow-up."""
    bout, sound = _bout(game, figure, target, attack), Sound(game, figure, is_chosen=not opportunity)
    blow = _roll(game, bout, attack, edges(bout), opportunity)
    sound.blow(attack, target)
    land_blow(game, blow, None, figure.name, figure.id)
    sound.finish()


def loose(game: Game, attacker: Figure, target: Figure, shot: Attack) -> None:
    bout, sound = _bout(game, attacker, target, shot), Sound(game, attacker)
    hit = _attack(game, bout, shot, edges(bout), sound)
    sound.finish()
    follow_up(game, bout, hit)


def follow_up(game: Game, bout: Bout, hit: bool) -> None:
    """The reactions to an attack, once all its blows are struck. A free blow has none."""
    attacking = game.moment(bout.attacker, bout.target, bout)
    attacked = game.moment(bout.target, bout.attacker, bout)
    if hit:
        game.react(("hits", attacking), ("is-hit", attacked))
    else:
        game.react(("is-missed", attacked))


def _bout(game: Game, attacker: Figure, target: Figure, attack: Attack, charge: bool = False) -> Bout:
    return Bout(game.scene, game.rules, attacker, attacker.at, target, not attack.range, charge)


def _attack(game: Game, bout: Bout, attack: Attack, found: Edges, sound: Sound) -> bool:
    """Whether a skull got through."""
    attacker, target, blow = bout.attacker, bout.target, _roll(game, bout, attack, found)
    sound.blow(attack, target)
    land_blow(game, blow, attack.inflicts, attacker.name, attacker.id)
    if blow.damage:
        brand(game, target, attack.brands)
        if blow.harms == "body" and not attack.range:
            drive_back(game, attacker, target)
    return bool(blow.damage)


def _roll(game: Game, bout: Bout, attack: Attack, found: Edges, opportunity: bool = False) -> Blow:
    attacker, target = bout.attacker, bout.target
    blow = roll_blow(game, target, attack, dice_of(game.rules, attack, bout.charge, extra_dice(bout, found)))
    game.emit(
        Attacked(
            **asdict(blow),
            who=attacker.id,
            ranged=bool(attack.range),
            opportunity=opportunity,
            charge=bout.charge,
            traits=(*found, *warding(game.rules, target, attack)),
        )
    )
    _use_up(game, attacker, attack)
    return blow


def _use_up(game: Game, attacker: Figure, attack: Attack) -> None:
    if attack.uses or attack.firearm:
        before = behaviour(attacker)
        game.emit(Expended(attacker.id, attack.name))
        if attacker.is_monster and behaviour(attacker) != before:
            game.emit(BehaviourChanged(attacker.id, behaviour(attacker)))
