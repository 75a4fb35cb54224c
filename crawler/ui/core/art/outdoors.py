"""Pictures of the world above: the sky, and the hills."""

from math import sin

from crawler.ui.core.art.paints import GLOOM
from crawler.ui.core.art.picture import Picture, scatter

_DAWN = ("night", "dusk", "mauve", "rose", "flame", "amber")


def night_sky(picture: Picture) -> None:
    for y in range(1, picture.height // 2):
        for x in range(picture.width):
            if (chance := scatter(x, y)) < 0.012:
                picture.dots[y][x] = "steel" if chance < 0.003 else GLOOM[7]
    size = max(5, picture.height // 5)
    left = picture.width - 2 * size
    picture.disc(left, 1, size, size, "linen")
    picture.disc(left - size // 2, 0, size, size, "night")


def grey_day(picture: Picture) -> None:
    picture.box(0, 0, picture.width, picture.height, "slate")
    size = max(4, picture.height // 5)
    picture.disc(picture.width * 3 // 4, 2, size, size, "linen")
    for x in range(2, picture.width, 23):
        y, length = 1 + int(scatter(x, 3) * picture.height / 4), 8 + int(scatter(x, 5) * 9)
        picture.box(x + 2, y, length // 2, 1, "steel")
        picture.box(x, y + 1, length, 1, "steel")


def dawn_sky(picture: Picture, horizon: int) -> None:
    """Bands of colour round a rising sun."""
    middle = picture.width // 2
    for step, paint in enumerate((*_DAWN[1:], "gold", "spark")):
        share = 1 - step / len(_DAWN) * 0.88
        width, height = max(horizon // 2, int(picture.width * 0.55 * share**2.2)), int(horizon * share)
        picture.disc(middle - width, horizon - height, 2 * width, 2 * height, paint)


def hills(picture: Picture, ground: int) -> None:
    """Two ranges, pines on the nearer, and level ground from that line down."""
    for x in range(picture.width):
        along = (x - picture.width / 2) / max(12, ground)
        far = ground * (0.62 + 0.13 * sin(along * 2.3 + 1.6) + 0.05 * sin(along * 6.1))
        near = ground * (0.82 + 0.07 * sin(along * 3.1 + 4) + 0.02 * sin(along * 9))
        picture.box(x, round(far), 1, picture.height, GLOOM[3])
        picture.box(x, round(near), 1, picture.height, GLOOM[1])
    for x in range(0, picture.width, 3):
        if scatter(x, 7) < abs(x / picture.width - 0.5) * 1.3 - 0.15:
            height = int(ground * (0.22 + 0.2 * scatter(x, 9))) + 2
            picture.gable(x - height // 4, ground - height, height // 4 * 2 + 1, height, "pine")
    picture.box(0, ground, picture.width, picture.height, GLOOM[2])
    picture.box(0, ground, picture.width, 1, GLOOM[6])
