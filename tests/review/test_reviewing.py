"""What a review finds, on small boards whose odds can be worked out by hand."""

import pytest

from crawler.bots.careful import careful
from crawler.bots.habits import PLANNER
from crawler.catalog.cards import Attack
from crawler.model.commands import EndRound, Step, Strike, Undo
from crawler.review.deeds import deeds
from crawler.review.reviewing import Reviewer
from crawler.runs.replay.position import Replay
from crawler.view.forecast import forecast
from tests.boards import board
from tests.review.recorded import CORNERED, cornered, recorded

DUEL = """
    ######
    #Ko..#
    #....#
    ######
"""


def reviewed(session):
    session.close()
    return Reviewer(Replay(session.slot.path)).finish()


def test_luck_sets_each_blow_against_its_own_odds():
    game = board(DUEL, o={"toughness": 0, "body": 2}, K={"toughness": 0, "gear": ("longsword",)})
    session = recorded(game, combat="sww sss")
    session.play(Strike("knight-1", "orc-1"))
    session.play(EndRound())
    luck = reviewed(session).luck
    # Of three dice, 3 in 8 show one skull and 4 in 8 more; the orc has only 2 Body to lose.
    assert (luck.dealt.blows, luck.dealt.actual, luck.dealt.expected) == (1, 1, pytest.approx(11 / 8))
    assert (luck.taken.blows, luck.taken.actual, luck.taken.expected) == (1, 3, pytest.approx(1.5))
    assert luck.net == pytest.approx(-15 / 8) and luck.luckier_than < 0.1


def test_blows_of_one_name_keep_their_own_force_though_no_save_was_rolled():
    claws = (Attack("claw", 2, ignores_armour=True), Attack("claw", 2))
    game = board(DUEL, o={"attacks": claws}, K={"toughness": 0})
    chances = forecast(game.view).risk(game["K"]).chances
    session = recorded(game)
    session.play(EndRound())
    taken = reviewed(session).luck.taken
    assert (taken.blows, taken.actual) == (2, 0)
    assert taken.expected == pytest.approx(sum(lost * p for lost, p in enumerate(chances)))


def test_a_blunder_is_found_though_the_dice_forgave_it():
    session = cornered()
    dies = forecast(session.view).risk(session.view.scene.heroes[0]).dies
    session.play(EndRound())
    review = reviewed(session)
    (moment,) = review.moments
    assert review.luck.taken.actual == 0 and dies == 7 / 8
    assert moment.difference[:2] == ("dies", pytest.approx(dies)) and moment.difference.planned < dies / 2
    assert moment.text.startswith(f"Round 1: this left the Knight an {dies:.0%} chance of dying. The planner")
    assert (moment.turn, moment.played) == (1, []) and moment.instead[0] in moment.text


def test_a_miss_is_not_a_mistake():
    """The knight does as the planner would, and every die fails him."""
    session = cornered()
    for command in careful(session.view, PLANNER):
        session.play(command)
        if command == EndRound():
            break
    review = reviewed(session)
    assert review.luck.dealt.actual == 0 < review.luck.dealt.expected
    assert review.moments == []


def test_what_the_party_does_not_know_changes_nothing():
    reviews = []
    for name, picture in {"empty": CORNERED, "lair": CORNERED.replace("+...#", "+.zz#")}.items():
        session = cornered(picture, name)
        session.play(EndRound())
        reviews.append(reviewed(session))
    assert reviews[0].moments and reviews[0][1:] == reviews[1][1:]


def test_the_chart_has_each_round_as_it_ended_and_progress_only_rises():
    session = recorded(board(DUEL, K={"toughness": 0, "gear": ("longsword",)}), combat="sww ssw")
    session.play(EndRound())
    session.play(EndRound())
    session.close()
    reviewer = Reviewer(Replay(session.slot.path))
    progress = list(reviewer.work())
    assert [point[:3] for point in reviewer.review.points] == [(1, 8, 9), (2, 6, 9), (3, 6, 9)]
    assert progress == sorted(progress) and 0 < progress[0] < progress[-1] <= 1


def test_a_step_that_was_taken_back_is_not_told():
    commands = [Step("knight-1", "s"), Step("knight-1", "e"), Undo(), Strike("knight-1", "orc-1")]
    (deed,) = deeds(board(DUEL).view, commands)
    assert deed.words == "the Knight moves 1 south and attacks the Orc"
