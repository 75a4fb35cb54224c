"""The settings file, the keys, and the screen that changes the rest."""

import pytest

from crawler.catalog.errors import FileError
from crawler.catalog.loading import standard_catalog
from crawler.ui.core.keys import BINDINGS, bind, key_for, keymap, other_moves, press_of
from crawler.ui.core.settings import Settings, load_settings, save_setting
from crawler.ui.terminal.app import EarshotApp
from crawler.ui.terminal.opening import Opening
from tests.ui.apps import sync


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


@sync
async def test_the_screen_changes_the_look_and_saves(file):
    async with EarshotApp(Opening(standard_catalog)).run_test(size=(80, 24)) as pilot:
        await pilot.press("o", "t", "a", "down", "enter")
        assert pilot.app.appearance.look.ascii_only
        assert not pilot.app.appearance.animations
    assert load_settings() == Settings("light", animations=False, ascii=True)
