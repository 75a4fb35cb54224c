"""Traits that come into an exchange of blows, or follow it; and the brands that a hit leaves."""

import pytest

from crawler.catalog.cards import Attack
from crawler.model import commands as do
from crawler.model.events.figures import RallyChecked, TraitFired, Wounded
from crawler.model.events.reports import Attacked
from crawler.model.features import Pile
from tests.boards import board
from tests.rules.abilities.test_dice_traits import dice, planned, warned, with_

BARE = {"gear": ("longsword",), "toughness": 0}


def test_cleaving_strikes_every_enemy_in_reach_once():
    game = board("#gKo.z#", K=with_("cleaves"))
    assert game.attack("K", "o").of(Attacked).each("target") == ["orc-1", "goblin-1"]
    assert "Knight cleaves on" in game.log()


def test_the_braced_strike_first_but_only_at_one_who_has_moved_and_only_once():
    game = board("#K.oD#\n#R...#", o=with_("braced"))
    assert planned(game, "K", "o")[1].provoked == {"orc-1"}
    assert game.attack("D", "o").of(Attacked).each("who") == ["dwarf-1"]
    game.step("K", "e")
    assert game.attack("K", "o").of(Attacked).each("who") == ["orc-1", "knight-1"]
    game.step("R", "e")
    assert not game.attack("R", "o").of(Attacked, who="orc-1")


def test_one_who_dies_on_a_pike_strikes_no_blow():
    game = board("#K.oD#", o=with_("braced"), K=BARE | {"body": 1})
    game.step("K", "e")
    assert game.load("s").attack("K", "o").of(Attacked).each("who") == ["orc-1"]


@pytest.mark.parametrize(("fall", "answered"), [("www", True), ("s", False)])
def test_a_riposte_answers_a_blow_that_does_not_wound(fall, answered):
    game = board("#Ko#", o=with_("ripostes"))
    assert warned(game, "K", "o") == ("ripostes",)
    assert bool(game.load(fall).attack("K", "o").of(Attacked, who="orc-1", opportunity=True)) == answered


def test_thorns_hurt_a_blade_that_hits_and_not_a_bow_or_a_miss():
    game = board("#R.KoD#", o=with_("thorns"))
    assert [warned(game, "K", "o"), warned(game, "R", "o", True)] == [
        ("thorns",),
        (),
    ]
    game.load("s").attack("K", "o")
    game.load("s").attack("R", "o")
    game.load().attack("D", "o")
    assert [game[who].body for who in "KRD"] == [8, 9, 9]
    assert "Knight loses 1 Body to Orc's thorns" in game.log()


def test_a_monster_that_dies_of_a_heros_thorns_is_that_heros_kill():
    game = board("#Kgz#", K=BARE | with_("thorns"), g={"body": 1})
    game.load("s").end_round()
    assert game.run.roster["knight-1"].kills == ("goblin",)


def test_a_hit_drains_one_body():
    game = board("#Ko#", o=with_("drains"), K=BARE)
    game.load("ss").attack("K", "o")
    game.load("sss").end_round()
    assert (game["o"].body, game["K"].body) == (8, 6)


@pytest.mark.parametrize(
    ("picture", "at", "slowed"),
    [
        ("#Ko...#", (4, 0), False),
        ("#Ko.g#", (3, 0), False),
        ("#Ko#", (2, 0), True),
        ("#Ko+.#", (2, 0), True),
        ("#K.#\n#.o#\n#..#", (2, 2), False),
    ],
)
def test_a_shove_throws_back_or_else_slows(picture, at, slowed):
    game = board(picture, K=with_("shoves"))
    game.load("s").attack("K", "o")
    assert (game["o"].at, game["o"].has("slowed"), game["o"].helpless) == (at, slowed, None)


def test_nobody_is_shoved_into_the_mouth_of_an_unexplored_corridor():
    picture = """
        ######
        #oK,,#
        ####,#
        ####,#
    """
    game = board(picture, o=with_("shoves"), K=BARE)
    game.load("s").end_round()
    assert game["K"].at == (3, 1)


def test_a_shot_that_hits_drags_into_reach():
    game = board("#K....a#", a=with_("drags"), K=BARE)
    game.load("s").end_round()
    assert game["K"].at == (5, 0)


def test_the_stolid_are_neither_moved_nor_floored_nor_netted():
    game = board("#Ko..#", K=with_("shoves", gear=("maul", "net")), o=with_("stolid"))
    assert "stolid" in game.refuses(do.Use, "K", "net", "orc-1")
    game.load("s").attack("K", "o")
    assert (game["o"].at, game["o"].helpless, game["o"].body) == ((2, 0), None, 8)
    assert "Orc is too stolid" in game.log()


