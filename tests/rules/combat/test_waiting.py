"""Rule 6.11: lying in wait, and striking the unaware."""

from crawler.model.commands import LieInWait, Place, Strike
from crawler.model.events.figures import Alerted
from crawler.model.events.reports import Attacked, Noise
from tests.boards import board
from tests.rules.abilities.test_manoeuvres import effect

HELD, UNAWARE = effect("waiting", "dice").amount, effect("unaware", "dice").amount


def test_a_held_blow_falls_on_the_first_monster_to_come_before_it_strikes():
    game = board("#o.K.g#")
    game.do(LieInWait, "K")
    assert game.refuses(Strike, "K", "orc-1") and game.refuses(LieInWait, "K")
    held, *theirs = game.end_round().of(Attacked)
    assert (held.who, held.target, len(held.dice)) == ("knight-1", "orc-1", 3 + HELD)
    assert [blow.who for blow in theirs] == ["orc-1", "goblin-1"]


def test_a_monster_that_it_kills_never_strikes_and_the_next_hero_holds_theirs():
    game = board("#o.K#\n#g.M#", o={"body": 1})
    game.play(LieInWait("knight-1"), LieInWait("marshal-1"))
    blows = game.load("s").end_round().of(Attacked)
    assert blows.each("who") == ["knight-1", "marshal-1", "goblin-1"] and blows[1].target == "goblin-1"


def test_a_held_shot_is_loosed_at_the_first_step_in_range():
    game = board("#R.........o#")
    game.do(LieInWait, "R")
    shot = game.end_round().one(Attacked)
    assert (shot.attack, len(shot.dice)) == ("bow", 2 + HELD)


def test_no_shot_is_loosed_from_a_monsters_reach():
    game = board("#gR.........o#")
    game.do(LieInWait, "R")
    assert not game.end_round().of(Attacked, who="ranger-1")


def test_a_monster_that_does_not_step_draws_nothing():
    game = board("#Ko#")
    game.do(LieInWait, "K")
    assert game.end_round().one(Attacked).who == "orc-1"


def test_the_wait_ends_with_the_round():
    game = board("#K......o#", o={"speed": 3})
    game.do(LieInWait, "K")
    game.end_round()
    assert game.end_round().one(Attacked).who == "orc-1"


def surprised(**figures):
    """The orc has been placed beside the knight, who is in the door, and the goblin far off."""
    game = board("#K+o...g+.z#", **figures).load(d20=[1, 1])
    game.step("K", "e")
    game.play(Place("orc-1", (3, 0)), Place("goblin-1", (7, 0)))
    assert game["o"].unaware and game["g"].unaware
    return game.load()


def test_a_blow_that_kills_the_unaware_has_more_dice_and_makes_no_noise():
    game = surprised(o={"body": 1})
    events = game.load("s").attack("K", "o")
    assert len(events.one(Attacked).dice) == 3 + UNAWARE
    assert not events.of(Noise) and game["g"].unaware and game.scene.alarm == 0


def test_a_blow_that_fails_to_kill_is_heard_and_alerts_the_room():
    game = surprised()
    events = game.load("s").attack("K", "o")
    assert events.of(Noise) and events.of(Alerted).each("who") == ["orc-1", "goblin-1"]


def test_a_silent_wound_alerts_only_its_victim():
    game = surprised(K={"gear": ("longbow",)})
    game.load("s").attack("K", "g")
    assert (game["o"].unaware, game["g"].unaware) == (True, False)


def test_the_unaware_take_no_free_blows_and_are_alerted_by_their_own_turn():
    game = surprised()
    assert not game.step("K", "w").of(Attacked)
    game.end_round()
    assert not (game["o"].unaware or game["g"].unaware)
