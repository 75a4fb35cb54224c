"""Magma and lit kegs: who stands where the round's end will harm them, and asking before it does."""

from functools import partial

from crawler.model.commands import Command, EndRound, EndTurn
from crawler.model.figure import Figure
from crawler.narration.phrases import listed
from crawler.orders.escape import flee_magma
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import ask
from crawler.ui.core.keys import key_for
from crawler.ui.core.menu import Choice
from crawler.view.perils import imperilled, peril_of


def end_round(controller: BoardController) -> None:
    _ask_first(controller, imperilled(controller.view), EndRound(), "End the round anyway")


def end_turn(controller: BoardController) -> None:
    hero = controller.hero
    caught = [hero] if hero.movement_left and peril_of(controller.view, hero) else []
    _ask_first(controller, caught, EndTurn(hero.id), "Stay there anyway")


def flee(controller: BoardController) -> None:
    """A round of running from magma. It is not ended on anybody who is still in peril."""

    def complain(stuck: list[Figure]) -> None:
        advice = "move by hand" if stuck[0].movement_left else f"{key_for('wait')} ends the round"
        controller.complaint = f"No safe way out for {listed([hero.name for hero in stuck])}: {advice}."

    controller.give(flee_magma(controller.view, if_stuck=complain))


def _ask_first(controller: BoardController, caught: list[Figure], command: Command, label: str) -> None:
    if not caught:
        controller.give([command])
        return
    hero = caught[0]
    instead = f"Move {hero.name}" if hero.movement_left else "Not yet"
    back = Choice("", instead, partial(controller.choose_hero, hero), squares=[it.at for it in caught])
    go = Choice("y", label, partial(controller.give, [command]))
    ask(controller, f"{hero.name} is {peril_of(controller.view, hero)}!", back, go)
