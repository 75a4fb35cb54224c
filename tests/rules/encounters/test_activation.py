"""Rules 2.3 and 5.1 to 5.4."""

import pytest

from crawler.catalog.cards import Attack
from crawler.geometry.squares import distance
from crawler.model.commands import AcceptPlacing, EndRound, Place, Step
from crawler.model.events.reports import Attacked, ListenChecked
from crawler.model.events.secrets import Drawn, Placed
from crawler.view.legal import allows, legal
from tests.boards import board

TWO_CORRIDORS = """
    ##########
    #K+,,,,,o#
    ###,######
      #,#
      #,#
      #g#
      ###
"""


def hall(monsters, **figures):
    """The knight has a door at (2, 3) before him, into a hall of 10 by 5."""
    picture = f"""
        ##############
        ###{monsters:.<10}#
        ###..........#
        #K+..........#
        ###..........#
        ###..........#
        ##############
    """
    return board(picture, **figures)


def placed(game):
    return game.step("K", "e").of(Placed).each("at")


def test_monsters_are_drawn_from_the_deck_when_their_area_is_explored():
    game = hall("?")
    assert not game.events.of(Drawn)
    assert game.step("K", "e").of(Drawn)
    assert game.scene.monsters


def test_a_smaller_party_draws_fewer_cards():
    def cards(party):
        return len(board(f"#{party}K+..........?#").step("K", "e").of(Drawn))

    counts = [cards(party) for party in ("", "D", "DR", "DRW")]
    assert counts == sorted(counts)
    assert 0 < counts[0] < counts[-1]


def test_an_area_is_activated_only_once():
    game = hall("z", z={"speed": 0})
    assert len(game.step("K", "ewe").of(ListenChecked)) == 1


@pytest.mark.parametrize(("roll", "aware"), [(17, False), (18, True)])
def test_a_listen_check_is_a_d20_and_the_bonus_against_the_target_and_stealth(roll, aware):
    game = hall("o", o={"listen": 3}, K={"gear": (), "stealth": 2}).load(d20=[roll])
    assert game.step("K", "e").one(ListenChecked).aware == aware
    assert (game.scene.question is None) == aware


def test_heavy_armour_lowers_the_stealth_of_the_hero_who_came_in_and_no_other():
    def needed(picture, who):
        return board(picture).step(who, "e").one(ListenChecked).needed

    assert needed("#MK+.o#", "K") < needed("#KM+.o#", "M") == 19


def test_each_creature_rolls_once_and_one_success_is_enough():
    game = hall("ooo").load(d20=[1, 19, 1])
    assert game.step("K", "e").one(ListenChecked).totals == (1, 19, 1)
    assert len(game.scene.monsters) == 3


@pytest.mark.parametrize(("speed", "square"), [(2, (5, 3)), (6, (9, 3)), (20, (12, 3))])
def test_a_neutral_monster_waits_as_far_back_as_it_can_still_charge_from(speed, square):
    game = hall("o", o={"speed": speed})
    assert placed(game) == [square]
    assert game.events.one(Attacked).charge


def test_a_charge_lane_must_be_clear():
    assert placed(hall("o", quest={"furniture": [{"kind": "table", "at": [7, 3]}]})) == [(6, 3)]


def test_with_no_lane_a_neutral_monster_stands_nearest_the_entrance():
    assert placed(hall("o", quest={"furniture": [{"kind": "table", "at": [5, 3]}]})) == [(3, 3)]


def test_aggressive_monsters_flank_the_entrance_and_then_stand_nearest():
    assert placed(hall("uuu")) == [(3, 2), (3, 4), (3, 3)]


@pytest.mark.parametrize(("monster", "gap"), [("a", 10), ("f", 6)])
def test_an_evasive_monster_stands_as_far_off_as_it_can_shoot_from(monster, gap):
    game = hall(monster)
    assert distance(*placed(game), (2, 3)) == gap
    assert game.events.one(Attacked).ranged


def test_an_evasive_monster_keeps_a_line_of_sight():
    assert placed(board("#K+...|..a#")) == [(5, 0)]


def test_with_no_shot_from_anywhere_an_evasive_monster_stands_farthest():
    assert placed(board("#K+|....a.#")) == [(9, 0)]


def test_an_ambush_is_placed_neutral_then_aggressive_then_evasive_and_acts_so():
    events = hall("auo").step("K", "e")
    assert events.of(Placed).each("kind") == ["orc", "ghoul", "orc-archer"]
    assert events.of(Attacked).each("attack") == ["cleaver", "claw", "claw", "bow"]


