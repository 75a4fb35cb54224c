"""The rooms and corridors of the party's chart, which does not say where one ends and the next begins."""

from crawler.geometry.areas import TooIntricate, find_areas
from crawler.geometry.grid import Board, Tile
from crawler.geometry.layout import Layout
from crawler.geometry.squares import Square, around, beside


def charted_layout(board: Board) -> Layout:
    layout: Layout = board.layout or _guess_layout(board)
    board.layout = layout
    return layout


def lit_areas(board: Board, layout: Layout) -> set[int]:
    """Those that have been explored."""
    return {area.id for area in layout.areas if all(board[sq] is not Tile.DARK for sq in area.squares)}


def _guess_layout(board: Board) -> Layout:
    """A corridor that is seen only in part has ragged edges, which would read as junctions. So an unseen
    square is taken for corridor wherever it completes a block of four. And a door that is seen at a
    slant is charted without the floor before it, which is taken to be there.
    """
    rooms = {square for square, tile in board.tiles.items() if tile is Tile.ROOM}
    corridors = {square for square, tile in board.tiles.items() if tile in (Tile.CORRIDOR, Tile.DARK)}
    for side in (side for door in board.doors for side in beside(door) if side not in board.tiles):
        for floor in (rooms, corridors):
            if not floor.isdisjoint(beside(side)) and side not in rooms:
                floor.add(side)
    edge = list(corridors)
    for square in edge:
        for x, y in around(square):
            corner = {(x, square[1]), (square[0], y)}
            if (
                (x, y) not in board.tiles
                and (x, y) not in corridors
                and (x, y) not in rooms
                and square not in corner
                and corner <= corridors
            ):
                corridors.add((x, y))
                edge += [(x, y), *corner]
    try:
        return Layout(find_areas(rooms, corridors), board.doors)
    except TooIntricate:
        return Layout(find_areas(rooms | corridors, ()), board.doors)


def room_corners(board: Board, square: Square) -> tuple[Square, ...]:
    """The top left and the bottom right of the walls of the room that the square is in, if it is in one."""
    if board.tiles.get(square) is not Tile.ROOM:
        return ()
    known = board.room_corners
    if square not in known:
        floor, edge, tiles, room = {square}, [square], board.tiles, Tile.ROOM
        for x, y in edge:
            for side in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
                if side not in floor and tiles.get(side) is room:
                    floor.add(side)
                    edge.append(side)
        xs, ys = zip(*floor, strict=True)
        known.update(dict.fromkeys(floor, ((min(xs) - 1, min(ys) - 1), (max(xs) + 1, max(ys) + 1))))
    return known[square]
