"""Magma and lit kegs: who stands where the round's end will harm them, and asking before it does."""

from functools import partial

from crawler.model.commands import Command, EndRound, EndTurn
from crawler.model.figure import Figure
from crawler.narration.phrases import listed
from crawler.orders.escape import run_from_magma
from crawler.orders.travel import Order
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.core.keys import key_for
from crawler.ui.core.menu import Choice
from crawler.view.legal import allows
from crawler.view.perils import imperilled, peril_of
from crawler.view.view import View


def end_round(controller: BoardController) -> None:
    _ask_first(controller, imperilled(controller.view), EndRound(), "End the round anyway")


def end_turn(controller: BoardController) -> None:
    caught = (
        [controller.hero]
        if controller.hero.movement_left and peril_of(controller.view, controller.hero)
        else []
    )
    _ask_first(controller, caught, EndTurn(controller.hero.id), "Stay there anyway")


def left_behind(view: View, hero: Figure) -> str | None:
    """Rule 3.1: a warning, if this hero's next order would end the turn of a friend who is in peril."""
    friend = view.scene.figures.get(view.scene.active or "")
    if friend and friend is not hero and friend.movement_left and (peril := peril_of(view, friend)):
        return f"leaves {friend.name} {peril}!"
    return None


def flee(controller: BoardController) -> Order:
    """A round of running from magma. It is not ended on anybody who is still in peril."""
    view, number = controller.view, controller.view.scene.round
    yield from run_from_magma(view)
    if stuck := imperilled(view):
        advice = "move by hand" if stuck[0].movement_left else f"{key_for('wait')} ends the round"
        controller.complaint = f"No safe way out for {listed([hero.name for hero in stuck])}: {advice}."
    elif view.scene.round == number and allows(view, EndRound()):
        yield EndRound()


def _ask_first(controller: BoardController, caught: list[Figure], command: Command, label: str) -> None:
    if not caught:
        controller.give([command])
        return
    hero = caught[0]
    back = Choice(
        "", f"Move {hero.name}" if hero.movement_left else "Not yet", partial(controller.point_at, hero)
    )
    controller.mode = Choosing(
        controller,
        f"{hero.name} is {peril_of(controller.view, hero)}!",
        [back, Choice("y", label, partial(controller.give, [command]))],
        {back.label: [hero.at for hero in caught]},
    )
