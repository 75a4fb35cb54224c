import pytest
import tomli

from tests.calls import call, spawn, write
from tests.dungeon.importers.foreign import imported, one_page


def test_the_map_and_its_words_come_across(tmp_path):
    _, out, report = imported(tmp_path, one_page())
    keys = tomli.loads(out)
    assert keys["map"].splitlines() == [
        "     #####",
        "     #...#",
        "     #...#",
        "     #...#",
        "    ###S###",
        "    #.....######",
        "#####.....#....##",
        "#,,,:.....+.....#",
        "#####.....#....##",
        "    #.....#....#",
        "    ############",
    ]
    assert (keys["name"], keys["text"], keys["locked"]) == (
        "Halls of the Test",
        "Nobody has been here.",
        [[10, 7]],
    )
    assert {"at": [7, 2], "name": "Room 1", "text": "A boot."} in keys["rooms"]
    assert [room["rule"] for room in keys["rooms"] if "rule" in room] == [{"kind": "mire"}]
    assert keys["furniture"][0] == {"kind": "pillar", "at": [5, 5]}
    for words in ("stairs down as a dead end", "a steel door as a locked door", "too narrow for a party"):
        assert words in " ".join(report.split())


def test_it_is_stocked_by_seed_with_a_foe_that_no_secret_door_hides(tmp_path, catalog):
    texts = [imported(tmp_path, one_page(), "--seed", seed).out for seed in (1, 1, 2)]
    keys = tomli.loads(texts[0])
    (foe,) = keys["monsters"]
    assert texts[0] == texts[1] and keys != tomli.loads(texts[2])
    assert keys["objective"] == {"slay": foe["kind"]} and foe["kind"] in catalog.themes[keys["theme"]].foes
    assert foe["at"][0] > 10 and keys["encounters"]
    assert call("check", "--strict", write(tmp_path / "q.toml", texts[0]))[::2] == (0, "")


def test_quest_plays_what_import_writes(tmp_path):
    source = write(tmp_path / "halls.json", one_page())
    assert call("import", source, "--out", tmp_path).out.startswith(f"Wrote {tmp_path / 'halls.toml'}.")
    assert call("map", "--json", "--quest", source) == call(
        "map", "--json", "--quest", tmp_path / "halls.toml"
    )


def test_no_file_is_overwritten_unasked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source, edited = write(tmp_path / "halls.json", one_page()), write(tmp_path / "halls.toml", "mine")
    status, _, err = call("import", source)
    assert (status, "--force" in err, edited.read_text()) == (1, True, "mine")
    assert call("import", source, "--out", source, "--force").status == 2 and source.read_text() == one_page()
    assert call("import", source, "--force").status == 0 and "format = 1" in edited.read_text()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (one_page()[:-9], "not valid JSON"),
        ('{"a": ' * 100_000, "not valid JSON"),
        ('{"name": "a package"}', "not from One Page Dungeon"),
        (
            one_page(rects=[{"x": 0, "y": 0, "w": 0, "h": 2}]),
            "rects[0].w: expected a whole number of at least 1",
        ),
        (one_page(rects=[{"x": x, "y": 0, "w": 2, "h": 2} for x in (0, 9000)]), "the limit is 256"),
        (one_page(rects=[{"x": 0, "y": 0, "w": 250, "h": 250}] * 1000), "more than the limit"),
    ],
    ids=lambda value: value[-20:].strip(),
)
def test_a_file_that_makes_no_quest_gets_its_cause(tmp_path, text, cause):
    status, out, err = imported(tmp_path, text)
    assert (status, out) == (1, "") and cause in err


def test_standard_output_gets_utf_8_in_any_locale(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    importing = spawn("import", write(tmp_path / "d.json", one_page(title="Käse")), "--out", "-")
    assert 'name = "Käse"'.encode() in importing.communicate()[0]
