import random
from itertools import islice

import pytest
import tomli
from msgspec.structs import replace

from crawler.bots.careful import careful
from crawler.dungeon.importers.stand_ins import load_stand_ins
from crawler.dungeon.quest import set_up
from crawler.dungeon.quest_file.lint import lint
from crawler.runs.session import Session
from crawler.runs.shelf import Shelf
from tests.calls import call, write
from tests.dungeon.importers.foreign import CELLAR, EAST, NOTES, TOP_LEFT, dark, imported, scribed, thing


@pytest.fixture
def quest(tmp_path):
    def keys(*boards, after="", flags=()):
        status, out, err = imported(tmp_path, scribed(*boards, after=after), *flags)
        assert status == 0, err
        assert call("check", "--strict", write(tmp_path / "q.toml", out))[::2] == (0, "")
        return tomli.loads(out) | {"report": " ".join(err.split()), "file": out}

    return keys


def test_everything_comes_across(quest):
    keys = quest(CELLAR, after=NOTES)
    assert keys["map"].splitlines() == [
        "#############",
        "#,,,,,,,,,,,#",
        "#,########S##",
        "#,#....#....#",
        "#,#....+....#",
        "#,#....#....#",
        "#############",
    ]
    assert (keys["name"], keys["text"], keys["start"]) == (
        "The Damp Cellar",
        "Go down, & mind the Käse.",
        [3, 3],
    )
    assert keys["monsters"] == [
        {"kind": "frogman", "at": [11, 5], "name": "Fimir"},
        {"kind": "orc", "at": [1, 1]},
    ]
    assert keys["furniture"] == [
        {"kind": "shelves", "at": [8, 5], "size": [3, 1]},
        {"kind": "chest", "at": [11, 3]},
    ]
    assert keys["traps"] == [{"kind": "poison", "at": [11, 3]}, {"kind": "pit", "at": [6, 1]}]
    assert {"at": [9, 4], "text": 'The cheese "moves". It has legs.'} in keys["notes"]
    assert (keys["wandering"], keys["stays"]) == ({"kind": "ghoul", "count": 2}, True)
    assert "Never shown." in keys["file"] and "Be brief." in [note["text"] for note in keys["notes"]]


def test_the_report_names_what_was_stood_in_for_and_gives_no_note_away(quest):
    report = quest(CELLAR, after=NOTES)["report"]
    assert "Fimir as frogman" in report and "only prose, and are read out at their squares: A." in report
    assert "kept only as comments: Z." in report and "cheese" not in report


def test_a_note_is_not_told_before_its_square(tmp_path):
    status, out, _ = call("bot", "--quest", write(tmp_path / "q.xml", scribed(CELLAR, after=NOTES)))
    assert status == 0 and "Käse" in out.encode().decode("unicode_escape") and "cheese" not in out


@pytest.mark.parametrize(
    ("note", "text"),
    [
        ("A The lid.", "The lid."),
        ("(A) The lid.", "The lid."),
        ("NOTE A - The lid.", "The lid."),
        ("B, A: The lid.", "The lid."),
        ("A: The lid.</note><note>A rat is in it.", "The lid. A rat is in it."),
        ("B: Mud.\nA: The lid.\nStreunendes Monster: Ork", "The lid."),
    ],
)
def test_a_note_goes_with_its_letter_however_that_is_written(quest, note, text):
    assert quest(CELLAR, after=f"<note>{note}</note>")["notes"] == [{"at": [9, 4], "text": text}]


def test_two_boards_are_one_map_with_a_way_in_and_a_way_out(quest):
    top = dark(1, 2, 26, 18)
    west = [top, thing("DoorIn", 0, 1, EAST), thing("Door", 26, 1, EAST)]
    east = [top, thing("Goblin", 3, 1), thing("DoorOut", 26, 1, EAST)]
    keys = quest(west, east, after='<bridge column="1" row="1" position="1" orientation="horizontal"/>')
    assert keys["map"].splitlines()[1] == f"#{',' * 26}+{',' * 27}#"
    assert (keys["start"], keys["objective"]) == ([1, 1], {"escape": [54, 1]})


def test_what_would_keep_it_from_being_finished_gives_way_and_is_reported(quest):
    objects = [
        thing("Stairway", 2, 2),
        thing("Door", 3, 1),
        thing("Bookcase", 3, 2),
        thing("FallingRock", 6, 1),
    ]
    keys = quest([*TOP_LEFT, *objects, thing("Orc", 9, 1), thing("Zombie", 8, 3)])
    assert [trap["kind"] for trap in keys["traps"]] == ["spear"] and len(keys["hatches"]) == 1
    for words in ("would shut the only way", "Joined by a hatch", "to leave a way: Bookcase"):
        assert words in keys["report"]


