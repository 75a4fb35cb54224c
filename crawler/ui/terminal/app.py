"""The app: which screen follows which, and the run that is open.

`_handle_exception` and `_exit_renderables` are private to Textual.
"""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import FileError, UsageError
from crawler.dungeon.quest import Setup
from crawler.runs.replay.position import Replay
from crawler.runs.replay.verifying import blaming_a_forgery, fault_behind
from crawler.runs.saves.handing_over import hand_over
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot, fresh_slot
from crawler.runs.scores.daily import open_daily
from crawler.runs.scores.daily_seeds import today
from crawler.runs.scores.leagues import ORDINARY, Terms
from crawler.runs.session import Session
from crawler.ui.board.screen import BoardScreen
from crawler.ui.core.cell_screen import CellScreen
from crawler.ui.core.save_status import farewell
from crawler.ui.replay.screen import ReplayScreen
from crawler.ui.screens.confirm_leave import UnsavedScreen
from crawler.ui.screens.ending import EndingScreen
from crawler.ui.screens.title import TitleScreen
from crawler.ui.terminal.base_app import BaseApp


class EarshotApp(BaseApp):
    TITLE = "Earshot"

    def __init__(
        self,
        load_catalog: Callable[[], Catalog],
        session: Session | None = None,
        ascii_only: bool = False,
        animations: bool = True,
        replay: Replay | None = None,
    ) -> None:
        super().__init__(ascii_only, animations)
        self._load_catalog, self._replay = load_catalog, replay
        self.session = session
        self.farewell = ""
        """Printed once the terminal is its own again."""
        self.fault: FileError | None = None
        """What ended the app, if a bad file did."""

    @cached_property
    def catalog(self) -> Catalog:
        """Loaded when a new run needs it. A resumed one brings its own."""
        return self._load_catalog()

    def on_mount(self) -> None:
        faults = self.settings.faults[:3]
        if self._replay:
            self.push_screen(ReplayScreen(self._replay, self.exit))
        elif self.session:
            self.session.notices += faults
            self.push_screen(self._screen_for(self.session))
        else:
            self.push_screen(TitleScreen(" ".join(faults)))
        self.redraw()

    def go_to(self, sheet: CellScreen) -> None:
        """In place of the screen, and of any that were laid over it."""
        while len(self.screen_stack) > 2:
            self.pop_screen()
        self._replay = None
        self.switch_screen(sheet)

    def show_run(self) -> None:
        """Once a board or a town is done with: whatever comes next in the open run."""
        assert self.session
        if self.session.view.state.outcome:
            self.go_to(EndingScreen(self.session.setup, self.session.view))
        else:
            hand_over(self.session)
            self.go_to(self._screen_for(self.session))

    def _screen_for(self, session: Session) -> CellScreen:
        if session.view.state.outcome or not session.view.state.is_between_quests:
            return BoardScreen(session)
        from crawler.ui.town.screen import TownScreen  # A delve has no use for it, and starts sooner without.

        return TownScreen(session)

    def show_title(self, fault: str = "") -> None:
        self._leave_run(lambda: self.go_to(TitleScreen(fault)))

    def play(self, setup: Setup, slot: Slot | None = None, terms: Terms = ORDINARY) -> None:
        """Resume the slot, or start this run in a fresh one."""
        stem = "campaign" if setup.story else "quest" if setup.quest.level else "delve"
        self.enter(lambda: open_slot(slot or fresh_slot(stem), lambda: setup, terms))

    def play_daily(self) -> None:
        self.enter(lambda: open_daily(today()))

    def enter(self, open_run: Callable[[], Session]) -> None:
        def board() -> None:
            try:
                self.session = open_run()
                self.go_to(self._screen_for(self.session))
            except (UsageError, FileError) as fault:
                self.close_session()
                self.go_to(TitleScreen(str(fault)))

        self._leave_run(board)

    def show_replay(self, path: Path) -> str:
        """Lay a replay over the screen. Returns what is wrong with the file, if anything."""
        try:
            with blaming_a_forgery(path):
                screen = ReplayScreen(Replay(path), self.pop_screen)
        except FileError as fault:
            return str(fault)
        self.push_screen(screen)
        return ""

    def exit(self, *args: Any, **kwargs: Any) -> None:
        leave = super().exit

        def go() -> None:
            self._leaving = True
            leave(*args, **kwargs)

        self._leave_run(go)

    def close_session(self) -> None:
        if session := self.session:
            session.close()
            self.farewell = farewell(session, "`crawler`")
        self.session = None

    def _leave_run(self, then: Callable[[], object]) -> None:
        """Turns that are not on disk are given up only when the player has been asked."""
        if self.session and self.session.trouble:
            self.session.save()
        if self.session and self.session.trouble and not isinstance(self.screen, UnsavedScreen):
            self.push_screen(UnsavedScreen(self.session, lambda: self._leave_run(then)))
        else:
            self.close_session()
            then()

    def _handle_exception(self, error: Exception) -> None:
        """A forged run can be absurd in more ways than are vetted. Textual has no public hook for this."""
        replays = [screen.replay for screen in self.screen_stack if isinstance(screen, ReplayScreen)]
        replay = replays[-1] if replays else self._replay
        source = replay.recording if replay else self.session and self.session.past
        if source:
            error = fault_behind(error, source.path) or error
        self._leaving = True
        super()._handle_exception(error)
        if isinstance(error, FileError):
            self.fault = self.fault or error
            self._exit_renderables.clear()
