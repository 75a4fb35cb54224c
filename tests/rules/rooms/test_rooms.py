"""The rules that rooms have of their own."""

from itertools import islice

import pytest

from crawler.bots.careful import careful
from crawler.model.commands import CloseDoor, Listen, SearchDoors, Strike, Swap, Work
from crawler.model.dice import Dice
from crawler.model.events.figures import MoraleChecked, Routed
from crawler.model.events.reports import Attacked, ListenChecked, Muffled, Woken
from crawler.model.events.rooms import RoomStirred, RuleLearned
from crawler.model.events.secrets import Placed
from crawler.model.features import Fixture, Overheard
from crawler.narration.places import square_lines
from crawler.narration.rooms import brink_line
from crawler.orders.attack import plans
from crawler.orders.explore import explore
from crawler.orders.travel import travel
from crawler.rules.movement.routes import Routes
from crawler.view.noise_preview import Ear, earshot
from tests.audit import audit
from tests.boards import at_random, board

PIECES = {
    "gong": "gong",
    "alarm": "clock",
    "shrine": "font",
    "kegs": "keg",
    "banner": "banner",
    "chasm": "chasm",
}


def ruled(picture, kind, at=None, rules="", quest=None, **figures):
    """The room at that square has the rule. Each `&` is a piece of the furniture that it turns on."""
    rows = [row.strip() for row in picture.strip().split("\n")]
    pieces = [(x, y) for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph == "&"]
    keys = {
        "rooms": [{"at": at or pieces[0], "name": "Odd room", "rule": {"kind": kind}}],
        "furniture": [{"kind": PIECES[kind], "at": square} for square in pieces],
    }
    return board("\n".join(rows).replace("&", "."), rules, quest=keys | (quest or {}), **figures)


def deeds(events):
    return events.of(RoomStirred).each("what")


def test_a_rule_is_told_once_on_exploring_and_can_be_looked_up():
    game = ruled("#K.+...#", "echo", (5, 0))
    game.step("K", "e")
    assert not game.view.scene.ground.rules and "Echo" not in game.log()
    assert game.step("K", "eee").one(RuleLearned).rule.kind == "echo"
    assert "Odd room. Echo: A noise made in here" in game.log()
    assert square_lines(game.view, (6, 0))[-1].startswith("Echo:")


def test_the_rule_of_a_woken_room_is_told_when_it_is_seen():
    game = ruled("#zK.+..o#", "gloom", (6, 0), z={"speed": 0})
    game.attack("K", "z")
    assert game.end_round().one(RuleLearned).rule.kind == "gloom"


def test_sleepers_roll_no_listen_check_and_a_bow_leaves_the_rest_asleep():
    game = ruled("#KR+....oo#", "sleepers", (5, 0))
    assert not game.step("R", "e").of(ListenChecked)
    game.accept()
    assert game.attack("R", "o", "bow").one(Attacked).helpless
    assert (game["o"].helpless, game["o2"].helpless) == (None, "asleep")


def test_a_blade_wakes_every_sleeper():
    game = ruled("#K+....oo#", "sleepers", (5, 0))
    game.step("K", "e")
    game.accept()
    game.step("K", "e" * (game["o"].at[0] - 3))
    assert game.attack("K", "o").one(Attacked).helpless
    assert game["o2"].helpless is None


def test_sleepers_whom_a_noise_has_reached_are_awake():
    game = ruled("#zK+..o.+.#", "sleepers", (5, 0), z={"body": 1, "toughness": 0})
    game.load(combat="s").attack("K", "z")
    game.end_round()
    assert game.step("K", "e").one(ListenChecked).forewarned
    assert game["o"].helpless is None


@pytest.mark.parametrize(
    ("kind", "words"), [("sleepers", "asleep"), ("sentries", "sentries"), ("echo", None)]
)
def test_listening_tells_of_sleepers_and_sentries_and_of_no_other_rule(kind, words):
    game = ruled("#K+..o#", kind, (4, 0), K={"listen": 2})
    game.do(Listen, "K", "e")
    assert game.shown((2, 0), Overheard).manner == (words and kind)
    assert f"{words or 'at ease'}, in a dead end" in game.log()


