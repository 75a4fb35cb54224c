"""Whatever is in a quest file, it is either refused cleanly or can be played and printed."""

import tomllib
import unicodedata
from copy import deepcopy
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.catalog.document import Document
from crawler.catalog.errors import FileError, UsageError
from crawler.dungeon.quest import set_up
from crawler.dungeon.quest_file.keys import QuestFile
from crawler.dungeon.quest_file.lint import lint
from crawler.dungeon.quest_file.reader import read_quest
from crawler.export.sheet import sheet
from tests.calls import CELLAR, DEAD_END, document, stumble, write

TEXT = CELLAR.read_text()
VALID = tomllib.loads(TEXT)

words = st.sampled_from([*QuestFile.__struct_fields__, "kind", "at", "like", "items", "orc", "knight", "pit"])
squares = st.lists(st.integers(-1, 31), min_size=2, max_size=2)
scalars = words | squares | st.integers() | st.floats() | st.booleans() | st.text(max_size=8) | st.dates()
keys = words | st.text(max_size=4)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=8,
)


@pytest.fixture(scope="module")
def refused_or_played(tmp_path_factory, catalog):
    path = tmp_path_factory.mktemp("fuzz") / "quest.toml"

    def attempt(text, commands=4, party=()):
        try:
            quest = read_quest(write(path, text), catalog)
        except FileError as error:
            assert str(error).startswith(f"{path}: ")
            assert "Cc" not in map(unicodedata.category, str(error))
            return False
        for warning in lint(quest):
            warning.place(Document(path))
        if commands:
            cards = quest.cards.over(catalog) if quest.cards else catalog
            ElementTree.fromstring(sheet(quest, quest.level, cards, ""))
        try:
            stumble(set_up(len(text), catalog, party, quest), commands)
        except UsageError as error:
            assert "there is room for" in str(error)
        return True

    return attempt


def slots(value):
    """Each (container, key) within the value."""
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


@settings(max_examples=40)
@given(st.integers(0, len(list(slots(VALID))) - 1), st.none() | st.integers(0, 12) | values)
def test_one_value_changed_or_removed(refused_or_played, index, value):
    container, key = list(slots(data := deepcopy(VALID)))[index]
    if value is None:
        del container[key]
    else:
        container[key] = value
    refused_or_played(document(data))


@settings(max_examples=60)
@given(
    st.integers(0, len(TEXT)),
    st.integers(0, 9),
    st.binary(max_size=3) | st.text("#.,+/S\"'[]{}\n", max_size=3),
)
def test_a_few_bytes_changed(refused_or_played, at, cut, patch):
    data = TEXT.encode()
    refused_or_played(data[:at] + (patch if isinstance(patch, bytes) else patch.encode()) + data[at + cut :])


@settings(max_examples=40)
@given(st.dictionaries(keys, values, max_size=3), st.booleans())
def test_any_structure(refused_or_played, data, over_a_map):
    refused_or_played(document((tomllib.loads(DEAD_END) if over_a_map else {}) | data))


@settings(max_examples=20)
@given(st.randoms(use_true_random=True))
def test_things_heaped_on_a_tiny_map_with_no_wall_round_it(refused_or_played, random):
    """Each thing that the reader accepts stays, so that the rules meet all that it lets share a square."""
    rows = random.choice([["...+..", "...#..", "#/##S#", ",,,,,,"], ["..S,,", "../,,", "..#,#"], ["....."]])
    data = {"format": 1, "start": [0, 0], "map": "\n".join(rows)}

    def at():
        return [random.randrange(len(rows[0])), random.randrange(len(rows))]

    for _ in range(14):
        key, entry = random.choice([
            ("monsters", {"kind": random.choice(["pig-rider", "orc"]), "at": at(), "speed": at()[0]}),
            ("heroes", {"kind": random.choice(["wizard", "gunner"]), "at": at(), "speed": at()[0]}),
            ("hirelings", {"kind": "poacher", "at": at()}),
            ("rooms", {"at": at(), "name": "a", "rule": {"kind": random.choice(["sleepers", "mire"])}}),
            ("furniture", {"kind": random.choice(["chest", "statue"]), "at": at()}),
            ("traps", {"kind": random.choice(["falling-block", "pit", "blast"]), "at": at()}),
            ("clues", {"at": at(), "patch": [at(), at()]}),
            (random.choice(["caches", "piles"]), {"at": at(), "gold": 1}),
            ("hatches", {"at": at(), "to": at()}),
            (random.choice(["locked", "wedged", "pits", "explored", "encounters"]), at()),
            ("objective", random.choice([{"escape": at()}, {"rescue": "novice", "at": at()}])),
        ])  # fmt: skip
        grown = data | {key: entry if key == "objective" else [*data.get(key, ()), entry]}
        data = grown if refused_or_played(document(grown), 0) else data
    assert refused_or_played(document(data), 30)
