"""Rules 12.3 and 12.4, and the tavern."""

from crawler.model import commands as do
from crawler.model.events.company import Quit
from tests.boards import content
from tests.campaigns import small_campaign


def ids(items):
    return [item.id for item in items]


def test_goods_cost_their_price_and_sell_for_half():
    game = small_campaign(["wizard"])
    game.play(do.Buy("wizard-1", "shield"))
    assert game.campaign.purse == 899 and "shield" in ids(game["W"].worn)
    assert game.why_not(do.Buy("wizard-1", "shield")) == "That is not for sale here."
    game.play(do.Sell("wizard-1", "shield"))
    assert game.campaign.purse == 949 and "shield" not in ids(game["W"].worn + game["W"].pack)
    assert game.why_not(do.Buy("wizard-1", "shield")) is None


def test_what_was_worn_goes_into_the_pack_and_can_be_handed_on():
    game = small_campaign(["knight", "wizard"])
    game.play(do.Buy("knight-1", "plate"), do.Give("knight-1", "heavy", "wizard-1"))
    game.play(do.Equip("wizard-1", "heavy"), do.Buy("knight-1", "healing-draught"))
    assert "plate" in ids(game["K"].worn) and "heavy" in ids(game["W"].worn)
    assert game.campaign.purse == 0
    assert game.why_not(do.Buy("knight-1", "pony")) == "That costs 60 gold, and the purse holds 0."


def test_heroes_swap_what_they_are_using():
    game = small_campaign()
    knight, ranger = (set(ids(game[who].worn)) for who in "KR")
    packs = [game[who].pack for who in "KR"]
    game.play(do.Give("knight-1", "heavy", "ranger-1"), do.Give("knight-1", "shield", "ranger-1"))
    assert set(ids(game["K"].worn)) == knight - {"heavy", "shield"} | {"leather"}
    assert set(ids(game["R"].worn)) == ranger - {"leather"} | {"heavy", "shield"}
    assert [game[who].pack for who in "KR"] == packs
    game.set_out()
    assert "no such thing in the pack" in game.why_not(do.Give("ranger-1", "shield", "knight-1"))


def test_a_mount_changes_hands_and_its_barding_may_follow():
    game = small_campaign()
    game.play(do.Buy("knight-1", "pony"), do.Buy("knight-1", "barding"), do.Hire("spearman-1"))
    barding = do.Give("knight-1", "barding", "ranger-1")
    assert game.why_not(barding) == "Ranger has no mount to put it on."
    assert game.why_not(do.Give("knight-1", "pony", "spearman-1")) == "Hirelings go on foot."
    assert game.why_not(do.Give("knight-1", "pony", "knight-1")) == "There is no such friend."
    game.play(do.Give("knight-1", "pony", "ranger-1"), barding)
    assert not game["K"].stable and ids(game["R"].stable) == ["pony", "barding"]


def test_a_hireling_swaps_but_is_not_stripped():
    game = small_campaign()
    game.play(do.Hire("spearman-1"))
    assert "only for something in its place" in game.why_not(do.Give("spearman-1", "shield", "ranger-1"))
    game.play(do.Give("knight-1", "heavy", "spearman-1"), do.Give("spearman-1", "heavy", "ranger-1"))
    assert "heavy" in ids(game["R"].worn) and "leather" in ids(game["spearman-1"].worn)


def test_a_hero_keeps_a_weapon():
    game = small_campaign()
    weapon = next(item for item in game["K"].worn if item.slot == "melee")
    assert game.why_not(do.Sell("knight-1", weapon.id)) == "Knight must keep a weapon in hand."


def test_a_town_has_only_its_own_services():
    game = small_campaign()
    game.set_out(1)
    game.slay("R")
    game.win()
    game.go_home()
    assert game.why_not(do.Sell("knight-1", "shield")) == "Hamlet has no smith."
    assert game.why_not(do.Raise("ranger-1")) == "Hamlet has no temple."
    assert game.why_not(do.Hire("spearman-1")) == "Hamlet has no tavern."
    assert not game.campaign.visit.candidates


def test_dealt_stock_is_of_the_towns_shops_and_grows_dearer():
    game = small_campaign(rules="stock_size=99 stock_price=100")
    dealt = [item for item in game.campaign.visit.stock if item.id not in game.campaign.visit.town.wares]
    assert max(item.price for item in dealt) in range(1, 101)
    game.complete(1)
    assert {item.shop for item in game.campaign.visit.stock} == {"apothecary"}
    assert max(item.price for item in game.campaign.visit.stock) in range(101, 201)


