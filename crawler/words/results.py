"""How a run came out, for the report, the scores and the last screen."""

from collections import Counter
from collections.abc import Iterable

from crawler.catalog.catalog import Catalog

OUTCOMES = {"won": "The quest was won", "lost": "The party was lost", "left": "The party turned back"}


def slain(kinds: Iterable[str], catalog: Catalog) -> str:
    kills = Counter(catalog.monsters[kind].name if kind in catalog.monsters else kind for kind in kinds)
    return ", ".join(name + f" x{count}" * (count > 1) for name, count in kills.most_common()) or "nothing"


def terms_line(league: str, daily: str, changes: Iterable[str]) -> str:
    details = ", ".join(filter(None, (daily, *changes)))
    return f"{league} ({details})" if details else league
