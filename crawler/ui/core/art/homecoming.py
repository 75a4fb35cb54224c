"""The party as the run leaves it: at sunrise, on a grey day, or in graves before the door."""

from functools import lru_cache

from crawler.ui.core.art.dungeon import doorway
from crawler.ui.core.art.figures import SIDE, portrait, stand
from crawler.ui.core.art.outdoors import dawn_sky, grey_day, hills
from crawler.ui.core.art.picture import Picture, shows_pictures
from crawler.ui.core.chrome import abreast
from crawler.ui.core.rows import Row, centred
from crawler.ui.core.style import Look

LEAST_ROWS = 7


@lru_cache(maxsize=2)
def ending_picture(
    outcome: str, party: tuple[tuple[str, str], ...], width: int, height: int, look: Look
) -> list[Row]:
    """Each of the party is a kind and a colour."""
    if height < LEAST_ROWS:
        return []
    if not shows_pictures(look):
        pawns = [(portrait(kind, colour, look), SIDE) for kind, colour in party[: width // SIDE]]
        return [centred(row, width) for row in abreast(pawns)]
    picture, scale = Picture(width, height), 2 if height >= 18 and width >= 150 else 1
    ground, gap = picture.height - 1 - height // 6, 0
    if outcome == "lost":
        gap = doorway(picture, scale + height // 5, ground, scale, is_sounding=False) // 2 + 7 * scale
    else:
        if outcome == "won":
            dawn_sky(picture, ground * 7 // 10)
        else:
            grey_day(picture)
        hills(picture, ground)
        gap = 4 * scale if len(party) % 2 == 0 else 0
    step = (SIDE + 2) * scale
    left = (width - len(party) * step) // 2 + scale
    if outcome == "lost":
        left = width // 2 - len(party) // 2 * step + scale
    for place, (kind, colour) in enumerate(party):
        aside = -gap if place < len(party) // 2 else gap
        stand(picture, kind, colour, left + place * step + aside, ground + 1, scale)
    return picture.rows()
