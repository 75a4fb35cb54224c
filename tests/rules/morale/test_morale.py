"""Rules 11.1 to 11.6: command, morale, rout, escape and the trail."""

import pytest

from crawler.model import commands as do
from crawler.model.commands import LieInWait
from crawler.model.events.figures import MoraleChecked, RallyChecked, Routed
from crawler.model.events.reports import Attacked, Decided, Woken
from crawler.model.events.secrets import Escaped
from crawler.model.features import Trail
from crawler.model.figure import Figure
from tests.boards import board

D20 = range(1, 21)
BOLT_HOLE = "#Ko../..+...#"
FRAIL = {"body": 2}


def routed(picture=BOLT_HOLE, **more):
    """The orc is wounded, and fails its next few rolls."""
    game = board(picture, **{"o": FRAIL, "rules": "noise=off"} | more).load("s", d20=[1] * 4)
    assert game.attack("K", "o").one(Routed)
    return game


def returners(game):
    return [card.id for card in game.run.secrets.deck if isinstance(card, Figure)]


@pytest.mark.parametrize(("difficult", "bonus"), [(3, 2 + 3), (4, 2)])
def test_morale_is_d20_plus_level_plus_leadership_if_in_command(difficult, bonus):
    for roll in D20:
        game = board("#Ko#", quest={"level": 3}, o={"body": 2, "level": 2, "difficult": difficult})
        events = game.load("s", d20=[roll]).attack("K", "o")
        assert events.one(MoraleChecked).total == roll + bonus
        assert bool(events.of(Routed)) == (roll + bonus < 12)


def test_morale_is_checked_once_at_half_body_or_less():
    game, checks = board("#Ko#", o={"body": 5}), []
    for _ in range(4):
        checks.append(len(game.load("s").attack("K", "o").of(MoraleChecked)))
        game.end_round()
    assert checks == [0, 0, 1, 0]


@pytest.mark.parametrize(("picture", "checks"), [("#Kgo#", 1), ("#Kgoo#", 0)])
def test_morale_is_checked_when_half_the_group_is_dead(picture, checks):
    assert (
        len(board(picture, g={"body": 1}).load("s").attack("K", "g").of(MoraleChecked, why="losses"))
        == checks
    )


@pytest.mark.parametrize(
    "steadfast",
    [
        {"o": {"body": 2, "fearless": True}},
        {"quest": {"objective": {"slay": "orc"}}},
        {"quest": {"monsters": [{"kind": "orc", "at": (2, 0), "items": ["saints-jaw"]}]}},
    ],
)
def test_the_fearless_the_foe_and_whoever_holds_the_objective_never_check(steadfast):
    game = board("#Ko#", **{"o": FRAIL} | steadfast)
    assert not game.load("s").attack("K", "o").of(MoraleChecked)
    assert game["o"].body == 1


def test_out_of_command_it_rushes_whom_it_sees_or_else_moves_2():
    archer = board("#K....a#", a={"difficult": 2})
    assert archer.end_round().one(Attacked).attack == "knife"
    unseeing = board("#K+*......o#", o={"difficult": 2})
    unseeing.end_round()
    assert unseeing["o"].at == (8, 0)


def test_it_runs_at_once_unprovoking_shuts_doors_and_reveals_nothing():
    game = routed()
    assert (game["o"].at, game.tile((5, 0)), game.tile((8, 0))) == ((7, 0), "+", "+")
    assert game.end_round().one(Escaped)
    assert len(game.events.of(Attacked)) == 1
    assert "o" not in game and not game.explored((9, 0)) and game.charted((9, 0)) is None
    assert game.shown((3, 0), Trail)


def test_it_runs_no_closer_to_a_hero():
    game = routed("#.+Ko....+.#")
    assert game["o"].at[0] > 4