def test_our_towns_differ():
    towns = content().towns.values()
    assert len({town.services for town in towns}) >= 5
    assert len({service for town in towns for service in town.services}) == 5


def test_our_towns_can_sell_all_their_wares():
    for town in content().towns.values():
        for item in map(content().items.get, town.wares):
            assert item.price and item.shop in town.services, (town.id, item.id)


def test_a_stable_takes_the_old_mount_in_part_payment():
    game = small_campaign()
    assert game.why_not(do.Buy("knight-1", "barding")) == "Knight has no mount to put it on."
    game.play(*(do.Buy("knight-1", item) for item in ("pony", "barding", "courser")))
    assert sorted(ids(game["K"].stable)) == ["barding", "courser"]
    assert game.campaign.purse == 1000 - 60 - 150 - 300 + 30


def fallen_veteran(rules=""):
    """The ranger completes one quest, and dies on the next."""
    game = small_campaign(rules=rules)
    game.complete()
    game.set_out()
    game.slay("R")
    game.play(do.Leave())
    game.go_home()
    return game


def test_a_temple_asks_1000_gold_for_each_quest_completed():
    game = fallen_veteran()
    game.play(do.Raise("ranger-1"))
    assert game.campaign.purse == 500
    assert (game["R"].level, game["R"].aim, game["R"].body) == (2, 1, game["R"].max_body)
    assert ids(game["R"].worn + game["R"].pack) == ["cudgel"]
    assert game.why_not(do.Raise("ranger-1")) == "Only a dead hero can be raised."


def test_a_temples_price_is_a_rule_number():
    game = fallen_veteran("raising_gold=300")
    game.play(do.Raise("ranger-1"))
    assert game.campaign.purse == 1200


def test_a_temple_gives_no_credit():
    game = fallen_veteran("starting_gold=499")
    assert game.why_not(do.Raise("ranger-1")) == "That costs 1000 gold, and the purse holds 999."


def test_resurrection_off():
    assert "stay dead" in fallen_veteran("resurrection=off").why_not(do.Raise("ranger-1"))


def test_new_heroes_join_for_nothing_until_there_are_four():
    game = fallen_veteran()
    purse, heroes = game.campaign.purse, [f.id for f in game.campaign.visit.candidates if f.side == "hero"]
    game.play(*map(do.Hire, heroes))
    assert (game.campaign.purse, game.run.party_size) == (purse, 4)
    assert len({member.name for member in game.run.roster.values()}) == 5
    assert game.why_not(do.Raise("ranger-1")) == "A party has at most 4 heroes."


def test_a_hireling_takes_a_wage_on_hiring_and_after_each_quest():
    game = small_campaign()
    game.play(do.Hire("spearman-1"))
    assert (game.campaign.purse, game["spearman-1"].side, game.run.party_size) == (940, "hireling", 2)
    assert game.why_not(do.Buy("spearman-1", "plate")) == "Hirelings find their own gear."
    game.complete(1)
    assert (game.campaign.purse, game["spearman-1"].level) == (880, 1)


def test_a_hireling_who_cannot_be_paid_leaves():
    game = small_campaign(rules="starting_gold=119")
    game.play(do.Hire("spearman-1"))
    assert game.complete(1).one(Quit).why == "unpaid"
    assert "spearman-1" not in game and game.campaign.purse == 59


def test_a_dismissed_hireling_hands_back_what_was_lent():
    game = small_campaign(["wizard"], "most_hirelings=1")
    game.play(do.Hire("spearman-1"), do.Buy("wizard-1", "healing-draught"))
    pack = ids(game["W"].pack)
    game.play(do.Give("wizard-1", "healing-draught", "spearman-1"), do.Dismiss("spearman-1"))
    assert sorted(ids(game["W"].pack)) == sorted(pack) and "spearman-1" not in game
    assert game.why_not(do.Dismiss("wizard-1")) == "Only a hireling can be dismissed."


def test_there_is_a_limit_to_hirelings():
    game = small_campaign(["marshal"], "most_hirelings=1")
    assert game.why_not(do.Hire("spearman-2")) == "A party can lead no more hirelings than 1."
