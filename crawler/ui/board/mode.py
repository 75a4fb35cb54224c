"""A mode is what the keys mean just now, and a description of what to show with that."""

from abc import ABC, abstractmethod

from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.ui.board.describe.lines import OfferSheet, PackSheet, Panel
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.core.keys import Press
from crawler.view.forecast import Forecast

ARROWS = ("arrows", "↑↓")
Hints = list[tuple[str, str]]
"""Each is an action of `BINDINGS` or one of `ARROWS`, and what it would do."""


def that_apply(*hints: tuple[object, str, str]) -> Hints:
    """Each hint comes after its condition."""
    return [(action, meaning) for applies, action, meaning in hints if applies]


class Mode(ABC):
    @abstractmethod
    def press(self, press: Press) -> None: ...

    @abstractmethod
    def hints(self) -> Hints:
        """The most useful first."""

    def ignores(self, press: Press) -> bool:
        """Such a key leaves the news in view."""
        return not (press.action or press.char)

    def point_at(self, square: Square) -> bool:
        """Move the cursor, the aim or the choice there. False if the square means nothing in this mode."""
        return False

    def confirm(self) -> None:
        """Go ahead with what is pointed at, if anything is."""
        return

    @property
    def subject(self) -> Figure | None:
        """Whose card to show under the panel, if there is room."""
        return None

    def forecast(self) -> Forecast | None:
        """What the monsters would do after the move or act that is pointed at; None for as things stand."""
        return None

    def overlay(self) -> Overlay:
        return Overlay()

    def sheet(self) -> PackSheet | OfferSheet | None:
        """What takes the place of the map, if anything."""
        return None

    def panel(self) -> Panel | None:
        """What goes under the party; None for the monsters or the legend."""
        return None
