"""What a replay shows of a campaign between its quests: the place in which the last command was given."""

from collections.abc import Callable, Sequence
from functools import partial

from crawler.model.events.campaign import Bought, Exchanged, Hired, Sold
from crawler.model.events.company import Raised
from crawler.model.events.figures import Equipped, PartedWith
from crawler.ui.rows import Row
from crawler.ui.town.company import gear, swapping
from crawler.ui.town.layout import town_rows
from crawler.ui.town.shops import buying, selling
from crawler.ui.town.stroll import Stroll
from crawler.ui.town.tavern import tavern
from crawler.ui.town.temple import temple
from crawler.ui.town.tidings import tidings_of, unfolding
from crawler.view.percepts import Percept
from crawler.view.view import View


def interval(view: View, turn: Sequence[Percept]) -> Callable[[int, int], list[Row]]:
    """What draws it, at any size. The view is that from before the turn, and is used up."""
    stroll = Stroll(view, tidings_of(unfolding(view, turn)))
    if not (view.state.outcome or view.scene.question or stroll.can_go_back):
        _follow(stroll, turn)
    return partial(town_rows, stroll)


def _follow(stroll: Stroll, turn: Sequence[Percept]) -> None:
    for percept in reversed(turn):
        match percept:
            case Bought(who, item):
                stroll.enter(partial(buying, item.shop))
            case Sold(who, item):
                stroll.enter(partial(selling, item.shop))
            case Equipped(who=who) | PartedWith(who=who):
                stroll.enter(gear)
            case Exchanged(to=who):
                stroll.enter(swapping)
            case Hired(who):
                stroll.enter(tavern)
            case Raised(figure):
                who = figure.id
                stroll.enter(temple)
            case _:
                continue
        stroll.choose_member(who)
        return
