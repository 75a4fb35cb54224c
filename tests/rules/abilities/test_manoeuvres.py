"""Rule 6.12: each hero's two manoeuvres. Their numbers are read from the cards."""

import pytest

from crawler.catalog.cards import Attack, WindUp
from crawler.model.commands import Manoeuvre, Step
from crawler.model.events.figures import Unwound
from crawler.model.events.reports import Attacked, Muffled, Noise
from crawler.model.features import Snare
from crawler.orders.manoeuvres import carry_out, manoeuvre_plans, tried_out
from crawler.view.simulation import simulate
from tests.boards import board, content, id_of

LIGHT = {"body": 5}
STILL = {"speed": 0, "attacks": ()}
MANOEUVRES = [manoeuvre for hero in content().heroes.values() for manoeuvre in hero.manoeuvres]


def effect(trait, name):
    return next(it for ability in content().traits[trait].abilities for it in ability.do if it.effect == name)


def ability(trait):
    return content().traits[trait].abilities[0]


def knows(manoeuvre, picture, **figures):
    """The knight has that manoeuvre, and the orc is light enough to throw."""
    knight = {"manoeuvres": (manoeuvre,)} | figures.pop("K", {})
    return board(picture, **({"K": knight, "o": LIGHT} | figures))


def use(game, target=None, at=None):
    """It takes the action, is told in the log, and is quiet unless it is marked loud."""
    (manoeuvre,) = game.rules.manoeuvres["knight"]
    before, events = game.log(), game.do(Manoeuvre, "K", manoeuvre, target and id_of(target), at)
    assert not game["K"].can_act and game.log() != before
    assert bool(events.of(Noise)) == ability(manoeuvre).loud
    return events


def refusal(game, target=None, at=None):
    return game.refuses(Manoeuvre, "K", game.rules.manoeuvres["knight"][0], target and id_of(target), at)


def toughness_rolled(game, who):
    """Against the orc's next blow."""
    return len(game.load("sssssss").end_round().of(Attacked, target=id_of(who))[0].toughness)


@pytest.mark.parametrize("manoeuvre", ["shove", "hurl", "flash"])
def test_a_shove_sends_a_monster_straight_back(manoeuvre):
    game = knows(manoeuvre, "#Ko..........#")
    use(game, None if manoeuvre == "flash" else "o")
    assert game["o"].at == (2 + effect(manoeuvre, "shove").amount, 0)


def test_a_gust_works_from_afar_and_a_shove_does_not():
    game = knows("gust", "#K.o.......#")
    use(game, "o")
    assert game["o"].at == (3 + effect("gust", "shove").amount, 0)
    assert "range" in refusal(knows("shove", "#K.o..#"), "o")


def test_a_hurled_monster_is_hurt_by_the_landing():
    game = knows("hurl", "#Ko..........#")
    use(game, "o")
    assert game["o"].body == 5 - effect("hurl", "hurt").amount


def test_a_flash_throws_back_every_monster_in_reach_and_no_friend():
    game = knows("flash", "#....gKo....#\n#.....M.....#", g=LIGHT)
    use(game)
    assert game["g"].at[0] < 5 and game["o"].at[0] > 7 and game["M"].at == (6, 1)
    assert refusal(knows("flash", "#K.....o#"))


def test_a_guard_takes_the_blow_for_a_friend_and_answers_a_miss():
    game = knows("guard", "#oM#\n#.K#", M={"body": 1})
    use(game, "M")
    blow, answer = game.end_round().of(Attacked)
    assert (blow.target, answer.who, answer.opportunity) == ("knight-1", "knight-1", True)
    assert game.end_round().one(Attacked).target == "marshal-1"


def test_a_guard_is_no_use_to_a_friend_who_walks_off():
    game = knows("guard", "#KM..o#")
    use(game, "M")
    game.step("M", "ee")
    assert game.end_round().one(Attacked).target == "marshal-1"


def test_a_hook_hauls_a_monster_into_reach_and_off_balance():
    game = knows("hook", "#K.o#\n#M..#")
    use(game, "o")
    assert game["o"].at == (2, 0)
    assert len(game.attack("M", "o").one(Attacked).dice) == 3 + effect("off-balance", "dice").amount
    assert "already" in refusal(knows("hook", "#Ko#"), "o")


def test_one_who_digs_in_is_tougher_cannot_be_floored_and_hurts_those_who_miss():
    game = knows("dig-in", "#Kp#")
    use(game)
    assert toughness_rolled(game, "K") == 2 + effect("dug-in", "toughness").amount
    assert game.events.of(Attacked)[0].damage and not game["K"].shaken
    use(game)
    game.load().end_round()
    assert game["p"].body == 9 - effect("dug-in", "hurt").amount


def test_a_pinned_monster_stays_put_for_a_round_and_is_then_wise_to_it():
    game = knows("pinning-shot", "#K...o#")
    use(game, "o")
    game.end_round()
    assert game["o"].at == (5, 0) and "wise" in refusal(game, "o")
    assert game.end_round().of(Attacked)


def test_a_manoeuvre_at_a_distance_draws_a_free_blow_as_a_shot_does():
    game = knows("pinning-shot", "#gK..o#")
    assert game.do(Manoeuvre, "K", "pinning-shot", "orc-1").one(Attacked).opportunity