def test_a_flitter_jumps_as_far_from_the_heroes_as_it_can():
    game = board("#Ko.......#", o=with_("flits"))
    game.load("s").attack("K", "o")
    assert game["o"].at == (6, 0)


def robbed():
    gear = ("longsword", "spike", "troll-broth", "saints-jaw")
    game = board("#Kg..+..#", g=with_("thief", body=2), K=BARE | {"gear": gear})
    game.load("s").end_round()
    return game


def test_a_thief_takes_the_dearest_thing_and_drops_it_if_it_is_caught():
    game = robbed()
    assert [item.id for item in game["K"].pack] == ["spike", "saints-jaw"]
    assert "Goblin is a thief, and has Knight's troll broth!" in game.log() and "hands" not in game.log()
    game.load("ss").attack("K", "g")
    assert [item.id for item in game.find((2, 0), Pile).items] == ["troll-broth"]


def test_a_thief_runs_in_its_next_turn_and_never_rallies():
    game = robbed()
    assert not game.end_round().of(RallyChecked) and "g" not in game
    assert "escaped with troll broth" in game.log()


def test_a_wound_that_is_survived_buds_and_a_killing_one_does_not():
    game = board("#Ko..#\n#D...#", o=with_("buds", brood="goblin", body=2, fearless=True))
    game.load("s").attack("K", "o")
    game.load("s").attack("D", "o")
    assert [monster.kind for monster in game.view.scene.monsters] == ["goblin"]


def branded(brand, **knight):
    """By an orc with one Body, which then has only a feeble blow left."""
    attacks = (Attack("spit", 1, range=3, uses=1, harms="nothing", brands=brand), Attack("gums", 1))
    orc, quest = {"attacks": attacks, "body": 1, "speed": 0}, {"objective": {"escape": (3, 1)}}
    game = board("#K.o#\n#...#", K={"toughness": 0} | knight, o=orc, quest=quest)
    assert game.load("s").end_round().of(TraitFired, who="knight-1", trait=brand)
    assert f"Knight is {brand}:" in game.log()
    return game


def test_the_slowed_move_at_half_speed():
    assert branded("slowed")["K"].movement_left == 3


def test_the_corroded_have_no_save():
    game = branded("corroded")
    game.step("K", "e")
    assert game.load("s", d6=[6]).end_round().one(Attacked).save_needed is None


def test_poison_takes_a_body_a_round_but_never_the_last():
    game = branded("poisoned", body=3)
    assert [game["K"].body, len(game.end_round().of(Wounded)), len(game.end_round().of(Wounded))] == [2, 1, 0]


def test_the_marked_are_easier_to_hit():
    game = board("#W.Ko#", W={"spells": ("anathema",)})
    game.load("s").do(do.Cast, "W", "anathema", "orc-1")
    assert dice(game, "K", "o") == 4


def test_a_brand_ends_with_a_cure_or_with_the_fight():
    game = branded("slowed", gear=("longsword", "healing-draught"))
    game.do(do.Use, "K", "healing-draught", "knight-1")
    assert game["K"].movement_left == 7
    game = branded("slowed")
    game.step("K", "e")
    game.load("s").attack("K", "o")
    assert not game["K"].is_branded


def test_a_spur_gives_a_friend_who_has_acted_a_second_turn():
    game = board("#W.Ko#", W={"spells": ("once-more",)})
    assert "yet to act" in game.refuses(do.Cast, "W", "once-more", "knight-1")
    game.attack("K", "o")
    game.do(do.Cast, "W", "once-more", "knight-1")
    assert game["W"].can_act and game.attack("K", "o").of(Attacked)


def test_a_swap_trades_places_and_provokes_nothing():
    game = board("#K..Wo#", K={"spells": ("in-your-stead",)})
    assert "another hero" in game.refuses(do.Cast, "K", "in-your-stead", "knight-1")
    assert not game.do(do.Cast, "K", "in-your-stead", "wizard-1").of(Attacked)
    assert (game["K"].at, game["W"].at) == ((4, 0), (1, 0))


def test_a_monster_does_not_end_its_move_on_its_own_bud():
    game = board(
        "#Ko.W#", o=with_("buds", "bully", brood="goblin", fearless=True), g={"speed": 0}, W={"body": 2}
    )
    game.load("s").end_round()
    assert len({figure.at for figure in game.scene.figures.values()}) == len(game.scene.figures) == 4
