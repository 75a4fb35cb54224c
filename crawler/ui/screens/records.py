"""The player's records: of all their runs, and with each hero."""

from crawler.catalog.catalog import Catalog
from crawler.catalog.relics import GENTLEST, HARDEST
from crawler.narration.ordeals import step_name
from crawler.runs.saves.resuming import file_leftovers
from crawler.runs.scores.track_record import TrackRecord
from crawler.ui.core.chrome import abreast, section
from crawler.ui.core.gallery import Gallery, Party
from crawler.ui.core.keys import Press
from crawler.ui.core.records import NO_RUNS, best_ordeal, killers_line, own_records
from crawler.ui.core.rows import Row, bar, fit, para, text
from crawler.ui.core.style import BAD, FAINT, GOOD, KEY

_RUNGS, _GUTTER, _NAME = 6, 4, 22
"""The ladder is shown in two columns of `_RUNGS`."""


class RecordsScreen(Gallery[str | None]):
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
    sheet_rows = _RUNGS + 4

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

    def miniatures(self, item: str | None) -> Party:
        heroes = [hero for hero in self._catalog.heroes.values() if item in (None, hero.name)]
        return tuple((hero.id, hero.colour) for hero in heroes)

    def sheet(self, item: str | None, width: int) -> list[Row]:
        record, column = self._records[item], (width - _GUTTER) // 2
        ladder = [section("The ordeals", column), *self._ladder(record, column)]
        killers = [section("Killed by", column), *_killer_rows(record, column)]
        note = [] if record.runs else para(NO_RUNS, width, FAINT)
        return [(), *abreast([(ladder, column), (killers, column)], _GUTTER), (), *note]

    def _ladder(self, record: TrackRecord, width: int) -> list[Row]:
        """Each step holds the rules of those below it, so all are lit up to the best that was won."""
        rungs = []
        for step in range(GENTLEST, HARDEST + 1):
            words = f"{step:>2} {step_name(self._catalog, step)}"
            if record.best_ordeal is None or step > record.best_ordeal:
                rungs.append(text(f"· {words}", FAINT))
            else:
                rungs.append(text(f"■ {words}", KEY if step == record.best_ordeal else GOOD))
        return abreast([(rungs[:_RUNGS], width // 2), (rungs[_RUNGS:], width // 2)])

    def choose(self, item: str | None, press: Press) -> None:
        return None


def _killer_rows(record: TrackRecord, width: int) -> list[Row]:
    if not record.killers:
        return [text("Nothing yet.", FAINT)]
    rows = [
        fit(text(name), _NAME)
        + text(f"{count:>4} ")
        + bar(count, record.killers[0][1], width - _NAME - 5, BAD)
        for name, count in record.killers
    ]
    if len(rows) > _RUNGS:
        rows[_RUNGS - 1 :] = [text(f"and {len(rows) - _RUNGS + 1} others", FAINT)]
    return rows
