"""The settings, but for the keys. Each change shows at once and is saved at once."""

from functools import partial

from crawler.catalog.errors import FileError
from crawler.dungeon.quest import DEFAULT_PARTY
from crawler.runs.folders import player
from crawler.ui.core.art.figures import SIDE, portrait, token
from crawler.ui.core.chrome import Sheet, abreast, in_the_middle, section
from crawler.ui.core.environment import Appearance
from crawler.ui.core.keys import key_for
from crawler.ui.core.menu import Choice, Menu, MenuScreen
from crawler.ui.core.rows import Row, bar, blank, para, text
from crawler.ui.core.settings import THEMES, save_setting, settings_path
from crawler.ui.core.style import BAD, FAINT, GOOD, KEY, NOISE, STRONG, Ink

_WIDTH, _TALL = 64, 30


class SettingsScreen(MenuScreen):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.menu = Menu(self._choices())

    def _choices(self) -> list[Choice]:
        now = self._appearance.settings
        next_theme = THEMES[(THEMES.index(now.theme) + 1) % len(THEMES)]
        animations = f"Animations: {'on' if now.animations else 'off'}"
        characters = f"Characters: {'ASCII only' if now.ascii else 'all that the terminal has'}"
        mouse = f"Mouse: {'on' if now.mouse else 'off'}"
        rows = (
            ("t", f"Theme: {now.theme}", "theme", next_theme, ", ".join(THEMES)),
            ("a", animations, "animations", not now.animations, "Off, a turn is shown only as it ends"),
            ("c", characters, "ascii", not now.ascii, "Choose ASCII if the sample below looks broken"),
            ("m", mouse, "mouse", not now.mouse, "Off, the terminal selects text with it as usual"),
        )
        return [Choice(key, label, partial(self._set, name, to), note) for key, label, name, to, note in rows]

    def _set(self, name: str, value: str | bool) -> None:
        setattr(self._appearance.settings, name, value)
        self._appearance.follow_settings()
        self.menu.choices, self.fault = self._choices(), ""
        try:
            save_setting(name, value)
        except FileError as fault:
            self.fault = f"Changed until you quit, but not saved. {fault}"

    def take(self, choice: Choice) -> None:
        self.menu.index = self.menu.choices.index(choice)
        choice.act()

    def draw(self, width: int, height: int) -> list[Row]:
        rows = [*self.menu.rows(_WIDTH), (), section("Sample", _WIDTH), *self._sample(height), ()]
        # A hosted player can reach no file, and has no business with the host's paths.
        if not player():
            rows += para(f"Keys are rebound in {settings_path()}", _WIDTH, FAINT)
        rows = [*in_the_middle(rows, height - 5), *para(self.fault, _WIDTH, BAD)]
        hints = [("↑↓", "choose"), (key_for("confirm"), "change"), (key_for("back"), "back")]
        return Sheet(text("Settings", STRONG), rows, _WIDTH, hints).rows(width, height, self.look)

    def _sample(self, height: int) -> list[Row]:
        signs = text("██", Ink("stone")) + text("· · ", Ink("floor", "walk"))
        signs += token("Knight", "cyan") + text(" o ", Ink("red", bold=True))
        signs += text("± ", KEY) + text("))  ", NOISE) + bar(5, 8, 10, GOOD)
        signs += text("you wound it  ", GOOD) + text("it wounds you", BAD)
        if height < _TALL:
            return [(), blank(3) + signs]
        party = abreast([(portrait(kind, "", self.look), SIDE) for kind in DEFAULT_PARTY], 3)
        return [(), *(blank(3) + row for row in (*party, (), signs))]
