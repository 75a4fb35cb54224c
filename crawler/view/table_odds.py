"""The odds of the search tables as they now stand."""

from collections import Counter
from functools import lru_cache, partial
from itertools import product

from crawler.model.state import TableEntry
from crawler.rules.search.tables import TABLES, entry_for


@lru_cache(maxsize=64)
def table_odds(crossed_off: tuple[TableEntry, ...]) -> dict[str, float]:
    """The chance of each kind of result, over both dice and the reroll."""
    ways = Counter(
        TABLES[entry_for(first, second, partial(int, again), crossed_off)[0] - 1]
        for first, second, again in product(range(1, 7), repeat=3)
    )
    return {table: ways[table] / 6**3 for table in TABLES}
