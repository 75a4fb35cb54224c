"""The planner looks ahead, on nothing but the view."""

from itertools import islice

from crawler.bots.campaigning import campaigning
from crawler.bots.habits import PLANNER
from crawler.catalog.cards import Attack, WindUp
from crawler.model.commands import EndRound
from crawler.model.events.reports import Attacked, Manoeuvred
from tests.boards import board, dealt
from tests.rules.rooms.test_rooms import ruled


def test_it_finishes_a_delve_from_a_view_that_shares_nothing_with_the_run():
    game = dealt(1, rules="levels_max=1")
    view = game.view.copy()
    for command in islice(campaigning(view, PLANNER), 3000):
        told = len(game.percepts)
        game.play(command)
        for percept in game.percepts[told:]:
            view.update(percept)
    assert game.run.outcome and view.state == game.view.state
    assert game.events.of(Manoeuvred)


def play_a_round(game):
    for command in islice(campaigning(game.view, PLANNER), 30):
        events = game.play(command)
        if command == EndRound() or game.run.outcome:
            return events
    raise AssertionError("the round never ended")


def test_it_answers_a_wind_up():
    smash = {"speed": 0, "attacks": (), "windup": WindUp("line", Attack("smash", 9, range=4))}
    game = board("#.....#\n#K..o.#\n#.....#", o=smash)
    game.end_round()
    assert game["o"].winding and not play_a_round(game).of(Attacked, who="orc-1")


def test_it_shoves_a_monster_that_it_could_hardly_hurt_into_a_chasm():
    game = ruled("#Ko&#\n#...#", "chasm", K={"manoeuvres": ("shove",)}, o={"toughness": 12})
    play_a_round(game)
    assert game.events.one(Manoeuvred).manoeuvre == "shove" and "o" not in game
