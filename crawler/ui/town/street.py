"""A town's street by night, at any size. The building that is pointed at has its lamps lit."""

from collections.abc import Sequence
from functools import lru_cache

from crawler.ui.core.art.figures import SIDE, stand
from crawler.ui.core.art.outdoors import hills, night_sky
from crawler.ui.core.art.paints import GLOOM
from crawler.ui.core.art.picture import Picture
from crawler.ui.core.rows import Row

_GRID = 24
# Shapes from the back to the front: a paint, then left, top, right and bottom on a square of `_GRID`.
# Those in capitals are too small for a low picture.
_PLANS = {
    "gate": """
        box stone 5 9 19 24; box wall 1 5 7 24; box wall 17 5 23 24; box wall 1 3 3 5; box wall 5 3 7 5;
        box wall 17 3 19 5; box wall 21 3 23 5; BOX stone 9 7 11 9; BOX stone 13 7 15 9; arch void 8 12 16 24;
        box light 3 9 5 12; box light 19 9 21 12; BOX iron 10 13 11 18; BOX iron 13 13 14 18;
        BOX iron 8 16 16 17; BOX stone 1 22 7 24; BOX stone 17 22 23 24""",
    "smith": """
        box stone 16 5 20 14; DISC smoke 17 2 21 4; DISC smoke 20 0 23 2; gable warm 0 7 24 14;
        box wall 2 14 22 24; arch fire 12 16 20 24; BOX light 14 20 18 24; box void 4 17 9 24;
        BOX steel 4 20 9 21; BOX iron 6 21 8 24""",
    "apothecary": """
        gable moss 3 0 19 11; box wall 5 11 17 24; disc brew 9 6 13 9; box brew 7 14 11 18;
        arch timber 12 17 16 24; BOX timber 17 12 22 13; BOX steel 20 13 21 15; disc brew 19 15 22 18""",
    "stable": """
        gable thatch 0 7 18 15; box thatch 9 12 24 15; box timber 1 15 23 24; arch void 4 16 13 24;
        BOX light 8 11 10 13; box light 16 17 20 20; BOX hide 6 20 11 22; BOX hide 10 18 12 20;
        BOX hide 6 22 7 24; BOX hide 10 22 11 24; BOX thatch 15 22 21 24""",
    "tavern": """
        BOX stone 4 1 6 7; gable rose 0 2 22 9; box daub 1 9 21 16; box wall 2 16 20 24;
        BOX timber 1 15 21 16; BOX timber 7 9 8 15; BOX timber 14 9 15 15;
        box light 3 11 6 14; box light 10 11 13 14;
        box light 16 11 19 14; box light 4 18 9 21; arch timber 13 17 18 24; BOX timber 21 14 24 15;
        BOX gold 22 16 24 18""",
    "temple": """
        box slate 2 13 22 16; box wall 3 16 21 24; gable slate 7 0 17 9; box wall 8 9 16 24;
        disc pane 10 10 14 14; arch timber 10 17 14 24; box pane 5 18 7 22; box pane 17 18 19 22""",
    "": "gable dark 3 11 21 17; box dark 5 17 19 24; box lamp 8 19 10 21",
}
_ROLES = {
    "wall": (GLOOM[7], "iron"), "stone": (GLOOM[5], GLOOM[9]), "daub": ("thatch", "plaster"),
    "light": ("lamp", "spark"), "fire": ("rust", "flame"), "brew": ("moss", "potion"),
    "pane": ("slate", "glass"), "smoke": (GLOOM[5], GLOOM[9]), "dark": (GLOOM[4], GLOOM[4]),
}  # fmt: skip
"""The paint of each: as a rule, and when the building is pointed at."""


@lru_cache(maxsize=16)
def street(kinds: tuple[str, ...], pointed: str, plot: int, width: int, height: int) -> list[Row]:
    """The buildings stand in the middle, each on a plot of that width, and cottages fill the rest."""
    picture = Picture(width, height)
    ground = picture.height - 1 - height // 8
    tall = min(ground - height // 4 if height >= 8 else ground, plot * 6 // 5)
    if height >= 8:
        night_sky(picture)
        hills(picture, ground)
    picture.box(0, ground, width, 1, GLOOM[6])
    left, side = (width - plot * len(kinds)) // 2, min(plot, tall * 3 // 2)
    for place in range(-(left // plot) - 1, len(kinds) + left // plot + 1):
        kind = kinds[place] if 0 <= place < len(kinds) else ""
        x, is_lit = left + place * plot + (plot - side) // 2, bool(kind) and kind == pointed
        _build(picture, kind, is_lit, (x, ground - tall, side, tall))
        if is_lit:
            picture.box(x, ground, side, 1, "gold")
    return picture.rows()


def _build(picture: Picture, kind: str, is_lit: bool, plot: tuple[int, int, int, int]) -> None:
    x, y, width, height = plot
    shapes = {"box": picture.box, "gable": picture.gable, "arch": picture.arch, "disc": picture.disc}
    for part in _PLANS[kind].split(";"):
        shape, role, *edges = part.split()
        if shape.isupper() and height < 16:
            continue
        dim, bright = _ROLES.get(role, (role, role))
        left, right = (round(int(edge) * width / _GRID) for edge in edges[::2])
        top, bottom = (round(int(edge) * height / _GRID) for edge in edges[1::2])
        size = max(1, right - left), max(1, bottom - top)
        shapes[shape.lower()](x + left, y + top, *size, bright if is_lit else dim)


@lru_cache(maxsize=4)
def open_road(party: Sequence[tuple[str, str]], width: int, height: int) -> list[Row]:
    """The hills by night, and where there is room the party crossing them: each a kind and a colour."""
    picture = Picture(width, height)
    ground = picture.height - 1 - height // 8
    night_sky(picture)
    hills(picture, ground)
    if ground > SIDE:
        step = SIDE + 2
        for place, (kind, colour) in enumerate(party):
            stand(picture, kind, colour, (width + (len(party) - 2 * place - 2) * step) // 2, ground + 1, 1)
    return picture.rows()
