"""From the first town to an ending, and rules 12.2 and 12.5 on the way."""

from itertools import islice

import pytest
from msgspec.structs import replace

from crawler.bots.campaigning import campaigning
from crawler.dungeon.dealing.encounters import monster_deck
from crawler.dungeon.quest import quest_of, set_up_campaign
from crawler.model import commands as do
from crawler.model.campaign import Interlude, TalentQuestion
from crawler.model.dice import Dice
from crawler.model.events.company import Advanced
from crawler.model.events.figures import Dazed, Gained, SpellSpent, Weakened, Wounded
from crawler.model.level import Spawn
from crawler.rules.abilities.conditions import Bout
from crawler.rules.combat.reach import extra_dice
from crawler.rules.encounters.monster_deck import usual_cards
from crawler.rules.encounters.spawning import muster_monster
from crawler.view.legal import legal
from tests.audit import audit
from tests.boards import Tabletop, catalog_with, content, dealt, fitfully
from tests.campaigns import errand, hazard, small_campaign


def test_it_begins_in_town_with_a_choice_of_quests():
    game = small_campaign()
    assert (game.run.title, game.campaign.purse) == ("City", 1000)
    assert legal(game.view)[:2] == [do.SetOut(0), do.SetOut(1)]
    assert game.why_not(do.SetOut(2)) == game.why_not(do.SetOut(-1)) == "There is no such quest on offer."
    assert game.why_not(do.EndRound()) == game.why_not(do.Leave()) == "The party is not on a quest."


def test_the_chosen_quest_sets_the_dungeons_level_and_the_next_town():
    game = small_campaign()
    game.set_out(1)
    assert (game.run.title, game.scene.leadership) == ("Other", 3)
    assert game.why_not(do.SetOut(0)) == game.why_not(do.Retire()) == "That can only be done in a town."
    game.win()
    game.go_home()
    assert game.run.title == "Hamlet"


def test_a_won_quest_pays_its_reward_and_pools_what_was_found():
    game = small_campaign()
    game.set_out()
    game.game.emit(Gained("ranger-1", (), 75, "stash"))
    game.win()
    assert game.run.outcome is None and isinstance(game.scene.question, Interlude)
    assert (game.campaign.purse, game.run.gold) == (1575, 0)
    assert game["K"].packed("net")


def test_the_victors_take_what_lies_in_sight_and_those_who_turn_back_do_not():
    for finish, kept in ((lambda game: game.win(), True), (lambda game: game.play(do.Leave()), False)):
        game = small_campaign()
        game.set_out()
        bow = next(item for item in game["R"].worn if item.slot == "ranged")
        game.slay("R")
        finish(game)
        assert (bow in game["K"].pack) == kept


def test_turning_back_is_a_setback_with_no_reward_and_no_level():
    game = small_campaign()
    game.set_out()
    game.play(do.Leave())
    assert not game.go_home().of(Advanced)
    assert (game.campaign.setbacks, game.campaign.purse, game["K"].level) == (1, 1000, 1)
    assert game.campaign.visit.news.name == "Two"


@pytest.mark.parametrize(
    ("deeds", "outcome", "ending"),
    [("www", "won", "won"), ("lww", "won", "won"), ("ll", "lost", "late"), ("wwl", "lost", "late")],
)
def test_endings(deeds, outcome, ending):
    game = small_campaign()
    for deed in deeds:
        assert game.run.outcome is None
        game.set_out()
        game.win() if deed == "w" else game.play(do.Leave())
        game.go_home()
    assert (game.run.outcome, game.campaign.ending) == (outcome, getattr(game.game.story, ending))
    assert not legal(game.view)


def test_it_is_lost_with_the_last_hero_though_a_hireling_lives():
    game = small_campaign(["knight"])
    game.play(do.Hire("spearman-1"))
    game.set_out()
    game.slay("K")
    assert (game.run.outcome, game.campaign.ending) == ("lost", game.game.story.lost)


def test_retiring():
    game = small_campaign()
    game.play(do.Retire())
    assert (game.run.outcome, game.campaign.ending) == ("left", game.game.story.retired)


def test_rest_restores_body_mind_and_spells():
    game = small_campaign(["wizard"])
    whole = replace(game["W"])
    game.set_out()
    for harm in (Wounded, (2, 1)), (Weakened, (2,)), (Dazed, (1,)), (SpellSpent, (whole.spells[0].id,)):
        game.game.emit(harm[0]("wizard-1", *harm[1]))
    game.play(do.Leave())
    game.go_home()
    assert game["W"] == whole


