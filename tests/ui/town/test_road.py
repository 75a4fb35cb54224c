"""The road, the way on to a board and back, and resuming anywhere."""

import pytest

from crawler.model.campaign import HazardQuestion, Interlude, TalentQuestion
from tests.campaigns import hazard
from tests.ui.board.table import played
from tests.ui.town.journey import flat, journey, played_until


@played
async def test_a_hazard_tells_its_odds_and_its_toll_and_the_toll_is_paid():
    async with journey(hazard=hazard("rob", gold=60, dodge=16, toll=25)) as table:
        assert "50% to avoid it: Ranger rolls d20+5" in await table.press("enter", "g", "enter")
        table.matches("hazard")
        assert "You pay 25 gold" in await table.press("p")
        assert "First  depth 1" in await table.press("enter")


@played
async def test_a_gift_for_sale_tells_what_its_toll_buys():
    async with journey(hazard=hazard("gift", toll=25, item="net")) as table:
        assert "Walk on" in await table.press("enter", "g", "enter")
        assert "Buys a weighted net" in flat(await table.press("down"))
        assert "You pay 25 gold" in await table.press("p")


@played
async def test_what_is_lost_on_the_road_is_seen():
    async with journey(party=("marshal",), hazard=hazard("desert")) as table:
        assert "One hireling deserts" in await table.press("enter", "g", "enter")
        assert "Spearman has deserted" in await table.press("enter")


@played
async def test_the_foes_that_are_told_of_are_those_that_are_met():
    async with journey(hazard=hazard("fight")) as table:
        assert "Foes Orc ×2 and Goblin" in flat(await table.press("enter", "g", "enter"))
        await table.press("enter")
        assert sorted(it.kind for it in table.session.view.scene.monsters) == ["goblin", "orc", "orc"]


@played
async def test_a_failed_roll_is_seen_before_the_fight():
    async with journey(hazard=hazard("fight", dodge=30)) as table:
        assert "0% to avoid it" in await table.press("enter", "g", "enter")
        assert "hears nothing (rolled" in await table.press("enter")
        assert "round 1" in await table.press("enter")
        assert table.scene.outdoors


@played
async def test_turning_back_leads_from_the_board_to_town_and_at_last_to_an_ending():
    async with journey() as table:
        await table.press("enter")
        for _ in range(2):
            assert "depth 1" in await table.press("g", "enter")
            await table.press("<")
            while not table.scene.question:
                await table.press("y")
            assert "A setback at" in await table.press("enter")
            await table.press("enter")
            if not table.session.view.state.outcome:
                assert "setbacks 1 of 1 allowed" in await table.press("enter")
        assert "The campaign was lost: 0 of 3 quests" in table.screen


def asked(kind):
    return lambda state: isinstance(state.scene.question, kind)


MOMENTS = {
    "on the road": (asked(HazardQuestion), "Trouble", "on the road to First"),
    "in a road fight": (lambda state: state.scene.outdoors, "round 1", "on the road to First"),
    "after it": (asked(Interlude), "The purse gains 40 gold", "on the road to First"),
    "in a quest": (lambda state: state.title == "First", "First  depth 1", "1 of 3, First"),
    "after the quest": (lambda state: state.campaign.deeds, "The reward is 500 gold", "after First"),
    "coming home": (asked(TalentQuestion), "takes a wage of 60 gold", "2 of 3, in City"),
    "between talents": (
        lambda state: state.roster["knight-1"].talents,
        "Ranger is now of level 2",
        "in City",
    ),
    "in town": (lambda state: state.roster["marshal-1"].talents, "Choose a quest", "2 of 3, in City"),
}


@pytest.mark.parametrize("moment", MOMENTS)
@played
async def test_a_campaign_is_resumed_where_it_was_left_and_the_title_says_where(moment):
    has_come, seen, described = MOMENTS[moment]
    left = played_until(has_come, hazard=hazard("fight", gold=40))
    async with journey() as table:
        assert table.session.view.state == left.view.state
        assert seen in table.screen
        await table.press("escape", "t")
        assert described in flat(table.screen)
        assert seen in await table.press("enter")
