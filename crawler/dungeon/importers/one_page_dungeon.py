"""The JSON of One Page Dungeon: rectangles of floor, with a door of one square wherever two meet."""

import re
from math import floor
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from crawler.catalog.validation_messages import explain
from crawler.dungeon.importers.report import Report
from crawler.dungeon.importers.sketch import (
    CORRIDOR,
    DOOR_GLYPHS,
    ROOM,
    Room,
    Sketch,
    Thing,
    Unfit,
    door_in_words,
)
from crawler.dungeon.importers.stand_ins import StandIn, StandIns
from crawler.geometry.grid import MAX_SIDE
from crawler.geometry.squares import Square, around, beside, rectangle

MOST_RECTS, MOST_SQUARES = 2000, 2 * MAX_SIDE * MAX_SIDE

Coordinate = Annotated[float, Meta(ge=-100_000, le=100_000)]
Length = Annotated[int, Meta(ge=1, le=MAX_SIDE - 2)]


class _Point(Struct):
    x: Coordinate
    y: Coordinate

    @property
    def square(self) -> Square:
        return floor(self.x), floor(self.y)


class _Rect(_Point):
    w: Length
    h: Length
    rotunda: bool = False

    @property
    def squares(self) -> list[Square]:
        return rectangle(self.square, (self.w, self.h))


class _Door(_Point):
    type: int = 1


class _Note(Struct):
    text: str
    pos: _Point
    ref: str | int = ""


class _Dungeon(Struct):
    rects: Annotated[list[_Rect], Meta(min_length=1, max_length=MOST_RECTS)]
    title: str = ""
    story: str = ""
    doors: Annotated[list[_Door], Meta(max_length=MOST_RECTS)] = []
    notes: Annotated[list[_Note], Meta(max_length=MOST_RECTS)] = []
    columns: Annotated[list[_Point], Meta(max_length=MOST_RECTS)] = []
    water: list[_Point] = []


def sketch_of_one_page(text: str, table: StandIns, report: Report) -> Sketch:
    dungeon = _parsed(text)
    if sum(rect.w * rect.h for rect in dungeon.rects) > MOST_SQUARES:
        raise Unfit(f"its rects have more than the limit of {MOST_SQUARES} squares")
    _move_to_the_corner(dungeon)
    sketch = Sketch(dungeon.title, dungeon.story, report)
    for rect in sorted(dungeon.rects, key=_is_room):
        sketch.tiles |= dict.fromkeys(rect.squares, ROOM if _is_room(rect) else CORRIDOR)
        if rect.rotunda:
            report.stand_in("a round room", "a square one")
    _hang_doors(sketch, dungeon.doors, table)
    _raise_columns(sketch, dungeon, table)
    water = {point.square for point in dungeon.water}
    for rect in filter(_is_room, dungeon.rects):
        if 2 * len(water.intersection(rect.squares)) > rect.w * rect.h:
            sketch.rooms.append(Room(rect.square, "", is_flooded=True))
            report.stand_in("a room that is mostly water", "a mire")
    if not water.isdisjoint(sketch.tiles):
        report.stand_in("other water", "dry floor")
    for number, note in enumerate(dungeon.notes, 1):
        sketch.rooms.append(Room(note.pos.square, f"Room {note.ref or number}", note.text))
    if dungeon.notes:
        report.say(
            f"Only prose: its {len(dungeon.notes)} notes describe their rooms, and no rule follows from them."
        )
    return sketch


def _parsed(text: str) -> _Dungeon:
    try:
        data = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Unfit(f"not valid JSON: {_by_line(error, text)}") from None
    if not isinstance(data, dict) or "rects" not in data:
        raise Unfit("is JSON, but has no 'rects', and so is not from One Page Dungeon")
    try:
        return msgspec.convert(data, _Dungeon, strict=False)
    except msgspec.ValidationError as error:
        path, cause = explain(error, data, _Dungeon)
        raise Unfit(f"{path.lstrip('.')}: {cause}") from None


def _by_line(error: Exception, text: str) -> str:
    """The library names a byte, which nobody can find in an editor."""
    cause = str(error).removeprefix("JSON is malformed: ")
    if not (placed := re.fullmatch(r"(.*) \(byte (\d+)\)", cause)):
        return cause
    data, at = text.encode(), int(placed[2])
    line = data.count(b"\n", 0, at) + 1
    cause = "JSON allows no comments" if data.startswith((b"//", b"/*"), at) else placed[1]
    return f"{cause}: line {line}"


def _is_room(rect: _Rect) -> bool:
    return min(rect.w, rect.h) > 1


def _move_to_the_corner(dungeon: _Dungeon) -> None:
    """The entrance, which is the door at 0,0, comes first among the doors."""
    dungeon.doors.sort(key=lambda door: door.square != (0, 0))
    left, top = (min(rect.square[axis] for rect in dungeon.rects) - 1 for axis in (0, 1))
    notes = (note.pos for note in dungeon.notes)
    for point in (*dungeon.rects, *dungeon.doors, *dungeon.columns, *dungeon.water, *notes):
        point.x, point.y = point.x - left, point.y - top


def _hang_doors(sketch: Sketch, doors: list[_Door], table: StandIns) -> None:
    tiles, report = sketch.tiles, sketch.report
    for door in (door for door in doors if door.square in tiles):
        at, stand_in = door.square, table.one_page_dungeon.get(f"door-{door.type}")
        if not stand_in:
            stand_in = StandIn(door="closed", names=(f"a door of the unknown type {door.type}",))
        floors = [tiles[side] for side in beside(at) if side in tiles]
        called = next(iter(stand_in.names), "")
        if len(floors) < 2 or not stand_in.door:
            if floors == [ROOM]:
                tiles[at] = ROOM
            if sketch.entrance:
                report.stand_in(called or "a door to the outside", "a dead end")
            sketch.entrance = sketch.entrance or at
        elif stand_in.door != "archway" or ROOM in floors:
            tiles[at] = DOOR_GLYPHS[stand_in.door]
            if stand_in.door == "locked":
                sketch.locked.append(at)
            if stand_in.trap:
                sketch.traps.append(Thing(stand_in.trap, at))
            if called:
                report.stand_in(called, door_in_words(stand_in.door))


def _raise_columns(sketch: Sketch, dungeon: _Dungeon, table: StandIns) -> None:
    """Theirs stand where four squares meet, and ours fill one. Side by side, they would make a wall."""
    stand_in, taken = table.one_page_dungeon.get("column"), set[Square]()
    for x, y in (column.square for column in dungeon.columns):
        corners = [
            at for at in ((x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)) if sketch.tiles.get(at) == ROOM
        ]
        at = min(
            corners, key=lambda square: sum(near in sketch.tiles for near in around(square)), default=None
        )
        is_in_the_way = at and any(sketch.tiles.get(side, ROOM) != ROOM for side in beside(at))
        if at and stand_in and stand_in.furniture and at not in taken and not is_in_the_way:
            taken.update((at, *around(at)))
            sketch.furniture.append(Thing(stand_in.furniture, at, "a column"))
        else:
            sketch.report.add("Left out", "a column that has no room")
