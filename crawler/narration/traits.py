"""What each trait does, in a line; and what the log says when it does it."""

from crawler.catalog.traits import AnyTrait
from crawler.model.events.figures import TraitFired
from crawler.narration.phrases import capital
from crawler.rules.combat.armour import PAVISE_TOUGHNESS
from crawler.rules.combat.powers import STIFLING_RANGE
from crawler.rules.traits.deaths import BURST_BODY, FEEDING_RANGE, MOST_MEALS
from crawler.rules.traits.edges import BANNER_RANGE, EDGE, GIANT_LEVEL
from crawler.rules.traits.sequels import DRAINED_BODY, FLIT_SQUARES, SHOVE_SQUARES, THORNS_BODY
from crawler.rules.traits.tides import DRONE_RANGE, MENDED_BODY, MENDING_RANGE, MOST_TIMES

RULES: dict[AnyTrait, str] = {
    "pack": f"+1 die in melee for each friend beside the target, up to {EDGE}",
    "frenzy": f"+{EDGE} dice in melee at half Body or less",
    "lancer": f"+{EDGE} more dice on a charge",
    "stalker": f"+{EDGE} dice in melee on a target with no friend beside it",
    "first-blood": f"+{EDGE} dice in melee on the unwounded",
    "marksman": "+1 die on a shot made without moving",
    "giant-killer": f"+{EDGE} dice on a target of level {GIANT_LEVEL} or more",
    "hallowed": f"+{EDGE} dice on the mindless",
    "guardian": "weapons lose a die against friends in reach",
    "banner": f"friends gain a die in melee on targets within {BANNER_RANGE}",
    "pavise": f"+{PAVISE_TOUGHNESS} toughness against shots",
    "swarm": "no blow costs it more than 1 Body",
    "stolid": "never floored, held, put to sleep or moved",
    "nimble": "never provokes a free blow",
    "taunts": "monsters that can attack this hero do",
    "blind": "finds only those who moved this round, or are in a melee",
    "bully": "goes for the hero with the least Body",
    "stifles": f"no spell can be cast within {STIFLING_RANGE}, in its sight",
    "cleaves": "a melee attack strikes every enemy in reach",
    "braced": "a free blow first, at one who moves in and attacks",
    "ripostes": "a free blow back, at one who fails to wound in melee",
    "thorns": f"a hit on it in melee costs the attacker {THORNS_BODY} Body",
    "shoves": f"a melee hit throws the target {SHOVE_SQUARES} squares, or slows it if there is no room",
    "drags": "a shot that hits hauls the target into reach",
    "drains": f"a melee hit gives back {DRAINED_BODY} Body",
    "thief": "a hit takes the dearest thing in the pack, and it runs",
    "flits": f"hit by a weapon, it jumps up to {FLIT_SQUARES} squares away",
    "buds": "each wound that it survives makes another monster",
    "bursts": f"dies loudly, and all in reach lose {BURST_BODY} Body",
    "spores": "when it dies, heroes in reach fall asleep",
    "linchpin": "when it dies, the monsters that see it rout",
    "feeds": f"+1 die for each death within {FEEDING_RANGE}, up to {MOST_MEALS}",
    "regenerates": f"regains {MENDED_BODY} Body after a round of fighting without a wound",
    "mends": f"each round, {MENDED_BODY} Body to a hurt friend within {MENDING_RANGE}; {MOST_TIMES} times",
    "scorches": "enemies in reach lose 1 Body as each round ends",
    "drones": f"the nearest hero within {DRONE_RANGE} loses 1 Mind each round",
    "loader": "reloads for nothing after a round without moving",
    "broods": f"brings another monster each round that it is seen; {MOST_TIMES} times",
    "ripens": "after a round's warning, becomes something worse",
    "cries": "after a round's warning, calls a wandering monster",
    "fused": "dies if a round ends with a hero in its reach",
    "marked": "weapons gain a die against it",
    "corroded": "has no armour save",
    "slowed": "moves at half speed",
    "poisoned": "loses 1 Body each round, but never the last",
}

WARNINGS: dict[AnyTrait, str] = {
    "thorns": f"A hit costs you {THORNS_BODY} Body.",
    "ripostes": "Fail to wound it, and it strikes back.",
    "bursts": f"If it dies here, you lose {BURST_BODY} Body.",
    "spores": "If it dies here, you fall asleep.",
    "buds": "If it survives a wound, it buds.",
}
"""For the hero who is about to attack it."""

_FIRED: dict[AnyTrait, str] = {
    "cleaves": "{who} cleaves on, at all in reach.",
    "stolid": "{who} is too stolid to be made helpless.",
    "nimble": "{who} is nimble, and gives no free blow.",
    "braced": "{who} is braced, and strikes first.",
    "ripostes": "{who} ripostes.",
    "shoves": "{who} shoves {other} back.",
    "drags": "{who} drags {other} into reach.",
    "drains": "{who} drains {other}.",
    "thief": "{who} is a thief, and has {other}!",
    "flits": "{who} flits away from the blow.",
    "buds": "{who} buds, and {other} drops from the wound.",
    "bursts": "{who} bursts!",
    "spores": "{who} goes up in a cloud of spores.",
    "linchpin": "{who} was their linchpin.",
    "feeds": "{who} feeds on the death, and gains a die.",
    "regenerates": "With no wound this round, {who} regenerates.",
    "mends": "{who} mends a friend.",
    "drones": "{who} drones, and {other} loses 1 Mind.",
    "loader": "{who} has stood still, and is a quick loader.",
    "broods": "{who} broods, and here is {other}.",
    "ripens": "{who} ripens, and is now {other}!",
    "cries": "{who} cries the alarm!",
    "fused": "{who} is in reach of a hero, and its fuse runs out.",
}
_FOREWARNED: dict[AnyTrait, str] = {
    "ripens": "{who} is stirring. In one more round it ripens.",
    "cries": "{who} draws breath. In one more round it cries the alarm.",
}


def trait_name(trait: AnyTrait) -> str:
    return trait.replace("-", " ")


def trait_line(trait: AnyTrait) -> str:
    return f"{trait_name(trait)}: {RULES[trait]}"


def fired(event: TraitFired, name: str) -> str:
    """A trait with no sentence of its own is a brand, which has just been put on the figure."""
    words = (_FOREWARNED if event.warning else _FIRED).get(event.trait)
    return capital(
        words.format(who=name, other=event.other) if words else f"{name} is {trait_line(event.trait)}."
    )
