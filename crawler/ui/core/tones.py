"""Colours that are mixed, not named. Only terminals with 256 colours or more are sent them."""

from functools import lru_cache

Rgb = tuple[int, int, int]

EXACT = 1 << 24
"""Added to 0xRRGGBB, to tell it from the number of one of the 256 colours."""
_CUBE = (0, 95, 135, 175, 215, 255)


def rgb(written: str) -> Rgb:
    """From "#rrggbb"."""
    red, green, blue = bytes.fromhex(written[1:7])
    return red, green, blue


def mix(start: Rgb, end: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


@lru_cache(maxsize=2048)
def tone(colour: Rgb, among_256: int | None = None) -> str:
    """A colour for an `Ink`. Where only 256 can be shown it is the one that is given, or else the nearest."""
    return f"#{bytes(colour).hex()}/{_nearest(colour) if among_256 is None else among_256}"


def tone_number(written: str, is_exact: bool) -> int:
    return EXACT + int(written[1:7], 16) if is_exact else int(written[8:])


def nearest_grey(colour: Rgb) -> int:
    """Among 256 colours there are no dark tints, so quiet ones are better shown as grey."""
    brightness = 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]
    return 231 if brightness > 246 else 232 + max(0, min(23, round((brightness - 8) / 10)))


def _nearest(colour: Rgb) -> int:
    red, green, blue = (min(_CUBE, key=lambda level: abs(level - part)) for part in colour)
    grey = nearest_grey(colour)
    level = 255 if grey == 231 else 8 + 10 * (grey - 232)
    if _gap(colour, (level, level, level)) <= _gap(colour, (red, green, blue)):
        return grey
    return 16 + 36 * _CUBE.index(red) + 6 * _CUBE.index(green) + _CUBE.index(blue)


def _gap(one: Rgb, other: Rgb) -> int:
    return sum((a - b) ** 2 for a, b in zip(one, other, strict=True))
