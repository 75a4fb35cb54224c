"""An ability's trigger, conditions and effects make sense together, and nothing in it goes unread."""

from collections.abc import Iterator
from typing import get_args

from crawler.catalog import traits as words
from crawler.catalog.checks.unused_fields import Idle, given
from crawler.catalog.traits import PINNED, SLOWED, Ability, Effect, QuestTrigger, Trait

_WITH_A_BOUT = (*get_args(words.Modifying), "approached", "hits", "is-hit", "is-missed", "used", "kills")
_WITH_ANOTHER = (
    "used",
    "kills",
    "catches",
    "routs",
    "manoeuvres",
    "approached",
    "hits",
    "is-hit",
    "is-missed",
    "sees-death",
)
_FOR_MONSTERS = ("steal", "flit", "spawn", "become", "blind", "bully", "stifle", "never-rally")
_OF_QUESTS = get_args(words.Happening)
_TRIGGERS = {
    **dict.fromkeys(get_args(words.Switch), ("always",)),
    "dice": get_args(words.Modifying),
    **dict.fromkeys(get_args(words.Guard), ("attacked",)),
    **dict.fromkeys(get_args(words.Reaction), (*get_args(words.Reacting), "used", *_OF_QUESTS)),
    "again": (*get_args(words.Reacting), "used"),
    **dict.fromkeys(get_args(words.QuestEffect), _OF_QUESTS),
}
_AIMED = (
    "hurt", "heal", "daze", "afflict", "brand", "boon", "grant", "push", "pull", "rout", "reload",
    "shove", "haul", "trade", "stance", "guard", "spur", "interrupt", "frighten",
)  # fmt: skip
_NEVER_ON_ITSELF = ("push", "pull", "steal", "free-blow", "shove", "haul", "trade", "guard", "spur")
# For each field, the effects that read it.
_READERS = {
    "amount": (
        "dice",
        "toughness",
        "cap",
        "hurt",
        "heal",
        "daze",
        "push",
        "flit",
        "shove",
        "snare",
        "calm",
        "alarm",
        "recall",
        "gold",
    ),
    "whom": (*_AIMED, "steal", "free-blow"),
    "range": (*_AIMED, "stifle", "hush"),
    "per": ("dice",),
    "most": ("dice", "boon"),
    "lethal": ("hurt",),
    "cause": ("hurt", "die", "noise"),
    "inflicts": ("afflict",),
    "trait": ("brand", "grant", "stance"),
    "boon": ("boon",),
    "text": ("say",),
    "at": ("open", "wake"),
    "item": ("give",),
}


def trait_faults(trait: Trait) -> Iterator[Idle]:
    if bool(trait.abilities) == (trait.id in (SLOWED, PINNED)):
        cause = "this trait is built in, and has none" if trait.abilities else "a trait needs at least one"
        yield Idle("abilities", cause)
    for number, ability in enumerate(trait.abilities):
        place = f"abilities[{number}]."
        if ability.when in _OF_QUESTS:
            yield Idle(f"{place}when", f"'{ability.when}' is for the triggers of a quest file")
        yield from _of_ability(ability, place)
        for index, effect in enumerate(ability.do):
            yield from _of_effect(trait.holders, ability, effect, f"{place}do[{index}].")


def trigger_faults(trigger: QuestTrigger) -> Iterator[Idle]:
    if not (trigger.do or trigger.says):
        yield Idle("do", "a trigger needs 'says' or 'do'")
    yield from _of_ability(trigger, "")
    for index, effect in enumerate(trigger.do):
        if effect.effect in _FOR_MONSTERS:
            yield Idle(f"do[{index}].effect", f"'{effect.effect}' is only for a monster's own traits")
        else:
            yield from _of_effect("anybody", trigger, effect, f"do[{index}].")


def needs_a_brood(trait: Trait) -> bool:
    return any(effect.effect in ("spawn", "become") for ability in trait.abilities for effect in ability.do)


def _of_ability(ability: Ability, place: str) -> Iterator[Idle]:
    allowed: tuple[str, ...] = get_args(words.Condition)
    if ability.when == "always":
        allowed = get_args(words.OfHolder)
    elif any(effect.effect in get_args(words.Guard) for effect in ability.do):
        allowed = (*get_args(words.OfHolder), *get_args(words.OfWeapon))
    elif ability.when not in _WITH_A_BOUT:
        allowed = tuple(
            it for it in allowed if it not in (*get_args(words.OfWeapon), *get_args(words.OfBout))
        )
    for condition in ability.conditions:
        if condition not in allowed:
            yield Idle(f"{place}if", f"'{condition}' cannot be asked here; choose from {', '.join(allowed)}")
    if ability.when not in (*get_args(words.Reacting), "used", *_OF_QUESTS):
        yield from given(ability, ("limit",), "only a reaction or a manoeuvre is counted", place)
    if ability.when != "manoeuvres":
        yield from given(ability, ("after",), "it goes with 'manoeuvres'", place)
    if ability.when not in ("routs", "fight-begins", "alarm-steps"):
        yield from given(ability, ("shared",), "it goes with 'routs', 'fight-begins', 'alarm-steps'", place)
    if ability.when != "used":
        yield from given(ability, ("aim", "loud"), "it goes with 'used'", place)
    if ability.when != "round-ends":
        yield from given(ability, ("warning", "about_to", "flag"), "it goes with 'round-ends'", place)
    if ability.when not in ("friend-attacking", "friend-attacked", "sees-death", "used"):
        yield from given(ability, ("range",), f"'{ability.when}' has no range", place)


def _of_effect(holders: str, ability: Ability, effect: Effect, place: str) -> Iterator[Idle]:
    kind = effect.effect
    if ability.when not in _TRIGGERS[kind]:
        yield Idle(f"{place}effect", f"'{kind}' goes with when = {' or '.join(_TRIGGERS[kind])}")
    if kind in _FOR_MONSTERS and holders != "monsters":
        yield Idle(f"{place}effect", f"'{kind}' needs holders = \"monsters\" on its trait")
    for field, readers in _READERS.items():
        if kind not in readers:
            yield from given(effect, (field,), f"it goes with {', '.join(readers)}", place)
    for field in ("inflicts", "trait", "text", "at", "item"):
        if kind in _READERS[field] and not getattr(effect, field):
            yield Idle(f"{place}effect", f"'{kind}' needs '{field}'")
    if effect.amount < 1 and kind != "dice":
        yield Idle(f"{place}amount", "must be at least 1")
    is_unaimed = ability.when == "used" and ability.aim in ("self", "square")
    if effect.whom == "other" and (is_unaimed or ability.when not in _WITH_ANOTHER):
        yield Idle(f"{place}whom", f"there is no other figure in '{ability.when}'")
    if effect.whom == "self" and kind in _NEVER_ON_ITSELF:
        yield Idle(f"{place}effect", f"'{kind}' needs 'whom'")
