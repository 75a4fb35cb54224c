"""The player's records: of all their runs, and with each hero."""

from crawler.catalog.catalog import Catalog
from crawler.narration.ordeals import step_name
from crawler.narration.phrases import listed
from crawler.runs.folders import player
from crawler.runs.saves.resuming import file_leftovers
from crawler.runs.scores.archive import mended_scores
from crawler.runs.scores.records import record_of, runs_that_count
from crawler.ui.core.keys import Press
from crawler.ui.core.listing import Listing
from crawler.ui.core.rows import Row, para
from crawler.ui.core.style import BAD, FAINT

_MOST_KILLERS = 8


class RecordsScreen(Listing[str | None]):
    """A row is a hero's name, or None for all of them."""

    title = "Records"
    columns = (
        ("Hero", 12),
        ("Best ordeal won", 0),
        ("Runs", -5),
        ("Won", -5),
        ("Streak", -6),
        ("Best streak", -11),
    )

    def __init__(self, catalog: Catalog) -> None:
        super().__init__([None, *(hero.name for hero in catalog.heroes.values())])
        file_leftovers()
        scores, faults = mended_scores()
        runs = runs_that_count(scores, player())
        self._catalog, self.fault = catalog, " ".join(faults)
        self._records = {hero: record_of(runs, hero) for hero in self.items}

    def hints(self) -> list[tuple[str, str]]:
        return []

    def party(self, item: str | None) -> list[str]:
        return [item] if item else []

    def cells(self, item: str | None, place: int) -> list[str]:
        record = self._records[item]
        step = record.best_ordeal
        best = "-" if step is None else f"{step}, {step_name(self._catalog, step)}"
        counts = record.runs, record.wins, record.streak, record.best_streak
        return [item or "All heroes", best, *map(str, counts)]

    def details(self, item: str | None, width: int) -> list[Row]:
        record = self._records[item]
        if not record.runs:
            return para(
                "No runs yet. Delves, dailies and campaigns count, if no rule is changed.", width, FAINT
            )
        if not record.killers:
            return para("Never killed.", width, FAINT)
        killers = [f"{name} x{count}" if count > 1 else name for name, count in record.killers]
        if len(killers) > _MOST_KILLERS:
            killers[_MOST_KILLERS - 1 :] = [f"{len(killers) - _MOST_KILLERS + 1} others"]
        return para(f"Killed by {listed(killers)}.", width, BAD)

    def choose(self, item: str | None, press: Press) -> None:
        return None
