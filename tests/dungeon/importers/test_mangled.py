"""However a foreign file is mangled, it makes a quest that can be played, or is refused for a cause."""

import json
import random
import re

import pytest

from crawler.catalog.errors import FileError
from crawler.dungeon.quest import set_up
from crawler.dungeon.quest_file.lint import lint
from crawler.runs.shelf import Shelf
from tests.calls import stumble, write
from tests.dungeon.importers.foreign import CELLAR, NOTES, one_page, scribed

NUMBERS = (0, -1, 1, 2, 3, 19, 26, 27, 60, 999, -999, 0.5, 1e30, 2**64)
WORDS = ("", " ", "x" * 150, "1 2 " * 900, "é\u202e😀", "'''", "\\", "A:", "Wandering monster: 999 Orcs")
ODDITIES = (*WORDS, None, True, [], {}, "nan", "7", '"""', "\0\x1b[2J", "\ud800")


def mangled_number(number, dice):
    return number + dice.randint(-4, 4) if dice.random() < 0.85 else dice.choice(NUMBERS)


def mangled_xml(text, dice):
    """An element is dropped or doubled, or one of its values or its text is changed."""
    element = dice.choice(list(re.finditer(r"<\w[^<>]*/>|<(note|speech)>[^<]*</\1>|<quest [^<>]*>", text)))
    new, values = element[0], list(re.finditer(r'(\w+)="([^"]*)"', element[0]))
    if dice.random() < 0.2:
        new *= dice.choice((0, 2, 9))
    elif values:
        value = dice.choice(values)
        if re.fullmatch(r"-?\d+(\.\d+)?", value[2]):
            other = mangled_number(float(value[2]), dice)
        else:
            other = dice.choice(re.findall(rf'{value[1]}="([^"]*)"', text) if dice.random() < 0.8 else WORDS)
        new = f"{new[: value.start(2)]}{other}{new[value.end(2) :]}"
    else:
        new = f"<{element[1]}>{dice.choice(WORDS)}</{element[1]}>"
    return text[: element.start()] + new + text[element.end() :]


def mangled_json(text, dice):
    """A value at any depth is dropped, doubled or changed."""
    holder = whole = json.loads(text)
    while True:
        key = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        value = holder[key]
        if not (value and isinstance(value, dict | list)) or dice.random() < 0.1:
            break
        holder = value
    if isinstance(holder, list):
        holder[key : key + 1] = [value] * dice.choice((0, 2))
    elif dice.random() < 0.1:
        holder[key] = dice.choice(ODDITIES)
    elif isinstance(value, int | float):
        holder[key] = mangled_number(value, dice)
    elif isinstance(value, str):
        holder[key] = dice.choice(WORDS)
    else:
        del holder[key]
    return json.dumps(whole)


def mangled(text, seed):
    dice = random.Random(seed)
    for _ in range(dice.randint(1, 12)):
        text = (mangled_xml if text.lstrip().startswith("<") else mangled_json)(text, dice)
    data = bytearray(text.encode())
    if dice.random() < 0.1:
        at = dice.randrange(len(data))
        data[at : at + dice.choice((0, 1, 50))] = dice.randbytes(dice.randint(0, 2))
    return bytes(data)


def is_imported(path, catalog):
    try:
        quest = Shelf().read(path, catalog)
    except FileError as fault:
        # Only the length of texts is left for the quest reader to refuse.
        assert "makes no sound quest" not in str(fault) or "a length of at most" in str(fault)
        return False
    assert list(lint(quest)) == []
    stumble(set_up(1, catalog, ("knight",), quest), 3)
    return True


@pytest.mark.parametrize("text", [scribed(CELLAR, after=NOTES), one_page()], ids=["xml", "json"])
def test_a_mangled_file_is_played_or_refused(tmp_path, catalog, text):
    files = (write(tmp_path / f"{seed}.txt", mangled(text, seed)) for seed in range(20))
    assert {is_imported(path, catalog) for path in files} == {True, False}
