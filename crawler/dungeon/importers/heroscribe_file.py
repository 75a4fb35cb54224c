"""The XML of HeroScribe, as far as its syntax goes. Its boards are laid out side by side, a square apart."""

import re
from math import floor, isfinite
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from crawler.catalog.errors import quoted, unknown
from crawler.dungeon.importers.sketch import Unfit
from crawler.geometry.squares import Square, rectangle

WIDTH, HEIGHT = 26, 19
MOST_ACROSS, MOST_OBJECTS = 6, 2000
"""Boards in a row or a column, and the objects on them all."""
FACINGS: dict[str, Square] = {"downward": (0, 1), "rightward": (1, 0), "upward": (0, -1), "leftward": (-1, 0)}
_TAGS = {"board", "bridge", "speech", "note", "dark", "object", "kind"}
"""A `kind` is only a heading in the editor's list of objects."""
_MOST_UNREAD = 20
_DECLARATION = re.compile(r"\A(\s*)<\?xml\s[^>]*\?>")
"""Nothing may stand before it, not even an empty line, and text that is already decoded has no need of it."""


class BoardObject(NamedTuple):
    id: str
    at: Square
    facing: Square

    def size(self, upright: Square) -> Square:
        return (upright[1], upright[0]) if self.facing[0] else upright

    def cells(self, upright: Square) -> list[Square]:
        return rectangle(self.at, self.size(upright))


class ScribedQuest(NamedTuple):
    name: str
    speech: str
    notes: list[str]
    boards: list[Square]
    """For each, what is added to its own squares, which count from 1."""
    dark: set[Square]
    bridges: list[Square]
    objects: list[BoardObject]
    unread: list[str]
    """The tags of the elements that the format does not have."""


def parsed(text: str) -> ScribedQuest:
    root = _root(text)
    boards, across = root.findall("board"), max(1, _number(root, "width", 1))
    if not boards:
        raise Unfit("has no board")
    if min(across, len(boards)) > MOST_ACROSS or len(boards) > across * MOST_ACROSS:
        raise Unfit(f"has more than the limit of {MOST_ACROSS} by {MOST_ACROSS} boards")
    if len(root.findall("board/object")) > MOST_OBJECTS:
        raise Unfit(f"has more than the limit of {MOST_OBJECTS} objects")
    speech, notes = (["".join(it.itertext()) for it in root.findall(tag)] for tag in ("speech", "note"))
    corners = [_corner(number % across, number // across) for number in range(len(boards))]
    bridges = [_bridge(bridge) for bridge in root.findall("bridge")]
    unread = sorted({it.tag[:40] for parent in (root, *boards) for it in parent} - _TAGS)[:_MOST_UNREAD]
    quest = ScribedQuest(root.get("name", ""), " ".join(speech), notes, corners, set(), bridges, [], unread)
    for board, (left, top) in zip(boards, corners, strict=True):
        for dark in board.findall("dark"):
            xs, ys = _span(dark, "left", "width", WIDTH), _span(dark, "top", "height", HEIGHT)
            quest.dark.update((left + x, top + y) for x in xs for y in ys)
        quest.objects.extend(_drawn(thing, (left, top)) for thing in board.findall("object"))
    return quest


def _root(text: str) -> Element:
    """The DOCTYPE of these files names a web address, which is never fetched."""
    try:
        root: Element = fromstring(_DECLARATION.sub(r"\1", text))
    except DefusedXmlException:
        raise Unfit("declares XML entities, which are never resolved; write their text out") from None
    except ParseError as error:
        raise Unfit(f"not valid XML: {error}") from None
    if root.tag != "quest":
        raise Unfit(f"is XML, but begins with {quoted(root.tag)}, and so is not a HeroScribe quest")
    return root


def _corner(column: int, row: int) -> Square:
    return column * (WIDTH + 1), row * (HEIGHT + 1)


def _number(element: Element, name: str, default: int | None = None) -> int:
    """Marks are often drawn a little off their squares."""
    what, written = f"{element.tag} {element.get('id', '')[:40]}".strip(), element.get(name)
    if written is None and default is not None:
        return default
    if written is None:
        raise Unfit(f"{what}: '{name}' is missing")
    try:
        number = float(written)
    except ValueError:
        number = float("nan")
    if not isfinite(number) or abs(number) > 999:
        raise Unfit(f"{what}: {name}={quoted(written)} is no number of squares")
    return floor(number + 0.5)


def _span(element: Element, start: str, length: str, most: int) -> range:
    first = _number(element, start)
    return range(max(1, first), min(most + 1, first + _number(element, length, 1)))


def _bridge(element: Element) -> Square:
    """The square between two boards. A horizontal one leads to the right, and a vertical one down."""
    left, top = _corner(_number(element, "column") - 1, _number(element, "row") - 1)
    position = _number(element, "position")
    if element.get("orientation", "").lower() == "horizontal":
        return left + WIDTH + 1, top + position
    return left + position, top + HEIGHT + 1


def _drawn(element: Element, corner: Square) -> BoardObject:
    name, rotation = element.get("id", "").strip()[:60], element.get("rotation", "downward").strip().lower()
    if not name:
        raise Unfit("object: 'id' is missing")
    if rotation not in FACINGS:
        raise Unfit(f"object {name}: {unknown('rotation', rotation, FACINGS)}")
    at = corner[0] + _number(element, "left"), corner[1] + _number(element, "top")
    return BoardObject(name, at, FACINGS[rotation])
