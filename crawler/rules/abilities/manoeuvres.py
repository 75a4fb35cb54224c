"""Rule 6.12: a manoeuvre is an ability that a hero uses, in place of an attack and as often as they like."""

from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import Ability, Effect, Trait
from crawler.geometry.squares import Square, distance
from crawler.model.commands import Manoeuvre
from crawler.model.events.figures import Expended
from crawler.model.events.reports import Manoeuvred
from crawler.model.events.turns import Acted
from crawler.model.features import Snare, Suspicious
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.conditions import Bout, Moment, holds
from crawler.rules.abilities.foresight import has_uses_left
from crawler.rules.abilities.modifiers import switch
from crawler.rules.abilities.reactions import carry_out
from crawler.rules.combat.fighting import lay_open
from crawler.rules.combat.reach import in_reach
from crawler.rules.combat.stances import alert
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require
from crawler.rules.engine.turns import require_action
from crawler.rules.morale.leadership import obeys
from crawler.rules.movement.terrain import is_sound
from crawler.rules.movement.visibility import sees
from crawler.rules.noise.verdicts import make_noise

_MOVING = ("shove", "haul", "trade")


def manoeuvres_of(rules: Rules, hero: Figure) -> list[tuple[Trait, Ability]]:
    """Those of the hero's card, and then any that they have learnt."""
    return rules.abilities((*rules.manoeuvres.get(hero.kind, ()), *hero.all_traits), "used")


def provokes(ability: Ability) -> bool:
    """One that works at a distance lays the hero open as a shot does."""
    return ability.range > 1 and ability.aim == "monster"


def check_manoeuvre(
    scene: Scene, rules: Rules, hero: Figure, command: Manoeuvre
) -> tuple[Trait, Ability, Moment]:
    """What the command means. Refuses one that cannot be made, or that could plainly do nothing."""
    found = next((it for it in manoeuvres_of(rules, hero) if it[0].id == command.manoeuvre), None)
    if found is None:
        raise Refused(f"{hero.name} has no such manoeuvre.")
    trait, ability = found
    require_action(scene, hero)
    require(has_uses_left(hero, trait.id, ability), f"{hero.name} has no use of that left.")
    target = _target(scene, hero, ability, command)
    at = target.at if target else command.at or hero.at
    is_in_range = distance(hero.at, at) <= ability.range
    require(
        is_in_range and (in_reach(hero.at, at) or sees(scene, rules, at, hero.at)),
        "That is out of range or sight.",
    )
    bout = Bout(scene, rules, hero, hero.at, target, ability.range <= 1) if target else None
    moment = Moment(scene, rules, hero, target, bout, at=at)
    require(holds(ability, moment), f"{trait.name.capitalize()} does not work on that just now.")
    _check_sense(moment, ability.do[0], at)
    return trait, ability, moment


def _target(scene: Scene, hero: Figure, ability: Ability, command: Manoeuvre) -> Figure | None:
    require(bool(command.at) == (ability.aim == "square"), "Only some are aimed at a square, with 'at'.")
    if ability.aim in ("self", "square"):
        require(command.target is None, "That has no target.")
        return None
    target = scene.figures.get(command.target or "")
    if target is None or target is hero or target.is_monster != (ability.aim == "monster"):
        raise Refused(
            "That needs a monster in sight." if ability.aim == "monster" else "That needs a friend."
        )
    return target


def _check_sense(moment: Moment, effect: Effect, at: Square) -> None:
    """Of its first effect."""
    scene, rules, hero, target = moment.scene, moment.rules, moment.holder, moment.other
    if effect.effect == "snare":
        is_clear = scene.is_free(at) and is_sound(scene.ground, at) and scene.ground.board.is_clear(at)
        require(is_clear and not scene.ground.find(at, Snare), "There is no room for it there.")
    elif effect.whom in ("enemies", "nearest-enemy"):
        require(any(moment.is_near(it, effect.range) for it in scene.monsters), "No monster is near enough.")
    if not target or effect.whom != "other":
        return
    if effect.effect in _MOVING:
        require(not switch(rules, target, "steadfast"), f"{target.name} cannot be moved.")
    if effect.effect == "haul":
        require(not in_reach(hero.at, target.at), f"{target.name} is in reach already.")
    elif effect.effect == "trade":
        is_clear = scene.ground.board.is_clear(target.at) and not scene.ground.find(target.at, Suspicious)
        require(is_clear, f"{hero.name} could not stand there.")
    elif effect.effect == "stance" and effect.trait:
        require(not target.has(effect.trait), f"{target.name} is that already.")
        is_wise = target.is_monster and effect.trait in target.turn.had
        require(not is_wise, f"{target.name} is wise to that, after the last round.")
    elif effect.effect == "spur":
        require(target.threatens and obeys(scene, rules, target), f"{target.name} is in no state to act.")
        require(target.turn.acted, f"{target.name} has yet to act in this round.")
        # Else two who could do this would hand the turn back and forth for ever.
        spurs = any(it.effect == "spur" for _, one in manoeuvres_of(rules, target) for it in one.do)
        require(not spurs, f"{target.name} takes orders from nobody.")


def manoeuvre(game: Game, hero: Figure, command: Manoeuvre) -> None:
    trait, ability, moment = check_manoeuvre(game.scene, game.rules, hero, command)
    at = moment.at or hero.at
    game.emit(Acted(hero.id))
    if provokes(ability):
        lay_open(game, hero)
    if not game.in_play(hero) or hero.helpless:
        return
    if ability.limit:
        game.emit(Expended(hero.id, trait.id))
    game.emit(Manoeuvred(hero.id, trait.id, command.target, at))
    start = hero.at
    carry_out(game, trait, ability, moment)
    game.react(("manoeuvres", moment._replace(manoeuvre=trait.id)))
    if moment.other and not moment.other.is_senseless:
        alert(game, moment.other)
    if ability.loud:
        make_noise(game, start, f"{hero.name}'s {trait.name}", game.rules.alarm_blow)
