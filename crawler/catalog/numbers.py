"""The options and every tunable number. Their values are in content/rules.toml."""

from collections.abc import Iterable
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from crawler.catalog.faults import BadCall, quoted, unknown
from crawler.catalog.mismatch import explain

Small = Annotated[int, Meta(ge=0, le=99)]
Share = Annotated[float, Meta(ge=0, le=1)]
Rooms = Annotated[int, Meta(ge=3, le=30)]


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    noise: Literal["certain", "loud", "off"]
    armour: Literal["saves", "toughness"]

    # tcod's shadowcasting is symmetric no farther than this.
    sight: Annotated[int, Meta(ge=2, le=20)]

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

    swap_cost: Annotated[int, Meta(ge=1, le=7)]
    listen_target: Small
    unsure_bonus: Small
    door_listen_target: Small
    force_roll: Annotated[int, Meta(ge=1, le=6)]
    charge_dice: Annotated[int, Meta(ge=0, le=5)]
    leather_fails_on: Annotated[int, Meta(ge=0, le=6)]

    def __post_init__(self) -> None:
        if self.rooms_min > self.rooms_max:
            raise ValueError(f"rooms_min ({self.rooms_min}) is more than rooms_max ({self.rooms_max})")


def overridden(rules: Rules, settings: Iterable[str]) -> Rules:
    """The rules with each `KEY=VALUE` laid over them."""
    values = msgspec.structs.asdict(rules)
    for setting in settings:
        key, equals, value = (part.strip().lower() for part in setting.partition("="))
        if not equals:
            raise BadCall(f"--rule {quoted(setting)}: write it as KEY=VALUE, such as noise=loud")
        if (key := key.replace("-", "_")) not in values:
            raise BadCall(f"--rule: {unknown('rule', key, values)}")
        values[key] = value
    try:
        return msgspec.convert(values, Rules, strict=False)
    except msgspec.ValidationError as error:
        path, cause = explain(error, values, Rules)
        raise BadCall(f"--rule {path.lstrip('.')}".rstrip() + f": {cause}") from None
