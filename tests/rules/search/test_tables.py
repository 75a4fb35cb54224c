"""Chapter 9, and the clock of rule 3.7."""

from collections import Counter
from itertools import product

import pytest

from crawler.geometry.squares import distance
from crawler.model import commands as do
from crawler.model.events.reports import Hurt, Noise, Stirred, TrapStruck
from crawler.model.events.secrets import ClockReset, Departed, Drawn, Placed
from crawler.model.events.turns import TableRolled
from crawler.model.features import BlindDoor, Furnishing, Magma, Pile, Pit, Winch
from crawler.rules.combat.wounds import kill
from crawler.rules.hazards.blocks import BLOCK
from crawler.rules.movement.visibility import look
from crawler.view.odds import table_odds
from tests.boards import board

D6 = range(1, 7)
HALL = """
    #############
    #..#.C.C.#..#
    #@./.K...+..#
    #..#.....#..#
    ####.....####
       #.....#
       #######
"""
CORNER = "   #.....#\n"
CHEST, WEST, EAST = (5, 1), (3, 2), (9, 2)


def hall(*changes, **more):
    picture = HALL
    for old, new in changes:
        picture = picture.replace(old, new)
    return board(picture, **more)


def search(game, *d6, at=CHEST, combat="", who="K"):
    events = game.load(combat, d6).do(do.SearchTreasure, who, at)
    assert all(rolled.text in game.log() for rolled in events.of(TableRolled))
    return events


def drawn(events):
    return Counter(arrival.figure.kind for arrival in events.of(Drawn).each("arrival"))


def test_both_dice_are_always_rolled_and_only_treasures_and_events_are_crossed_off():
    for dice in product(D6, D6):
        game = hall()
        rolled = search(game, *dice).one(TableRolled)
        assert (rolled.rolls, rolled.entry, bool(rolled.text)) == (dice, dice, dice[0] < 5)
        assert game.run.crossed_off == (dice,) * (dice[0] < 3)


@pytest.mark.parametrize(("first", "again"), list(product((1, 2), D6)))
def test_a_crossed_off_entry_rerolls_the_first_die_and_then_brings_the_wanderer(first, again):
    game = hall()
    game.run.crossed_off = ((1, 5), (2, 5))
    assert search(game, first, 5, again).one(TableRolled).entry == (3 if again < 3 else again, 5)


def test_the_odds_shown_turn_against_the_searcher():
    def in_36(crossed_off):
        return [round(chance * 36, 9) for chance in table_odds(crossed_off).values()]

    assert in_36(()) == [6, 6, 6, 6, 12]
    assert in_36(tuple(product((1, 2), D6))) == [0, 0, 12, 8, 16]
    assert in_36(((1, 1),)) == pytest.approx([5, 6 + 1 / 6, 6 + 2 / 6, 6 + 1 / 6, 12 + 2 / 6])


@pytest.mark.parametrize("gold", [0, 10], ids=["tables", "stash"])
def test_a_result_is_held_over_until_the_first_search_where_it_can_happen(gold):
    chests = [{"kind": "chest", "at": (1, 0)}, {"kind": "chest", "at": (6, 0), "gold": gold}]
    game = board("#,K,/...#", quest={"furniture": chests})
    assert search(game, 2, 3, at=(1, 0)).one(TableRolled).held
    assert (game.view.state.held_over, game.scene.monsters) == (((2, 3),), [])
    game.end_round()
    game.step("K", "eee")
    assert drawn(search(game, 5, 1, at=(6, 0))) == {"living-statue": 1}
    assert (game.run.held_over, game.run.crossed_off) == ((), ((2, 3),))


@pytest.mark.parametrize(("entry", "gold"), list(enumerate((50, 50, 100, 25, 50, 200), 1)))
def test_the_treasures(entry, gold):
    game = hall()
    search(game, 1, entry)
    assert game["K"].gold == gold


def test_a_warband_is_2d6_orcs():
    assert all(drawn(search(hall(), 2, 1, a, b)) == {"orc": a + b} for a, b in product(D6, D6))


@pytest.mark.parametrize("hurt", [False, True])
def test_a_warband_passes_through_unless_it_is_hurt(hurt):
    changes = (".K...+", ".....+"), (".C.C.", ".CK.."), (CORNER, CORNER.replace("#.", "#R"))
    game = hall(*changes, quest={"objective": {"escape": (1, 1)}})
    search(game, 2, 1, 1, 1)
    if hurt:
        game.load("ss").attack("R", "o")
    for _ in range(3):
        game.end_round()
    assert len(game.events.of(Departed)) == (0 if hurt else 2)


