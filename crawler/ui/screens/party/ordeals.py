"""The ladder of ordeals, from which the party's is chosen."""

from crawler.catalog.catalog import Catalog
from crawler.catalog.relics import GENTLEST, HARDEST
from crawler.narration.ordeals import in_force_line, step_name, step_text
from crawler.ui.core.keys import Press
from crawler.ui.core.listing import Listing
from crawler.ui.core.results import ChooseOrdeal, Go, Result
from crawler.ui.core.rows import Row, para
from crawler.ui.core.style import FAINT


class OrdealsScreen(Listing[int]):
    title = "Ordeals: each step above 0 adds its rule to those before"
    columns = (("", -2), ("Ordeal", 14), ("Rule", 0))

    def __init__(self, catalog: Catalog, asked: ChooseOrdeal) -> None:
        super().__init__(range(GENTLEST, HARDEST + 1))
        self._catalog, self._take = catalog, asked.take
        self.point_at(self.items.index(asked.pointed_at))

    def hints(self) -> list[tuple[str, str]]:
        return [("enter", "take")]

    def cells(self, item: int, place: int) -> list[str]:
        return [str(item), step_name(self._catalog, item), step_text(self._catalog, item)]

    def details(self, item: int, width: int) -> list[Row]:
        in_force = in_force_line(self._catalog.at_ordeal(item))
        return [*para(step_text(self._catalog, item), width), *para(in_force, width, FAINT)]

    def choose(self, item: int, press: Press) -> Result | None:
        if press.action not in ("confirm", "done"):
            return None
        self._take(item)
        return Go.BACK
