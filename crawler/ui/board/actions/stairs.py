"""The key for the stairs: which way on, by which route, and what the party does on the way down."""

from collections.abc import Callable
from functools import partial

from crawler.geometry.squares import Square
from crawler.model.commands import Pause
from crawler.model.features import Hatch, Stairs
from crawler.narration.relics import pause_words, route_terms
from crawler.orders.errands import take_stairs
from crawler.orders.searches import nearest_first
from crawler.rules.encounters.spawning import spent_spells
from crawler.ui.board.controller import BoardController
from crawler.ui.board.describe.lines import OfferCard, OfferSheet
from crawler.ui.board.modes.choose import Choosing, ask
from crawler.ui.board.modes.offer import Offering
from crawler.ui.board.modes.traps import blocked
from crawler.ui.core.menu import Choice

_WAYS = {
    "down": ("Go down", "There is no coming back to this level"),
    "out": ("Go out", "This wins the quest"),
    "hatch": ("Door in the floor", "It leads elsewhere on this level"),
}
_PAUSE_KEYS: dict[Pause, str] = {"rest": "r", "study": "s", "press": "p"}


def descend(controller: BoardController) -> None:
    view, hero, ground = controller.view, controller.hero, controller.view.scene.ground
    ways: dict[Square, str] = {at: stairs.way for at, stairs in ground.every(Stairs) if stairs.way != "up"}
    if hatches := nearest_first(view, hero, [square for square, _ in ground.every(Hatch)], 500):
        ways[hatches[0]] = "hatch"
    if not ways:
        controller.complaint = "The party has found no way down yet."
    elif view.scene.fighting and not view.scene.standoff:
        controller.complaint = "Not with monsters about."
    elif [*ways.values()] == ["down"]:
        _ask_route(controller, *ways)
    else:
        choices = []
        for at, way in ways.items():
            label, note = _WAYS[way]
            go = partial(_ask_route, controller, at) if way == "down" else partial(_go, controller, at)
            choices.append(Choice("", label, go, note, squares=[at]))
        ask(controller, "The whole party?", *choices)


def _ask_route(controller: BoardController, at: Square) -> None:
    view, stairs = controller.view, controller.view.scene.ground.find(at, Stairs)
    if not (stairs and stairs.routes):
        _ask_pause(controller, at, None, controller.rest)
        return
    routes, again = [view.catalog.routes[it] for it in stairs.routes], partial(_ask_route, controller, at)
    choices = [Choice("", it.name, partial(_ask_pause, controller, at, it.id, again)) for it in routes]
    cards = [OfferCard(it.name, "cyan", tuple(f"{term}." for term in route_terms(view, it))) for it in routes]
    sheet = OfferSheet(_WAYS["down"][1], "fittings.down", cards)
    controller.mode = Offering(
        controller, "Go down by which route?", [*choices, Choice("", "Not yet")], sheet
    )


def _ask_pause(
    controller: BoardController, at: Square, route: str | None, back: Callable[[], object]
) -> None:
    """The pointer starts on the first that would do the party any good."""
    view, heroes = controller.view, controller.view.scene.heroes
    helps: dict[Pause, bool] = {
        "rest": any(it.body < it.max_body or it.mind < it.max_mind for it in heroes),
        "study": any(spent_spells(view.catalog, view.state, it) for it in heroes),
        "press": True,
    }
    choices, useful = [], []
    for number, (pause, key) in enumerate(_PAUSE_KEYS.items(), 1):
        if pause != "study" or helps[pause]:
            label, note = pause_words(view, pause)
            go = partial(_go, controller, at, route, pause)
            choices.append(Choice(key, label, go, note, number, squares=[at]))
            useful.append(helps[pause])
    question = "And on the stairs?" if route else "Go down for good. On the way:"
    controller.mode = choosing = Choosing(controller, question, choices)
    choosing.menu.index, choosing.cancel = useful.index(True), back


def _go(controller: BoardController, at: Square, route: str | None = None, pause: Pause = "rest") -> None:
    order = take_stairs(controller.view, controller.hero, at, controller.pace.careful, route, pause)
    controller.give(order, stoppable=True, idle=partial(blocked, controller))
