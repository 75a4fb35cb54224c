"""What follows from a blow or a shove, as far as the party can tell."""

from collections.abc import Iterable

from crawler.catalog.traits import IN_SIGHT, Ability
from crawler.model.figure import Figure
from crawler.rules.abilities.conditions import Moment, candidates_of
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.shoving import thrown


def is_thrown_blind(moment: Moment, abilities: Iterable[Ability], monster: Figure) -> bool:
    """Whether these drive it toward squares that the party has not seen."""
    if not monster.is_monster or switch(moment.rules, monster, "steadfast"):
        return False
    for effect in (effect for ability in abilities for effect in ability.do):
        if effect.effect in ("shove", "haul") and monster in candidates_of(moment, effect):
            is_hauled = effect.effect == "haul"
            squares = IN_SIGHT if is_hauled else effect.amount
            if thrown(moment.scene, moment.rules, moment.holder.at, monster, squares, is_hauled).is_blind:
                return True
    return False
