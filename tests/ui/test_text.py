"""Text mode, by what is typed and what is said."""

import random
import re
import subprocess
import sys

import pytest

from crawler.dungeon.quest import set_up
from crawler.dungeon.quest_file.reader import read_quest
from crawler.runs.saves.tutorial import tutorial_setup
from crawler.runs.session import Session
from crawler.ui.text.bearings import bearing, square_at
from crawler.ui.text.commands import WORDS
from crawler.ui.text.dialogue import Dialogue

QUEST = '''format = 1
name = "Café"
start = [2, 1]
map = """
###########
#...+.....#
#...#.....#
###########
"""
heroes = [{ kind = "knight", at = [2, 1] }, { kind = "wizard", at = [1, 1] }]
monsters = [{ kind = "goblin", at = [8, 1], listen = -99 }]
'''


@pytest.fixture
def quest(tmp_path):
    (path := tmp_path / "quest.toml").write_text(QUEST, encoding="utf-8")
    return path


def test_a_room_is_told_entered_and_fought_for(quest, catalog):
    dialogue = Dialogue(Session(set_up(1, catalog, (), read_quest(quest, catalog))))

    def say(line):
        return "\n".join(dialogue.answer(line))

    assert "A closed door: 2 east." in dialogue.begin()
    assert "East door: may wake" in say("noise")
    assert "did you mean 'explore'?" in say("explor3")
    assert "There is no list" in say("7")
    assert "Wizard listens" in say("east")
    ways = say("east")
    assert (
        re.search(r"Ease: (about )?\d+% ambush", ways) and "Burst in: alarm " in ways and "Draw out" in ways
    )
    assert "You place them" in say("ease knight")
    assert "must be answered first" in say("search")
    assert "not a free square" in say("place 1 at 9 north")
    start = dialogue._controller.hero.at
    assert bearing(start, (6, 2)) in say(f"place 1 at {bearing(start, (6, 2))}")
    assert "Goblin: 1 south 2 east, Body 1 of 1" in say("ok")
    assert re.search(r"1\. .*Goblin.*You wound it \d+%.*Quiet if it kills", say("attack"))
    assert "Knight" in say("1")


WIDE = '''format = 1
start = [2, 1]
explored = [[2, 1]]
map = """
###########
#...+.....#
#...+.....#
#...#.....#
###########
"""
heroes = [{ kind = "knight", at = [2, 1] }]
'''


def dialogue_of(text, tmp_path, catalog):
    (path := tmp_path / "quest.toml").write_text(text, encoding="utf-8")
    return Dialogue(Session(set_up(1, catalog, (), read_quest(path, catalog))))


def test_a_wide_door_is_told_once_and_not_again_from_another_square(tmp_path, catalog):
    dialogue = dialogue_of(WIDE + 'monsters = [{ kind = "orc", at = [8, 1] }]', tmp_path, catalog)
    assert [line for line in dialogue.begin() if "door" in line] == ["A closed door: 2 east."]
    assert not [line for line in dialogue.answer("south") if "door" in line]


def test_a_list_of_attacks_tells_each_piece_of_advice_noise_and_trait_once(tmp_path, catalog):
    pack = 'monsters = [{ kind = "goblin", at = [1, 1] }, { kind = "goblin", at = [2, 2] }]'
    dialogue = dialogue_of(WIDE + pack, tmp_path, catalog)
    dialogue.begin()
    question, first, second, _ = dialogue.answer("attack")
    assert "surely" in question and "surely" not in first + second
    assert "East door" in first and "East door" not in second
    assert second.endswith("as number 1.") and len(second) < len(first)


def test_a_pipe_plays_to_the_end_in_plain_ascii_without_textual(quest, home):
    program = "import sys; from crawler.cli.main import main; sys.exit(main() or 'textual' in sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", program, "play", "--text", "--quest", str(quest), "--seed", "1"],
        input=b"help\nrules\n\xff\x1b[2J\n" + b"x" * 5000 + b"\r\neast\nease\nok\n" + b"attack 1\n" * 40,
        env={"CRAWLER_HOME": str(home), "LANG": "C"},
        capture_output=True,
        check=True,
    )
    assert re.fullmatch(rb"[ -~\n]+", done.stdout)
    assert b"Cafe, depth 1" in done.stdout
    assert b"The quest was won" in done.stdout


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_typed_in_a_dealt_delve_gets_an_answer_in_words(seed, catalog):
    dice, dialogue = random.Random(seed), Dialogue(Session(set_up(seed, catalog, ())))
    words = [word.name for word in WORDS if word.name not in ("quit", "leave", "log")]
    words += ["explore", "attack", "ok", "1", "2"] * 6
    for _ in range(250):
        said = dialogue.answer(dice.choice(words) + dice.choice(["", "", "", " 1", " 3", " 1n 2e"]))
        assert said
        assert not re.search("[■▸·─█↑↓]", "".join(said))
        if dialogue.over:
            break


def test_a_bearing_reads_back():
    for end in [(5, 5), (5, 0), (17, 6), (0, 9)]:
        assert square_at((5, 5), bearing((5, 5), end)) == end


def test_the_tutorial_is_spoken_with_intents_risks_wind_ups_and_the_alarm():
    dialogue = Dialogue(Session(tutorial_setup(1)))

    def say(line):
        return "\n".join(dialogue.answer(line))

    assert any(line.startswith("Alarm 0; at ") for line in dialogue.begin())
    assert "That is for a shut door" in say("burst")
    assert "Draw out: 100%" in say("explore")
    assert "takes positions" in say("positions")
    assert "Dwarf has gone" in say("hero dwarf") + say("west")
    assert "Somebody comes to look as this round ends, by " in say("knock")
    assert "(lying in wait" in say("wait")
    while "Burst in" not in say("explore"):
        pass
    rushing = say("burst")
    assert re.search(r"Tollkeeper: .* (Sure|Unsure): ", rushing)
    assert re.search(r"If the round ends now: \w+ is hurt \d+%", rushing)
    winding = say("attack 1")
    assert "Winding up: full fare!" in winding and "Marked: " in winding and "shove, guard" in winding
    assert re.search(r"1\. .*Shove: Tollkeeper; quiet\. .*interrupted", say("shove"))
    assert "is interrupted" in say("1")


def test_another_hero_is_told_only_the_bearings_of_monsters_that_were_told_of(tmp_path, catalog):
    party = WIDE.replace("[2, 1] }]", '[2, 1] }, { kind = "dwarf", at = [1, 1] }]')
    dialogue = dialogue_of(party + 'monsters = [{ kind = "orc", at = [3, 3] }]', tmp_path, catalog)
    assert any(line.startswith("Orc: 2 south 1 east, Body") for line in dialogue.begin())
    assert [it for it in dialogue.answer("hero dwarf") if "Orc" in it] == ["From Dwarf: Orc, 2 south 2 east."]
    assert any(line.startswith("Orc: 2 south 2 east, Body") for line in dialogue.answer("look"))


def test_a_step_of_the_alarm_that_has_been_reached_is_said_to_come_as_the_round_ends(tmp_path, catalog):
    dialogue = dialogue_of(WIDE + 'monsters = [{ kind = "orc", at = [8, 1] }]', tmp_path, catalog)
    dialogue._view.scene.alarm = level = catalog.rules.alarm_step + 2
    assert any(line.startswith(f"Alarm {level}; as this round ends: ") for line in dialogue.begin())
