"""Rule 12.6: hazards, and fights out of doors."""

import pytest

from crawler.catalog.cards import Attack
from crawler.dungeon.dealing.outdoors import field_level
from crawler.model import commands as do
from crawler.model.campaign import HazardQuestion, Interlude
from crawler.model.dice import Dice
from crawler.model.events.campaign import Forfeited, Scouted
from crawler.model.events.company import Quit
from crawler.model.events.secrets import Escaped
from crawler.rules.combat.armour import defence
from crawler.rules.morale.rout import rout
from crawler.view.legal import legal
from tests.boards import content
from tests.campaigns import hazard, small_campaign


def save(game, who):
    return defence(game[who], Attack("blow", 3), game.rules).save


def test_a_toll_grows_with_the_level_and_buys_the_hazard_off():
    game = small_campaign(hazard=hazard("fight", toll=50))
    game.set_out(1)
    assert isinstance(game.scene.question, HazardQuestion) and legal(game.view) == [do.GoOn(), do.PayToll()]
    game.play(do.PayToll(), do.GoOn())
    assert (game.campaign.purse, game.run.title, game.scene.outdoors) == (850, "Other", False)


@pytest.mark.parametrize(("toll", "why"), [(0, "Nobody is asking"), (1001, "That costs 1001 gold")])
def test_a_toll_that_cannot_be_paid(toll, why):
    game = small_campaign(hazard=hazard("rob", toll=toll))
    game.set_out()
    assert why in game.why_not(do.PayToll())


def test_every_hazard_of_ours_is_a_choice(catalog):
    assert [card.id for card in catalog.hazards.values() if not card.toll] == []


@pytest.mark.parametrize(("answer", "purse", "has_it"), [(do.PayToll(), 980, True), (do.GoOn(), 1000, False)])
def test_a_gift_with_a_toll_goes_only_to_a_party_that_pays(answer, purse, has_it):
    game = small_campaign(hazard=hazard("gift", toll=20, item="net"))
    game.set_out()
    game.play(answer, do.GoOn())
    assert (game.campaign.purse, bool(game["K"].packed("net")), game.scene.question) == (purse, has_it, None)


def test_no_hazard_comes_twice_or_before_its_level():
    game = small_campaign(hazard=hazard("rob", level=2))
    game.complete()
    game.set_out()
    game.play(do.GoOn(), do.GoOn())
    game.win()
    game.go_home()
    game.set_out()
    assert len(game.campaign.hazards) == 1 and game.scene.question is None


@pytest.mark.parametrize(("short", "purse"), [(0, 1000), (1, 900)])
def test_the_best_listener_may_avoid_it(short, purse):
    game = small_campaign(hazard=hazard("rob", dodge=18, gold=100))
    game.set_out()
    game.load(d20=[18 - game["R"].hearing - short])
    assert game.play(do.GoOn()).one(Scouted).who == "ranger-1"
    assert game.campaign.purse == purse and isinstance(game.scene.question, Interlude)


@pytest.mark.parametrize("effect", ["lame", "desert", "spoil"])
def test_no_hazard_comes_that_could_take_nothing(effect):
    game = small_campaign(party=("fury",), hazard=hazard(effect))
    game.set_out()
    assert not game.campaign.hazards and game.scene.question is None


def befall(effect, *preparations, **fields):
    game = small_campaign(hazard=hazard(effect, **fields))
    game.play(*preparations)
    game.set_out()
    return game, game.play(do.GoOn())


def test_what_the_road_can_take_and_give():
    assert befall("rob", gold=5000)[0].campaign.purse == 0
    assert befall("spoil")[1].one(Forfeited).item.power
    assert not befall("lame", do.Buy("ranger-1", "pony"))[0]["R"].mount
    assert befall("desert", do.Hire("spearman-1"))[1].one(Quit).why == "deserted"
    game, _ = befall("gift", gold=7, item="net")
    assert game.campaign.purse == 1007 and game["K"].packed("net")


def test_a_forewarned_dungeon_listens_as_if_it_had_heard_a_noise():
    game, _ = befall("forewarn")
    game.play(do.GoOn())
    assert game.run.secrets.unsure == set(game.run.secrets.markers) != set()


def test_riders_are_faster_and_use_the_mounted_column_out_of_doors_only():
    game = small_campaign(["knight", "wizard", "dwarf"], hazard=hazard("fight", gold=10))
    game.play(do.Buy("knight-1", "courser"), do.Buy("knight-1", "barding"), do.Buy("wizard-1", "pony"))
    on_foot = [(game[who].movement_score, save(game, who)) for who in "KWD"]
    assert on_foot[:2] == [(7, 4), (7, None)]
    game.set_out()
    game.play(do.GoOn())
    assert game.scene.outdoors and game.scene.fighting
    assert [monster.kind for monster in game.scene.monsters] == ["orc", "goblin", "orc", "goblin"]
    assert [(game[who].movement_score, save(game, who)) for who in "KWD"] == [(12, 2), (7, 6), on_foot[2]]
    purse = game.campaign.purse
    for monster in game.scene.monsters:
        game.slay(monster.id)
    assert (game.run.outcome, game.campaign.purse, game.campaign.deeds) == (None, purse + 10, ())
    game.play(do.GoOn())
    assert game.run.title == "First" and not game.scene.outdoors and game["K"].mount
    assert [(game[who].movement_score, save(game, who)) for who in "KWD"] == on_foot


def test_fleeing_a_fight_drops_a_share_of_the_purse_and_is_no_setback():
    game, _ = befall("fight")
    game.play(do.Leave(), do.GoOn())
    assert (game.campaign.purse, game.campaign.setbacks, game.run.title) == (750, 0, "First")


def test_a_routed_monster_leaves_by_the_far_side():
    game, _ = befall("fight")
    rout(game.game, game["o"])
    game.load(d20=[1])
    assert game["o"].at == game.run.secrets.goal
    assert game.end_round().one(Escaped).who == "orc-1"


@pytest.mark.parametrize("card", content().fields.values(), ids=content().fields)
def test_our_fields_set_foes_apart_from_the_party(card):
    level = field_level(card, ["orc"] * 12, content(), Dice(1))
    squares = {foe.at for foe in level.standing}
    assert len(squares) == 12 and squares.isdisjoint(square for square, _ in level.features)
    assert min(x for x, _ in squares) - level.start[0] > 7
