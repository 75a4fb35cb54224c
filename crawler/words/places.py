"""What is known of a square, in words."""

from typing import assert_never

from crawler.board.grid import Tile
from crawler.board.squares import Square
from crawler.model.features import Feature, Furnishing, Lock, Overheard, Pile, Stairs, Swung
from crawler.view.view import View
from crawler.words.phrases import capital, listed

_TILES = {
    Tile.ROCK: "A wall",
    Tile.ROOM: "Room floor",
    Tile.CORRIDOR: "Corridor floor",
    Tile.CLOSED: "A closed door",
    Tile.OPEN: "An open door",
    Tile.DARK: "An unexplored passage",
}


def square_lines(view: View, square: Square) -> list[str]:
    ground = view.scene.ground
    if square not in ground.board.tiles:
        return ["Unseen"]
    return [_TILES[ground.board[square]], *(feature_line(view, f) for f in ground.features.get(square, ()))]


def feature_line(view: View, feature: Feature) -> str:
    match feature:
        case Furnishing(kind, tall):
            return capital(view.catalog.furniture[kind].name) + (", which blocks sight" if tall else "")
        case Lock():
            return "Locked"
        case Swung():
            return "Opened this round"
        case Overheard(occupied=None):
            return "Listened at: no telling"
        case Overheard(occupied, dead_end):
            place = "a dead end" if dead_end else "a way through"
            return f"Heard: {'monsters' if occupied else 'nobody'}, {place}"
        case Stairs(way):
            return "The way out" if way == "up" else "Stairs down"
        case Pile(items, body):
            things = listed([item.name for item in items])
            return f"{body}'s body" + f", with {things}" * bool(items) if body else capital(things)
        case _:
            assert_never(feature)
