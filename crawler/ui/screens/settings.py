"""The settings, but for the keys. Each change shows at once and is saved at once."""

from functools import partial

from crawler.catalog.errors import FileError
from crawler.runs.folders import player
from crawler.ui.core.environment import Appearance
from crawler.ui.core.keys import Press, key_for
from crawler.ui.core.menu import Choice, Menu
from crawler.ui.core.results import (
    Go,
    Result,
)
from crawler.ui.core.rows import Row, bar, blank, para, rule, screenful, text
from crawler.ui.core.screen import Screen
from crawler.ui.core.settings import THEMES, save_setting, settings_path
from crawler.ui.core.style import BAD, FAINT, GOOD, KEY, NOISE, STRONG, Ink

_WIDTH = 64


class SettingsScreen(Screen):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._menu = Menu(self._choices())

    def _choices(self) -> list[Choice]:
        now = self._appearance.settings
        next_theme = THEMES[(THEMES.index(now.theme) + 1) % len(THEMES)]
        animations = f"Animations: {'on' if now.animations else 'off'}"
        characters = f"Characters: {'ASCII only' if now.ascii else 'all that the terminal has'}"
        rows = (
            ("t", f"Theme: {now.theme}", "theme", next_theme, ", ".join(THEMES)),
            ("a", animations, "animations", not now.animations, "Off, a turn is shown only as it ends"),
            ("c", characters, "ascii", not now.ascii, "Choose ASCII if the sample below looks broken"),
        )
        return [Choice(key, label, partial(self._set, name, to), note) for key, label, name, to, note in rows]

    def _set(self, name: str, value: str | bool) -> None:
        setattr(self._appearance.settings, name, value)
        self._appearance.follow_settings()
        self._menu.choices, self.fault = self._choices(), ""
        try:
            save_setting(name, value)
        except FileError as fault:
            self.fault = f"Changed until you quit, but not saved. {fault}"

    def press(self, press: Press) -> Result | None:
        if choice := self._menu.press(press):
            self._menu.index = self._menu.choices.index(choice)
            choice.act()
            return None
        return Go.BACK if press.action in ("back", "quit") else None

    def draw(self, width: int, height: int) -> list[Row]:
        sample = text("██", Ink("stone")) + text("· · ", Ink("floor", "walk"))
        sample += text("K ", Ink("black", "cyan")) + text("o ", Ink("red", bold=True))
        sample += text("± ", KEY) + text("))  ", NOISE) + bar(5, 8, 10, GOOD)
        sample += text("you wound it  ", GOOD) + text("it wounds you", BAD)
        rows = [text("Settings", STRONG), rule(_WIDTH), *self._menu.rows(_WIDTH), (), blank(3) + sample, ()]
        # A hosted player can reach no file, and has no business with the host's paths.
        if not player():
            rows += para(f"Keys are rebound in {settings_path()}", _WIDTH, FAINT)
        rows += para(self.fault, _WIDTH, BAD)
        hints = [("↑↓", "choose"), (key_for("confirm"), "change"), (key_for("back"), "back")]
        return screenful(rows, _WIDTH, hints, width, height, top=(height - 16) // 2)
