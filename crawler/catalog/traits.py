"""The names of traits: the rules that a card brings with it. docs/traits.md says what each does."""

from typing import Literal

Trait = Literal[
    "pack", "frenzy", "lancer", "stalker", "first-blood", "marksman", "giant-killer", "hallowed",
    "guardian", "banner", "pavise", "stolid", "nimble", "taunts", "cleaves", "braced", "ripostes",
    "thorns", "shoves", "drags", "drains", "regenerates", "mends", "scorches", "loader",
]  # fmt: skip
"""Anybody may have these: by their card, a talent, a thing worn or a boon."""

MonsterTrait = Literal[
    Trait, "swarm", "blind", "bully", "stifles", "thief", "flits", "buds", "bursts", "spores", "linchpin",
    "feeds", "broods", "ripens", "cries", "drones", "fused",
]  # fmt: skip

Brand = Literal["marked", "corroded", "slowed", "poisoned"]
"""What an attack can leave on its target until the fight ends."""

AnyTrait = Literal[MonsterTrait, Brand]

BREEDING: tuple[MonsterTrait, ...] = ("buds", "broods", "ripens")
"""These need a `brood` on the card."""
