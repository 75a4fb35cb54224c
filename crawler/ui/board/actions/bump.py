"""Walking into things, and going to take them."""

from functools import partial

from crawler.geometry.squares import Square, beside
from crawler.model import commands as do
from crawler.model.features import Fountain, Furnishing, Lock, Pit, Reliquary, Suspicious, Winch
from crawler.model.figure import Figure
from crawler.orders import searches
from crawler.orders.errands import at_thing, go_to
from crawler.orders.travel import act
from crawler.ui.board.actions import doors, fixtures, relics
from crawler.ui.board.actions.search import search
from crawler.ui.board.controller import BoardController, FollowUp
from crawler.ui.board.modes.choose import ask
from crawler.ui.board.modes.traps import blocked, deal_with
from crawler.ui.core.menu import Choice


def loot(controller: BoardController) -> None:
    view, hero = controller.view, controller.hero
    if reliquary := relics.to_take(controller):
        relics.visit(controller, reliquary)
    elif not (piles := searches.loot(view, hero, within=searches.NEAR if view.scene.fighting else 500)):
        controller.complaint = "There is nothing to pick up."
    else:
        fetch(controller, piles[0], stuck=partial(blocked, controller))


def fetch(controller: BoardController, pile: Square, stuck: FollowUp) -> None:
    """Go and take it, or unlock its chains. `stuck` is for a party that cannot even set out."""
    view, hero = controller.view, controller.hero
    if not view.scene.ground.find(pile, Lock):
        order = at_thing(view, hero, pile, do.Take, controller.pace.careful)
        controller.give(order, stoppable=True, idle=stuck)
    elif pile in beside(hero.at):
        doors.unlock(controller, pile)
    else:
        order = go_to(view, hero, list(beside(pile)), controller.pace.careful)
        controller.give(
            order, stoppable=True, idle=stuck, then=partial(_unlock_if_beside, controller, hero, pile)
        )


def _unlock_if_beside(controller: BoardController, hero: Figure, at: Square) -> None:
    if at in beside(hero.at):
        doors.unlock(controller, at)


def bump(controller: BoardController, at: Square) -> bool:
    """Walking into something that can be dealt with asks how. False if there is nothing of the kind there."""
    view, hero, ground = controller.view, controller.hero, controller.view.scene.ground
    piece = ground.find(at, Furnishing)
    meets_pit = view.scene.fighting and ground.find(at, Pit) and not ground.find(hero.at, Pit)
    if at in fixtures.workable(view):
        fixtures.offer(controller, at)
    elif ground.find(at, Winch):
        _offer(controller, "A winch.", "Turn the winch", do.Work(hero.id, at))
    elif ground.find(at, Fountain):
        _offer(controller, "The water smokes.", "Drink", do.Drink(hero.id, at))
    elif piece and piece.search == "open":
        search(controller, at)
    elif meets_pit or ground.find(at, Suspicious):
        deal_with(controller, at)
    elif ground.find(at, Reliquary) and not (view.scene.fighting or controller.selector.posted_at):
        relics.visit(controller, at)
    else:
        return False
    return True


def _offer(controller: BoardController, question: str, label: str, deed: do.Work | do.Drink) -> None:
    go = Choice("", label, partial(controller.give, act(controller.view, deed)), squares=[deed.at])
    ask(controller, question, go, Choice("", "Leave it"))
