"""The view holds all that the party knows, and no more."""

from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.bots.careful import careful
from crawler.geometry.grid import Tile
from crawler.geometry.sight import seen_from
from crawler.geometry.squares import OFFSETS
from crawler.model import commands as do
from crawler.model.dice import Dice
from crawler.model.encoding import to_data
from crawler.model.events.reports import Attacked, Noise
from crawler.model.events.secrets import Explored
from crawler.model.features import Pit
from crawler.rules.engine.refusal import Refused
from crawler.rules.engine.validate import check
from crawler.view.forecast import forecast
from crawler.view.legal import legal, refusal
from crawler.view.view import view_of
from tests.boards import at_random, board, dealt

seeds = st.integers(0, 2**32)
WARREN = """
    #################
    #.g.#....#,,,,,u#
    #a..+.KD.+,######
    #...#.RG.#,+.f|.#
    ##+###/###,#.z..#
    #,,,,,,o,,,L..o.#
    ######,##########
         #g#
         ###
"""
TWINS = (
    """
    ##############
    #..o#....#...#
    #...L.KR.L.g.#
    #u..#.G..S...#
    ##############
    """,
    """
    ##############
    #.|.#....#,#a#
    #...L.KR.L,+.#
    ##=.#.G..#,#.#
    ##############
    """,
)


def every_command(game):
    """Legal or not, and about monsters that may or may not exist."""
    directed = (do.Step, do.March, do.Swap, do.CloseDoor, do.Listen, do.PickLock, do.ForceLock)
    directed += (do.Knock, do.Burst)
    monsters = ("orc-1", "goblin-1", "ghoul-1", "orc-archer-1", "nobody")
    for who in (*game.run.roster, "orc-1", "nobody"):
        yield from (kind(who, direction) for kind in directed for direction in OFFSETS)
        yield from (do.Strike(who, target, using) for target in monsters for using in (None, "bow"))
        yield from (do.Manoeuvre(who, "shove", target) for target in monsters)
        yield from (do.Reload(who), do.EndTurn(who), do.LieInWait(who), do.Place(who, (1, 1)))
    yield from (do.EndRound(), do.Undo(), do.Leave(), do.AcceptPlacing())


def play_and_compare(game, order, commands):
    for command in islice(order, commands):
        check(game.run, game.rules, command)
        game.play(command)
        assert game.view.state == view_of(game.run, game.catalog).state, command
        resting = [figure.at for figure in game.scene.figures.values() if figure.id != game.scene.active]
        resting = [square for square in resting if not game.find(square, Pit)]
        assert len(set(resting)) == len(resting), command


@settings(max_examples=5)
@given(seeds, st.sampled_from(["certain", "loud"]))
def test_the_view_keeps_up_with_random_play(seed, noise):
    game = board(WARREN, f"noise={noise}", **{letter: {"body": 2} for letter in "ogaufz"})
    game.game.dice = Dice(seed)
    play_and_compare(game, at_random(game, seed), 100)


@settings(max_examples=2)
@given(seeds)
def test_the_view_keeps_up_with_careful_play_of_a_dealt_level(seed):
    game = dealt(seed)
    play_and_compare(game, careful(game.view), 200)


@settings(max_examples=4)
@given(seeds)
def test_two_states_that_differ_only_in_hidden_things_look_the_same(seed):
    one, other = (board(twin, "door_listen_target=99") for twin in TWINS)
    probing = (do.Knock, do.Burst, do.ForceLock, do.PickLock, do.SearchDoors, do.Cast, do.Use)
    for command in islice((c for c in at_random(one, seed) if not isinstance(c, probing)), 20):
        one.play(command)
        other.play(command)
        assert (one.percepts, to_data(one.view.state)) == (other.percepts, to_data(other.view.state))
        assert legal(one.view) == legal(other.view)
        assert all(refusal(one.view, c) == refusal(other.view, c) for c in every_command(one))


