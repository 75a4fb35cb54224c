"""What a reaction can do to one figure. Each function gives None where it would do nothing."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from crawler.catalog.cards import MAX_GROUP
from crawler.catalog.traits import IN_SIGHT, SLOWED, Ability, Effect, Trait
from crawler.geometry.squares import Square, beside, distance, grid_steps
from crawler.model.events.figures import (
    BoonsChanged,
    Gained,
    Guarded,
    PartedWith,
    Recalled,
    Reloaded,
    Routed,
    Spurred,
    TraitGained,
)
from crawler.model.events.reports import Stirred
from crawler.model.events.secrets import Departed
from crawler.model.events.turns import Shifted
from crawler.model.features import Coming, Hush, Snare, Suspicious
from crawler.model.figure import Figure
from crawler.model.level import Spawn
from crawler.rules.abilities.conditions import Moment
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.attacks import free_blow
from crawler.rules.combat.helpless import afflict, daze, heal
from crawler.rules.combat.reach import in_reach
from crawler.rules.combat.shoving import throw, thrown
from crawler.rules.combat.stances import brand, take_stance
from crawler.rules.combat.wounds import hurt, kill
from crawler.rules.encounters.activation import explore_from
from crawler.rules.encounters.spawning import muster_monster, set_down, spent_spells
from crawler.rules.encounters.wanderers import call_wanderers
from crawler.rules.engine.game import Game
from crawler.rules.monsters.windups import interrupt
from crawler.rules.morale.leadership import obeys
from crawler.rules.morale.rout import can_be_routed, check_morale, rout
from crawler.rules.movement import forced
from crawler.rules.movement.terrain import is_sound, nearest_free
from crawler.rules.movement.visibility import lose_sight, refresh
from crawler.rules.noise.alarm import raise_alarm
from crawler.rules.noise.verdicts import make_noise
from crawler.rules.rooms.acoustics import is_hushed

BROOD_RANGE = 2


class AbilityUse(NamedTuple):
    """One effect of an ability, aimed at one figure."""

    game: Game
    moment: Moment
    trait: Trait
    ability: Ability
    effect: Effect
    subject: Figure

    @property
    def holder(self) -> Figure:
        return self.moment.holder

    @property
    def cause(self) -> str:
        return (self.effect.cause or f"{{who}}'s {self.trait.name}").replace("{who}", self.holder.name)


class PendingEffect(NamedTuple):
    """What an effect would do. Nothing is done until `happen` is called."""

    happen: Callable[[], object]
    about: str = ""
    """For `{other}` in the log, if that is not the figure that it happens to."""


def _hurt(use: AbilityUse) -> PendingEffect | None:
    damage = use.effect.amount if use.effect.lethal else min(use.effect.amount, use.subject.body - 1)
    if use.ability.when == "dies":
        by = use.moment.killer
    else:
        by = None if use.subject is use.holder else use.holder.id
    return PendingEffect(partial(hurt, use.game, use.subject, damage, use.cause, by=by)) if damage else None


def _heal(use: AbilityUse) -> PendingEffect | None:
    """A hero does not waste one of few uses on a scratch."""
    least = use.effect.amount if use.ability.limit and not use.holder.is_monster else 1
    if use.subject.max_body - use.subject.body < least:
        return None
    return PendingEffect(partial(heal, use.game, use.subject, use.effect.amount))


def _daze(use: AbilityUse) -> PendingEffect | None:
    least_mind = 1 if use.subject.shaken else 0
    if use.subject.mind <= least_mind:
        return None
    return PendingEffect(partial(daze, use.game, use.subject, use.effect.amount))


def _afflict(use: AbilityUse) -> PendingEffect | None:
    condition = use.effect.inflicts
    if not condition or (condition == "asleep" and not use.subject.max_mind):
        return None
    return PendingEffect(partial(afflict, use.game, use.subject, condition))


def _gain_trait(use: AbilityUse) -> PendingEffect | None:
    """A brand lasts for the fight, and any other trait for the quest."""
    trait = use.effect.trait
    if not trait or trait in use.subject.all_traits:
        return None
    if use.effect.effect == "brand":
        return PendingEffect(partial(brand, use.game, use.subject, trait))
    return PendingEffect(partial(use.game.emit, TraitGained(use.subject.id, trait)))


def _boon(use: AbilityUse) -> PendingEffect | None:
    subject, boon = use.subject, use.effect.boon
    if use.effect.most and subject.boons.count(boon) >= use.effect.most:
        return None
    return PendingEffect(partial(use.game.emit, BoonsChanged(subject.id, (*subject.boons, boon))))


def _push(use: AbilityUse) -> PendingEffect | None:
    game, subject = use.game, use.subject
    if not (_can_move(use) and in_reach(use.holder.at, subject.at)):
        return None
    if square := forced.pushed_to(game, use.holder.at, subject, use.effect.amount):
        return PendingEffect(partial(forced.move, game, subject, square))
    return PendingEffect(partial(brand, game, subject, SLOWED))


def _pull(use: AbilityUse) -> PendingEffect | None:
    square = forced.pulled_to(use.game, use.holder.at, use.subject) if _can_move(use) else None
    return PendingEffect(partial(forced.move, use.game, use.subject, square)) if square else None


def _throw(use: AbilityUse) -> PendingEffect | None:
    game, holder, subject = use.game, use.holder, use.subject
    if not (subject.is_monster and _can_move(use)):
        return None
    hauled = use.effect.effect == "haul"
    way = thrown(
        game.scene, game.rules, holder.at, subject, IN_SIGHT if hauled else use.effect.amount, hauled
    )
    return (
        PendingEffect(partial(throw, game, holder, subject, way))
        if way.into or way.to != subject.at
        else None
    )


def _trade(use: AbilityUse) -> PendingEffect | None:
    game, holder, subject = use.game, use.holder, use.subject
    ground = game.scene.ground
    is_clear = ground.board.is_clear(subject.at) and not ground.find(subject.at, Suspicious)
    if not (is_clear and _can_move(use) and game.in_play(holder)):
        return None

    def trade() -> None:
        here = holder.at
        game.emit(Shifted(holder.id, subject.at))
        forced.move(game, subject, here)
        explore_from(game, holder)

    return PendingEffect(trade)


def _stance(use: AbilityUse) -> PendingEffect | None:
    """A monster is wise to what was done to it in the round before."""
    trait, subject = use.effect.trait, use.subject
    if not trait or trait in subject.all_traits or (subject.is_monster and trait in subject.turn.had):
        return None
    return PendingEffect(partial(take_stance, use.game, subject, trait))


def _spur(use: AbilityUse) -> PendingEffect | None:
    friend = use.subject
    is_able = not friend.is_monster and friend.threatens and obeys(use.game.scene, use.game.rules, friend)
    return (
        PendingEffect(partial(use.game.emit, Spurred(friend.id))) if is_able and friend.turn.acted else None
    )


def _snare(use: AbilityUse) -> PendingEffect | None:
    """Where it is aimed; or else where the other figure fell, or toward the nearest monster.

    A hero has one to set by a manoeuvre, and takes it up from where it lay.
    """
    game, scene, holder, other = use.game, use.game.scene, use.holder, use.moment.other
    at = use.moment.at or (other.at if other else _toward_trouble(game, holder))
    if not (at and scene.is_free(at) and scene.ground.board.is_clear(at) and is_sound(scene.ground, at)):
        return None

    def lay() -> None:
        for square, snare in scene.ground.every(Snare):
            if use.ability.when == "used" and snare.by == holder.id:
                game.remove(square, Snare)
                refresh(game, [square])
        game.put(at, Snare(use.effect.amount, holder.id))
        refresh(game, [at])

    return PendingEffect(lay)


def _toward_trouble(game: Game, hero: Figure) -> Square | None:
    """The free square beside the hero that is nearest to a monster in sight, or one heard coming."""
    scene = game.scene
    trouble = [it.at for it in scene.monsters if it.id in game.secrets.sighted]
    trouble += [at for at, _ in scene.ground.every(Coming)]
    free = [
        sq for sq in beside(hero.at) if trouble and scene.is_free(sq) and not scene.ground.find(sq, Snare)
    ]
    return min(free, key=lambda square: min(grid_steps(square, at) for at in trouble), default=None)


def _again(use: AbilityUse) -> PendingEffect | None:
    """Once a round, in the party's own turn."""
    game, hero = use.game, use.holder
    if use.trait.id in hero.turn.stances or game.is_dungeons_turn or hero.is_monster:
        return None

    def again() -> None:
        take_stance(game, hero, use.trait.id)
        game.emit(Spurred(hero.id))

    return PendingEffect(again)