def test_a_snare_stops_and_wounds_the_first_monster_and_is_spent():
    game = knows("snare", "#K...o#")
    use(game, at=(2, 0))
    assert not game.end_round().of(Attacked)
    assert (game["o"].at, game["o"].body) == ((2, 0), 5 - effect("snare", "snare").amount)
    assert not game.shown((2, 0), Snare)


def test_a_hero_has_one_snare_and_it_needs_free_floor():
    game = knows("snare", "#.K.#\n#M=.#")
    assert all(refusal(game, at=square) for square in ((1, 1), (2, 1), (2, 0)))
    use(game, at=(1, 0))
    game.end_round()
    use(game, at=(3, 0))
    assert [square for square, _ in game.view.scene.ground.every(Snare)] == [(3, 0)]


def test_stillness_muffles_a_fight_until_the_round_ends():
    game = knows("stillness", "#KMo+.g#")
    use(game)
    assert game.attack("M", "o").of(Muffled) and not game.end_round().of(Noise)
    assert game.attack("M", "o").of(Noise)


@pytest.mark.parametrize("manoeuvre", ["warning-shot", "rebuke"])
def test_a_cowed_monster_rolls_fewer_dice_for_a_round(manoeuvre):
    game = knows(manoeuvre, "#K.o#", o={"attacks": (Attack("maul", 8),)})
    use(game, "o")
    assert len(game.end_round().one(Attacked).dice) == 8 + effect("cowed", "dice").amount
    assert len(game.end_round().one(Attacked).dice) == 8


def test_a_rebuke_interrupts_a_wind_up():
    game = knows("rebuke", "#K.o#", o=STILL | {"windup": WindUp("line", Attack("smash", 4, range=3))})
    game.end_round()
    assert not use(game, "o").one(Unwound).landed


def test_the_word_gives_a_friend_who_has_acted_another_turn():
    game = knows("at-them", "#KRo.#")
    assert "yet to act" in refusal(game, "R")
    game.attack("R", "o")
    use(game, "R")
    assert game.attack("R", "o").of(Attacked)


def test_two_who_can_give_the_word_cannot_give_it_to_each_other():
    game = knows("at-them", "#KMo#", M={"manoeuvres": ("at-them",)})
    game.attack("M", "o")
    assert "nobody" in refusal(game, "M")


@pytest.mark.parametrize(("gap", "is_near"), [(0, True), (9, False)])
def test_a_shield_wall_toughens_the_friends_who_are_near(gap, is_near):
    game = knows("shield-wall", f"#K{'.' * gap}Mo#")
    use(game)
    assert toughness_rolled(game, "M") == 2 + (effect("shielded", "toughness").amount if is_near else 0)


def test_a_taunt_draws_a_monster_off_a_nearer_friend_and_hurts_it_if_it_hits():
    game = knows("taunt", "#K..o.M#")
    use(game)
    assert game.load("s" * 12).end_round().one(Attacked).target == "knight-1"
    assert game["o"].body == 5 - effect("spoiling", "hurt").amount


def test_a_takedown_needs_a_friend_at_its_target_and_rolls_nothing():
    assert refusal(knows("takedown", "#Ko.M#"), "o")
    game = knows("takedown", "#KoM#")
    assert not use(game, "o").of(Attacked)
    assert game["o"].body == 5 - effect("takedown", "hurt").amount


def test_a_sidle_trades_places_with_a_monster():
    game = knows("sidle", "#Ko.#")
    assert not use(game, "o").of(Attacked)
    assert (game["K"].at, game["o"].at) == ((2, 0), (1, 0)) and game["o"].has("off-balance")


def test_monsters_pass_over_a_friend_in_sanctuary():
    game = knows("sanctuary", "#K..o.M#")
    use(game, "M")
    assert game.end_round().one(Attacked).target == "knight-1"


def test_a_hero_has_only_their_own_and_none_after_acting():
    game = knows("shove", "#Ko..#")
    assert "no such" in game.refuses(Manoeuvre, "K", "hurl", "orc-1")
    assert all(refusal(game, *aim) for aim in ((), ("K",), ("nobody",), ("o", (2, 0))))
    game.attack("K", "o")
    assert "already acted" in refusal(game, "o")


def test_a_hero_who_has_not_moved_can_walk_off_after_one():
    game = knows("shove", "#.Ko..#")
    use(game, "o")
    assert not game.refuses(Step, "K", "w")


@pytest.mark.parametrize("manoeuvre", MANOEUVRES)
def test_what_is_shown_of_a_manoeuvre_is_what_happens(manoeuvre):
    game = knows(manoeuvre, "#.K..o=#\n#...Rg.#\n#......#", g=LIGHT)
    game.attack("R", "g")
    hero = game.view.scene.figures["knight-1"]
    plan = manoeuvre_plans(game.view, hero)[0]
    shown = tried_out(simulate(game.view, seed=None), plan).view.scene
    game.follow(carry_out(game.view, hero, plan))

    def outcome(scene):
        return [(it.id, it.at, it.body, it.helpless, it.all_traits) for it in scene.figures.values()]

    assert not hero.can_act and outcome(shown) == outcome(game.scene)
