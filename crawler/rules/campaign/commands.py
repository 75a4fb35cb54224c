"""Checking and carrying out the commands of a campaign."""

from typing import assert_never

from crawler.catalog.rule_settings import Rules
from crawler.model import commands as do
from crawler.model.campaign import HazardQuestion, Interlude
from crawler.model.events.turns import Answered
from crawler.model.state import State
from crawler.rules.campaign import advancement, journeys, progression, shops, tavern, temple
from crawler.rules.campaign.towns import in_town
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require


def check_campaign(state: State, rules: Rules, command: do.CampaignCommand) -> None:
    match command:
        case do.Buy():
            shops.purchase(state, command)
        case do.Sell():
            shops.sale(state, command)
        case do.Hire():
            tavern.candidate(state, rules, command)
        case do.Dismiss():
            tavern.check_dismiss(state, command)
        case do.Raise():
            temple.check_raise(state, rules, command)
        case do.SetOut():
            journeys.chosen_offer(state, command)
        case do.Retire():
            in_town(state)
        case do.Learn():
            advancement.chosen_talent(state.scene, command)
        case do.PayToll():
            journeys.check_toll(state)
        case do.GoOn():
            is_waiting = isinstance(state.scene.question, HazardQuestion | Interlude)
            require(is_waiting, "The party is not waiting to go on.")
        case _:
            assert_never(command)


def play_campaign(game: Game, command: do.CampaignCommand) -> None:
    question = game.scene.question
    match command:
        case do.Buy():
            shops.buy(game, command)
        case do.Sell():
            shops.sell(game, command)
        case do.Hire():
            tavern.hire(game, command)
        case do.Dismiss():
            tavern.dismiss(game, game.scene.figures[command.who])
        case do.Raise():
            temple.raise_hero(game, command)
        case do.SetOut():
            journeys.set_out(game, command)
        case do.Retire():
            progression.finish(game, game.story.retired, "left")
        case do.Learn():
            advancement.learn(game, command)
        case do.PayToll():
            assert isinstance(question, HazardQuestion)
            journeys.pay_toll(game, question)
        case do.GoOn():
            game.emit(Answered())
            if isinstance(question, HazardQuestion):
                journeys.face(game, question)
            elif game.campaign.errand:
                journeys.enter_dungeon(game)
            else:
                progression.come_home(game)
        case _:
            assert_never(command)