def _frighten(use: AbilityUse) -> PendingEffect | None:
    subject = use.subject
    if not (subject.is_monster and can_be_routed(subject)) or subject.is_off_guard:
        return None
    return PendingEffect(partial(check_morale, use.game, subject, "fear"))


def _calm(use: AbilityUse) -> PendingEffect | None:
    """No step of the track is taken back."""
    scene = use.game.scene
    points = min(use.effect.amount, scene.alarm - scene.alarm_steps * use.game.rules.alarm_step)
    return PendingEffect(partial(raise_alarm, use.game, -points, "relic")) if points > 0 else None


def _recall(use: AbilityUse) -> PendingEffect | None:
    spells = spent_spells(use.game.catalog, use.game.run, use.holder)[: use.effect.amount]
    return PendingEffect(partial(use.game.emit, Recalled(use.holder.id, spells))) if spells else None


def _hush(use: AbilityUse) -> PendingEffect | None:
    """If an activation is about to cut this round short, it lasts for the fresh one too."""
    game, at = use.game, use.moment.at or use.holder.at
    if game.scene.ground.find(at, Hush):
        return None
    rounds = 2 if game.secrets.interruption else 1
    return PendingEffect(partial(game.put, at, Hush(use.effect.range, game.scene.round + rounds)))


