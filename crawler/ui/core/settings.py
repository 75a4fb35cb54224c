"""The player's settings, and their file.

Every release must open the file of any other. So each entry is read by itself, one that cannot be used is
reported and passed over, and saving changes one line and leaves the rest as it was written.
"""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

import tomli
from platformdirs import user_config_path

from crawler.catalog.document import Document
from crawler.catalog.errors import FileError, unknown
from crawler.catalog.text_files import read_text
from crawler.runs.folders import home, write_whole
from crawler.ui.core.keys import BINDINGS, BadKey, Keymap, keymap
from crawler.ui.core.palette import Theme

THEMES: tuple[Theme, ...] = get_args(Theme)
_SWITCHES = ("animations", "ascii", "mouse")


@dataclass
class Settings:
    theme: Theme = "dark"
    animations: bool = True
    ascii: bool = False
    mouse: bool = True
    keys: Keymap = field(default_factory=keymap)
    faults: list[str] = field(default_factory=list)
    """What the player must be told of the file."""


def settings_path() -> Path:
    folder = home() if os.environ.get("CRAWLER_HOME") else user_config_path("earshot", appauthor=False)
    return folder / "settings.toml"


def load_settings() -> Settings:
    settings, path = Settings(), settings_path()
    if not os.path.exists(path):
        return settings
    try:
        document = Document(path)
    except FileError as fault:
        return Settings(faults=[f"{fault}. The default settings are in use."])
    for name, value in document.data.items():
        try:
            _read_entry(settings, document, name, value)
        except FileError as fault:
            outcome = "The default keys are in use" if name == "keys" else "That entry is passed over"
            settings.faults.append(f"{fault}{'' if str(fault).endswith('?') else '.'} {outcome}.")
    return settings


def _read_entry(settings: Settings, document: Document, name: str, value: Any) -> None:
    if name in _SWITCHES:
        setattr(settings, name, document.typed(value, bool, name))
    elif name == "theme":
        word = re.sub("[ _]", "-", document.typed(value, str, name)).replace("color", "colour")
        settings.theme = document.require("theme", word, {theme: theme for theme in THEMES}, name)
    elif name == "keys":
        given = {}
        for action, written in document.typed(value, dict[str, Any], name).items():
            keys = written if isinstance(written, list) else [written]
            given[action] = [str(key) for key in document.typed(keys, list[str | int], f"keys.{action}")]
        try:
            settings.keys = keymap(given)
        except BadKey as fault:
            raise document.fault(f"keys.{fault.action}", fault.cause) from None
    else:
        raise document.fault(name, unknown("setting", name, ("theme", "keys", *_SWITCHES)))


def save_setting(name: str, value: str | bool) -> None:
    """Raises `FileError`, and leaves the file alone, if it cannot be changed with no loss."""
    path = settings_path()
    exists = os.path.exists(path)
    if exists:
        Document(path)
    old = read_text(path) if exists else _fresh_file()
    line = f'{name} = "{value}"' if isinstance(value, str) else f"{name} = {str(value).lower()}"
    entry = re.compile(rf"""^[ \t]*["']?{name}["']?[ \t]*=[^#\n]*?(?=[ \t]*(#|$))""", re.I | re.M)
    others = {key: kept for key, kept in tomli.loads(old).items() if key.lower() != name}
    for new in (entry.sub(line, old, count=1), f"{line}\n{old}"):
        if _parsed(new) == others | {name: value}:
            try:
                write_whole(path.resolve(), f"{new.rstrip()}\n".encode())
            except OSError as error:
                raise FileError(path, "", f"cannot be written: {error.strerror}") from None
            return
    raise FileError(path, name, "is not one plain line, so it must be changed by hand")


def _parsed(text: str) -> dict[str, Any] | None:
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError:
        return None


def _fresh_file() -> str:
    keys = (f"# {binding.action} = {list(binding.keys)}".replace("'", '"') for binding in BINDINGS)
    switches = ["animations = true", "ascii = false", "mouse = true"]
    head = [f'theme = "dark"  # {", ".join(THEMES)}', *switches, ""]
    return "\n".join([*head, "[keys]", "# To rebind an action, take away its # and change its keys.", *keys])
