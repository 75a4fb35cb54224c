"""The whole truth of a level, for when the run is over."""

from typing import NamedTuple

from msgspec.structs import replace

from crawler.catalog.catalog import Catalog
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square
from crawler.model.run import Run
from crawler.view.view import View, view_of


class RevealedLevel(NamedTuple):
    view: View
    """With every square and every monster. Secret doors are closed ones."""
    lairs: list[Square]
    """Where monsters wait that have not been drawn."""
    secret_doors: list[Square]


def unveil(run: Run, catalog: Catalog) -> RevealedLevel:
    secrets = replace(run.secrets, chart=run.scene.ground, sighted=set(run.scene.figures))
    view = view_of(replace(run, secrets=secrets), catalog)
    board = view.scene.ground.board
    for area in secrets.areas:
        for square in area.squares:
            if board[square] is Tile.DARK:
                board.set_tile(square, Tile.ROOM if area.kind == "room" else Tile.CORRIDOR)
    secret_doors = sorted(door for door in board.doors if board[door] is Tile.SECRET)
    for door in secret_doors:
        board.set_tile(door, Tile.CLOSED)
    return RevealedLevel(view, [marker.at for marker in secrets.markers.values()], secret_doors)
