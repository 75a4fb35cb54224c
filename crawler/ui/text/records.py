"""The player's records in text."""

from crawler.catalog.catalog import Catalog
from crawler.narration.phrases import counted
from crawler.ui.core.records import NO_RUNS, best_ordeal, killers_line, own_records
from crawler.ui.text.speech import sentences


def record_lines(catalog: Catalog) -> list[str]:
    """Heroes who have been on no run are left out."""
    records, faults = own_records(catalog)
    lines = []
    for hero, record in records.items():
        if record.runs:
            best = best_ordeal(catalog, record)
            parts = [
                f"{hero or 'All heroes'}: {counted(record.runs, 'run')}, {record.wins} won",
                f"Best ordeal won: {best}" if best else "",
                f"Streak {record.streak}, best streak {record.best_streak}",
                killers_line(record),
            ]
            lines.append(sentences(parts))
    return [*faults, *(lines or [NO_RUNS])]
