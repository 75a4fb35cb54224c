"""The player's records and their words, for the screen and the text mode alike."""

from crawler.catalog.catalog import Catalog
from crawler.narration.ordeals import step_name
from crawler.narration.phrases import listed
from crawler.runs.folders import player
from crawler.runs.scores.archive import mended_scores
from crawler.runs.scores.track_record import TrackRecord, record_of, runs_that_count

NO_RUNS = "No runs yet. Delves, dailies and campaigns count, if no rule is changed."
_MOST_KILLERS = 8


def own_records(catalog: Catalog) -> tuple[dict[str | None, TrackRecord], list[str]]:
    """By each hero's name, after None for all of them; and what is wrong with any score."""
    scores, faults = mended_scores()
    runs = runs_that_count(scores, player())
    heroes = [None, *(hero.name for hero in catalog.heroes.values())]
    return {hero: record_of(runs, hero) for hero in heroes}, faults


def best_ordeal(catalog: Catalog, record: TrackRecord) -> str | None:
    step = record.best_ordeal
    return None if step is None else f"{step}, {step_name(catalog, step)}"


def killers_line(record: TrackRecord) -> str:
    if not record.killers:
        return "Never killed."
    killers = [f"{name} x{count}" if count > 1 else name for name, count in record.killers]
    if len(killers) > _MOST_KILLERS:
        killers[_MOST_KILLERS - 1 :] = [f"{len(killers) - _MOST_KILLERS + 1} others"]
    return f"Killed by {listed(killers)}."
