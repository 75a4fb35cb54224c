"""Pictures of the dungeon: a torchlit wall, and the door in it behind which something listens."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot

from crawler.ui.core.art.paints import GLOOM, RINGS
from crawler.ui.core.art.picture import Picture, scatter, shows_pictures
from crawler.ui.core.rows import Row, text
from crawler.ui.core.style import RULE, Look

_TORCH = (".e.", ".fe", "fyf", "fsf", "iii", ".w.", ".w.")
_TORCH_PAINTS = {"e": "ember", "f": "flame", "y": "gold", "s": "spark", "i": "iron", "w": "timber"}
_COURSES = ("___|____", "_______|")


@lru_cache(maxsize=4)
def side_wall(columns: int, rows: int, look: Look) -> list[Row]:
    """For the left margin of a page. Each cell is its own mirror image, so reversed it is the right one."""
    if not shows_pictures(look):
        return [
            text((_COURSES[y % 2] * columns)[: min(columns, 16)].ljust(columns), RULE) for y in range(rows)
        ]
    picture, scale = Picture(columns, rows), 2 if columns >= 24 else 1
    torch = columns // 2, picture.height // 3
    _lay_bricks(picture, [torch], picture.height * 0.55, 4, 0.7)
    _hang_torch(picture, *torch, scale)
    return picture.rows()


def doorway(picture: Picture, top: int, floor: int, scale: int, is_sounding: bool) -> int:
    """A wall down to the floor, with a door from `top` in its middle. Returns the width of the door."""
    height, middle = floor - top, picture.width // 2
    width = height * 2 // 5 * 2
    torches = [(middle + side * (width // 2 + 6 * scale), top + height // 4) for side in (-1, 1)]
    _lay_bricks(picture, torches, picture.width * 0.42, 3 if height < 20 else 4, 1)
    if is_sounding:
        _ring(picture, middle, top + height // 2, width, top - scale)
    for y in range(floor, picture.height):
        for x in range(picture.width):
            light = 7.5 * (1 - abs(x - middle) / (picture.width / 2)) - (y - floor) * 1.5 / scale
            picture.dots[y][x] = GLOOM[max(0, int(light))]
    _open_door(picture, middle - width // 2, top, width, height, scale)
    for torch in torches:
        _hang_torch(picture, *torch, scale)
    return width


def _lay_bricks(
    picture: Picture, torches: Sequence[tuple[int, int]], reach: float, course: int, strength: float
) -> None:
    """Each is lit as a whole, by the nearest torch."""
    length = 2 * course + 1
    for row, top in enumerate(range(0, picture.height, course)):
        for left in range(-(row % 2) * course, picture.width, length):
            distance = min(hypot(left + course - x, top + course / 2 - y) for x, y in torches)
            light = strength * (7 * max(0, 1 - distance / reach) ** 1.6 + 1.5 * scatter(left, top))
            picture.box(left, top, length, course, GLOOM[int(light / 2.5)])
            picture.box(left, top, length - 1, course - 1, GLOOM[round(light)])


def _hang_torch(picture: Picture, x: int, y: int, scale: int) -> None:
    picture.stamp(_TORCH, x - 3 * scale // 2, y - 3 * scale, _TORCH_PAINTS, scale)


def _ring(picture: Picture, middle: int, level: int, door: int, top: int) -> None:
    """Arcs run out to either side, and fade."""
    first = door / 2 + picture.width / 7
    gap = (picture.width / 2 - first) / (len(RINGS) + 0.2)
    for step, paint in enumerate(RINGS):
        distance, half = first + (step + 0.7) * gap, int((level - top) * (0.62 + 0.14 * step))
        for rise in range(-half, half + 1):
            across = round(distance - rise**2 / half * 0.45)
            thickness = 2 if abs(rise) < half * 0.7 and door > 12 else 1
            picture.box(middle + across, level + rise, thickness, 1, paint)
            picture.box(middle - across - thickness, level + rise, thickness, 1, paint)


def _open_door(picture: Picture, left: int, top: int, width: int, height: int, scale: int) -> None:
    picture.arch(left - scale, top - scale, width + 2 * scale, height + scale, "iron")
    picture.arch(left, top, width, height, "void")
    leaf = width * 2 // 5
    for y in range(top, top + height):
        is_band = (y - top) // scale in (height // scale // 3, height // scale * 4 // 5)
        for x in range(left, left + leaf):
            if picture.dots[y][x] == "void":
                is_seam = (x - left) % (scale + 2) == scale + 1
                picture.dots[y][x] = "boot" if is_band else GLOOM[2] if is_seam else "timber"
    gap, eye = left + (leaf + width) // 2, max(1, width // 9)
    for x in (gap - 2 * eye + eye // 2, gap + (eye + 1) // 2):
        picture.box(x, top + height * 2 // 5, eye, max(1, eye - 1), "eye")