def test_a_board_that_is_dark_at_the_top_keeps_its_things_on_their_squares(quest):
    keys = quest([dark(1, 1, 26, 14), dark(6, 15, 21, 5), thing("Stairway", 2, 15), thing("Orc", 5, 18)])
    rows, (x, y) = keys["map"].splitlines(), keys["monsters"][0]["at"]
    assert rows[y][x:] == ".#" and rows[y + 1][x] == "#"


def test_a_monster_in_a_pocket_of_rock_is_brought_out(quest):
    keys = quest(
        [dark(10, 1, 16, 19), dark(26, 2, 1, 18), dark(1, 5, 9, 15), *CELLAR[2:], thing("Orc", 26, 1)]
    )
    assert len(keys["monsters"]) == 3 and "hatches" not in keys and "Orc to [" in keys["report"]


def test_an_element_of_another_editor_is_named_as_left_out(quest):
    keys = quest([*CELLAR, "<ramp/>"], after='<subtitle>Part two</subtitle><kind id="door"/>')
    assert "no such element: <ramp>, <subtitle>." in keys["report"]


def test_a_mod_changes_the_table_and_an_unknown_id_is_never_dropped(quest, tmp_path):
    board = [*CELLAR, thing("Loom", 3, 4), thing("GoblinDrummer", 7, 2)]
    plain = quest(board)
    assert "Loom" in plain["report"] and any("Loom" in note["text"] for note in plain["notes"])
    assert plain["monsters"][-1] == {"kind": "goblin", "at": [9, 3], "name": "Goblin drummer"}
    write(tmp_path / "mod/imports.toml", '[heroscribe]\nFimir.monster = "ogre"\nLoom.furniture = "cot"')
    modded = quest(board, flags=("--content", tmp_path / "mod"))
    assert (modded["monsters"][0]["kind"], modded["furniture"][-1]["kind"]) == ("ogre", "cot")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
def test_it_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = scribed(CELLAR, after=NOTES)
    assert imported(tmp_path, ("\n" + text).replace("\n", "\r\n").encode(encoding)) == imported(
        tmp_path, text
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<!DOCTYPE quest [<!ENTITY a "aa">]><quest name="&a;"><board/></quest>', "never resolved"),
        ('<!DOCTYPE quest [<!ENTITY a SYSTEM "secret.txt">]><quest>&a;</quest>', "never resolved"),
        ("<quest><board></quest>", "not valid XML: mismatched tag: line 1"),
        ("<svg/>", "not a HeroScribe quest"),
        ("<quest/>", "has no board"),
        (scribed([dark(1, 1, 26, 19)]), "has no floor"),
        (scribed([thing("Orc", "nan", 1)]), "object Orc: left='nan'"),
        (scribed([thing("Orc", 1, 1, 'rotation="leftwards"')]), "did you mean 'leftward'"),
        (scribed(*[[]] * 7), "limit of 6 by 6 boards"),
        (scribed([thing("Orc", 1, 1)] * 2001), "limit of 2000 objects"),
        (
            scribed(CELLAR, after=f"<speech>{'word ' * 3000}</speech>"),
            "text: expected text of a length of at most",
        ),
        (scribed(CELLAR, after=" " * 2**20), "limit of 1 MB"),
        ("format = 1", "is neither the XML"),
    ],
    ids=lambda value: value[-20:].strip(),
)
def test_a_file_that_makes_no_quest_gets_its_cause(tmp_path, text, cause):
    status, out, err = imported(tmp_path, text)
    assert (status, out) == (1, "") and cause in err


@pytest.mark.parametrize("seed", range(4))
def test_objects_strewn_at_random_make_a_quest_that_can_be_finished(tmp_path, catalog, seed):
    dice, known = random.Random(seed), [*load_stand_ins((), catalog).heroscribe, *["door", "secretdoor"] * 20]
    turns = [f'rotation="{way}ward"' for way in ("up", "down", "left", "right")]
    objects = [
        thing(dice.choice(known), dice.randint(0, 14), dice.randint(0, 11), dice.choice(turns))
        for _ in range(40)
    ]
    path = write(tmp_path / "q.xml", scribed([dark(15, 1, 12, 19), dark(1, 11, 14, 9), *objects]))
    quest = Shelf().read(path, catalog)
    assert list(lint(quest)) == []
    sturdy = {kind: replace(hero, body=999, mind=30) for kind, hero in catalog.heroes.items()}
    session = Session(set_up(seed, replace(catalog, heroes=sturdy), (), quest))
    for command in islice(careful(session.view), 5000):
        session.play(command)
    assert session.view.state.outcome == "won"