def test_sentries_ambush_without_a_roll():
    game = ruled("#K+...o#", "sentries", (4, 0)).load(d20=[1])
    events = game.step("K", "e")
    assert deeds(events) == ["challenged"] and events.of(Attacked) and not events.of(ListenChecked)


def test_sentries_do_not_watch_a_secret_door():
    game = ruled("###\n#K#\n#S#\n#.#\n#o#\n###", "sentries", (1, 3))
    game.do(SearchDoors, "K", "s", "e")
    game.end_round()
    assert not game.step("K", "s").one(ListenChecked).aware


@pytest.mark.parametrize(("kind", "wakes"), [("echo", True), ("gloom", False)])
def test_an_echo_carries_through_one_more_door_and_the_preview_says_so(kind, wakes):
    game = ruled("#zK/..+.o#", kind, (2, 0), z={"speed": 0})
    game.do(CloseDoor, "K", "e")
    assert earshot(game.view, (2, 0)).ears == (Ear((6, 0), "door", "unknown"),) * wakes
    game.attack("K", "z")
    assert bool(game.end_round().of(Woken)) == wakes


def test_an_echo_ends_in_the_first_unexplored_area():
    game = ruled("#zK+..+.o#", "echo", (2, 0), z={"speed": 0})
    game.attack("K", "z")
    assert not game.end_round().of(Woken)


def test_a_muffled_room_swallows_noise_but_its_doorway_does_not():
    game = ruled("#o+./Kz#", "muffled", (5, 0), z={"speed": 0})
    assert earshot(game.view, (5, 0)).hushed and earshot(game.view, (4, 0)).ears
    assert game.attack("K", "z").of(Muffled)
    assert not game.end_round().of(Woken)


def test_a_chasm_stops_steps_but_not_shots():
    game = ruled("#R&.o#", "chasm")
    assert Routes(game.scene, game.rules, game["R"], 7).stops.keys() == {(1, 0)}
    assert game.attack("R", "o").one(Attacked).ranged


@pytest.mark.parametrize(("dice", "falls"), [("sww", True), ("www", False)])
def test_a_wound_sends_a_monster_into_the_chasm_behind_it(dice, falls):
    game = ruled("#Ko&#", "chasm").load(combat=dice)
    assert brink_line(game.view, (1, 0), game["o"]) == "A wound sends it over the edge"
    game.attack("K", "o")
    assert ("o" not in game) == falls


@pytest.mark.parametrize(("rows", "falls"), [("#.o&#\n#...#", False), ("#.o.#\n#..&#", True)])
def test_the_chasm_must_lie_in_the_line_of_the_blow(rows, falls):
    game = ruled(f"#K..#\n{rows}", "chasm").load(combat="s")
    game.attack("K", "o")
    assert ("o" not in game) == falls


def test_an_attack_is_planned_from_where_any_wound_kills():
    game = ruled("#..K.#\n#..o&#\n#....#", "chasm")
    (plan,) = plans(game.view, game["K"], [game["o"]])["orc-1"]
    assert plan.stand == (2, 1) and plan.chances[9] == pytest.approx(1 - plan.chances[0])


def test_the_offered_placing_is_on_the_brink():
    game = ruled("#K+.....o#\n###...&..#", "chasm").load(d20=[1])
    game.step("K", "e")
    assert game.scene.question.offer == ((5, 1),)


def test_the_quests_foe_and_a_hero_catch_the_edge():
    game = ruled("#Ko&#", "chasm", quest={"objective": {"slay": "orc"}}).load(combat="s")
    game.attack("K", "o")
    assert game["o"].helpless == "prone"
    game = ruled("#oW&#", "chasm").load(combat="swwbb")
    assert deeds(game.end_round()) == ["clung"] and "W" in game


