"""Which squares are shown, and how large."""

from collections.abc import Collection, Sequence
from math import ceil

from crawler.geometry.squares import Square, distance
from crawler.ui.board.render.map.viewport import SMALL, ZOOMS, Viewport, Zoom

_LEAST_VIEW, _AMPLE_VIEW = (14, 10), (26, 18)
"""In squares. Left to itself the camera never shows less than the first, nor needs more than the second."""
_LAMP_SLACK = 3


class Camera:
    """It moves in jumps near the edge: keeping it centred would redraw the whole map at every step."""

    def __init__(self, zoom: Zoom | None = None) -> None:
        self.chosen = zoom
        """By the player. None leaves it to the room."""
        self.shows_level = False
        self.is_held = False
        """It stays where it is, for as long as the zoom and the room on the screen do."""
        self.viewport: Viewport | None = None
        """As last drawn."""
        self.origin = 0, 1
        """The column and row of the screen at which the map was last drawn."""
        self.lamp: Square | None = None
        """Where the light is brightest. It too follows in jumps."""
        self._fitted: Zoom | None = None
        self._fitted_to: object = None

    @property
    def zoom(self) -> Zoom:
        return self.chosen or self._fitted or SMALL

    def square_at(self, column: int, row: int) -> Square | None:
        """Of a cell of the screen."""
        return self.viewport and self.viewport.square_at(column - self.origin[0], row - self.origin[1])

    def heed(self, action: str) -> bool:
        """False if it is not one of the camera's keys. Going back leaves the whole level, too."""
        if action in ("zoom-in", "zoom-out"):
            self.zoom_by(1 if action == "zoom-in" else -1)
        elif action == "level" or (action == "back" and self.shows_level):
            self.shows_level = not self.shows_level
        else:
            return False
        return True

    def zoom_by(self, steps: int) -> None:
        """Beyond the smallest is the whole level. Back at the room's own zoom, it follows rooms again."""
        index = ZOOMS.index(self.zoom) + steps
        if self.shows_level:
            self.shows_level = steps < 0
        elif index < 0:
            self.shows_level = True
        else:
            zoom = ZOOMS[min(index, len(ZOOMS) - 1)]
            self.chosen = None if zoom == self._fitted else zoom

    def next_zoom(self) -> None:
        """Round and round."""
        self.zoom_by(1 - len(ZOOMS) if self.zoom == ZOOMS[-1] else 1)

    def fit(self, room: Sequence[Square], columns: int, rows: int, fight: bool = False) -> None:
        """Take the largest zoom that holds these squares. With none, or during a fight, it only zooms out."""
        is_settled = self._fitted_to == (columns, rows, fight) and (fight or not room)
        spans = [max(axis) - min(axis) + 3 for axis in zip(*room, strict=True)] or [0, 0]
        across, down = (
            max(least, min(span, ample))
            for least, span, ample in zip(_LEAST_VIEW, spans, _AMPLE_VIEW, strict=True)
        )
        zoom = max(
            (it for it in ZOOMS if it.columns * across <= columns and it.rows * down <= rows), default=SMALL
        )
        self._fitted = min(zoom, self._fitted) if is_settled and self._fitted else zoom
        self._fitted_to = columns, rows, fight

    def carry_lamp(self, to: Square) -> None:
        if self.lamp is None or distance(self.lamp, to) > _LAMP_SLACK:
            self.lamp = to

    def follow(
        self, focus: Square, others: Sequence[Square], columns: int, rows: int, room: Sequence[Square] = ()
    ) -> Viewport:
        """The focus is always in view; the others too if they fit, and then the room."""
        zoom, last = self.zoom, self.viewport
        width, height = columns // zoom.columns, rows // zoom.rows
        if self.is_held and last and last == Viewport(last.corner, width, height, zoom):
            return last
        left, top = last.corner if last and last.zoom == zoom else (None, None)
        wishes = [(focus, *others, *room), (focus, *others), (focus,)]
        left = _scrolled(left, width, [[x for x, _ in wish] for wish in wishes])
        top = _scrolled(top, height, [[y for _, y in wish] for wish in wishes])
        self.viewport = Viewport((left, top), width, height, zoom)
        return self.viewport

    def survey(self, squares: Collection[Square], columns: int, rows: int) -> Viewport:
        """All of these, in miniature if need be."""
        xs, ys = zip(*squares, strict=True)
        across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
        if fitting := [it for it in ZOOMS if it.columns * across <= columns and it.rows * down <= rows]:
            zoom = min(fitting[-1], self.zoom)
            width, height = columns // zoom.columns, rows // zoom.rows
        else:
            zoom = Zoom(1, 1, max(ceil(across / columns), ceil(down / (2 * rows))))
            width, height = columns * zoom.fold, rows * 2 * zoom.fold
        corner = min(xs) - (width - across) // 2, min(ys) - (height - down) // 2
        self.viewport = Viewport(corner, width, height, zoom)
        return self.viewport


def _scrolled(start: int | None, length: int, wishes: list[list[int]]) -> int:
    """Along one axis: where the view starts, so as to hold the first of the wishes that fits.

    If the figures do not all fit, it runs no more than a square past the last of them.
    """
    wish = next(wish for wish in wishes if max(wish) - min(wish) < max(1, length - 2))
    low, high = min(wish), max(wish)
    margin = min(length // 4, 6) if low == high else 1
    centred, low, high = (low + high + 1 - length) // 2, low - margin, high + margin
    if wish is wishes[-1]:
        first, last = min(wishes[1]) - 1, max(wishes[1]) + 1
        centred, low, high = max(first, min(centred, last + 1 - length)), max(low, first), min(high, last)
    return start if start is not None and start <= low and high < start + length else centred
