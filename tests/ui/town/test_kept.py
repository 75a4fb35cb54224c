"""A finished campaign: its ending, score, report and replay; and the whole of one in text mode."""

import random
import re

import pytest

from crawler.runs.replay.position import Replay
from crawler.runs.scores.ranking import FOR_A_SURVIVOR, FOR_THE_ENDING, tally
from crawler.runs.session import Session
from crawler.ui.replay.player import ReplayPlayer
from crawler.ui.text.session import TextSession
from tests.campaigns import hazard, small_campaign
from tests.ui.apps import game, press
from tests.ui.board.table import played
from tests.ui.town.journey import flat, played_until, setup_of


def finished():
    return played_until(lambda state: state.outcome, hazard=hazard("rob", gold=10))


def test_points_are_for_quests_the_ending_and_the_purse_and_not_for_hirelings():
    game = small_campaign(("marshal",))
    for _ in range(3):
        game.complete()
    assert game.scene.hirelings and game.campaign.purse == 1380
    assert tally(game.view.state, game.view.catalog) == {
        "the ending": FOR_THE_ENDING,
        "quests": 600 + 700 + 1000,
        "survivors": 3 * FOR_A_SURVIVOR,
        "the purse": 38,
    }


def test_the_score_is_in_its_own_league_and_the_report_tells_the_story():
    session = finished()
    score, report = session.score, flat(session.score.report.read_text())
    assert (score.league, score.quests, score.ending) == ("campaign", 3, "Silence")
    assert score.party == ("Knight", "Ranger", "Dwarf", "Marshal")
    story = "One: City .*out for First.*On the road: Trouble.*won. After First.*Three: City.*Silence You"
    assert re.search(story, report) and "Spearman, a hireling" in report


@played
async def test_a_replay_shows_towns_and_jumps_from_quest_to_quest():
    async with game(replay=Replay(finished().score.replay)) as pilot:
        assert "The party has 1000 gold" in await press(pilot)
        assert "Tavern" in await press(pilot, "right")
        assert "Ahead." in await press(pilot, "n")
        assert "The purse loses 10 gold" in await press(pilot, "right")
        assert "There is no map here" in await press(pilot, "r")
        assert "First  depth 1" in await press(pilot, "right")
        assert "Knight is now of level 2" in await press(pilot, "n")
        assert "Second  depth 1" in await press(pilot, "n")
        assert "chapter 2 of 3" in await press(pilot, "right", "p", "p")
        assert "You take the ninth bell down" in await press(pilot, *"nnnn")
        assert "No quest or town comes after" in await press(pilot, "n")
        assert "On to the" not in await press(pilot, "left", "t")
        assert "Third is won" in await press(pilot)


def test_every_frame_of_a_replay_can_be_drawn():
    playback, screens = ReplayPlayer(Replay(finished().score.replay), False), ""
    while playback.advance() is not None:
        if playback.is_off_the_board:
            screens += "".join(char for row in playback.rows(80, 22) for char, _ in row)
    for words in ("Smith: buying", "First is won", "Choose a talent", "Silence"):
        assert words in screens


def test_text_mode_goes_from_town_to_board_and_back_to_an_ending():
    talk = TextSession(Session(setup_of(hazard=hazard("rob", gold=60, toll=25))))

    def say(*lines):
        return "\n".join([talk.answer(line) for line in lines][-1])

    assert "On to City: type ok." in talk.begin()
    assert "2. Smith." in say("ok")
    assert "1. Plate armour, 900 gold" in say("smith")
    assert "Save, on foot: from 6 or more to 5 or more" in say("hero ranger", "examine 1")
    assert "Ranger buys plate armour for 900 gold." in say("1")
    assert "That costs 101 gold" in say("1")
    assert "Choose from 1 to 2" in say("9")
    assert "Next town: Hamlet: apothecary" in say("back", "quest")
    assert "The purse loses 60 gold" in say("1")
    assert "You pay 25 gold" in say("pay")
    assert "First, depth 1" in say("ok")
    assert "A setback at First" in say("leave", "2")
    assert "Retire?" in say("ok", "ok", "retire")
    assert "The party retired" in say("2") and talk.over


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_typed_in_town_gets_an_answer_in_words(seed):
    dice, talk = (
        random.Random(seed),
        TextSession(Session(setup_of(seed=seed, hazard=hazard("fight", dodge=9)))),
    )
    words = [
        *"123456",
        "ok",
        "back",
        "back",
        "hero",
        "x 1",
        "x",
        "party",
        "log",
        "log x",
        "bestiary",
        "",
        "é",
        "s",
    ]
    talk.begin()
    for _ in range(150):
        said = talk.answer(dice.choice(words))
        assert said and not re.search("[■▸·─█↑→]", "".join(said))
        if talk.over:
            break