def _can_move(use: AbilityUse) -> bool:
    is_there = use.game.in_play(use.holder) or use.ability.when == "dies"
    return is_there and not switch(use.game.rules, use.subject, "steadfast")


def _flit(use: AbilityUse) -> PendingEffect | None:
    square = forced.flits_to(use.game, use.holder, use.effect.amount) if use.holder.threatens else None
    return PendingEffect(partial(forced.move, use.game, use.holder, square)) if square else None


def _steal(use: AbilityUse) -> PendingEffect | None:
    game, thief, victim = use.game, use.holder, use.subject
    loose = [item for item in victim.pack if not item.belongs_to_the_quest]
    if not (loose and game.in_play(thief) and all(item.prize for item in thief.pack)):
        return None
    item = max(loose, key=lambda item: item.price)

    def steal() -> None:
        game.emit(PartedWith(victim.id, item, thief.id))
        game.emit(Gained(thief.id, (item,), 0, "theft"))
        # It runs in its next turn, which leaves the party one round to stop it.
        if can_be_routed(thief):
            game.emit(Routed(thief.id))

    return PendingEffect(steal, f"{victim.name}'s {item.name}")


def _reload(use: AbilityUse) -> PendingEffect | None:
    guns = use.subject.unloaded
    return PendingEffect(partial(use.game.emit, Reloaded(use.subject.id, guns[0].name))) if guns else None


def _free_blow(use: AbilityUse) -> PendingEffect | None:
    """It spends the holder's one free blow of the round."""
    holder = use.holder
    is_ready = use.game.in_play(holder) and holder.threatens and not holder.turn.took_opportunity
    if not (is_ready and in_reach(holder.at, use.subject.at)):
        return None
    return PendingEffect(partial(free_blow, use.game, holder, use.subject))


def _rout(use: AbilityUse) -> PendingEffect | None:
    if not (use.subject.is_monster and can_be_routed(use.subject)) or use.subject.is_senseless:
        return None
    return PendingEffect(partial(rout, use.game, use.subject))


def _call(use: AbilityUse) -> PendingEffect | None:
    game, hero = use.game, use.game.scene.heroes[0]
    if is_hushed(game.scene, use.holder.at):
        return None
    return PendingEffect(
        lambda: call_wanderers(game, hero, lambda text: game.emit(Stirred("answered", hero.at, text)))
    )


def _spawn(use: AbilityUse) -> PendingEffect | None:
    """One of its brood appears on the nearest free square, if that is close by."""
    scene, parent = use.game.scene, use.holder
    free = nearest_free(scene, parent.at)
    if not free or distance(free[0], parent.at) > BROOD_RANGE or len(scene.monsters) >= MAX_GROUP:
        return None
    young = _young(use.game, parent)
    return PendingEffect(partial(set_down, use.game, young, free[0]), young.name)


def _become(use: AbilityUse) -> PendingEffect:
    """Its brood takes its place, its loot and its part in the quest."""
    game, monster = use.game, use.holder
    grown = replace(_young(game, monster), foe=monster.foe, pack=monster.pack, gold=monster.gold)

    def become() -> None:
        lose_sight(game, monster)
        game.emit(Departed(monster.id))
        set_down(game, grown, monster.at)

    return PendingEffect(become, grown.name)


def _young(game: Game, parent: Figure) -> Figure:
    kind = game.catalog.monsters[parent.kind].brood
    assert kind
    return muster_monster(game, Spawn(kind, parent.at))


EFFECTS: dict[str, Callable[[AbilityUse], PendingEffect | None]] = {
    "hurt": _hurt,
    "heal": _heal,
    "daze": _daze,
    "afflict": _afflict,
    "brand": _gain_trait,
    "grant": _gain_trait,
    "boon": _boon,
    "push": _push,
    "pull": _pull,
    "flit": _flit,
    "steal": _steal,
    "reload": _reload,
    "free-blow": _free_blow,
    "rout": _rout,
    "die": lambda use: PendingEffect(partial(kill, use.game, use.holder, use.cause)),
    "noise": lambda use: PendingEffect(partial(make_noise, use.game, use.holder.at, use.cause)),
    "call": _call,
    "spawn": _spawn,
    "become": _become,
    "shove": _throw,
    "haul": _throw,
    "trade": _trade,
    "stance": _stance,
    "guard": lambda use: PendingEffect(partial(use.game.emit, Guarded(use.subject.id, use.holder.id))),
    "spur": _spur,
    "interrupt": lambda use: (
        PendingEffect(partial(interrupt, use.game, use.subject)) if use.subject.winding else None
    ),
    "snare": _snare,
    "hush": _hush,
    "again": _again,
    "frighten": _frighten,
    "calm": _calm,
    "alarm": lambda use: PendingEffect(partial(raise_alarm, use.game, use.effect.amount, "relic")),
    "recall": _recall,
    "gold": lambda use: PendingEffect(
        partial(use.game.emit, Gained(use.holder.id, (), use.effect.amount, "table"))
    ),
}
