"""What a trait does, in a line that is made from its abilities; and what the log says when it does it."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from crawler.catalog.cards import Boon
from crawler.catalog.relics import Relic
from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import EXPOSED, IN_SIGHT, PINNED, SLOWED, WARDED, Ability, Effect, Trait
from crawler.model.events.figures import TraitFired
from crawler.model.figure import Figure
from crawler.narration.phrases import capital, counted
from crawler.rules.abilities.conditions import MIGHTY_LEVEL
from crawler.rules.abilities.foresight import Backlash

_IT, _HERO = "it", "the hero"
"""What `{it}` stands for: whoever holds the trait."""

_TRIGGERS = {
    "approached": "when one moves in and attacks",
    "hits": "on a hit",
    "is-hit": "when hit",
    "is-missed": "when an attack fails to wound {it}",
    "wounded": "at each wound that {it} survives",
    "dies": "when {it} dies",
    "sees-death": "at each death {near}",
    "round-ends": "each round",
    "used": "",
    "kills": "on a kill",
    "catches": "when a shove or a snare hurts a monster",
    "routs": "when a monster routs",
    "manoeuvres": "after {after}",
    "waits": "on lying in wait",
    "fight-begins": "as a fight begins",
    "alarm-steps": "at each step of the alarm",
}
_CONDITIONS = {
    "melee": "in melee",
    "shot": "with a shot",
    "charge": "on a charge",
    "bloodied": "at half Body or less",
    "unscathed": "without a wound",
    "carrying": "with loot",
    "still": "without moving",
    "seen": "in an enemy's sight",
    "audible": "outside a silence",
    "engaged": "with an enemy in reach",
    "target-alone": "on a target with no friend alongside",
    "target-flanked": "on a target that is off guard, or in a friend's reach",
    "composed": "unless exposed",
    "warded": "while warded",
    "waiting": "while lying in wait",
    "alarmed": "once the alarm has taken a step",
    "unalarmed": "until the alarm takes a step",
    "target-unaware": "on the unaware",
    "target-helpless": "on the helpless",
    "target-routed": "on the routed",
    "target-unhurt": "on the unwounded",
    "target-mighty": f"on a target of level {MIGHTY_LEVEL} or more",
    "target-mindless": "on the mindless",
}
_OTHERS = {
    "hits": "the target",
    "sees-death": "the dead",
    "catches": "it",
    "routs": "it",
    "manoeuvres": "its target",
}
_WHOM = {
    "enemies": "each enemy {near}",
    "friends": "each friend {near}",
    "everybody": "everybody {near}",
    "nearest-enemy": "the nearest enemy {near}",
    "hurt-friend": "a hurt friend {near}",
}
_EFFECTS = {
    "steadfast": "never floored, held, put to sleep or moved",
    "unbowed": "never helpless",
    "slippery": "never provokes a free blow",
    "cleave": "a melee attack strikes every enemy in reach",
    "taunt": "monsters that can attack this hero do",
    "bully": "goes for the hero with the least Body",
    "blind": "finds only those who moved this round, or are in a melee",
    "stifle": "no spell can be cast {near}, in its sight",
    "never-rally": "never rallies",
    "overlooked": "monsters go for anybody else",
    "eager": "bursting in leaves an action",
    "tireless": "after a kill while lying in wait, lies in wait again",
    "domino": "walls and other monsters floor what is shoved into them",
    "again": "moves and acts again, once a round",
    "frighten": "{whom} checks morale",
    "calm": "the alarm falls by {amount}",
    "alarm": "the alarm rises by {amount}",
    "recall": "regains {spells}",
    "gold": "gains {amount} gold",
    "toughness": "+{amount} toughness",
    "cap": "no blow costs {it} more than {amount} Body",
    "no-save": "has no armour save",
    "hurt": "{whom} loses {amount} Body",
    "heal": "{whom} regains {amount} Body",
    "daze": "{whom} loses {amount} Mind",
    "afflict": "{whom} is {inflicts}",
    "brand": "{whom} is {trait}",
    "grant": "{whom} gains {trait}",
    "boon": "{whom} gains {boon}",
    "push": "throws {whom} {squares}, or slows them if there is no room",
    "pull": "hauls {whom} into reach",
    "flit": "jumps up to {squares} away",
    "steal": "takes the dearest thing in the pack, and runs",
    "reload": "{whom} reloads for nothing",
    "free-blow": "gets a free blow",
    "rout": "{whom} routs",
    "die": "dies",
    "noise": "makes a noise",
    "call": "calls a wandering monster",
    "spawn": "brings another monster",
    "become": "becomes something worse",
    "shove": "drives {whom} back {squares}, into whatever is there",
    "haul": "hauls {whom} into reach, over whatever is there",
    "trade": "trades places with {whom}",
    "stance": "{whom} is {stance}",
    "guard": "takes the attacks aimed at {whom} this round",
    "spur": "{whom} moves and acts again",
    "interrupt": "interrupts its wind-up",
    "snare": "sets a snare, which stops a monster and costs it {amount} Body",
    "hush": "nothing {near} makes a noise this round",
}
_RISKS = {
    "is-hit": "On a hit{on_it},",
    "is-missed": "Fail to wound {it}, and",
    "dies": "If {it} dies here,",
    "wounded": "If {it} survives a wound,",
}
_PENALTIES = {
    "hurt": "you lose {amount} Body",
    "daze": "you lose {amount} Mind",
    "afflict": "you are {inflicts}",
    "brand": "you are {trait}",
    "free-blow": "it strikes back",
    "spawn": "it brings another monster",
}


def trait_name(rules: Rules, trait: str) -> str:
    return rules.traits[trait].name


def trait_names(rules: Rules, figure: Figure, traits: Sequence[str]) -> list[str]:
    """Of these traits of its own, as things stand: one that is exposed is not called composed or warded."""
    names = []
    for trait in traits:
        guards = any("composed" in it.conditions for _, it in rules.abilities((trait,), "attacked"))
        if figure.has(EXPOSED) and trait == WARDED:
            names.append("wards unbroken")
        elif not (figure.has(EXPOSED) and guards):
            names.append(trait_name(rules, trait))
    return names


def ward_healing(rules: Rules) -> int:
    """The Body that a warded foe regains as a round ends."""
    effects = [effect for _, it in rules.abilities((WARDED,), "round-ends") for effect in it.do]
    return sum(effect.amount for effect in effects if effect.effect == "heal")


def _is_for_heroes(rules: Rules, trait: Trait) -> bool:
    """A relic, a manoeuvre, or a stance that a manoeuvre puts its own maker in."""
    if isinstance(trait, Relic) or any(ability.when == "used" for ability in trait.abilities):
        return True
    manoeuvres = (it for other in rules.traits.values() for it in other.abilities if it.when == "used")
    return any((it.trait, it.whom) == (trait.id, "self") for ability in manoeuvres for it in ability.do)


@lru_cache(maxsize=128)
def trait_rule(rules: Rules, trait: str, of_hero: bool = False) -> str:
    card = rules.traits[trait]
    it = _HERO if of_hero or _is_for_heroes(rules, card) else _IT
    lines = [_ability_line(rules, ability, it) for ability in card.abilities]
    if isinstance(card, Relic) and card.does:
        lines.insert(0, card.does)
    return "; ".join(lines) or {SLOWED: "moves at half speed", PINNED: "cannot move"}[trait]


def trait_line(rules: Rules, trait: str, of_hero: bool = False) -> str:
    return f"{trait_name(rules, trait)}: {trait_rule(rules, trait, of_hero)}"


def reaction_line(rules: Rules, trait: Trait, ability: Ability) -> str:
    """What a hero's ability does, without when."""
    return f"{trait.name}: {' and '.join(_effect_line(rules, ability, it, _HERO) for it in ability.do)}"


