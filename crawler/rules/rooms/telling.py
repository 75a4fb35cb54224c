"""Telling the party what a room's rule has done."""

from crawler.geometry.squares import Square
from crawler.model.events.rooms import RoomStir, RoomStirred
from crawler.model.figure import Figure
from crawler.rules.engine.game import Game


def tell(game: Game, what: RoomStir, at: Square, figure: Figure | None = None) -> None:
    """A monster that no hero sees goes unnamed."""
    is_known = figure and (not figure.is_monster or figure.id in game.secrets.sighted)
    game.emit(RoomStirred(what, at, figure.name if figure and is_known else ""))