def test_the_search_tables_are_whole_again_for_each_quest():
    game = small_campaign()
    game.run.crossed_off, game.run.held_over = ((1, 1),), ((2, 2),)
    game.set_out()
    assert game.run.crossed_off == game.run.held_over == ()


def test_each_hero_advances_alone():
    game = small_campaign()
    game.complete()
    novice = next(figure.id for figure in game.campaign.visit.candidates if figure.side == "hero")
    game.play(do.Hire(novice))
    game.complete()
    assert [hero.level for hero in game.scene.heroes] == [3, 3, 2]


def test_a_level_is_a_choice_of_three_that_lasts():
    game = small_campaign()
    body = game["K"].max_body
    game.set_out()
    game.win()
    game.play(do.GoOn())
    question = game.scene.question
    assert isinstance(question, TalentQuestion) and question.who == "knight-1"
    assert legal(game.view) == [do.Learn(talent.id) for talent in question.talents]
    assert len(question.talents) == 3 and question.talents[0].id == "brawn"
    assert game.why_not(do.Learn("eye")) == game.why_not(do.Learn("late")) == "That talent is not on offer."
    game.play(do.Learn("brawn"), do.Learn("eye"))
    game.complete()
    assert game.run.roster["knight-1"].talents == ("brawn", "late")
    assert game["K"].max_body == body + 1
    game.set_out()
    bonuses = [
        extra_dice(Bout(game.scene, game.rules, game[who], (0, 0), game[who], melee), ())
        for who in "KR"
        for melee in (1, 0)
    ]
    assert bonuses == [1, 0, 0, 1]


def test_a_dungeon_of_a_higher_level_holds_more_and_greater_monsters():
    game, cards = small_campaign(), []
    for _ in range(3):
        game.set_out()
        cards.append(usual_cards(game.game))
        game.win()
        game.go_home()
    assert cards == [2, 3, 4]
    catalog = content()
    low, high = (monster_deck(1, quest_of(errand("Deep", level=n), catalog), 1, catalog) for n in (1, 8))
    levels = [[catalog.monsters[kind].level for kind in deck] for deck in (low, high)]
    assert max(levels[0]) == 2 < max(levels[1])
    assert levels[1].count(1) < levels[0].count(1)


def test_a_campaign_scales_its_own_encounters_and_no_delves():
    game = small_campaign(rules="campaign_cards=2")
    game.set_out()
    delves = [usual_cards(dealt(1, rules=f"campaign_cards={share}").game) for share in (1, 2)]
    assert usual_cards(game.game) == 4 and delves[0] == delves[1]


def test_our_rewards_would_pay_for_raising_a_hero_after_any_quest(catalog):
    """One who falls in a quest has completed those before it. Two of the longest-serving are beyond them."""
    purse = catalog.rules.starting_gold
    *earlier, _ = catalog.stories["the-ninth-bell"].chapters
    for completed, chapter in enumerate(earlier):
        purse += max(quest.gold for quest in chapter.quests)
        assert purse >= completed * catalog.rules.raising_gold
    assert purse < 2 * completed * catalog.rules.raising_gold


def test_the_monsters_of_a_higher_level_roll_more_dice():
    game, dice = small_campaign(rules="dice_per_level=0.5"), []
    for _ in range(3):
        game.set_out()
        dice.append(muster_monster(game.game, Spawn("orc", (0, 0))).attacks[0].dice)
        game.win()
        game.go_home()
    plain = game.game.catalog.monsters["orc"].attacks[0].dice
    assert dice == [plain, plain, plain + 2]


@pytest.mark.parametrize("seed", range(4))
def test_random_play_of_a_campaign(seed):
    game = small_campaign(["marshal", "wizard"], "setbacks=2", hazard("fight", toll=10), seed)
    game.game.dice = Dice(seed, "dice")
    audit(game, islice(fitfully(game, seed, Retire=0, Buy=5, Hire=5, Sell=2), 200))


def test_the_bot_plays_our_own_story_on_small_levels():
    game = Tabletop(set_up_campaign(2, catalog_with("rooms_min=3 rooms_max=3 cards_per_hero=0.3")))
    audit(game, islice(campaigning(game.view), 500))
    assert len(game.run.campaign.deeds) >= 2
