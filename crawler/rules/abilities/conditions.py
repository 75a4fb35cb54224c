"""The moment at which an ability may work, and the conditions that it can ask of that."""

from collections.abc import Callable
from typing import NamedTuple

from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import WAITING, Ability, Effect
from crawler.geometry.sight import seen_from
from crawler.geometry.squares import Square, distance
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.rooms.acoustics import is_hushed

MIGHTY_LEVEL = 3


class Bout(NamedTuple):
    """One figure attacking another from a square, with a weapon."""

    scene: Scene
    rules: Rules
    attacker: Figure
    at: Square
    target: Figure
    melee: bool
    charge: bool = False

    def near_target(self, side_of: Figure, reach: int = 1) -> list[Figure]:
        """The others of that figure's side who stand so near the target, and can fight.

        They count only if the hero concerned can see them, so that the odds shown are exact.
        """
        eye = self.target.at if self.attacker.is_monster else self.at
        return [
            other
            for other in self.scene.figures.values()
            if other.is_monster == side_of.is_monster
            and distance(other.at, self.target.at) <= reach
            and other.id not in (self.attacker.id, self.target.id)
            and other.threatens
            and other.at in seen_from(self.scene.ground.board, eye, self.rules.sight)
        ]


class Moment(NamedTuple):
    scene: Scene
    rules: Rules
    holder: Figure
    other: Figure | None = None
    """The holder's opponent, or whoever has died."""
    bout: Bout | None = None
    killer: str | None = None
    """Who gets the credit for what the holder's death does."""
    at: Square | None = None
    """The square at which a manoeuvre is aimed."""
    manoeuvre: str | None = None

    def is_near(self, figure: Figure, reach: int) -> bool:
        """Whether the figure is within so many squares of the holder, and in its sight."""
        gap, board = distance(figure.at, self.holder.at), self.scene.ground.board
        return gap <= reach and (gap <= 1 or self.holder.at in seen_from(board, figure.at, self.rules.sight))


def candidates_of(moment: Moment, effect: Effect) -> list[Figure]:
    """Those on whom the effect may work."""
    holder = moment.holder
    if effect.whom == "self":
        return [holder]
    if effect.whom == "other":
        return [moment.other] if moment.other else []
    near = [
        it for it in moment.scene.figures.values() if it is not holder and moment.is_near(it, effect.range)
    ]
    if effect.whom == "everybody":
        return near
    wants_friends = effect.whom in ("friends", "hurt-friend")
    return [figure for figure in near if (figure.is_monster == holder.is_monster) == wants_friends]


def holds(ability: Ability, moment: Moment) -> bool:
    return all(_is_met(condition, moment) for condition in ability.conditions)


def holds_for(ability: Ability, holder: Figure, weapon: str = "") -> bool:
    """With no board to ask: of the holder, and of the weapon ("melee" or "shot") raised against it."""
    return all(_OF_HOLDER[it](holder) if it in _OF_HOLDER else it == weapon for it in ability.conditions)


def _is_met(condition: str, moment: Moment) -> bool:
    if condition in _OF_HOLDER:
        return _OF_HOLDER[condition](moment.holder)
    if condition in _OF_BOUT:
        return moment.bout is not None and _OF_BOUT[condition](moment.bout)
    return _OF_MOMENT[condition](moment)


def _is_still(moment: Moment) -> bool:
    holder, bout = moment.holder, moment.bout
    will_move = bout is not None and bout.attacker is holder and bout.at != holder.at
    return not (holder.turn.left or will_move)


def _enemy_within(moment: Moment, reach: int) -> bool:
    return any(moment.is_near(enemy, reach) for enemy in moment.scene.enemies_of(moment.holder))


_OF_HOLDER: dict[str, Callable[[Figure], bool]] = {
    "bloodied": lambda holder: 2 * holder.body <= holder.max_body,
    "unscathed": lambda holder: not holder.turn.wounded,
    "composed": lambda holder: not (holder.turn.exposed or holder.unaware),
    "warded": lambda holder: holder.is_warded,
    "waiting": lambda holder: WAITING in holder.turn.stances,
    "carrying": lambda holder: bool(holder.pack),
}
_OF_BOUT: dict[str, Callable[[Bout], bool]] = {
    "melee": lambda bout: bout.melee,
    "shot": lambda bout: not bout.melee,
    "charge": lambda bout: bout.charge,
    "target-alone": lambda bout: not bout.near_target(bout.target),
    "target-flanked": lambda bout: bout.target.is_off_guard or bool(bout.near_target(bout.attacker)),
    "target-unaware": lambda bout: bout.target.is_off_guard,
    "target-helpless": lambda bout: bool(bout.target.helpless),
    "target-routed": lambda bout: bout.target.morale == "routed",
    "target-unhurt": lambda bout: bout.target.body == bout.target.max_body,
    "target-mighty": lambda bout: bout.target.level >= MIGHTY_LEVEL,
    "target-mindless": lambda bout: not bout.target.max_mind,
}
_OF_MOMENT: dict[str, Callable[[Moment], bool]] = {
    "still": _is_still,
    "alarmed": lambda moment: moment.scene.alarm_steps > 0,
    "unalarmed": lambda moment: moment.scene.alarm_steps == 0,
    "seen": lambda moment: _enemy_within(moment, moment.rules.sight),
    "engaged": lambda moment: _enemy_within(moment, 1),
    "audible": lambda moment: not is_hushed(moment.scene, moment.holder.at),
}
