"""A short listing that fills a large terminal: a picture above it, and more to read below."""

from functools import lru_cache
from typing import TypeVar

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

_LEAST_PICTURE, _TALLEST_PICTURE = 10, 28


class Gallery(Listing[T]):
    """Where the table leaves no room for the picture, it is a plain listing."""

    sheet_rows = 0
    """Kept for every sheet, so that no row slides from under the mouse."""

    def picture(self, item: T, width: int, height: int) -> list[Row]:
        raise NotImplementedError

    def sheet(self, item: T, width: int) -> list[Row]:
        """In place of the details."""
        return self.details(item, width)

    def draw(self, width: int, height: int) -> list[Row]:
        inner, item = page_width(width), self.items[self.index]
        table = self._table(inner, height)
        spare = min(height - 4 - len(table) - self.sheet_rows, _TALLEST_PICTURE)
        if spare < _LEAST_PICTURE:
            return super().draw(width, height)
        sheet = para(self.fault, inner, BAD) or self.sheet(item, inner)
        words = [blank((width - inner) // 2) + row for row in (*table, (), rule(inner), *sheet)]
        rows = [*padded(self.picture(item, width, spare), spare), *words]
        hints = [("↑↓", "choose"), *self.hints(), ("esc", "back")]
        place = text(f"{self.index + 1} of {len(self.items)}", FAINT)
        return Sheet(self.heading(), rows, width, hints, place).rows(width, height, self.look)


@lru_cache(maxsize=16)
def at_the_door(party: Party, width: int, height: int, look: Look) -> list[Row]:
    """As many of them as fit, on either side of it."""
    if not shows_pictures(look):
        pawns = [(portrait(kind, colour, look), SIDE) for kind, colour in party[: width // SIDE]]
        return in_the_middle([centred(row, width) for row in abreast(pawns)], height)
    picture = Picture(width, height)
    scale = 2 if height >= 16 and width >= 150 and len(party) <= 4 else 1
    floor = picture.height - 1 - height // 8
    door = doorway(picture, max(2 + scale, floor - 20 * scale), floor, scale, is_sounding=False)
    near, step = door // 2 + 3 * scale, SIDE * scale + 1
    shown = party[: (width // 2 - near) // step * 2]
    for place, (kind, colour) in enumerate(shown, -len(shown) // 2):
        left = width // 2 + place * step + (near if place >= 0 else -near)
        stand(picture, kind, colour, left, floor + scale, scale)
    return picture.rows()
