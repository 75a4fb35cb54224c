"""The settings file, the keys, and the screen that changes the rest."""

import asyncio

import pytest

from crawler.catalog.errors import FileError
from crawler.runs.scores.leagues import standard_catalog
from crawler.ui.core.keys import BINDINGS, bind, key_for, keymap, other_moves, press_of
from crawler.ui.core.settings import Settings, load_settings, save_setting
from crawler.ui.screens.settings import SettingsScreen
from crawler.ui.terminal.app import EarshotApp
from crawler.ui.terminal.key_parser import KeyParser


@pytest.fixture
def file(home):
    home.mkdir(exist_ok=True)
    yield home / "settings.toml"
    bind(keymap())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_editor_s_file_is_read(file, encoding):
    words = (
        '# café\r\nTheme = "Color Blind" \r\nascii = true\r\n[keys]\r\nattack = ["V", 0]\r\nnorth = "y"\r\n'
    )
    file.write_bytes(words.encode(encoding))
    settings = load_settings()
    assert (settings.theme, settings.ascii, settings.faults) == ("colour-blind", True, [])
    bind(settings.keys)
    assert [press_of(key, key).action for key in ("v", "0", "a", "up")] == ["attack", "attack", "", "north"]
    assert key_for("attack") == "v"
    assert "hjyl" in other_moves()


def test_every_action_can_be_rebound():
    assert keymap({binding.action: binding.keys for binding in BINDINGS}) == keymap()
    for binding in BINDINGS:
        assert keymap({binding.action: ["f9"]})[binding.action][0] == "f9"
    assert keymap({"attack": ["s"], "search": ["a"]})["search"] == ("a",)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('theme = "ligt"', "line 2, theme: unknown theme 'ligt'; did you mean 'light'?"),
        ("sound = true", "unknown setting 'sound'"),
        ('animations = "no"', "line 2, animations"),
        ('[keys]\nattack = "s"', "line 3, keys.attack: 's' is also the key for search"),
        ('[keys]\nattack = "esc"\nback = "v"', "'escape' is also the key for back"),
        ('[keys]\natack = "v"', "did you mean 'attack'?"),
        ('[keys]\nattack = "pagup"', "did you mean 'pageup'?"),
        ('[keys]\nattack = "ctrl+c"', "always quits"),
        ('[keys]\nundo = "ctrl+h"', "a terminal sends 'ctrl+h' as 'backspace'"),
        ('[keys]\nundo = "ctrl+m"', "a terminal sends 'ctrl+m' as 'enter'"),
        ("[keys]\nattack = []", "needs at least one key"),
        ("keys = 3", "line 2, keys"),
    ],
)
def test_a_bad_entry_is_named_and_the_rest_is_used(file, entry, cause):
    file.write_text(f"ascii = true\n{entry}\n")
    settings = load_settings()
    assert settings == Settings(ascii=True, faults=settings.faults)
    assert str(file) in settings.faults[0]
    assert cause in settings.faults[0]


def test_saving_keeps_all_else_and_never_writes_over_a_broken_file(file):
    file.write_text('# mine\nASCII = false  # why\nlater = 1\n[keys]\nattack = "v"\n')
    save_setting("ascii", True)
    save_setting("theme", "light")
    assert (
        file.read_text() == 'theme = "light"\n# mine\nascii = true  # why\nlater = 1\n[keys]\nattack = "v"\n'
    )
    file.write_text("theme = ")
    with pytest.raises(FileError, match="not valid TOML"):
        save_setting("ascii", True)
    assert file.read_text() == "theme = "


def test_the_screen_changes_the_look_and_saves(file):
    async def change():
        async with EarshotApp(standard_catalog).run_test(size=(80, 24)) as pilot:
            await pilot.app.push_screen(SettingsScreen())
            await pilot.press("t", "a", "down", "enter")
            assert pilot.app.look.ascii_only
            assert not pilot.app.animations

    asyncio.run(change())
    assert load_settings() == Settings("light", animations=False, ascii=True)


@pytest.mark.parametrize(
    ("sent", "keys"),
    [
        (b"\x1bOq\x1bOr\x1bOu\x1bOy\x1bOM\x1bOn", "1 2 5 9 enter ."),
        (b"\x1b[A\x1bOB\x1b[E\x1bOE\x1b[G\x1bOG\x1b[1;5C\x1b[6~", "up down 5 5 5 5 right pagedown"),
        (b"\x1b[[A\x1b[11~\x1bOP\x1b\t\x1b[Z", "f1 f1 f1 shift+tab shift+tab"),
        (b"\x1b\x1b[Da\x1b\x1b", "escape left a escape escape"),
        (b"\xff\x00\x1b[?62;4c\xc3\xa9\x1b[1;", "é"),
    ],
)
def test_keys_are_the_same_however_their_bytes_are_split(sent, keys):
    for size in (1, 2, len(sent)):
        strokes = KeyParser()
        got = [key for at in range(0, len(sent), size) for key in strokes.feed(sent[at : at + size], 1)]
        assert got + strokes.give_up() == keys.split()