def test_a_warband_comes_by_the_farthest_way_and_keeps_out_of_reach():
    game = hall()
    placed = search(game, 2, 1, 6, 6).of(Placed).each("at")
    assert (placed[0], len(placed)) == ((8, 2), 12)
    assert all(distance(square, game["K"].at) > 1 for square in placed)


def test_the_room_turns_right_with_its_figures_furniture_and_doors():
    game = hall((CORNER, CORNER.replace("#.", "#W")))
    search(game, 2, 2)
    assert (game["K"].at, game["W"].at) == ((7, 2), (4, 1))
    assert game.shown((8, 2), Winch) and game.shown((8, 4), Furnishing) and not game.shown(CHEST, Furnishing)
    assert (game.charted(WEST), game.charted(EAST)) == ("#", "#")
    assert game.shown((7, 0), BlindDoor) and game.shown((7, 6), BlindDoor)


def test_the_winch_brings_the_room_round_again_with_whoever_stood_in_a_door():
    game = hall(W={"at": WEST})
    search(game, 2, 2)
    assert game["W"].at == (7, 1)
    for _ in range(3):
        game.end_round()
        game.do(do.Work, "K", next(game.scene.ground.every(Winch))[0])
    assert (game["K"].at, game["W"].at, game.tile(WEST), game.tile(EAST)) == ((5, 2), (4, 2), "+", "+")


@pytest.mark.parametrize("inside", [".", "D"], ids=["sealed out", "sealed in"])
def test_a_turned_room_whose_winch_nobody_can_reach_turns_on_by_itself(inside):
    game = hall(("#@./", "#@W/"), (CORNER, CORNER.replace(".#", f"{inside}#")))
    search(game, 2, 2)
    kill(game.game, game["K"], "old age")
    for square in ((7, 1), (7, 2), (7, 3), (8, 3)) if inside == "D" else ():
        game.game.put(square, BLOCK)
    for _ in range(3):
        game.end_round()
    assert game.find(CHEST, Winch).turns == 0


def test_only_a_square_room_turns():
    assert search(hall((CORNER, "")), 2, 2).one(TableRolled).held


def test_the_statue_stands_mid_room():
    placed = search(hall(), 2, 3).one(Placed)
    assert (placed.kind, placed.at) == ("living-statue", (6, 3))


def test_drinking_the_acid_costs_2_body():
    game = hall()
    search(game, 2, 4)
    game.end_round()
    assert game["K"].body == 9
    game.do(do.Drink, "K", CHEST)
    assert game["K"].body == 7


def test_the_stew_is_nothing_more():
    stewed, plain = hall(), hall()
    assert "stew" in search(stewed, 2, 5).one(TableRolled).text
    search(plain, 5, 5)
    assert stewed.scene == plain.scene


@pytest.mark.parametrize(("way", "spent"), [("ww", 2), ("eeee", 3 + 4)])
def test_the_other_doors_take_a_climb(way, spent):
    game = hall()
    search(game, 2, 6)
    game.end_round()
    game.step("K", way)
    assert game["K"].turn.spent == spent


@pytest.mark.parametrize(
    ("entry", "kind", "sides", "counts"),
    [
        (1, "zombie", 6, [1, 2, 3, 4, 5, 6]),
        (2, "spectre", 1, [1]),
        (3, "orc", 3, [2, 3, 4]),
        (4, "pig-rider", 1, [1]),
        (5, "frogman", 1, [1]),
        (6, "ettercap", 1, [1]),
    ],
)
def test_wanderers_walk_in_aware_by_the_nearest_way_out(entry, kind, sides, counts):
    for roll, count in enumerate(counts, 1):
        game = hall().load(d6=[3, entry])
        game.game.dice.scripts.setdefault(sides, []).append(roll)
        events = game.do(do.SearchTreasure, "K", CHEST)
        assert drawn(events) == {kind: count}
        assert (events.of(Placed)[0].at, game.scene.question, game.scene.fighting) == ((4, 2), None, True)


def test_the_bog_goblin_fights_on_when_its_pig_is_slain():
    game = board("#Kp#", p={"body": 1})
    game.load("s").attack("K", "p")
    assert (game["bog-goblin-1"].at, game.run.outcome) == ((2, 0), None)


