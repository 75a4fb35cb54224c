"""Ending a turn or a round, and asking first if that leaves a hero in peril or likely to die."""

from collections.abc import Callable, Iterable
from functools import partial

from crawler.model.commands import Command, EndRound, EndTurn, LieInWait
from crawler.model.figure import Figure
from crawler.narration.phrases import listed
from crawler.orders.doors import hold_blows
from crawler.orders.escape import flee_magma, way_clear
from crawler.orders.travel import Order, if_allowed, step_along
from crawler.rules.movement.routes import Route
from crawler.ui.board.controller import BoardController
from crawler.ui.board.describe.dangers import Danger, dangers, left_behind, rescuer
from crawler.ui.board.modes.choose import ask
from crawler.ui.core.keys import key_for
from crawler.ui.core.menu import Choice
from crawler.view.forecast import Forecast, forecast
from crawler.view.perils import peril_of, perils
from crawler.view.view import View


def end_round(controller: BoardController) -> None:
    """In a fight, all who have not acted lie in wait."""
    view = controller.view
    order = hold_blows(view) if view.scene.fighting else [EndRound()]
    _ask_first(controller, dangers(view), order, "End the round anyway")


def end_turn(controller: BoardController) -> None:
    view, hero = controller.view, controller.hero
    order = if_allowed(view, LieInWait(hero.id), EndTurn(hero.id))
    if controller.selector.is_last(hero):
        _ask_first(controller, dangers(view), order, "End the round anyway")
        return
    stay = (hero if rescuer(view, hero) is hero else None, left_behind(view, hero))
    _ask_first(controller, [it for it in dangers(view) if it.hero in stay], order, "Stay there anyway")


def way_out(view: View, hero: Figure) -> Route | None:
    """For a hero in peril who can get out of it."""
    if not peril_of(view, hero):
        return None
    route = way_clear(view, hero)
    return route if route.path and route.path[-1] not in perils(view) else None


def step_clear(controller: BoardController) -> None:
    """At once if it costs nothing."""
    view, hero = controller.view, controller.hero
    if (route := way_out(view, hero)) and not route.provoked:
        controller.give(step_along(view, hero, route.path))
    else:
        end_turn(controller)


def flee(controller: BoardController) -> None:
    """A round of running from magma. It is not ended on anybody who is still in peril."""

    def complain(stuck: list[Figure]) -> None:
        advice = "move by hand" if stuck[0].movement_left else f"{key_for('wait')} ends the round"
        controller.complaint = f"No safe way out for {listed([hero.name for hero in stuck])}: {advice}."

    controller.give(flee_magma(controller.view, if_stuck=complain))


def give_unless_warned(
    controller: BoardController,
    order: Order,
    warnings: list[str],
    stranded: list[Danger],
    ahead: Callable[[], Forecast | None],
) -> None:
    """The first answer costs nothing. If it can, it keeps everybody out of peril and moves the fight on.

    `ahead` gives the forecast after the order.
    """
    view, hero = controller.view, controller.hero
    if not (warnings or stranded):
        controller.give(order)
        return
    then = ahead() or forecast(view)
    risks = sorted((danger.given(then) for danger in stranded), key=lambda danger: -danger.dies)
    back, caught = Choice("", "Think again"), left_behind(view, hero) or hero
    if peril_of(view, caught):
        others = _step_clear_or(controller, caught, back)
    else:
        others = [Choice("a", "Lie in wait instead", partial(end_turn, controller)), back]
    go = Choice("y", "Do it anyway", partial(_dare, controller, risks, order))
    ask(controller, " ".join([*warnings, *(danger.as_left for danger in risks)]), *others, go)


def close_in_unless_warned(controller: BoardController, order: Order, risks: list[Danger]) -> None:
    """For a walk that ends in lying in wait. The risks are those that would follow it."""
    if risks := controller.selector.worth_asking(risks):
        go = Choice("y", "Close in anyway", partial(_dare, controller, risks, order))
        ask(controller, risks[0].as_left, Choice("", "Think again"), go)
    else:
        controller.give(order)


def _ask_first(
    controller: BoardController, risks: list[Danger], order: Iterable[Command], label: str
) -> None:
    """About the worst. Of those as bad, about one whom a step would save."""
    view = controller.view
    if not (risks := controller.selector.worth_asking(risks)):
        controller.give(order)
        return
    worst = max(risks, key=lambda danger: (danger.dies, bool(way_out(view, danger.hero))))
    hero, squares = worst.hero, [danger.hero.at for danger in risks]
    instead = f"Move {hero.name}" if hero.movement_left else "Not yet"
    back = Choice("", instead, partial(controller.choose_hero, rescuer(view, hero) or hero), squares=squares)
    go = Choice("y", label, partial(_dare, controller, risks, order))
    ask(controller, worst.as_it_stands, *_step_clear_or(controller, hero, back), go)


def _dare(controller: BoardController, risks: list[Danger], order: Iterable[Command]) -> None:
    controller.selector.accept(risks)
    controller.give(order)


def _step_clear_or(controller: BoardController, hero: Figure, back: Choice) -> list[Choice]:
    """A step that gives free blows is neither first nor on the attack key, since both are taken by habit."""
    view = controller.view
    if not (route := way_out(view, hero)):
        return [back]

    def step() -> None:
        controller.choose_hero(hero)
        controller.give(step_along(view, hero, route.path))

    moves = [(hero.id, route.path)]
    clear = Choice("a", f"{hero.name} steps clear", step, squares=route.path[-1:], moves=moves)
    if not route.provoked:
        return [clear, back]
    foes = listed(sorted(view.scene.figures[who].name for who in route.provoked))
    return [back, clear._replace(key="c", note=f"A free blow for {foes}")]
