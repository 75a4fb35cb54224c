"""Rule 10.9: a heavy move marks squares a round ahead, and lands on whoever is there."""

import pytest

from crawler.catalog.cards import Attack, WindUp
from crawler.model.commands import CloseDoor, EndTurn, Manoeuvre
from crawler.model.events.figures import Afflicted, Unwound, WoundUp
from crawler.model.events.reports import Attacked, Noise
from crawler.model.events.turns import Stepped
from crawler.narration.news.blows import blow_story
from crawler.view.forecast import forecast
from crawler.view.perils import perils
from tests.boards import board

SOFT = {"toughness": 0, "gear": ("longsword",)}
STILL = {"speed": 0, "attacks": ()}


def heavy(shape="arc", reach=0, fatal=False, **attack):
    """A monster that does nothing but wind up."""
    return STILL | {"windup": WindUp(shape, Attack("smash", 4, range=reach, **attack), fatal)}


def wound_up(picture, rules="", **figures):
    game = board(picture, rules, **({"o": heavy(), "K": SOFT} | figures))
    assert game.end_round().one(WoundUp).who == "orc-1"
    return game


@pytest.mark.parametrize(
    ("shape", "reach", "hero", "picture"),
    [
        ("arc", 0, (3, 2), "....... ..xx... ..ox... ..xx... ......."),
        ("ring", 0, (3, 2), "....... .xxx... .xox... .xxx... ......."),
        ("ring", 2, (4, 2), "xxxxx.. xxxxx.. xxoxx.. xxxxx.. xxxxx.."),
        ("line", 3, (4, 2), "....... ....... ..oxxx. ....... ......."),
        ("line", 3, (3, 3), "....... ....... ..o.... ...x... ....x.."),
        ("cross", 3, (5, 2), "....... .....x. ..o.xxx .....x. ......."),
        ("blast", 3, (5, 2), "....... ....xxx ..o.xxx ....xxx ......."),
    ],
)
def test_each_shape_marks_its_squares(shape, reach, hero, picture):
    rows = picture.split()
    game = wound_up("\n".join(rows).replace("x", "."), o=heavy(shape, reach), K={"at": hero})
    marked = {(x, y) for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph == "x"}
    assert set(game["o"].winding.squares) == set(perils(game.view)) == marked
    assert set(forecast(game.view).of(game["o"]).marked) == marked


def test_furniture_stops_a_line():
    assert wound_up("#oK.=..#", o=heavy("line", 5))["o"].winding.squares == ((2, 0), (3, 0))


@pytest.mark.parametrize("picture", ["#o...K#", "#o|K..#\n#.....#"])
def test_none_is_begun_that_would_mark_no_hero(picture):
    assert not board(picture, o=heavy("line", 3)).end_round().of(WoundUp)


def test_none_is_begun_that_would_mark_more_friends_than_heroes():
    assert board("#oKg.#", o=heavy("line", 3), g=STILL).end_round().of(WoundUp)
    assert not board("#oKgg#", o=heavy("line", 3), g=STILL).end_round().of(WoundUp)


def test_it_lands_in_the_next_round_on_friend_and_foe_alike():
    game = wound_up("#oKg.#", o=heavy("line", 3), g=STILL)
    assert not game.events.of(Attacked)
    assert game.load("ssww" + "sssw").end_round().of(Attacked).each("target") == ["knight-1", "goblin-1"]
    assert (game["K"].body, game["g"].body) == (7, 6)


def test_it_misses_a_hero_who_steps_out_and_hits_one_who_steps_in():
    game = wound_up("#o.K.#\n#..M.#", o=heavy("line", 3))
    game.step("K", "es")
    game.step("M", "n")
    assert game.end_round().one(Attacked).target == "marshal-1"


def test_its_landing_is_told_by_its_name_and_not_as_a_shot():
    blow = wound_up("#oK..#", o=heavy("line", 3)).load("ssww").end_round().one(Attacked)
    assert blow_story(blow, "Orc", "Knight") == f"Orc's {blow.attack} hits Knight: -{blow.damage} Body."


def test_a_monster_can_be_shoved_into_it():
    game = wound_up("#o.K.#\n#.g..#\n#.M..#", o=heavy("line", 3), g=STILL, M={"manoeuvres": ("shove",)})
    game.do(Manoeuvre, "M", "shove", "goblin-1")
    game.step("K", "es")
    assert game.end_round().one(Attacked).target == "goblin-1"


def test_landing_takes_the_whole_turn_and_a_rest_follows():
    game = wound_up("#oK...#", o={"windup": heavy()["windup"]})
    events = game.end_round()
    assert events.one(Attacked).attack == "smash" and not events.of(Stepped | WoundUp)
    events = game.end_round()
    assert events.one(Attacked).attack == "cleaver" and not events.of(WoundUp)
    assert game.end_round().of(WoundUp)


def test_it_has_its_attacks_condition_noise_and_uses():
    game = wound_up("#oK#", "windup_rest=0", o=heavy(inflicts="held", loud=True, uses=1))
    events = game.load("s").end_round()
    assert events.one(Afflicted).condition == "held" and events.of(Noise)
    assert not any(game.end_round().of(WoundUp) for _ in range(3))


def test_a_fatal_one_is_the_end_of_its_monster():
    game = wound_up("#oK.z#", o=heavy("ring", fatal=True), z=STILL)
    assert game.end_round().one(Attacked).target == "knight-1" and "o" not in game


def shove(game):
    return game.do(Manoeuvre, "K", "shove", "orc-1")


def floor(game):
    game.game.emit(Afflicted("orc-1", "prone"))
    return game.do(EndTurn, "K")


def rout(game):
    return game.load("sss", d20=[1, 1]).attack("K", "o")


@pytest.mark.parametrize("answer", [shove, floor, rout])
def test_it_is_interrupted_if_its_monster_is_moved_floored_or_routed(answer):
    game = wound_up("#Ko.....#", o=heavy() | {"body": 5})
    assert not answer(game).one(Unwound).landed
    assert not perils(game.view) and not game.end_round().of(Attacked)


def test_an_interrupted_monster_loses_its_turn():
    game = wound_up("#Ko.....#", o={"windup": heavy()["windup"]})
    shove(game)
    assert forecast(game.view).of(game["o"]).reason == "staggered"
    assert not game.end_round().of(Attacked | Stepped)


def test_a_wound_alone_does_not_interrupt_it():
    game = wound_up("#Ko#")
    game.load("s").attack("K", "o")
    assert game["o"].body == 8 and game.end_round().one(Unwound).landed


def test_shutting_it_out_of_sight_interrupts_it():
    game = wound_up("#K/.o#", o=heavy("line", 4))
    game.do(CloseDoor, "K", "e")
    assert not game["o"].winding and not game.end_round().of(Attacked)


def test_it_still_lands_when_the_only_hero_who_saw_it_has_just_fallen():
    game = board("#M+*oKg#", K=SOFT | {"body": 1}, o=heavy(), g=heavy())
    assert len(game.end_round().of(WoundUp)) == 2
    assert game.load("s").end_round().of(Unwound).each("landed") == [True, True]