def boon_numbers(boon: Boon) -> list[str]:
    gains = (
        (boon.toughness, f"+{boon.toughness} toughness"),
        (boon.dice, f"+{counted(boon.dice, 'die')} in melee"),
        (boon.movement, f"+{boon.movement} movement"),
    )
    return [words for amount, words in gains if amount]


def backlash_line(rules: Rules, backlash: Backlash, name: str = "") -> str:
    """For the hero who is about to attack. A monster that is not the one aimed at needs its `name`."""
    on_it = f" on {name}" if name else ""
    if (backlash.when, backlash.effect.effect) == ("is-hit", "hurt"):
        return f"A hit{on_it} costs you {backlash.effect.amount} Body."
    penalty = _PENALTIES[backlash.effect.effect].format(**_blanks(rules, backlash.effect))
    return f"{_RISKS[backlash.when].format(it=name or _IT, on_it=on_it)} {penalty}."


def fired(rules: Rules, event: TraitFired, name: str, is_hero: bool) -> str:
    trait = rules.traits[event.trait]
    sayings = [ability.warning if event.warning else ability.says for ability in trait.abilities]
    if trait.holders == "branded":
        return capital(f"{name} is {trait_line(rules, trait.id, is_hero)}.")
    saying = next(filter(None, sayings), f"{{who}}'s {trait.name} comes into play.")
    return _said(saying, name, event.other)


def used(rules: Rules, manoeuvre: str, name: str, other: str) -> str:
    ((trait, ability), *_) = rules.abilities((manoeuvre,), "used")
    return _said(ability.says or f"{{who}} uses {trait.name}.", name, other)