@pytest.mark.parametrize("roll", D6)
def test_the_searcher_falls_into_the_pit_unless_a_6_shows(roll):
    game = hall()
    search(game, 4, 1, roll)
    assert game.shown((5, 2), Pit)
    assert (game["K"].at == (5, 2), game["K"].body) == ((False, 9) if roll == 6 else (True, 8))


def test_the_crossbow_is_an_attack_of_3_dice():
    for dice in product("sw", repeat=3):
        game = hall()
        assert len(search(game, 4, 2, combat="".join(dice) + "bb").one(TrapStruck).dice) == 3
        assert game["K"].body == 9 - dice.count("s")
    saved = hall()
    search(saved, 4, 2, 4, combat="sssbb")
    assert saved["K"].body == 9


@pytest.mark.parametrize("roll", D6)
def test_poison_lowers_maximum_body_on_5_or_6(roll):
    game = hall()
    search(game, 4, 3, roll)
    assert game["K"].body == game["K"].max_body == 9 - (roll >= 5)


def test_magma_warns_spreads_kills_whoever_it_catches_and_cools():
    game = hall((CORNER, CORNER.replace(".#", "W#")))
    search(game, 4, 4)
    game.end_round()
    assert game.shown((5, 2), Magma) == Magma("glow", "knight-1") and game.refuses(do.March, "K", "w")
    game.step("K", "www")
    alive = []
    while list(game.scene.ground.every(Magma)):
        game.end_round()
        alive.append("W" in game)
    assert alive == [True, True, True, False, False]
    assert game.run.roster["wizard-1"].killed_by == "magma" and game["K"].body == 9
    assert game.find((8, 5), Pile).items and game.scene.is_free((8, 5)) and not game.scene.fighting


def test_magma_that_takes_the_last_hero_ends_the_run_and_one_that_takes_the_foe_wins_it():
    game = hall()
    search(game, 4, 4)
    game.play(do.EndRound(), do.EndRound())
    assert game.run.outcome == "lost"
    game = hall(
        (".C.C.", ".C|z."), ("K...+", "K||.+"), quest={"objective": {"slay": "zombie"}}, z={"speed": 0}
    )
    search(game, 4, 4)
    game.end_round()
    game.step("K", "www")
    game.play(do.EndRound(), do.EndRound())
    assert game.run.outcome == "won"


def test_magma_waits_for_a_room_with_an_open_door():
    assert search(hall(("/", "+")), 4, 4).one(TableRolled).held


@pytest.mark.parametrize("roll", D6)
def test_the_boulder_costs_each_figure_in_its_path_3_body_on_a_6(roll):
    game = hall(("K...+", "K.W.+"), ("#.....#..#", "#.D...#..#"))
    assert search(game, 4, 5, roll, 7 - roll).one(Noise)
    assert [game[who].body for who in "KWD"] == [9 - 3 * (roll == 6), 9 - 3 * (roll == 1), 9]


def test_the_blast_costs_the_searcher_2_body_and_neighbours_1():
    game = hall(("K...+", "K.W.+"), ("#.....#..#", "#..D..#..#"))
    events = search(game, 4, 6)
    assert [game[who].body for who in "KDW"] == [7, 8, 9]
    assert events.one(Noise) and len(events.of(Hurt)) == 2


def test_the_clock_ticks_every_12_rounds_without_a_wound():
    game = board("#KO+.#")
    game.step("K", "e")
    assert [turn for turn in range(1, 30) if game.end_round().of(ClockReset)] == [13, 25]
    assert not game.events.of(Drawn)


@pytest.mark.parametrize(
    ("roll", "kind"), list(enumerate(("zombie", "spectre", "orc", "pig-rider", "frogman", "ettercap"), 1))
)
def test_a_patrol_brings_a_monster_of_the_wandering_table_and_ends_the_march(roll, kind):
    game = hall(rules="wander_rounds=1 alarm_step=1 patrol_share=0").load(d6=[roll], chance=[True])
    game.end_round()
    events = game.end_round()
    assert list(drawn(events)) == [kind] and events.one(Stirred, what="wanderers")
    assert game.refuses(do.March, "K", "e")


@pytest.mark.parametrize(("stage", "bars"), [("crack", False), ("glow", False), ("molten", True)])
def test_nobody_steps_into_molten_magma(stage, bars):
    game = board("#K...#")
    game.game.put((2, 0), Magma(stage))
    look(game.game)
    assert bool(game.refuses(do.Step, "K", "e")) == bars
