"""A mode is what the keys mean just now, and what the screen shows to go with that."""

from typing import TYPE_CHECKING

from crawler.model.figure import Figure
from crawler.ui.board.render.map import Overlay
from crawler.ui.core.keys import Press
from crawler.ui.core.rows import Row

if TYPE_CHECKING:
    from crawler.ui.board.controller import BoardController

Hints = list[tuple[str, str]]


class Mode:
    def __init__(self, controller: "BoardController") -> None:
        self.controller, self.view = controller, controller.view

    def press(self, press: Press) -> None:
        raise NotImplementedError

    def ignores(self, press: Press) -> bool:
        """Such a key leaves the news in view."""
        return not (press.action or press.char)

    def hints(self) -> Hints:
        """The keys that can be pressed, the most useful first."""
        raise NotImplementedError

    @property
    def subject(self) -> Figure | None:
        """Whose card to show under the panel, if there is room."""
        return None

    def overlay(self) -> Overlay:
        return Overlay()

    def sheet(self, width: int, height: int) -> list[Row] | None:
        """What takes the place of the map, if anything."""
        return None

    def panel(self, width: int, height: int) -> list[Row] | None:
        """What goes under the party; None for the monsters or the legend."""
        return None
