"""The app: which screen follows which, and the run that is open."""

import locale
from collections.abc import Callable
from functools import cached_property
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType

from crawler.catalog.catalog import Catalog
from crawler.catalog.faults import BadCall, BadFile
from crawler.dungeon.quest import Setup
from crawler.runs.resuming import open_slot
from crawler.runs.session import Session
from crawler.runs.slots import Slot, fresh_slot
from crawler.ui.board.screen import BoardScreen
from crawler.ui.ink import Depth, Look
from crawler.ui.sheet import Sheet
from crawler.ui.title import TitleScreen


class Earshot(App[None], inherit_bindings=False):
    TITLE = "Earshot"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(
        self,
        load_catalog: Callable[[], Catalog],
        session: Session | None = None,
        ascii_only: bool = False,
        animations: bool = True,
    ) -> None:
        super().__init__(ansi_color=True)
        self._load_catalog = load_catalog
        self.session = session
        self.animations = animations
        self.farewell = ""
        """Printed once the terminal is its own again."""
        rich_colours = self.console.color_system in ("256", "truecolor")
        depth: Depth = 0 if self.no_color else 256 if rich_colours else 16
        self.look = Look(depth, ascii_only or "utf" not in locale.getencoding().lower())

    @cached_property
    def catalog(self) -> Catalog:
        """Loaded when a new run needs it. A resumed one brings its own."""
        return self._load_catalog()

    def on_mount(self) -> None:
        self.push_screen(BoardScreen(self.session) if self.session else TitleScreen())

    def go_to(self, sheet: Sheet) -> None:
        self.switch_screen(sheet)

    def show_title(self, fault: str = "") -> None:
        self.close_session()
        self.go_to(TitleScreen(fault))

    def play(self, setup: Setup, slot: Slot | None = None) -> None:
        """Resume the slot, or start this run in a fresh one."""
        self.close_session()
        try:
            self.session = open_slot(slot or fresh_slot(), lambda: setup)
        except (BadCall, BadFile) as fault:
            self.show_title(str(fault))
        else:
            self.go_to(BoardScreen(self.session))

    def close_session(self) -> None:
        if session := self.session:
            session.close()
            if session.trouble:
                self.farewell = f"The last turns could not be saved: {session.trouble}."
            else:
                self.farewell = (
                    "" if session.view.state.outcome else "Your run is saved. `crawler` continues it."
                )
        self.session = None
