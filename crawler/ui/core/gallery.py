"""A short listing that fills a large terminal: a picture above it, and more to read below."""

from functools import lru_cache
from typing import TypeVar

from crawler.dungeon.quest import MAX_PARTY
from crawler.ui.core.art.dungeon import doorway
from crawler.ui.core.art.figures import SIDE, portrait, stand
from crawler.ui.core.art.picture import Picture, shows_pictures
from crawler.ui.core.chrome import Sheet, abreast, in_the_middle, page_width
from crawler.ui.core.listing import Listing
from crawler.ui.core.rows import Row, blank, centred, padded, para, rule, text
from crawler.ui.core.style import BAD, FAINT, Look

T = TypeVar("T")

Party = tuple[tuple[str, str], ...]
"""Each is a kind and a colour."""

_TALL, _LEAST_PICTURE, _TALLEST_PICTURE = 30, 10, 28
"""Rows: of the least terminal that is given a picture, and of the picture."""


class Gallery(Listing[T]):
    """Where the table leaves no room for the picture, it is a plain listing."""

    sheet_rows = 7
    """Kept for every sheet, so that no row slides from under the mouse."""

    def picture(self, item: T, width: int, height: int) -> list[Row]:
        return at_the_door(self.miniatures(item), width, height, self.look)

    def miniatures(self, item: T) -> Party:
        """The fallen are pictured only where there is room."""
        names = sorted(self.party(item), key=lambda name: self.has_fallen(item, name))[:MAX_PARTY]
        return tuple((self.miniature(item, name), "") for name in names)

    def sheet(self, item: T, width: int) -> list[Row]:
        """In place of the details."""
        return self.details(item, width)

    def draw(self, width: int, height: int) -> list[Row]:
        inner = page_width(width)
        table = self._table(inner, height) if self.items else []
        spare = min(height - 4 - len(table) - self.sheet_rows, _TALLEST_PICTURE)
        if spare < _LEAST_PICTURE or height < _TALL:
            return super().draw(width, height)
        if self.items:
            item, place = self.items[self.index], f"{self.index + 1} of {len(self.items)}"
            picture = self.picture(item, width, spare)
            words = [*table, (), rule(inner), *(para(self.fault, inner, BAD) or self.sheet(item, inner))]
        else:
            picture, place = at_the_door((), width, spare, self.look), ""
            words = [centred(row, inner) for row in para(self.if_empty, inner, FAINT)]
            words = in_the_middle(words, height - 2 - spare)
        rows = [*padded(picture, spare), *(blank((width - inner) // 2) + row for row in words)]
        moving = [("↑↓", "choose")] if len(self.items) > 1 else []
        hints = [*moving, *self.hints(), ("esc", "back")]
        return Sheet(self.heading(), rows, width, hints, text(place, FAINT)).rows(width, height, self.look)


@lru_cache(maxsize=16)
def at_the_door(party: Party, width: int, height: int, look: Look) -> list[Row]:
    """As many of them as fit, on either side of it."""
    if not shows_pictures(look):
        pawns = [(portrait(kind, colour, look), SIDE) for kind, colour in party[: width // SIDE]]
        return in_the_middle([centred(row, width) for row in abreast(pawns)], height)
    picture = Picture(width, height)
    scale = 2 if height >= 16 and width >= 150 and len(party) <= MAX_PARTY else 1
    floor = picture.height - 1 - height // 8
    door = doorway(picture, max(2 + scale, floor - 20 * scale), floor, scale, is_sounding=False)
    near, step = door // 2 + 3 * scale, SIDE * scale + 1
    shown = party[: (width // 2 - near) // step * 2]
    for place, (kind, colour) in enumerate(shown, -len(shown) // 2):
        left = width // 2 + place * step + (near if place >= 0 else -near)
        stand(picture, kind, colour, left, floor + scale, scale)
    return picture.rows()
