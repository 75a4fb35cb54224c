"""The game as a Textual app, under Textual's own drivers: in a Windows console, and headless in tests.

`_handle_exception` and `_fatal_error` are private to Textual.
"""

from textual import events
from textual.app import App, ComposeResult

from crawler.ui.core.key_guard import KeyGuard
from crawler.ui.core.screen import Screen
from crawler.ui.terminal.canvas import Canvas, input_of
from crawler.ui.terminal.conductor import Conductor
from crawler.ui.terminal.opening import Opening


class EarshotApp(Conductor, App[None], inherit_bindings=False):
    TITLE = "Earshot"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, opening: Opening) -> None:
        App.__init__(self, ansi_color=True)
        Conductor.__init__(self, opening)
        self.canvas = Canvas()

    def conduct(self) -> None:
        self.run(mouse=self.appearance.settings.mouse)

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        # Headless, the keys come from a program, and their pace means nothing.
        self.guard = KeyGuard(minds_pace=not self.is_headless)
        if self.opening.is_loading and not self.is_headless:
            self.run_worker(self._load_game())
        else:
            self._begin()

    def on_unmount(self) -> None:
        self._leaving = True

    def on_resize(self) -> None:
        # Textual takes the new size only after this handler.
        self.call_later(self._show)

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste):
            await super().on_event(event)
        elif isinstance(event, events.Key) and event.key == "ctrl+l":
            self.canvas.refresh()
        elif typed := input_of(event, self.appearance.settings.mouse):
            self.queue(typed)
            self.play_keys()

    def _paint(self, screen: Screen) -> None:
        self.canvas.paint(screen.frame(*self.size), screen.look)

    def _stop(self) -> None:
        self.exit()

    def _fail(self, error: Exception) -> None:
        self._handle_exception(error)

    def _handle_exception(self, error: Exception) -> None:
        """It is kept, to be told as on any other terminal. Textual has no public hook."""
        self.fault, self._leaving = self.fault or self.opening.blame(error), True
        super()._handle_exception(self.fault)

    def _fatal_error(self) -> None:
        """Textual would draw a traceback of its own."""
        self.panic()