def test_mire_slows_both_sides():
    game = ruled("#WR.........o#", "mire", (4, 0))
    assert max(Routes(game.view.scene, game.rules, game["R"], 7).stops) == (5, 0)
    assert "wading" in game.refuses(Swap, "R", "w")
    game.end_round()
    assert game["o"].at == (9, 0)


def test_the_party_marches_through_mire_together():
    game = ruled("#WRK/........../....#", "mire", (6, 0))
    game.follow(travel(game.view, game["K"], (19, 0)))
    assert [game[who].at[0] for who in "KRW"] == [19, 18, 17]


@pytest.mark.parametrize("gloomy", [(1, 0), (5, 0)])
def test_gloom_shortens_shots_into_it_and_out_of_it(gloomy):
    game = ruled("#R./.o#", "gloom", gloomy, o={"speed": 0})
    assert "no shot" in game.refuses(Strike, "R", "orc-1")
    game.step("R", "ee")
    assert game.attack("R", "o").one(Attacked).ranged


GONG_ROOM = """
    ##############
    #K....g&.+.o+.
    #........#####
"""


def test_a_monster_runs_to_the_gong_and_strikes_it_a_turn_later_waking_even_a_through_room():
    game = ruled(GONG_ROOM, "gong", rules="warning_rounds=1")
    assert deeds(game.end_round()) == ["gong-raised"]
    assert "when this round ends" in " ".join(square_lines(game.view, (7, 1)))
    assert deeds(game.end_round()) == ["gong-struck"]
    events = game.end_round()
    assert events.one(Woken).cause == "the gong" and not deeds(events)


def test_a_hero_in_reach_keeps_it_from_the_gong():
    game = ruled(GONG_ROOM, "gong")
    game.end_round()
    game.step("K", "eeee")
    events = game.end_round()
    assert not deeds(events) and events.of(Attacked)


def test_only_one_monster_goes_for_the_gong():
    game = ruled("#K...o........g......&#\n#.....................#", "gong", g={"speed": 3})
    game.step("K", "s")
    assert [(e.what, e.name) for e in game.end_round().of(RoomStirred)] == [("gong-run", "Goblin")]


def test_the_party_can_strike_a_gong_once_as_a_lure():
    game = ruled("#&K+.o+.#", "gong")
    game.do(Listen, "K", "e")
    assert [earshot(game.view, (x, 0)).ears[0].forecast for x in (1, 2)] == ["will wake", "safe"]
    game.end_round()
    game.do(Work, "K", (1, 0))
    assert game.end_round().of(Woken)
    assert "done all" in game.refuses(Work, "K", (1, 0))


def test_wanderers_answer_a_clamour_that_wakes_nobody():
    game = ruled("#&K...+.#", "gong")
    assert deeds(game.do(Work, "K", (1, 0))) == ["gong-struck", "answered"] and game.scene.monsters


CLOCK_ROOM = "#K+.....+.o+.#\n###....&######"


def test_an_alarm_rings_after_its_rounds():
    game = ruled(CLOCK_ROOM, "alarm")
    assert not any(deeds(game.end_round()) for _ in range(5))
    assert deeds(game.step("K", "e")) == ["alarm-set"]
    assert [deeds(game.end_round()) for _ in range(4)] == [[], [], [], ["alarm-rang"]]
    assert game.end_round().of(Woken)


def test_exploring_stops_for_an_alarm_and_the_careful_bot_stops_it():
    game = ruled(CLOCK_ROOM, "alarm")
    game.follow(explore(game.view, game["K"]))
    assert game["K"].at == (2, 0)
    assert deeds(game.follow(islice(careful(game.view), 30))) == ["alarm-stopped"]


def test_the_careful_bot_stops_an_alarm_in_a_fight():
    game = ruled("#K+..&.....a#\n###.........#", "alarm", a={"speed": 0})
    game.step("K", "e")
    assert deeds(game.follow(islice(careful(game.view), 30))) == ["alarm-stopped"]


