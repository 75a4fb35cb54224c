"""The options and every tunable number. Their values are in content/rules.toml."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from crawler.catalog.cards import Gold, Share, WindUp
from crawler.catalog.errors import UsageError, quoted, unknown
from crawler.catalog.relics import GENTLEST, HARDEST
from crawler.catalog.rooms import Furniture
from crawler.catalog.traits import Ability, Trait, Trigger
from crawler.catalog.validation_messages import explain

Small = Annotated[int, Meta(ge=0, le=99)]
Die = Annotated[int, Meta(ge=1, le=6)]
Levels = Annotated[int, Meta(ge=1, le=9)]
Rooms = Annotated[int, Meta(ge=3, le=30)]


AlarmStep = Literal["patrol", "wake", "guard", "watch"]


class RuleSettings(Struct, frozen=True, forbid_unknown_fields=True):
    noise: Literal["certain", "loud", "off"]
    armour: Literal["saves", "toughness"]
    resurrection: Literal["on", "off"]
    ordeal: Annotated[int, Meta(ge=GENTLEST, le=HARDEST)]

    # tcod's shadowcasting is symmetric no farther than this.
    sight: Annotated[int, Meta(ge=2, le=20)]

    levels_min: Levels
    levels_max: Levels
    rooms_min: Rooms
    rooms_max: Rooms
    objective_share: Share
    corridor_share: Share
    loops: Small
    occupied_share: Share
    occupied_dead_ends: Small
    locked_share: Share
    cards_per_hero: Annotated[float, Meta(ge=0, le=5)]
    foe_body_per_hero: Small
    cards_per_depth: Annotated[float, Meta(ge=0, le=5)]
    objects_per_room: Small
    stash_scale: Annotated[float, Meta(ge=0, le=10)]
    floor_traps: Small
    trapped_objects: Share
    trapped_doors: Share
    secret_doors: Small
    caches: Small
    hatch_share: Share

    swap_cost: Annotated[int, Meta(ge=1, le=7)]
    listen_target: Small
    unsure_bonus: Small
    door_listen_target: Small
    door_listen_step: Small
    burst_steps: Small
    most_scouts: Annotated[int, Meta(ge=1, le=6)]
    scout_rounds: Small
    notice_range: Small
    force_roll: Die
    charge_dice: Annotated[int, Meta(ge=0, le=5)]
    leather_fails_on: Annotated[int, Meta(ge=0, le=6)]
    stand_up_cost: Small
    break_free_roll: Die
    wake_roll: Die

    trap_body: Small
    big_body: Small
    hardy_body: Annotated[int, Meta(ge=2, le=999)]
    windup_rest: Small
    alarm_step: Annotated[int, Meta(ge=1, le=9999)]
    alarm_track: Annotated[tuple[AlarmStep, ...], Meta(min_length=1, max_length=20)]
    alarm_blow: Small
    alarm_blast: Small
    alarm_burst: Small
    alarm_knock: Small
    alarm_escape: Small
    warning_rounds: Annotated[int, Meta(ge=0, le=9)]
    patrol_share: Annotated[float, Meta(ge=0, le=5)]
    guard_share: Annotated[float, Meta(ge=0, le=5)]
    wander_rounds: Annotated[int, Meta(ge=1, le=9999)]
    wander_chance: Share
    stairs_heal: Small
    stairs_spells: Small
    stairs_alarm: Small
    relic_price: Gold
    wedge_rounds: Small
    secret_stealth: Small
    spot_roll: Die
    pit_body: Small
    pit_dice: Small
    poison_body: Small
    climb_cost: Annotated[int, Meta(ge=1, le=7)]
    magma_speed: Annotated[int, Meta(ge=1, le=7)]

    morale_target: Small
    unruly_steps: Small
    trail_rounds: Small
    most_hirelings: Annotated[int, Meta(ge=0, le=2)]
    marshal_morale: Small
    marshal_dice: Annotated[int, Meta(ge=0, le=5)]
    starting_gold: Gold
    raising_gold: Gold
    setbacks: Small
    campaign_cards: Annotated[float, Meta(ge=0, le=5)]
    cards_per_level: Share
    foe_body_per_level: Small
    dice_per_level: Share
    body_per_level: Annotated[float, Meta(ge=0, le=9)]
    stock_size: Small
    stock_price: Gold
    hazard_chance: Share
    road_cards: Annotated[int, Meta(ge=0, le=20)]
    fleeing_share: Share

    def __post_init__(self) -> None:
        for what, low, high in (
            ("rooms", self.rooms_min, self.rooms_max),
            ("levels", self.levels_min, self.levels_max),
        ):
            if low > high:
                raise ValueError(f"{what}_min ({low}) is more than {what}_max ({high})")


class Rules(RuleSettings, frozen=True, eq=False, dict=True):
    """The settings and some cards: all that a rule looks up, as against what a figure carries."""

    traits: dict[str, Trait]
    manoeuvres: dict[str, tuple[str, ...]]
    """By the kind of hero."""
    windups: dict[str, WindUp]
    """By the kind of monster."""
    leaves: dict[str, str]
    """The kind of monster that stands in the place of each that leaves one."""
    furniture: dict[str, Furniture]
    monster_traits: tuple[str, ...]
    """Those that the route gives every monster."""

    def abilities(self, held: tuple[str, ...], when: Trigger) -> list[tuple[Trait, Ability]]:
        """Those of these traits that have this trigger. Having a trait twice is having it once."""
        if (found := self._found.get((held, when))) is None:
            traits = [self.traits[trait] for trait in dict.fromkeys(held)]
            found = [(it, one) for it in traits for one in it.abilities if one.when == when]
            self._found[held, when] = found
        return found

    @cached_property
    def _found(self) -> dict[tuple[tuple[str, ...], Trigger], list[tuple[Trait, Ability]]]:
        return {}


def key_of(setting: str) -> str:
    """That of a `KEY=VALUE`."""
    return setting.partition("=")[0].strip().lower().replace("-", "_")


def overridden(rules: RuleSettings, settings: Iterable[str]) -> RuleSettings:
    """The rules with each `KEY=VALUE` laid over them."""
    values = msgspec.structs.asdict(rules)
    for setting in settings:
        key, value = key_of(setting), setting.partition("=")[2].strip().lower()
        if "=" not in setting:
            raise UsageError(f"--rule {quoted(setting)}: write it as KEY=VALUE, such as noise=loud")
        if key not in values:
            raise UsageError(f"--rule: {unknown('rule', key, values)}")
        if not value.isascii():
            raise UsageError(f"--rule {key}: {quoted(value)} is none of its values")
        values[key] = value.split(",") if isinstance(values[key], tuple | list) else value
    try:
        return msgspec.convert(values, RuleSettings, strict=False)
    except msgspec.ValidationError as error:
        path, cause = explain(error, values, RuleSettings)
        raise UsageError(f"--rule {path.lstrip('.')}".rstrip() + f": {cause}") from None
