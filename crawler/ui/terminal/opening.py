"""What the game opens on. Its first frame is painted before the event loop is loaded."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from crawler.startup import load
from crawler.ui.core.environment import Appearance
from crawler.ui.core.screen import Screen
from crawler.ui.screens.title.layout import LoadingTitle
from crawler.ui.terminal.tty import Tty

if TYPE_CHECKING:  # The title is painted before these are loaded.
    from crawler.catalog.catalog import Catalog
    from crawler.runs.replay.position import Replay
    from crawler.runs.session import Session
    from crawler.ui.navigator import Navigator

GAME = "crawler.ui.navigator"


class Opening:
    def __init__(
        self,
        load_catalog: Callable[[], Catalog] | None = None,
        session: Session | None = None,
        ascii_only: bool = False,
        animations: bool = True,
        replay: Replay | None = None,
        reviews: bool = False,
        rules: Sequence[str] = (),
        tty: Tty | None = None,
        place: str | None = None,
        content: Sequence[Path] = (),
    ) -> None:
        """If it `reviews` the replay, it opens on that review. `rules` and `content` are the flags'.

        With no `tty`, Textual's own driver shows it. Only a web page has a `place`: see ui/places.py.
        """
        self._rules, self._place, self._content = rules, place, content
        self.appearance, self.tty = Appearance(ascii_only, animations), tty
        self._told_of: Screen | None = None
        self.is_loading = not (session or replay or place or GAME in sys.modules)
        """The title is shown, and keys wait, while the game is imported."""
        self._load_catalog, self._session, self._replay = load_catalog, session, replay
        self._reviews = reviews

    @cached_property
    def navigator(self) -> Navigator:
        load(GAME)
        from crawler.ui.navigator import Navigator

        return Navigator(self.appearance, self._load_catalog, self._session, self._rules, self._content)

    @property
    def top(self) -> Screen:
        screen = LoadingTitle() if self.is_loading else self.navigator.screens[-1]
        screen.look = self.appearance.look
        return screen

    def begin(self) -> None:
        """Open the first screen, unless that has been done."""
        self.is_loading = False
        if not self.navigator.screens:
            self.navigator.begin(self._replay, self._reviews)
            if self._place:
                from crawler.ui.places import visit

                visit(self.navigator, self._place)

    def tell_place(self) -> None:
        """Let a web page know where the player is, so that it can come back there."""
        if self.tty and self._place is not None and not self.is_loading and self.top is not self._told_of:
            from crawler.ui.places import whereabouts

            self._told_of = self.top
            self.tty.tell_page(whereabouts(self.navigator)._asdict())

    def paint(self) -> None:
        try:
            if not self.is_loading:
                self.begin()
            if self.tty:
                self.tell_place()
                self.tty.paint(self.top.frame(*self.tty.measure()), self.appearance.look)
        except Exception as error:
            raise self.blame(error) from error.__cause__

    def blame(self, error: Exception) -> Exception:
        return error if self.is_loading else self.navigator.blame(error)
