"""Mire: shallows, webs or soft wax, in which every step costs more."""

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square
from crawler.model.ground import Ground


def wading_costs(ground: Ground) -> dict[Square, int]:
    """For `Steps`, to which a price would open a square that is dark or has furniture on it."""
    tiles, walkable = ground.board.tiles, ground.board.walkable
    return {
        square: cost
        for square, cost in ground.mire.items()
        if square in walkable and tiles[square] is not Tile.DARK
    }
