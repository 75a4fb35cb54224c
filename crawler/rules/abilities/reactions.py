"""Running the abilities that react: in the `order` of their traits, and only so many in one chain."""

from collections.abc import Callable, Sequence

from crawler.catalog.relics import Relic
from crawler.catalog.traits import Ability, Reacting, Trait
from crawler.geometry.squares import distance, reading_order
from crawler.model.events.figures import Expended, TraitFired
from crawler.model.figure import Figure
from crawler.rules.abilities.conditions import Moment, candidates_of, holds
from crawler.rules.abilities.effects import EFFECTS, AbilityUse, PendingEffect
from crawler.rules.abilities.foresight import has_uses_left
from crawler.rules.engine.game import Game

LONGEST_CHAIN = 60
"""Reactions that follow from one another. Two traits that answer each other would never end."""


def react(game: Game, triggers: Sequence[tuple[Reacting, Moment]]) -> None:
    """Of traits with the same order, the earlier trigger goes first, and then the lower id."""
    due = [
        (trait, ability, moment)
        for when, moment in triggers
        for trait, ability in game.rules.abilities(tuple(sorted(moment.holder.all_traits)), when)
    ]
    is_first = not game.chain
    for trait, ability, moment in sorted(due, key=lambda it: it[0].order):
        if game.chain < LONGEST_CHAIN and _is_able(game, trait, ability, moment):
            game.chain += 1
            _run(game, trait, ability, moment)
        if is_first:
            game.chain = 0


def round_ends(game: Game) -> None:
    """Heroes go first, and only in a fight."""
    for figure in list(game.scene.figures.values()):
        if figure.all_traits and (figure.is_monster or game.scene.fighting):
            game.react(("round-ends", game.moment(figure)))


def _is_able(game: Game, trait: Trait, ability: Ability, moment: Moment) -> bool:
    """The helpless, the routed and the surprised do nothing of their own accord. A brand needs no accord."""
    holder = moment.holder
    if ability.when in ("round-ends", "sees-death") and trait.holders != "branded":
        is_surprised = ability.when == "round-ends" and holder.is_monster and holder.turn.over
        if is_surprised or not (holder.threatens and game.in_play(holder)):
            return False
    if ability.when == "sees-death" and not (moment.other and moment.is_near(moment.other, ability.range)):
        return False
    if ability.after not in (None, moment.manoeuvre):
        return False
    if ability.shared and holder is not next((it for it in game.scene.heroes if it.has(trait.id)), None):
        return False
    has_warned = ability.warning and trait.id in holder.used
    return has_uses_left(holder, trait.id, ability) and bool(has_warned or holds(ability, moment))


def _run(game: Game, trait: Trait, ability: Ability, moment: Moment) -> None:
    holder = moment.holder
    if ability.warning and trait.id not in holder.used:
        game.emit(Expended(holder.id, trait.id))
        game.emit(TraitFired(holder.id, trait.id, warning=True))
        return
    uses = [AbilityUse(game, moment, trait, ability, effect, holder) for effect in ability.do]
    first = next((pending for use in uses for aimed in _aim(use) if (pending := _pending(aimed))), None)
    if first is None:
        return
    if game.in_play(holder):
        if ability.limit:
            game.emit(Expended(holder.id, trait.id))
        is_told = ability.says or not (ability.do[0].cause or isinstance(trait, Relic))
        if trait.holders != "branded" and is_told:
            game.emit(TraitFired(holder.id, trait.id, first.about if "{other}" in ability.says else ""))
    carry_out(game, trait, ability, moment)


def carry_out(game: Game, trait: Trait, ability: Ability, moment: Moment) -> None:
    for effect in ability.do:
        for aimed in _aim(AbilityUse(game, moment, trait, ability, effect, moment.holder)):
            # It is asked again, since what was done to the one before may have changed the board.
            if pending := _pending(aimed):
                pending.happen()


def _pending(use: AbilityUse) -> PendingEffect | None:
    is_there = use.game.in_play(use.subject) or (use.effect.effect == "noise" and not use.game.run.outcome)
    if not (is_there and (pending := EFFECTS[use.effect.effect](use))):
        return None
    other = use.moment.other if use.subject is use.holder else use.subject
    return pending if pending.about or not other else pending._replace(about=other.name)


def _aim(use: AbilityUse) -> list[AbilityUse]:
    """The use, once for each figure that it is aimed at."""
    uses = [use._replace(subject=figure) for figure in candidates_of(use.moment, use.effect)]
    ranks: dict[str, Callable[[Figure], tuple[object, ...]]] = {
        "nearest-enemy": lambda it: (distance(it.at, use.holder.at), -it.mind),
        "hurt-friend": lambda it: (it.body - it.max_body, reading_order(it.at)),
    }
    if rank := ranks.get(use.effect.whom):
        return sorted(filter(_pending, uses), key=lambda it: rank(it.subject))[:1]
    return uses
