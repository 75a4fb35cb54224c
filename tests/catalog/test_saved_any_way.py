"""Every kind of file that a user writes, as editors save it."""

import re
import subprocess
import sys
import unicodedata

import pytest
from msgspec import inspect

from crawler.catalog.document import Document
from crawler.catalog.errors import FileError
from crawler.catalog.loading import DECKS, content_files, load_catalog, our_content
from crawler.catalog.text_files import read_text
from crawler.dungeon.quest_file.keys import QuestFile
from crawler.dungeon.quest_file.reader import read_quest
from crawler.runs.shelf import Shelf
from crawler.ui.core.settings import load_settings, save_setting
from tests.calls import DEAD_END, ORC, document, write
from tests.dungeon.importers.foreign import CELLAR, NOTES, one_page, scribed

NAME = 'name = "Café Tün’s"\n'
FILES = {
    "quest": DEAD_END.replace('name = "A dead end"\n', NAME) + ORC,
    "monsters": f'[imp]\nlike = "orc"\n{NAME}body = 9\n',
    "rooms": f'[nook]\n{NAME}map = """\n  #+###\n###...#\n+.....+\n#######\n"""\n',
    "hirelings": f'[porter]\nlike = "poacher"\n{NAME}wage = 5\n',
    "rules": '# Café\nnoise = "loud"\nsight = 12\n',
    "settings": '# Café\ntheme = "light"\nanimations = false\n',
}
SAVINGS = {
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "numbers in quotes": lambda text: re.sub(r"(?<=[ \[])(\d+|false)\b", r'"\1"', text),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "line separators": lambda text: text.replace("\n", "\u2028"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "no last line end": str.rstrip,
    "accents apart": lambda text: unicodedata.normalize("NFD", text),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "zero-width spaces": lambda text: text.replace("\n", "\n\u200b"),
    "code fence": lambda text: f"\n```toml\n{text}```\n",
    "ellipses": lambda text: text.replace("...", "…"),
    "capitals": lambda text: (
        text.replace('"orc"', '" Orc"').replace("name", "NAME").replace("light", "Light")
    ),
    "full width": lambda text: text.replace('"orc"', '"ｏｒｃ"').replace("loud", "ｌｏｕｄ"),
}


@pytest.fixture
def read(home, catalog):
    def reading(kind, text):
        path = write(home / f"{kind}.toml", text)
        if kind == "settings":
            return load_settings()
        return (
            read_quest(path, catalog)
            if kind == "quest"
            else getattr(load_catalog([home]), {"rules": "settings"}.get(kind, kind))
        )

    return reading


@pytest.mark.parametrize("kind", FILES)
def test_a_file_reads_the_same_however_it_was_saved(read, kind):
    meant = read(kind, FILES[kind])
    assert {"rules": "sight=12", "settings": "theme='light'"}.get(kind, "Café Tün’s") in repr(meant)
    assert [name for name, save in SAVINGS.items() if read(kind, save(FILES[kind])) != meant] == []


@pytest.mark.parametrize("text", [scribed(CELLAR, after=NOTES), f"{one_page()}\n"], ids=["xml", "json"])
def test_so_does_a_foreign_file(tmp_path, catalog, text):
    def read(saved):
        return Shelf().read(write(tmp_path / "foreign.txt", saved), catalog)

    savings = SAVINGS.keys() - {"numbers in quotes", "capitals"}
    meant = read(text)
    assert [name for name in savings if read(SAVINGS[name](text)) != meant] == []


def test_a_setting_can_be_changed_however_its_file_was_saved(home):
    for name, save in SAVINGS.items():
        write(home / "settings.toml", save(FILES["settings"]))
        save_setting("ascii", True)
        settings = load_settings()
        assert (settings.theme, settings.ascii, settings.faults) == ("light", True, []), name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("\ufeff\r\n", "is empty"),
        ('// Mine\n{"rects": []}', "not valid JSON: JSON allows no comments: line 1"),
        ('```json\n{"title": "ééééé",\n"rects": [1,],\n"doors": []}\n```', "trailing comma in array: line 3"),
        ('\n\n<?xml version="1.0"?>\n<quest><board></quest>', "not valid XML: mismatched tag: line 4"),
    ],
    ids=range(5),
)
def test_a_dungeon_of_any_format_is_refused_with_its_cause_and_line(tmp_path, catalog, text, cause):
    with pytest.raises(FileError, match=cause):
        Shelf().read(write(tmp_path / "dungeon.txt", text), catalog)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"{\\rtf1\\ansi format = 1}", "is rich text; save it as plain text"),
        (b"PK\x03\x04\x14\x00", "word processor's document"),
        (b'name = "\x81\x8d"\n', "is in an encoding that cannot be told"),
        (DEAD_END.replace("A dead end", ""), "line 2, name: may not be empty"),
        (DEAD_END + 'level = "2.5"', r"line 11, level: expected a whole number, got text \('2.5'\)"),
        (DEAD_END.replace("#...+", "\t+"), r"line 7, map: the tab at \[0, 2\]"),
        (f"```toml\n{DEAD_END}level = true\n```", "line 12, level"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_for_certain_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(FileError, match=cause):
        read("quest", text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ['name = "Café Tün’s"\n' + f"#{'.,+' * 60}#\n" * 60, "# ÅÄÖ åäö\nsight = 12\n", 'name = "Æ"\n'],
    ids=["nearly all map", "a few bytes", "one letter"],
)
def test_a_file_need_not_look_like_prose(tmp_path, text, encoding):
    assert read_text(write(tmp_path / "q.toml", text.encode(encoding))) == text


def test_our_own_cards_are_read_with_no_detection():
    script = "import sys; from crawler.catalog.loading import *; load_catalog(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "tomli" in loaded and "charset_normalizer" not in loaded


def test_western_text_that_happens_to_be_utf_8_in_part(read):
    assert (
        read("quest", DEAD_END.replace("A dead end", "„Gruß“ für…………").encode("cp1252")).title
        == "„Gruß“ für…………"
    )


@pytest.mark.parametrize("deck", DECKS)
def test_so_does_each_deck_of_ours(deck, tmp_path):
    ours = next(path for kind, path in content_files(our_content()) if kind == deck)
    for saving in ("utf-16", "crlf", "accents apart", "no-break spaces", "code fence"):
        copy = write(tmp_path / ours.name, SAVINGS[saving](ours.read_text()))
        assert Document(copy).data == Document(ours).data, saving


def prose_keys(kind, key=""):
    """Those whose values are text with a limit on its length, as ids are not."""
    match kind:
        case inspect.StructType():
            return {found for field in kind.fields for found in prose_keys(field.type, field.encode_name)}
        case inspect.UnionType():
            return {found for inner in kind.types for found in prose_keys(inner, key)}
        case inspect.CollectionType():
            return prose_keys(kind.item_type, key)
    return {key} if isinstance(kind, inspect.StrType) and kind.max_length else set()


def test_no_name_text_or_glyph_loses_its_capitals(tmp_path):
    keys = {key for kind in (QuestFile, *DECKS.values()) for key in prose_keys(inspect.type_info(kind))}
    assert {"name", "titles", "glyph"} <= keys
    written = dict.fromkeys(sorted(keys), "W")
    assert Document(write(tmp_path / "q.toml", document(written))).data == written


@pytest.mark.parametrize("name", ["Monsters.TOML", "monsters.toml.txt", "monsters/mine.toml.txt"])
def test_a_deck_is_found_whatever_an_editor_added_to_its_name(name, tmp_path):
    write(tmp_path / "mine" / name, FILES["monsters"])
    write(tmp_path / "mine/notes.txt", "Not content.")
    assert load_catalog([tmp_path / "mine"]).monsters["imp"].body == 9
