"""A quest file in one line."""

from crawler.dungeon.quest import Quest
from crawler.narration.phrases import counted


def quest_summary(quest: Quest) -> str:
    levels = quest.levels
    monsters = sum(len(level.monsters) for level in levels)
    counts = [counted(sum(len(level.areas) for level in levels), "area"), counted(monsters, "monster")]
    if encounters := sum(marker.draws is not None for level in levels for marker in level.markers):
        counts.append(counted(encounters, "encounter"))
    if len(levels) > 1:
        counts.insert(0, counted(len(levels), "level"))
    return f"{quest.title}: {', '.join(counts)}."
