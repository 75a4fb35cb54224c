"""A small campaign with its numbers pinned, so that tuning the content breaks no test."""

from msgspec.structs import replace

from crawler.catalog.campaign import Chapter, Field, Hazard, Passage, QuestOffer, Talent, Town
from crawler.dungeon.quest import set_up_campaign
from crawler.model import commands as do
from crawler.model.campaign import TalentQuestion
from crawler.model.events.turns import Ended
from crawler.rules.campaign.progression import conclude
from crawler.rules.combat.wounds import kill
from crawler.view.legal import refusal
from tests.boards import Events, Tabletop, catalog_with, id_of

_NUMBERS = (
    "starting_gold=1000 setbacks=1 body_per_level=0.5 stock_size=0 hazard_chance=1 road_cards=1"
    " fleeing_share=0.25 most_hirelings=2 cards_per_hero=1 cards_per_level=0.25 rooms_min=3 rooms_max=4"
    " campaign_cards=1"
)
_PRICES = {"plate": 900, "shield": 101, "healing-draught": 100, "pony": 60, "courser": 300, "barding": 150}
_TOWNS = {
    "city": Town(
        "city", "City", ("smith", "apothecary", "stable", "temple", "tavern"), wares=dict.fromkeys(_PRICES, 1)
    ),
    "hamlet": Town("hamlet", "Hamlet", ("apothecary",)),
}
_TALENTS = (
    Talent("stout", "Stout", body=2),
    Talent("swift", "Swift", speed=1),
    Talent("lore", "Lore", spells=("knit",)),
    Talent("brawn", "Brawn", heroes=("knight",), might=1),
    Talent("eye", "Eye", heroes=("ranger",), aim=1),
    Talent("late", "Late", heroes=("knight",), level=3, toughness=1),
)
_MEADOW = """
##############
#............#
#@.........*>#
#............#
#............#
##############
"""


def errand(name, town="city", **fields):
    return QuestOffer(name, "", "crypt", "bone-priest", town, Passage(f"After {name}."), **fields)


def hazard(effect, **fields):
    fight = {"field": "meadow", "monsters": ("orc", "goblin")} if effect == "fight" else {}
    return Hazard("trouble", "Trouble", "Ahead.", effect, Passage("Behind."), **fight | fields)


CHAPTERS = (
    Chapter(
        name="One",
        text="",
        quests=(errand("First", gold=500, item="net"), errand("Other", "hamlet", level=3)),
    ),
    Chapter(name="Two", text="", quests=(errand("Second", level=2),)),
    Chapter(name="Three", text="", quests=(errand("Third", level=5),)),
)


class SmallCampaign(Tabletop):
    @property
    def campaign(self):
        return self.view.state.campaign

    def why_not(self, command):
        return refusal(self.view, command)

    def set_out(self, quest=0):
        return self.play(do.SetOut(quest))

    def slay(self, who):
        return self._meddle(lambda: kill(self.game, self[id_of(who)], "the test"))

    def win(self):
        return self._meddle(lambda: self.game.emit(Ended("won")))

    def go_home(self):
        """Each hero takes the first talent that is offered."""
        events = self.play(do.GoOn())
        while isinstance(question := self.scene.question, TalentQuestion):
            events += self.play(do.Learn(question.talents[0].id))
        return events

    def complete(self, quest=0):
        return Events(self.set_out(quest) + self.win() + self.go_home())

    def _meddle(self, deed):
        self.session.events, self.session._percepts = [], []
        deed()
        conclude(self.game)
        self.events += self.session.events
        self.percepts += self.session._percepts
        return Events(self.session.events)


def small_campaign(party=("knight", "ranger"), rules="", hazard=None, seed=1):
    catalog = catalog_with(f"{_NUMBERS} {rules}")
    story = catalog.stories["the-ninth-bell"]
    items = {item: replace(catalog.items[item], price=price) for item, price in _PRICES.items()}
    catalog = replace(
        catalog,
        items=catalog.items | items | {"courser": replace(items["courser"], movement=5)},
        hirelings={"spearman": replace(catalog.hirelings["spearman"], wage=60, level=1)},
        towns=_TOWNS,
        talents={talent.id: talent for talent in _TALENTS},
        fields={"meadow": Field("meadow", "Meadow", _MEADOW)},
        hazards={hazard.id: hazard} if hazard else {},
        stories={story.id: replace(story, town="city", chapters=CHAPTERS)},
    )
    return SmallCampaign(set_up_campaign(seed, catalog, party)).load()
