"""With nothing left to explore and the quest not won: whatever might lead on. Quest files may need this."""

from collections import Counter
from collections.abc import Iterator

from crawler.geometry.paths import FAR
from crawler.geometry.squares import Square
from crawler.model.features import Hatch, Patch
from crawler.model.figure import Figure
from crawler.orders import searches
from crawler.orders.errands import go_to, take_stairs
from crawler.orders.leads import post_to_read, search_walls
from crawler.orders.travel import Order, walking
from crawler.view.view import View

MOST_TRIPS = 12
"""Through one door in the floor."""


class Leads:
    def __init__(self, view: View) -> None:
        self._view = view
        self._trips: Counter[tuple[int, Square]] = Counter()

    def things(self, leader: Figure) -> list[Square]:
        """All that could be taken or searched, however far off: a key may be anywhere."""
        view = self._view
        patches = [at for at, _ in view.scene.ground.every(Patch)]
        squares = [*searches.known_loot(view), *searches.objects(view, leader, FAR), *patches]
        return searches.nearest_first(view, leader, squares, FAR)

    def ways_on(self, leader: Figure, careful: bool) -> Iterator[Order]:
        """A door in the floor that is new comes before the walls, and one that is not comes after."""
        view, depth = self._view, self._view.scene.depth
        if post := post_to_read(view, leader):
            yield go_to(view, leader, [post], careful)
        steps = walking(view, [leader.at])
        hatches = [at for at, _ in view.scene.ground.every(Hatch) if steps[at] < FAR]
        hatch = min(hatches, key=lambda at: (self._trips[depth, at], steps[at]), default=None)
        if hatch and not self._trips[depth, hatch]:
            yield self._drop(leader, hatch)
        yield search_walls(view, leader, careful)
        if hatch and self._trips[depth, hatch] < MOST_TRIPS:
            yield self._drop(leader, hatch)

    def _drop(self, leader: Figure, hatch: Square) -> Order:
        depth = self._view.scene.depth
        self._trips[depth, hatch] += 1
        yield from take_stairs(self._view, leader, hatch)
        self._trips[depth, leader.at] += 1
