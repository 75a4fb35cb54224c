"""The course of a campaign: a town, a road and a quest for each chapter, and then an ending."""

from crawler.catalog.campaign import Passage
from crawler.model.campaign import Interlude, QuestResult
from crawler.model.events.campaign import CampaignBegan, Concluded, Finished, Paid
from crawler.model.events.turns import Asked, Ended
from crawler.model.level import Spawn
from crawler.model.state import Outcome
from crawler.rules.campaign import journeys
from crawler.rules.campaign.advancement import advance, ask_talent
from crawler.rules.campaign.rewards import award, gather_up, pool_gold
from crawler.rules.campaign.tavern import pay_wages
from crawler.rules.campaign.towns import arrive
from crawler.rules.engine.arrival import enlist, retinue
from crawler.rules.engine.game import Game


def begin_campaign(game: Game) -> None:
    story = game.story
    game.emit(CampaignBegan(story.id, story.name, story.text, len(story.chapters), game.setup.quest.theme))
    party = [Spawn(kind, (0, 0)) for kind in game.setup.party]
    enlist(game, party, [Spawn(kind, (0, 0)) for kind in retinue(game)])
    game.emit(Paid(game.rules.starting_gold, "savings"))
    arrive(game, story.town)


def conclude(game: Game) -> None:
    """After each command. The end of a quest, or of a fight on the road, is not that of the campaign."""
    outcome, offer = game.run.outcome, game.campaign.errand
    if not outcome or game.campaign.ending or not offer:
        return
    if outcome == "lost":
        game.emit(Finished(game.story.lost))
        return
    won, outdoors = outcome == "won", game.scene.outdoors
    game.emit(Concluded(None if outdoors else QuestResult(offer, won)))
    if won:
        gather_up(game)
    pool_gold(game)
    if outdoors:
        journeys.after_fight(game, won)
        return
    if won:
        award(game, offer.gold, offer.item, "reward")
    game.emit(Asked(Interlude(offer.after if won else game.story.setback, "town")))


def come_home(game: Game) -> None:
    """The story moves on, whether the quest was won or not."""
    campaign, deed = game.campaign, game.campaign.deeds[-1]
    if deed.won:
        advance(game)
    is_last = len(campaign.deeds) == campaign.chapters
    if is_last and deed.won:
        finish(game, game.story.won, "won")
    elif is_last or campaign.setbacks > game.rules.setbacks:
        finish(game, game.story.late, "lost")
    else:
        pay_wages(game)
        arrive(game, deed.errand.town)
        ask_talent(game)


def finish(game: Game, ending: Passage, outcome: Outcome) -> None:
    game.emit(Finished(ending))
    game.emit(Ended(outcome))