def test_a_noise_does_not_tell_whether_an_area_is_unsure_or_empty():
    one, other = board("#zK+.o+..#"), board("#zK+..+.o#")
    for game in (one, other):
        game.attack("K", "z")
        game.end_round()
    assert one.percepts.of(Noise)
    assert one.percepts == other.percepts


def test_a_knock_tells_nothing_of_what_lies_beyond_an_empty_room():
    one, other = board("#K+..+.o#"), board("#K+..+..+og#")
    for game in (one, other):
        game.do(do.Knock, "K", "e")
        game.end_round()
    assert one.percepts == other.percepts


def test_a_scout_tells_nothing_of_those_who_stay_behind():
    one, other = (board(it, "most_scouts=1 door_listen_target=99") for it in ("#..K+.oz#", "#..K+.oga#"))
    for game in (one, other):
        game.do(do.Knock, "K", "e")
        game.step("K", "ww")
        game.end_round()
    assert "o" in one and one.percepts == other.percepts


def test_the_forecast_tells_nothing_of_a_monster_out_of_sight():
    one, other = board("#g*+.K..o#"), board("#.*+.K..o#")
    assert forecast(one.view) == forecast(other.view)


def test_a_failed_listen_tells_nothing():
    one, other = board("#K+.o#"), board("#K+..+o#")
    for game in (one, other):
        game.load(d20=[1]).do(do.Listen, "K", "e")
    assert one.percepts == other.percepts


def test_what_a_monster_does_out_of_sight_is_not_perceived():
    game = board("#K.+*.......o#")
    game.end_round()
    assert game["o"].at == (6, 0)
    assert "orc" not in str(to_data(list(game.percepts)))
    game.end_round()
    assert game.percepts.one(Attacked).who == "orc-1"


@settings(max_examples=6)
@given(seeds)
def test_a_refused_command_changes_nothing_and_legal_lists_none(seed):
    game = board(WARREN)
    game.follow(islice(at_random(game, seed), 25))
    before = to_data(game.run), to_data(game.view.state), game.game.dice.position
    refused = [command for command in every_command(game) if refusal(game.view, command)]
    for command in refused:
        with pytest.raises(Refused):
            game.play(command)
    assert (to_data(game.run), to_data(game.view.state), game.game.dice.position) == before
    assert refused
    assert set(refused).isdisjoint(legal(game.view))


def test_undo_is_offered_only_when_the_run_can_undo():
    game = board("""
        ########
        #,K,####
        ###,M,,#
        ########
    """)
    game.step("K", "wee")
    assert game.view.state == view_of(game.run, game.catalog).state


def test_a_monsters_name_does_not_tell_of_one_that_nobody_has_seen():
    one, other = board("#o*+.K..o#"), board("#.*+.K..o#")
    assert one.view.scene.monsters[0].name == other.view.scene.monsters[0].name


@settings(max_examples=4)
@given(seeds)
def test_a_hero_sees_on_the_chart_exactly_what_they_see_in_the_dungeon(seed):
    game = dealt(seed)
    for command in islice(careful(game.view), 150):
        game.play(command)
        charted = game.view.scene.ground.board
        for hero in game.scene.heroes:
            truly = seen_from(game.scene.ground.board, hero.at, game.rules.sight)
            seen = seen_from(charted, hero.at, game.rules.sight)
            assert seen == truly or game.scene.question or game.run.outcome


def test_darkness_that_has_lifted_is_not_left_on_the_chart_as_a_thing_to_aim_at():
    game = board("#.....#\n###:###\n#.....#\n#.....#\n#.....#\n#...K.#")
    chart, truth = game.view.scene.ground.board, game.scene.ground.board
    assert chart[2, 0] is Tile.DARK
    game.game.emit(Explored(game.game.area_at((2, 0)).id))
    game.end_round()
    assert (2, 0) not in seen_from(truth, (4, 5), 18) and chart[2, 0] is Tile.ROOM