@pytest.mark.parametrize("difficult", [0, 2])
def test_it_rallies_on_the_same_roll_if_it_is_in_command(difficult):
    for roll in D20:
        game = routed("#Ko" + "." * 14 + "+.#", o=FRAIL | {"difficult": difficult})
        assert len(game.load(d20=[roll]).end_round().of(RallyChecked)) == (not difficult)
        assert game["o"].threatens == (not difficult and roll + 2 >= 12)


def test_with_nowhere_to_run_it_cowers_and_cannot_escape():
    game = routed("#.+.Ko#")
    game.step("K", "w")
    game.step("K", "w")
    assert not game.end_round().of(Escaped)
    assert game.events.of(Decided)[0].reason == "cower"


def test_where_nothing_is_unexplored_it_runs_for_the_entrance():
    game = routed("#Ko..@#", quest={"objective": {"escape": (3, 0)}})
    assert game["o"].at == (5, 0)
    game.end_round()
    assert returners(game) == ["orc-1"]


@pytest.mark.parametrize(("rounds", "found"), [(5, True), (6, False)])
def test_the_trail_is_warm_for_6_rounds_and_then_the_card_goes_into_the_deck(rounds, found):
    game = routed("#Ko..+...#", quest={"objective": {"escape": (3, 0)}})
    game.end_round()
    for _ in range(rounds):
        game.end_round()
    assert (bool(game.shown((4, 0), Trail)), returners(game)) == (found, [] if found else ["orc-1"])
    game.load().step("K", "eeee")
    assert ("o" in game) == found


def test_a_fugitive_in_a_dead_end_is_woken_by_noise():
    game = routed("#zKo..+...#", rules="", z={"attacks": ()})
    game.end_round()
    assert "o" not in game
    game.attack("K", "z")
    assert game.end_round().one(Woken)
    assert game["o"].body == 1


def test_a_level_is_clear_once_its_last_monster_has_escaped():
    game = routed()
    game.end_round()
    assert game.run.outcome == "won"


def test_the_hell_hound_comes_back_with_its_wounds_and_no_breath_and_never_routs():
    game = board("#.?.+.R..h..+..#", "noise=off", h={"body": 4, "speed": 0, "toughness": 0})
    assert game.end_round().one(Attacked).attack == "breath"
    game["h"].speed = 6
    assert game.load("ss", d20=[1, 1]).attack("R", "h").one(Routed)
    assert game.end_round().one(Escaped)
    for _ in range(6):
        game.end_round()
    assert returners(game) == ["hell-hound-1"]
    assert game.load().step("R", "ww").of(Attacked).each("attack") == ["bite"]
    assert (game["h"].body, game["h"].ranged_attacks) == (2, [])
    assert "the same Hell hound" in game.log()
    assert not game.load("s", d20=[1]).attack("R", "h").of(MoraleChecked)
    assert (game["h"].body, game["h"].threatens) == (1, True)


def test_a_robber_escapes_with_its_loot_and_drops_it_when_it_is_slain():
    game = board("#KWo..+..#", "noise=off", W={"body": 1}, o=FRAIL, quest={"objective": {"escape": (8, 0)}})
    game["W"].gold = 40
    game.load("sssbb").end_round()
    game.step("K", "e")
    game.load("s", d20=[1, 1]).attack("K", "o")
    assert game.end_round().one(Escaped).loot == ("staff", "40 gold")
    game.load().step("K", "eeee")
    where = game["o"].at
    game.load("s").attack("K", "o")
    game.do(do.Take, "K", where)
    assert (game["K"].gold, game["K"].pack[-1].id) == (40, "staff")


def test_one_that_routs_in_the_dungeons_turn_neither_runs_nor_escapes_until_its_next():
    """Every die is a skull, and the fall of the only hero who saw it leaves it out of sight."""
    game = board("#M+*K.o.+..#", K={"body": 1, "toughness": 0, "gear": ("longsword",)}, o={"body": 8})
    game.do(LieInWait, "K")
    events = game.load("s" * 20, d20=[1, 1]).end_round()
    assert "K" not in game and events.of(Routed) and game["o"].at == (5, 0)
    assert game.end_round().of(Escaped)