def test_the_careful_bot_goes_for_the_monster_at_the_gong():
    game = ruled("#..z.....#\n#.....g&.#\n#........#", "gong", z={"speed": 0, "body": 1}, K={"at": (1, 2)})
    game.end_round()
    assert game.follow(islice(careful(game.view), 8)).of(Attacked)[0].target == "goblin-1"


def test_a_bot_with_nobody_to_attack_pulls_down_a_banner():
    game = ruled("#K..&...........z#", "banner", z={"speed": 0})
    assert deeds(game.follow(islice(careful(game.view), 5))) == ["banner-torn"]


def test_a_shrine_heals_one_hurt_hero_once():
    game = ruled("#K&W#", "shrine")
    assert "not hurt" in game.refuses(Work, "K", (2, 0))
    for figures in (game.scene.figures, game.view.scene.figures):
        figures["knight-1"].body = figures["wizard-1"].body = 2
    game.follow(islice(careful(game.view), 1))
    assert (game["K"].body, game["W"].body) == (6, 2)
    assert "done all" in game.refuses(Work, "W", (2, 0))


def test_a_keg_bursts_as_the_next_round_ends_and_sets_off_its_neighbours():
    game = ruled("#....K&.&.z.z+o#\n#............###", "kegs", z={"speed": 0})
    game.do(Work, "K", (6, 0))
    assert not deeds(game.end_round())
    game.step("K", "ww")
    assert deeds(game.end_round()) == ["keg-burst"] * 2
    assert [game[who].body for who in ("K", "z", "z2")] == [9, 6, 9]
    assert game.end_round().of(Woken)


def test_nobody_marches_while_a_fuse_burns():
    game = ruled("#....K&+o#", "kegs", rules="noise=off")
    game.do(Work, "K", (6, 0))
    game.end_round()
    assert game.scene.fighting
    game.end_round()
    assert game["K"].body == 6 and not game.scene.fighting
    assert game.shown((6, 0), Fixture).spent


@pytest.mark.parametrize(("torn", "total"), [(False, 18), (True, 6)])
def test_a_banner_sways_morale(torn, total):
    game = ruled("#W&Ko..#", "banner", o={"body": 2, "toughness": 0})
    if torn:
        game.do(Work, "W", (2, 0))
    assert game.load(combat="s", d20=[10]).attack("K", "o").one(MoraleChecked).total == total


@pytest.mark.parametrize("kind", [*PIECES, "sleepers", "sentries", "echo", "muffled", "mire", "gloom"])
def test_random_and_careful_play_break_nothing(kind):
    picture = """
        ###############
        #KD#..&..a#...#
        #RW+.g..&.+.f.#
        #..+..o...#...#
        ######+####+###
        #.u.+,,,,,,,###
        ###############
    """
    picture = picture if kind in PIECES else picture.replace("&", ".")
    game = ruled(picture, kind, (4, 1), **{letter: {"body": 2} for letter in "agofu"})
    game.game.dice = Dice(kind, "dice")
    game.step("W", "e")
    audit(
        game,
        (
            c
            for order in (islice(at_random(game, kind, Work=30), 50), islice(careful(game.view), 60))
            for c in order
        ),
    )


def test_an_ambusher_in_mire_waits_no_farther_back_than_it_can_wade():
    game = ruled("#K+........o#", "mire", (5, 0))
    events = game.step("K", "e")
    assert events.one(Placed).at == (6, 0) and events.one(Attacked).charge


def test_sleepers_do_not_see_their_linchpin_die():
    taskmaster = {"traits": ("linchpin",), "body": 1}
    game = ruled("#R+....og#", "sleepers", (5, 0), o=taskmaster)
    game.step("R", "e")
    game.accept()
    events = game.attack("R", "o")
    assert "o" not in game and not events.of(Routed) and game["g"].helpless == "asleep"
