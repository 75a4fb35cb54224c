"""The cards from which levels are dealt: rooms, corridors and their furniture."""

from typing import Literal

from crawler.catalog.cards import Card, Colour, Glyph, Prose, Share


class Furniture(Card, frozen=True):
    mark: Glyph
    """The letter that stands for it in a room card's map."""
    glyph: Glyph
    ascii: Glyph
    colour: Colour = "brown"
    tall: bool = False
    hides: Share = 0
    """The chance that one in a dealt level hides something of use; 0 if it cannot be searched."""


class Shape(Card, frozen=True):
    """A room card or a corridor card."""

    map: str
    text: Prose = ""
    role: Literal["entrance", "objective"] | None = None

    @property
    def rows(self) -> list[str]:
        return self.map.strip("\n").split("\n")
