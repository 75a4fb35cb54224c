"""Going to a reliquary, and choosing one of its relics."""

from collections.abc import Callable
from functools import partial

from crawler.catalog.relics import Build, Relic
from crawler.geometry.paths import FAR
from crawler.geometry.squares import Square, around
from crawler.model.commands import Claim
from crawler.model.features import Reliquary
from crawler.narration.relics import build_name, relic_line
from crawler.orders.errands import go_to
from crawler.orders.relics import on_offer, reliquaries
from crawler.orders.searches import NEAR, known_loot, nearest_first
from crawler.rules.combat.reach import in_reach
from crawler.ui.board.controller import BoardController
from crawler.ui.board.describe.lines import OfferCard, OfferSheet
from crawler.ui.board.modes.offer import Offering
from crawler.ui.board.modes.traps import blocked
from crawler.ui.core.menu import Choice
from crawler.view.legal import allows
from crawler.view.view import View

_COLOURS: dict[Build | None, str] = {
    "silence": "blue",
    "alarm": "yellow",
    "shoving": "orange",
    "traps": "green",
    "fear": "purple",
    None: "white",
}


def unvisited(controller: BoardController, within: int = NEAR) -> Square | None:
    """The nearest reliquary that the party can pay for, and that the player has not yet turned down."""
    view, hero, passed = controller.view, controller.hero, controller.pace.passed
    declined = {at for at, reliquary in view.scene.ground.every(Reliquary) if reliquary.declined}
    declined |= {at for depth, at in passed if depth == view.scene.depth}
    return next(iter(reliquaries(view, hero, within, besides=declined)), None)


def to_take(controller: BoardController) -> Square | None:
    """The reliquary that the loot key goes to. Loot comes before one that is too dear or was turned down."""
    view = controller.view
    if view.scene.fighting:
        return None
    if (at := unvisited(controller)) or known_loot(view):
        return at
    known = [at for at, _ in view.scene.ground.every(Reliquary)]
    return next(iter(nearest_first(view, controller.hero, known, FAR)), None)


def can_take(controller: BoardController) -> bool:
    """For the hints. A way that has been found is not sought again at every step of the march."""
    view, reachable = controller.view, controller.pace.reachable
    known = [(view.scene.depth, at) for at, _ in view.scene.ground.every(Reliquary)]
    if not (reachable.isdisjoint(known) or known_loot(view)):
        return True
    if at := to_take(controller):
        reachable.add((view.scene.depth, at))
    return bool(at)


def visit(controller: BoardController, at: Square, instead: Callable[[], object] | None = None) -> None:
    """If the party can get no nearer, exploring gives that reliquary up, and does something `instead`."""

    def give_up() -> None:
        controller.pace.passed.add((controller.view.scene.depth, at))
        if instead:
            instead()
        else:
            blocked(controller)

    if in_reach(controller.hero.at, at):
        _offer(controller, at)
    else:
        order = go_to(controller.view, controller.hero, [at, *around(at)], controller.pace.careful)
        controller.give(order, stoppable=True, idle=give_up, then=partial(_offer, controller, at))


def _offer(controller: BoardController, at: Square) -> None:
    view, hero = controller.view, controller.hero
    if not (in_reach(hero.at, at) and (reliquary := view.scene.ground.find(at, Reliquary))):
        return
    if not (relics := on_offer(view, at)):
        controller.complaint = "The party has all of these relics already."
        return
    price, gold = reliquary.price, view.state.gold
    if price <= gold:
        controller.pace.passed.add((view.scene.depth, at))
    question = f"Take one for {price} gold? The party has {gold}." if price else "Take one relic, for free."
    choices = [Choice("", it.name, partial(controller.give, [Claim(hero.id, at, it.id)])) for it in relics]
    cards = [_card(view, relic) for relic in relics]
    sheet = OfferSheet("Every hero has it, until the quest ends", "fittings.reliquary", cards)
    leave = Choice("", "Leave them for now", partial(_decline, controller, Claim(hero.id, at)))
    controller.mode = offering = Offering(controller, question, [*choices, leave], sheet)
    offering.refusal, offering.cancel = leave, partial(offering.take, leave)


def _decline(controller: BoardController, command: Claim) -> None:
    """It is a command, so that a resumed run remembers. An offer that is too dear is not turned down."""
    if allows(controller.view, command):
        controller.give([command])


def _card(view: View, relic: Relic) -> OfferCard:
    rule = f"{relic_line(view, relic.id)}."
    return OfferCard(relic.name, _COLOURS[relic.build], (rule,), build_name(relic), relic.text)
