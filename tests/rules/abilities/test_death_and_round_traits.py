"""Traits that a death sets off, that work as a round ends, and that change whom a monster goes for."""

import pytest

from crawler.model import commands as do
from crawler.model.events.figures import Routed, TraitFired, Wounded
from crawler.model.events.reports import Attacked, Decided, Noise, Stirred
from crawler.model.events.secrets import Placed
from tests.boards import board, id_of
from tests.rules.abilities.test_dice_traits import planned, warned, with_

STILL = {"speed": 0, "fearless": True}


def wounded(game, who, lost):
    game.game.emit(Wounded(id_of(who), lost, game[who].body - lost))
    return game


def test_a_burst_is_loud_and_hurts_all_in_reach():
    game = board("#R.Kgo.z#", g=with_("bursts", body=1))
    assert [warned(game, "K", "g"), warned(game, "R", "g", True)] == [
        ("bursts",),
        (),
    ]
    assert game.load("s").attack("R", "g").one(Noise).at == (4, 0)
    assert [game[who].body for who in "RKoz"] == [9, 7, 7, 9]


def test_one_burst_sets_off_the_next():
    game = board("#R.ggo#", g=with_("bursts", body=1))
    assert len(game.load("s").attack("R", "g").of(TraitFired, trait="bursts")) == 2
    assert game["o"].body == 7


def test_a_fuse_runs_out_a_round_after_it_comes_into_a_heros_reach():
    game = board("#K...g#\n#....z#", g=with_("fused", "bursts", speed=2), z=STILL)
    assert not game.end_round().of(TraitFired)
    assert game.end_round().one(TraitFired).warning and "g" in game
    game.end_round()
    assert "g" not in game and game["K"].body == 7


def test_spores_put_heroes_in_reach_to_sleep_and_cut_an_attack_short():
    game = board("#K.Rg#\n#...z#", g=with_("spores", body=1))
    assert len(game.load("s").attack("R", "g").of(Attacked)) == 1
    assert [game[who].helpless for who in "KRz"] == [None, "asleep", None]


def test_the_death_of_a_linchpin_routs_those_who_see_it_but_not_the_fearless():
    game = board("#Ko.gz#*a#", o=with_("linchpin", body=1))
    assert game.load("s").attack("K", "o").of(Routed).each("who") == ["goblin-1"]


def test_a_feeder_gains_a_die_for_each_death_up_to_three():
    game = board("#gggg#\n#KDRW#\n#.z..#", g={"body": 1}, z=with_("feeds"))
    for hero, goblin in zip("KDRW", ("g1", "g2", "g3", "g4"), strict=True):
        game.load("s").attack(hero, goblin)
    assert len(game.end_round().one(Attacked).dice) == 2 + 3


def test_a_foe_that_leaves_a_named_monster_is_not_slain_until_that_one_is():
    game = board("#KoD#", o={"body": 1, "leaves": "goblin"}, g={"named": True, "body": 1},
                 rules="foe_body_per_hero=0", quest={"objective": {"slay": "orc"}})  # fmt: skip
    game.load("s").attack("K", "o")
    assert game.run.outcome is None and game["g"].foe
    game.load("s").attack("D", "g")
    assert game.run.outcome == "won"


def test_regeneration_needs_a_round_without_a_wound():
    game = board("#Ko#", o=with_("regenerates"))
    game.load("sss").attack("K", "o")
    assert [game.end_round() and game["o"].body for _ in range(3)] == [6, 8, 9]


def test_a_hero_regenerates_only_in_a_fight():
    game = wounded(board("#K.+.o#", K=with_("regenerates")), "K", 4)
    assert [game.end_round() and game["K"].body for _ in range(2)] == [5, 5]


def test_a_mender_helps_the_worst_hurt_friend_three_times():
    game = board("#K...goz#", g=with_("mends", **STILL), o=STILL, z=STILL)
    wounded(wounded(wounded(game, "o", 8), "z", 1), "g", 8)
    assert [game.end_round() and game["o"].body for _ in range(4)] == [3, 5, 7, 7]
    assert (game["z"].body, game["g"].body) == (8, 1)


def test_scorching_reaches_one_square_and_a_drone_three():
    game = board("#R.DKo#", o=with_("scorches", "drones"), **{who: {"mind": 4} for who in "KDR"})
    game.end_round()
    assert [(game[who].body, game[who].mind) for who in "KDR"] == [(8, 3), (9, 4), (9, 4)]


