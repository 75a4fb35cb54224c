"""From the text of a foreign file to that of a quest file."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import FileError, plain
from crawler.dungeon.importers.fitting import Entry, Fitting
from crawler.dungeon.importers.heroscribe import sketch_of_heroscribe
from crawler.dungeon.importers.one_page_dungeon import sketch_of_one_page
from crawler.dungeon.importers.report import Report
from crawler.dungeon.importers.sketch import Sketch, Unfit
from crawler.dungeon.importers.stand_ins import load_stand_ins
from crawler.dungeon.importers.stocking import stock
from crawler.dungeon.importers.writing import quest_text
from crawler.dungeon.quest_file.keys import FORMAT
from crawler.model.dice import Dice

ALARM_PER_MONSTER = 2
"""Points in a step of the alarm. With the usual step, the fights of a full board bring endless patrols."""
_LISTS = ("locked", "monsters", "encounters", "furniture", "traps", "hatches", "rooms", "notes", "triggers")


class Converted(NamedTuple):
    text: str
    report: list[str]


def convert(path: Path, text: str, catalog: Catalog, folders: Sequence[Path], seed: int | None) -> Converted:
    """`folders` are those of content. Without a seed, a map is always stocked in the same way."""
    table, report = load_stand_ins(folders, catalog), Report()
    sketch_of = sketch_of_heroscribe if text.lstrip().startswith("<") else sketch_of_one_page
    try:
        sketch = sketch_of(text, table, report)
        name = " ".join(plain(sketch.name).split()) or plain(path.stem)
        fitting = Fitting(sketch, catalog)
        if sketch.monsters:
            aim = _as_drawn(sketch, fitting, catalog)
        else:
            aim = stock(fitting, catalog, Dice(name).below(1_000_000) if seed is None else seed)
    except Unfit as unfit:
        raise FileError(path, "", str(unfit)) from None
    keys = {"format": FORMAT, "name": name, "text": sketch.text.strip()} | aim
    if sketch.wandering:
        kind, count = sketch.wandering
        keys["wandering"] = kind if count == 1 else {"kind": kind, "count": count}
    keys |= {"start": fitting.start, "map": "\n".join(fitting.floor.rows())}
    keys |= {key: fitting.lists[key] for key in _LISTS}
    comments = ["Written by `crawler import`, and yours to edit.", *report.lines(), *sketch.remarks]
    return Converted(quest_text(comments, keys), report.lines())


def _as_drawn(sketch: Sketch, fitting: Fitting, catalog: Catalog) -> Entry:
    """The theme is the one whose deck has most of its monsters."""
    kinds, report = [monster.kind for monster in sketch.monsters], sketch.report
    theme = max(catalog.themes.values(), key=lambda it: sum(kind in it.deck for kind in kinds))
    aim = "take the way out" if fitting.exit else "slay every monster"
    report.say(f"The file has no objective but in prose, so it is to {aim}. The theme is {theme.id}.")
    step = max(catalog.settings.alarm_step, ALARM_PER_MONSTER * len(kinds))
    report.say(
        f"It was not made for our alarm, so a step of that takes {step} points, and patrols are small."
    )
    objective, rules = fitting.exit and {"escape": fitting.exit}, {"alarm_step": step, "patrol_share": 0}
    return {"theme": theme.id, "objective": objective, "rules": rules, "stays": True}
