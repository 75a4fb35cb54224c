"""Ending a turn or a round, and asking first if that leaves a hero under a wind-up, a blast or magma."""

from collections.abc import Iterable
from functools import partial

from crawler.model.commands import Command, EndRound, EndTurn, LieInWait
from crawler.model.figure import Figure
from crawler.narration.phrases import listed
from crawler.orders.doors import hold_blows
from crawler.orders.escape import flee_magma, way_clear
from crawler.orders.travel import Order, if_allowed, step_along
from crawler.rules.movement.routes import Route
from crawler.ui.board.controller import BoardController
from crawler.ui.board.describe.dangers import left_behind
from crawler.ui.board.modes.choose import ask
from crawler.ui.core.keys import key_for
from crawler.ui.core.menu import Choice
from crawler.view.perils import imperilled, peril_of, perils
from crawler.view.view import View


def end_round(controller: BoardController) -> None:
    """In a fight, all who have not acted lie in wait."""
    view = controller.view
    order = hold_blows(view) if view.scene.fighting else [EndRound()]
    _ask_first(controller, imperilled(view), order, "End the round anyway")


def end_turn(controller: BoardController) -> None:
    view, hero = controller.view, controller.hero
    caught = [hero] if hero.movement_left and peril_of(view, hero) else []
    order = if_allowed(view, LieInWait(hero.id), EndTurn(hero.id))
    if not caught and (friend := left_behind(view, hero)):
        caught = [friend]
    _ask_first(controller, caught, order, "Stay there anyway")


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


def give_unless_warned(controller: BoardController, order: Order, warnings: list[str]) -> None:
    """The first answer costs nothing. If it can, it keeps everybody out of peril and moves the fight on."""
    view, hero = controller.view, controller.hero
    if not warnings:
        controller.give(order)
        return
    back, caught = Choice("", "Think again"), left_behind(view, hero) or hero
    if peril_of(view, caught):
        others = _step_clear_or(controller, caught, back)
    else:
        others = [Choice("a", "Lie in wait instead", partial(end_turn, controller)), back]
    go = Choice("y", "Do it anyway", partial(controller.give, order))
    ask(controller, " ".join(warnings), *others, go)


def _ask_first(
    controller: BoardController, caught: list[Figure], order: Iterable[Command], label: str
) -> None:
    if not caught:
        controller.give(order)
        return
    hero = next((it for it in caught if way_out(controller.view, it)), caught[0])
    instead = f"Move {hero.name}" if hero.movement_left else "Not yet"
    back = Choice("", instead, partial(controller.choose_hero, hero), squares=[it.at for it in caught])
    go = Choice("y", label, partial(controller.give, order))
    question = f"{hero.name} is {peril_of(controller.view, hero)}!"
    ask(controller, question, *_step_clear_or(controller, hero, back), go)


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
