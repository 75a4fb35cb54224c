"""Walking into things, and going to take them."""

from crawler.board.squares import Square, beside
from crawler.model import commands as do
from crawler.model.features import Fountain, Furnishing, Lock, Pit, Suspicious, Winch
from crawler.orders import searches
from crawler.orders.errands import at_thing
from crawler.orders.travel import act
from crawler.ui.board import doorwork, roomwork
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.board.searchwork import search
from crawler.ui.board.trapwork import blocked, deal_with
from crawler.ui.menu import Choice


def loot(desk: Desk) -> None:
    view, hero = desk.view, desk.hero
    if not (piles := searches.loot(view, hero, within=searches.NEAR if view.scene.fighting else 500)):
        desk.complaint = "There is nothing to pick up."
    elif view.scene.ground.find(piles[0], Lock) and piles[0] in beside(hero.at):
        doorwork.unlock(desk, piles[0])
    elif view.scene.ground.find(piles[0], Lock):
        desk.give(
            doorwork.up_to(desk, piles[0]),
            stoppable=True,
            then=lambda: doorwork.unlock(desk, piles[0]) if piles[0] in beside(hero.at) else None,
        )
    else:
        desk.give(
            at_thing(view, hero, piles[0], do.Take, desk.pace.careful),
            stoppable=True,
            idle=lambda: blocked(desk),
        )


def bump(desk: Desk, at: Square) -> bool:
    """Walking into something that can be dealt with asks how. False if there is nothing of the kind there."""
    view, hero, ground = desk.view, desk.hero, desk.view.scene.ground
    piece = ground.find(at, Furnishing)
    if at in roomwork.workable(view):
        roomwork.offer(desk, at)
    elif ground.find(at, Winch) or ground.find(at, Fountain):
        kind, label = (do.Work, "Turn the winch") if ground.find(at, Winch) else (do.Drink, "Drink")
        work = Choice("", label, lambda: desk.give(act(view, kind(hero.id, at))))
        question = "A winch." if kind is do.Work else "The water smokes."
        desk.mode = Choosing(desk, question, [work, Choice("", "Leave it", desk.rest)], {label: [at]})
    elif piece and piece.search == "open":
        search(desk, at)
    elif ground.find(at, Suspicious) or (
        ground.find(at, Pit) and view.scene.fighting and not ground.find(hero.at, Pit)
    ):
        deal_with(desk, at)
    else:
        return False
    return True
