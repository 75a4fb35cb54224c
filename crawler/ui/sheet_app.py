"""The app as a terminal: how things look, and the way of keys and frames to and from the top screen.

`_handle_exception` is private to Textual.
"""

from collections import deque
from typing import ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType

from crawler.ui.driver import TerminalDriver
from crawler.ui.keys import bind
from crawler.ui.settings import load_settings
from crawler.ui.sheet import Sheet
from crawler.ui.terminal import look_of


class SheetApp(App[None], inherit_bindings=False):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(self, ascii_only: bool, animations: bool) -> None:
        super().__init__(driver_class=TerminalDriver, ansi_color=True)
        self.terminal: TerminalDriver | None = None
        """None when run headless."""
        self.hung_up = False
        self._keys: deque[events.Key] = deque()
        self._leaving = False
        self._asked = ascii_only, animations
        self.settings = load_settings()
        self.follow_settings()

    def follow_settings(self) -> None:
        """What the caller asked to have off stays off."""
        ascii_only, animations = self._asked
        self.animations = animations and self.settings.animations
        self.look = look_of(self.settings.theme, ascii_only or self.settings.ascii)
        bind(self.settings.keys)

    def on_resize(self) -> None:
        # Textual takes the new size only after this handler.
        self.call_later(self.redraw)

    def redraw(self) -> None:
        if not self._leaving and self.screen_stack and isinstance(self.screen, Sheet):
            self.screen.redraw()

    def take_key(self, event: events.Key) -> None:
        """Straight from the driver: Textual's queues would take longer than the turn itself."""
        self._keys.append(event)
        self.play_keys()

    def play_keys(self) -> None:
        """Keys wait for a screen that is still being mounted, which calls this when it is."""
        while self._keys and self.screen_stack and not self._leaving:
            if not (isinstance(sheet := self.screen, Sheet) and sheet.is_mounted):
                return
            event = self._keys.popleft()
            try:
                if event.key in ("ctrl+c", "ctrl+q"):
                    self.exit()
                else:
                    sheet.take_key(event)
            except Exception as error:
                self._handle_exception(error)

    def hang_up(self) -> None:
        """The terminal has gone, so nobody can be asked anything."""
        self.hung_up = self._leaving = True
        super().exit()