def test_a_drone_works_on_the_stronger_mind_of_two_as_near_and_on_none_beyond_three():
    game = board("#R...o.K#\n#......D#", o=with_("drones"), K={"mind": 2}, D={"mind": 3}, R={"mind": 5})
    game.end_round()
    assert [game[who].mind for who in "KDR"] == [2, 2, 5]


@pytest.mark.parametrize(("steps", "loaded"), [("", True), ("w", False)])
def test_a_loader_reloads_if_it_has_stood_still(steps, loaded):
    game = board("#.G...o#", G=with_("loader"), o=STILL)
    game.attack("G", "o")
    game.step("G", steps)
    game.end_round()
    assert bool(game["G"].ranged_attacks) == loaded


def test_a_brooder_brings_three_and_none_while_it_is_unseen():
    cards = {"o": with_("broods", brood="goblin", **STILL), "g": STILL}
    game = board("#K....o.#\n#.......#", **cards)
    assert [len(game.end_round().of(Placed)) for _ in range(4)] == [1, 1, 1, 0]
    assert not board("#K.#*o.#", **cards).end_round().of(Placed)


def test_ripening_gives_a_rounds_warning_and_keeps_the_quest_going():
    game = board("#K..g#", g=with_("ripens", brood="orc", **STILL), quest={"objective": {"slay": "goblin"}})
    assert game.end_round().one(TraitFired).warning
    game.end_round()
    assert [(it.kind, it.at, it.foe) for it in game.view.scene.monsters] == [("orc", (4, 0), True)]
    assert "Goblin ripens, and is now Orc!" in game.log()


def test_the_party_learns_nothing_of_what_ripens_out_of_sight():
    game = board("#K.#*g#", g=with_("ripens", brood="orc"))
    game.end_round()
    game.end_round()
    assert "o" in game and "orc-1" not in str(game.percepts) and "Orc" not in game.log()


@pytest.mark.parametrize("hushed", [False, True])
def test_a_cry_comes_once_after_a_warning_and_brings_wanderers_unless_it_is_hushed(hushed):
    game = board("#.+..W...g#", g=with_("cries", **STILL), W={"spells": ("hush",)})
    if hushed:
        game.do(do.Cast, "W", "hush")
    came = [bool(game.end_round().of(Stirred, what="answered")) for _ in range(3)]
    assert came == [False, not hushed, False]


def test_the_helpless_do_nothing_as_the_round_ends():
    game = board("#Wo#", o=with_("scorches"), W={"spells": ("drowse",)})
    game.load("www s").do(do.Cast, "W", "drowse", "orc-1")
    assert game["o"].helpless and not game.end_round().of(Wounded)


def test_a_blind_monster_goes_only_for_those_who_move():
    game = board("#.R...o..K#", o=with_("blind"))
    game.attack("R", "o")
    assert game.end_round().one(Decided).reason == "listening"
    game.step("R", "w")
    assert game.end_round().one(Attacked).target == "ranger-1"


@pytest.mark.parametrize("monster", ["o", "u", "a"])
@pytest.mark.parametrize(
    ("trait", "wizard", "reason"),
    [("bully", {"body": 2}, "weakest-hero"), ("pack", with_("taunts"), "taunted")],
)
def test_a_bully_and_a_taunt_draw_a_monster_past_the_closest_hero(monster, trait, wizard, reason):
    events = board(f"#K.{monster}...W#", W=wizard, **{monster: with_(trait)}).end_round()
    assert set(events.of(Attacked).each("target")) == {"wizard-1"} and events.of(Decided, reason=reason)


def test_the_nimble_provoke_nothing():
    game = board("#...Ro#", R=with_("nimble"))
    assert not planned(game, "R", "o", True)[1].provoked
    game.attack("R", "o", "bow")
    game.step("R", "ww")
    assert not game.events.of(Attacked, who="orc-1") and "Ranger is nimble" in game.log()


def test_a_nimble_archer_is_not_caught_in_reach():
    game = board("#Ka......#", a=with_("nimble"))
    assert game.end_round().one(Attacked).ranged and game["a"].at == (8, 0)


@pytest.mark.parametrize(("picture", "stifled"), [("#W...o#", True), ("#W....o#", False), ("#W#*o#", False)])
def test_no_spell_is_cast_near_a_stifler_in_sight_but_things_work(picture, stifled):
    game = board(picture, o=with_("stifles"), W={"spells": ("hush",), "gear": ("staff", "wool-bell")})
    assert ("stifles" in (game.refuses(do.Cast, "W", "hush") or "")) == stifled
    assert game.refuses(do.Use, "W", "wool-bell") is None
