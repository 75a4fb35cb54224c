"""Walking into things, and going to take them."""

from crawler.geometry.squares import Square, beside
from crawler.model import commands as do
from crawler.model.features import Fountain, Furnishing, Lock, Pit, Suspicious, Winch
from crawler.orders import searches
from crawler.orders.errands import at_thing
from crawler.orders.travel import act
from crawler.ui.board.actions import doors, fixtures
from crawler.ui.board.actions.search import search
from crawler.ui.board.actions.traps import blocked, deal_with
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.core.menu import Choice


def loot(controller: BoardController) -> None:
    view, hero = controller.view, controller.hero
    if not (piles := searches.loot(view, hero, within=searches.NEAR if view.scene.fighting else 500)):
        controller.complaint = "There is nothing to pick up."
    elif view.scene.ground.find(piles[0], Lock) and piles[0] in beside(hero.at):
        doors.unlock(controller, piles[0])
    elif view.scene.ground.find(piles[0], Lock):
        controller.give(
            doors.up_to(controller, piles[0]),
            stoppable=True,
            then=lambda: doors.unlock(controller, piles[0]) if piles[0] in beside(hero.at) else None,
        )
    else:
        controller.give(
            at_thing(view, hero, piles[0], do.Take, controller.pace.careful),
            stoppable=True,
            idle=lambda: blocked(controller),
        )


def bump(controller: BoardController, at: Square) -> bool:
    """Walking into something that can be dealt with asks how. False if there is nothing of the kind there."""
    view, hero, ground = controller.view, controller.hero, controller.view.scene.ground
    piece = ground.find(at, Furnishing)
    if at in fixtures.workable(view):
        fixtures.offer(controller, at)
    elif ground.find(at, Winch) or ground.find(at, Fountain):
        kind, label = (do.Work, "Turn the winch") if ground.find(at, Winch) else (do.Drink, "Drink")
        work = Choice("", label, lambda: controller.give(act(view, kind(hero.id, at))))
        question = "A winch." if kind is do.Work else "The water smokes."
        controller.mode = Choosing(
            controller, question, [work, Choice("", "Leave it", controller.rest)], {label: [at]}
        )
    elif piece and piece.search == "open":
        search(controller, at)
    elif ground.find(at, Suspicious) or (
        ground.find(at, Pit) and view.scene.fighting and not ground.find(hero.at, Pit)
    ):
        deal_with(controller, at)
    else:
        return False
    return True
