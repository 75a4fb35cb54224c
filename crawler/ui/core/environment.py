"""How the game looks: what the environment says of the terminal, and what the player has set."""

import os
import sys
import unicodedata
from pathlib import Path
from typing import TextIO

from crawler.ui.core.keys import bind
from crawler.ui.core.palette import Theme
from crawler.ui.core.settings import load_settings
from crawler.ui.core.style import Depth, Look

CONSOLE_FONT = "█▒░■·•±§│─┴┬↑↓←→"
"""Those of our characters that both the kernel's font and the usual ones of console-setup have."""

_RICH = ("256", "direct", "truecolor", "kitty", "alacritty", "foot", "wezterm", "ghostty")


class Appearance:
    """The settings in force. What the caller asked to have off stays off."""

    def __init__(self, ascii_only: bool = False, animations: bool = True) -> None:
        self._ascii_only, self._animations = ascii_only, animations
        self.settings = load_settings()
        self.draws_double = False
        """Whether the terminal has been found to give characters of ambiguous width two columns."""
        self.follow_settings()

    def follow_settings(self) -> None:
        self.animations = self._animations and self.settings.animations
        self.look = _look_of(self.settings.theme, self._ascii_only or self.settings.ascii, self.draws_double)
        self.look.has_exact_colours = _claims_every_colour()
        bind(self.settings.keys)


class _Unambiguous:
    """The characters on whose width all terminals agree."""

    def __contains__(self, char: object) -> bool:
        return unicodedata.east_asian_width(str(char)) != "A"


def _look_of(theme: Theme, ascii_only: bool, draws_double: bool) -> Look:
    if ascii_only or not speaks_utf8():
        return Look(_depth(), True, theme)
    if _is_console():
        return Look(_depth(), True, theme, CONSOLE_FONT)
    return Look(_depth(), True, theme, _Unambiguous()) if draws_double else Look(_depth(), False, theme)


def is_terminal(stream: TextIO | None) -> bool:
    if not (stream and stream.isatty()):
        return False
    if sys.platform == "win32":
        # There, NUL passes for a terminal too. Python has a class of its own for a real console.
        buffer = stream.buffer
        return type(getattr(buffer, "raw", buffer)).__name__ == "_WindowsConsoleIO"
    return True


def speaks_utf8() -> bool:
    """By the locale's name: whether it is installed here says nothing of a terminal at the end of `ssh`."""
    names = [os.environ.get(variable, "") for variable in ("LC_ALL", "LC_CTYPE", "LANG")]
    if sys.platform == "win32" and not any(names):
        return True
    # In the C locale, or one that is not installed, Python turns its UTF-8 mode on and overwrites LC_CTYPE.
    if (
        sys.flags.utf8_mode
        and not os.environ.get("PYTHONUTF8")
        and names[1] in ("C.UTF-8", "C.utf8", "UTF-8")
    ):
        names[1] = _as_launched("LC_CTYPE")
    return "utf8" in next(filter(None, names), "").lower().replace("-", "")


def _as_launched(variable: str) -> str:
    """Only Linux keeps the environment that a process began with. On macOS, every terminal speaks UTF-8."""
    try:
        entries = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
    except OSError:
        return "UTF-8" if sys.platform == "darwin" else ""
    return next((it.partition("=")[2] for it in entries if it.startswith(f"{variable}=")), "")


def _is_console() -> bool:
    return os.environ.get("TERM", "").startswith("linux")


def _depth() -> Depth:
    term = os.environ.get("TERM", "")
    if os.environ.get("NO_COLOR") or term.startswith(("vt", "dumb")) or term.endswith(("-m", "-mono")):
        return 0
    if _is_console():
        return 8
    return 256 if _claims_every_colour() or any(word in term for word in _RICH) else 16


def _claims_every_colour() -> bool:
    """Inside a multiplexer, COLORTERM is left over from the terminal outside."""
    if sys.platform == "win32" and not os.environ.get("TERM"):
        return True  # Every console has them since Windows 10, and none says so.
    is_relayed = os.environ.get("TERM", "").startswith(("screen", "tmux"))
    return os.environ.get("COLORTERM") in ("truecolor", "24bit") and not is_relayed
