"""Magma and lit kegs: who stands where the round's end will harm them, and asking before it does."""

from collections.abc import Iterable
from functools import partial

from crawler.model.commands import Command, EndRound, EndTurn
from crawler.model.figure import Figure
from crawler.orders.escape import run_from_magma
from crawler.orders.travel import Order
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.dangers import peril_of
from crawler.ui.board.desk import Desk
from crawler.ui.menu import Choice
from crawler.view.legal import allows
from crawler.words.phrases import listed


def end_round(desk: Desk) -> None:
    _ask_first(desk, desk.view.scene.heroes, EndRound(), "End the round anyway")


def end_turn(desk: Desk) -> None:
    _ask_first(desk, [desk.hero], EndTurn(desk.hero.id), "Stay there anyway")


def flee(desk: Desk) -> Order:
    """A round of running from magma. It is not ended on anybody who might yet be saved."""
    view, number = desk.view, desk.view.scene.round
    yield from run_from_magma(view)
    if stuck := _savable(desk, view.scene.heroes):
        desk.complaint = f"No safe way out for {listed([hero.name for hero in stuck])}: move by hand."
    elif view.scene.round == number and allows(view, EndRound()):
        yield EndRound()


def _savable(desk: Desk, heroes: Iterable[Figure]) -> list[Figure]:
    return [hero for hero in heroes if hero.movement_left and peril_of(desk.view, hero)]


def _ask_first(desk: Desk, heroes: Iterable[Figure], command: Command, label: str) -> None:
    if not (caught := _savable(desk, heroes)):
        desk.give([command])
        return
    hero = caught[0]
    back = Choice("", f"Move {hero.name}", partial(desk.point_at, hero))
    desk.mode = Choosing(
        desk,
        f"{hero.name} is {peril_of(desk.view, hero)}!",
        [back, Choice("y", label, partial(desk.give, [command]))],
        {back.label: [hero.at for hero in caught]},
    )
