"""What a replay shows of a campaign between its quests: the place in which the last command was given."""

from collections.abc import Callable, Sequence
from functools import partial

from crawler.model.events.campaign import Bought, Exchanged, Hired, Sold
from crawler.model.events.company import Raised
from crawler.model.events.figures import Equipped, PartedWith
from crawler.ui.core.rows import Row
from crawler.ui.core.style import Look
from crawler.ui.town.controller import TownController
from crawler.ui.town.layout import town_rows
from crawler.ui.town.places.company import gear, swapping
from crawler.ui.town.places.shops import buying, selling
from crawler.ui.town.places.tavern import tavern
from crawler.ui.town.places.temple import temple
from crawler.ui.town.turn_summary import summary_of, unfolding
from crawler.view.percepts import Percept
from crawler.view.view import View


def interval(view: View, turn: Sequence[Percept]) -> Callable[[Look, int, int], list[Row]]:
    """What draws it, at any size. The view is that from before the turn, and is used up."""
    controller = TownController(view, summary_of(unfolding(view, turn)))
    if not (view.state.outcome or view.scene.question or controller.can_go_back):
        _follow(controller, turn)
    return partial(town_rows, controller)


def _follow(controller: TownController, turn: Sequence[Percept]) -> None:
    for percept in reversed(turn):
        match percept:
            case Bought(who, item):
                controller.enter(partial(buying, item.shop))
            case Sold(who, item):
                controller.enter(partial(selling, item.shop))
            case Equipped(who=who) | PartedWith(who=who):
                controller.enter(gear)
            case Exchanged(to=who):
                controller.enter(swapping)
            case Hired(who):
                controller.enter(tavern)
            case Raised(figure):
                who = figure.id
                controller.enter(temple)
            case _:
                continue
        controller.choose_member(who)
        return