def test_after_an_ambush_the_party_starts_a_fresh_round():
    game = hall("o")
    game.step("K", "e")
    assert (game.scene.round, game["K"].movement_left, game["K"].can_act) == (2, 7, True)


def crowded(d20=()):
    """Two zombies and a card from the deck, in a cell of two squares."""
    game = board(
        "#MK+zz#", z={"body": 1, "speed": 0}, quest={"encounters": [[4, 0]]}, rules="cards_per_hero=0.5"
    )
    return game.load(d20=d20)


def test_monsters_that_do_not_fit_come_in_as_squares_come_free():
    game = crowded()
    assert len(placed(game)) == 2
    game.load("sss").attack("K", "z")
    assert game.end_round().one(Placed).at == (4, 0)


def test_unaware_monsters_that_do_not_fit_come_in_too():
    game = crowded(d20=[-99] * 3)
    game.step("K", "e")
    game.play(Place("zombie-1", (4, 0)), AcceptPlacing())
    game.load("sss").attack("K", "z")
    game.accept() if game.scene.question else game.end_round()
    assert len(game.scene.monsters) == 2


def test_if_every_check_fails_the_player_places_them_on_any_free_square():
    game = hall("og").load(d20=[1, 1])
    game.step("K", "e")
    assert legal(game.view)[0] == AcceptPlacing()
    assert len(legal(game.view)) == 1 + 2 * 50
    assert game.refuses(EndRound)
    assert game.refuses(Step, "K", "e")
    game.play(Place("goblin-1", (12, 5)))
    assert not any(allows(game.view, Place("orc-1", square)) for square in [(12, 5), (2, 3), (1, 3), (0, 0)])
    game.play(Place("orc-1", (3, 3)))
    assert (game["g"].at, game["o"].at) == ((12, 5), (3, 3))


def test_after_a_surprise_the_party_starts_a_fresh_round_and_then_they_act():
    game = hall("o").load(d20=[1])
    game.step("K", "e")
    assert not game.accept().of(Attacked)
    assert (game.scene.round, game["K"].movement_left) == (2, 7)
    assert game.end_round().of(Attacked)


def test_the_offered_placing_puts_an_archer_within_a_heros_move():
    game = hall("a").load(d20=[1])
    game.step("K", "e")
    game.accept()
    x, y = game["a"].at
    assert (x - 2) + abs(y - 3) <= 7


def test_in_the_middle_of_a_fight_an_aware_group_waits_for_the_dungeons_turn():
    game = board("#z..K+....o#")
    assert not game.step("K", "e").of(Attacked)
    assert (game.scene.round, game["K"].movement_left) == (1, 6)
    assert game.end_round().of(Attacked, who="orc-1")


def test_in_the_middle_of_a_fight_an_unaware_group_misses_one_turn():
    game = board("#z..K+....o#").load(d20=[1])
    game.step("K", "e")
    game.accept()
    assert (game.scene.round, game["K"].movement_left) == (1, 6)
    assert game.end_round().of(Attacked).each("who") == ["zombie-1"]
    assert game.end_round().of(Attacked, who="orc-1")


@pytest.mark.parametrize(
    ("rolls", "attackers"),
    [([20, 20], {"orc-1", "goblin-1"}), ([20, 1], {"goblin-1"}), ([1, 20], {"orc-1"}), ([1, 1], set())],
)
def test_two_areas_activated_at_once_roll_apart_and_cut_the_round_short_once(rolls, attackers):
    game = board(TWO_CORRIDORS).load(d20=rolls)
    assert len(game.step("K", "e").of(ListenChecked)) == 2
    while game.scene.question:
        game.accept()
    assert set(game.events.of(Attacked).each("who")) == attackers
    assert (len(game.scene.monsters), game.scene.round) == (2, 2)


def test_stepping_on_a_junction_springs_the_ambush_of_the_other_corridor():
    game = board("""
        #####
        #K,,#
        ##,##
         #,#
         #,#
         #o#
         ###
    """)
    assert placed(game) == [(2, 5)]
    assert game.events.one(Attacked).charge


def test_a_monster_is_placed_by_its_attacks_and_not_by_its_kind():
    claws = (Attack("claw", 1),) * 2
    assert placed(hall("o", o={"attacks": claws})) == [(3, 2)]


def test_in_a_vast_hall_the_player_chooses_among_the_nearest_thousand_squares():
    game = board("\n".join(["#K#", "#+#", *["." * 40] * 30, "." * 39 + "o"]), o={"listen": -99})
    game.step("K", "s")
    squares = game.scene.question.squares
    assert len(squares) == 1000 and (1, 2) in squares and (39, 31) not in squares
