"""How a bot plays. Each bot is a set of habits, and any one of them can be changed."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import fields, replace

from crawler.catalog.errors import UsageError, quoted, unknown


class Habits(Struct, frozen=True):
    search: Literal["never", "sometimes", "always"] = "sometimes"
    """Sometimes: objects of a promising kind, and what a clue points at."""
    doors: Literal["listen", "barge", "ease", "burst", "lure"] = "listen"
    """Choose the door and the way in by what was heard; take the nearest, by force; or always one way in."""
    opener: Literal["stealthy", "sturdy"] = "stealthy"
    pace: Literal["careful", "quick"] = "careful"
    """Careful: floors and objects are searched for traps first."""
    din: Literal["mind", "ignore"] = "mind"
    """Mind: lure, lie in wait, shut doors, cast silence, and weigh what a noise would wake or raise."""
    hurt: Literal["withdraw", "stay"] = "withdraw"
    stance: Literal["open", "doorway", "kite"] = "open"
    """Close in; or wait behind a door; or shoot and back off."""
    build: Literal["any", "none", "silence", "alarm", "shoving", "traps", "fear"] = "any"
    """The relics that it takes before any others; or it takes none."""
    fights: Literal["habit", "plan", "all-out"] = "habit"
    """Go by the odds of each blow; or try each choice out against what the monsters would then do; or
    go by the odds, and spend no action of a fight on a room's fixtures."""


CAREFUL = Habits()
PLANNER = Habits(fights="plan")
RECKLESS = Habits("always", "barge", "sturdy", "quick", "ignore", "stay")
ALL_OUT = Habits(din="ignore", hurt="stay", fights="all-out")
CHOICES = {field.name: get_args(field.type) for field in fields(Habits)}


def changed(habits: Habits, settings: Iterable[str]) -> Habits:
    """The habits with each `KEY=VALUE` laid over them."""
    for setting in settings:
        key, equals, value = (part.strip().lower() for part in setting.partition("="))
        if not equals:
            raise UsageError(f"--habit {quoted(setting)}: write it as KEY=VALUE, such as search=never")
        if key not in CHOICES:
            raise UsageError(f"--habit: {unknown('habit', key, CHOICES)}")
        if value not in CHOICES[key]:
            raise UsageError(f"--habit {key}: {unknown('value', value, CHOICES[key])}")
        habits = replace(habits, **{key: value})
    return habits
