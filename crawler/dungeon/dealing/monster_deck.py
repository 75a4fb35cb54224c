"""The monster deck of a level."""

from crawler.catalog.catalog import Catalog
from crawler.dungeon.quest import Quest
from crawler.model.dice import Dice


def monster_deck(seed: int, quest: Quest, depth: int, catalog: Catalog, shuffles: int = 0) -> tuple[str, ...]:
    """The theme's monsters that are fit for this depth, top card first.

    In a dungeon of a higher level greater monsters join the deck, and the least are down to one card each.
    """
    counts, monsters = catalog.themes[quest.theme].deck, catalog.monsters
    greatest, outgrown = depth + 1 + (quest.rank + 1) // 2, quest.rank // 3
    cards = [
        kind
        for kind in sorted(counts)
        for _ in range(counts[kind] if monsters[kind].level > outgrown else min(1, counts[kind]))
    ]
    fit = [kind for kind in cards if monsters[kind].level <= greatest] or cards
    return tuple(Dice(seed, "monsters", quest.title, depth, shuffles).shuffled(fit))