def _said(saying: str, name: str, other: str) -> str:
    return capital(re.sub(r"\{(who|other)\}", lambda blank: name if blank[1] == "who" else other, saying))


def _ability_line(rules: Rules, ability: Ability, it: str) -> str:
    conditions = [_CONDITIONS[condition] for condition in ability.conditions]
    if ability.when == "attacked":
        conditions = [words.replace("with a shot", "against shots") for words in conditions]
    lines = Counter(_effect_line(rules, ability, effect, it) for effect in ability.do)
    effects = " and ".join(line if times == 1 else f"{line} ({times} times)" for line, times in lines.items())
    if (ability.when, ability.conditions, ability.limit) == ("wounded", ("bloodied",), 1):
        return f"when first wounded to half Body or less, {effects}"
    if ability.when not in _TRIGGERS:
        if conditions and len(ability.do) > 1:
            return f"{' '.join(conditions)}, {effects}"
        return " and ".join(_effect_line(rules, ability, effect, it, conditions) for effect in ability.do)
    if ability.when == "used":
        notes = [*(_effect_line(rules, ability, effect, it) for effect in ability.do), *conditions]
        if ability.range > 1:
            notes.append(f"range {ability.range}")
        if ability.limit:
            notes.append(counted(ability.limit, "use"))
        return "; ".join([*notes, "loud"] if ability.loud else notes)
    trigger = _TRIGGERS[ability.when].format(
        it=it,
        near=_near(ability.range),
        after=trait_name(rules, ability.after) if ability.after else "a manoeuvre",
    )
    line = " ".join(["after a round's warning" if ability.warning else trigger, *conditions]) + f", {effects}"
    if ability.limit:
        line += "; once" if ability.limit == 1 else f"; {ability.limit} times"
    return line


def _effect_line(
    rules: Rules, ability: Ability, effect: Effect, it: str, conditions: Sequence[str] = ()
) -> str:
    if effect.effect == "dice":
        line = _dice_line(ability, effect.amount, it)
    else:
        other = _OTHERS.get(ability.when, "the attacker")
        if ability.when == "used":
            other = f"a {ability.aim}" if effect is ability.do[0] else "it"
        whom = (
            other if effect.whom == "other" else _WHOM.get(effect.whom, "").format(near=_near(effect.range))
        )
        words = _EFFECTS[effect.effect]
        if effect.effect == "interrupt" and effect.whom in _WHOM:
            words = "interrupts the wind-up of {whom}"
        line = words.format(
            whom=whom, it=it, stance=_stance(rules, ability, effect, it), **_blanks(rules, effect)
        )
        line = " ".join(line.split()).removeprefix("is " if effect.effect == "stance" else "")
    line = " ".join([line, *conditions])
    if effect.per:
        line += (
            " for each step of the alarm"
            if effect.per == "alarm-step"
            else " for each friend beside the target"
        )
    if effect.most:
        line += f", up to {effect.most}"
    return line if effect.lethal else f"{line}, but never the last"


def _dice_line(ability: Ability, amount: int, it: str) -> str:
    dice = "a die" if abs(amount) == 1 else f"{abs(amount)} dice"
    change = f"gain {dice}" if amount > 0 else f"lose {dice}"
    lines = {
        "attacking": f"{amount:+} {'die' if abs(amount) == 1 else 'dice'}",
        "attacked": f"weapons {change} against {it}",
        "friend-attacking": f"friends {change} on targets {_near(ability.range)}",
        "friend-attacked": f"weapons {change} against friends {_near(ability.range)}",
    }
    return lines[ability.when]


def _blanks(rules: Rules, effect: Effect) -> dict[str, object]:
    boon = effect.boon
    traits = [trait_name(rules, trait) for trait in (*boon.traits, boon.brand) if trait]
    return {
        "amount": effect.amount,
        "squares": counted(effect.amount, "square"),
        "near": _near(effect.range),
        "inflicts": effect.inflicts,
        "trait": trait_name(rules, effect.trait) if effect.trait else "",
        "spells": counted(effect.amount, "spell"),
        "boon": ", ".join(boon_numbers(boon) + traits),
    }


def _stance(rules: Rules, ability: Ability, effect: Effect, it: str) -> str:
    """With what that means, unless it gives stances in its turn, which could go round for ever."""
    if effect.effect != "stance" or not effect.trait:
        return ""
    trait = rules.traits[effect.trait]
    if any(inner.effect == "stance" for each in trait.abilities for inner in each.do):
        return f"{trait.name} this round"
    is_own_side = effect.whom in ("self", "friends", "hurt-friend") or ability.aim == "friend"
    return f"{trait.name} this round ({trait_rule(rules, trait.id, it == _HERO and is_own_side)})"


def _near(reach: int) -> str:
    return {1: "in reach", IN_SIGHT: "in sight"}.get(reach, f"within {reach}")
