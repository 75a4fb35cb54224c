"""The player's records: of all their runs, and with each hero."""

from crawler.catalog.catalog import Catalog
from crawler.runs.saves.resuming import file_leftovers
from crawler.ui.core.keys import Press
from crawler.ui.core.listing import Listing
from crawler.ui.core.records import NO_RUNS, best_ordeal, killers_line, own_records
from crawler.ui.core.rows import Row, para
from crawler.ui.core.style import BAD, FAINT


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
        file_leftovers()
        self._records, faults = own_records(catalog)
        super().__init__(list(self._records))
        self._catalog, self.fault = catalog, " ".join(faults)

    def hints(self) -> list[tuple[str, str]]:
        return []

    def party(self, item: str | None) -> list[str]:
        return [item] if item else []

    def cells(self, item: str | None, place: int) -> list[str]:
        record = self._records[item]
        counts = record.runs, record.wins, record.streak, record.best_streak
        return [item or "All heroes", best_ordeal(self._catalog, record) or "-", *map(str, counts)]

    def details(self, item: str | None, width: int) -> list[Row]:
        record = self._records[item]
        if not record.runs:
            return para(NO_RUNS, width, FAINT)
        return para(killers_line(record), width, BAD if record.killers else FAINT)

    def choose(self, item: str | None, press: Press) -> None:
        return None
