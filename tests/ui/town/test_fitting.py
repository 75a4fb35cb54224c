"""Our own story and goods are whole at 80x24, and what cannot be says how to read the rest."""

from functools import partial

from msgspec.structs import replace

from crawler.dungeon.quest import set_up_campaign
from crawler.model import commands as do
from crawler.model.campaign import TalentQuestion
from crawler.ui.town.places.company import company
from crawler.ui.town.places.quests import quests
from crawler.ui.town.places.shops import buying
from crawler.ui.town.places.tavern import tavern
from crawler.ui.town.screen import TownScreen
from tests.boards import catalog_with
from tests.campaigns import SmallCampaign, hazard
from tests.ui.board.table import played
from tests.ui.town.journey import flat, journey


def screens(game, place=None):
    """One for each option of the place."""
    town = TownScreen(game.session)
    if place:
        town.controller.enter(place)
    for index, _ in enumerate(town.controller.notice.options):
        town.controller.index = index
        screen = "\n".join("".join(char for char, _ in row) for row in town.draw(80, 24))
        assert "…" not in screen and "tells the rest" not in screen, screen
        yield flat(" ".join(line.partition("│")[2] or line for line in screen.split("\n")))


def test_every_quest_talent_hireling_and_item_is_told_whole():
    catalog = catalog_with("stock_size=99 stock_price=9000 hazard_chance=0")
    game = SmallCampaign(set_up_campaign(1, catalog, ("knight", "wizard", "marshal"))).load()
    game.session.opening = []
    while not game.run.outcome:
        while isinstance(question := game.scene.question, TalentQuestion):
            assert len(list(screens(game))) == len(question.talents)
            game.play(do.Learn(question.talents[0].id))
        visit = game.campaign.visit
        assert all(visit.news.text in screen for screen in screens(game))
        for errand, screen in zip(visit.offers, screens(game, quests), strict=True):
            assert errand.text in screen
            assert ("gold is unspent" in screen) == (len(game.campaign.deeds) == game.campaign.chapters - 1)
        # A veteran's sheet may run over, and the shops have everything from the start.
        shops = [partial(buying, shop) for shop in ("smith", "apothecary", "stable")]
        assert [
            screen
            for place in [tavern, *[company, *shops] * (not game.campaign.deeds)]
            for screen in screens(game, place)
        ]
        game.set_out()
        game.win()
        assert visit.offers[0].after.text in next(screens(game))
        game.play(do.GoOn())


@played
async def test_prose_that_is_too_long_is_a_key_away():
    async with journey(hazard=replace(hazard("rob"), text="On and on. " * 100 + "[b]The end.")) as table:
        assert "x tells the rest" in await table.press("enter", "g", "enter")
        assert "[b]The end." in flat(await table.press("x"))
