"""A cursor on the map, for looking at things and for travelling to them."""

from functools import partial

from crawler.geometry.squares import Square, beside, distance, toward
from crawler.model.features import Trail
from crawler.narration.places import square_lines
from crawler.orders.explore import finds, frontiers
from crawler.orders.travel import route_toward, travel, way_to
from crawler.ui.board.actions.traps import blocked
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.mode import Hints, Mode
from crawler.ui.board.render.glyphs import Glyph
from crawler.ui.board.render.map import Overlay
from crawler.ui.board.render.panels import figure_rows, if_room, noise_rows, note_rows
from crawler.ui.core.keys import DIRECTIONS, Press, key_for, turn_of
from crawler.ui.core.rows import Row
from crawler.ui.core.style import Ink
from crawler.view.noise_preview import NoisePreview, earshot


class Pointing(Mode):
    """Arrows move the cursor; tab jumps it from one of some places to the next."""

    def __init__(self, controller: BoardController, places: list[Square]) -> None:
        super().__init__(controller)
        self._places = list(dict.fromkeys(places)) or [controller.hero.at]
        self._index = 0
        self.cursor = self._places[0]

    def press(self, press: Press) -> None:
        board = self.view.scene.ground.board
        if press.action in DIRECTIONS:
            x, y = toward(self.cursor, DIRECTIONS[press.action])
            self.cursor = max(0, min(x, board.width - 1)), max(0, min(y, board.height - 1))
        elif turn := turn_of(press) or press.action in ("look", "travel"):
            self._index = (self._index + turn) % len(self._places)
            self.cursor = self._places[self._index]
        elif press.action == "confirm":
            self.confirm()
        elif press.action == "back":
            self.controller.rest()

    def confirm(self) -> None:
        if self._path():
            self.controller.give(
                travel(self.view, self.controller.hero, self.cursor, self.controller.pace.careful),
                stoppable=not self.view.scene.fighting,
                idle=partial(blocked, self.controller),
            )
        else:
            self.controller.complaint = f"{self.controller.hero.name} can get no nearer to that."

    def hints(self) -> Hints:
        return [
            ("arrows", "move"),
            (key_for("next"), "next"),
            *[(key_for("confirm"), "go there")] * bool(self._path()),
            (key_for("back"), "back"),
        ]

    def overlay(self) -> Overlay:
        return Overlay(picked={self.cursor: "white"}, focus=self.cursor)

    def panel(self, width: int, height: int) -> list[Row]:
        if not (figure := self.view.scene.figure_at(self.cursor)):
            return note_rows(square_lines(self.view, self.cursor), width)
        card = self.view.catalog.monsters.get(figure.kind)
        is_bare = self.cursor not in self.view.scene.ground.features
        under = [] if is_bare else note_rows(square_lines(self.view, self.cursor)[1:], width)
        rows = figure_rows(self.view, figure, width, height - len(under)) + under
        flavour = note_rows([card.text], width, Ink("story")) if card else []
        return if_room(rows, height, flavour)

    def _path(self) -> list[Square]:
        if self.view.scene.fighting:
            return list(route_toward(self.view, self.controller.hero, [self.cursor]).path)
        return way_to(self.view, self.controller.hero, self.cursor)


class Looking(Pointing):
    """On open floor, it also previews a noise made there."""

    def __init__(self, controller: BoardController, first: Square | None = None) -> None:
        scene, at = controller.view.scene, controller.hero.at
        monsters = sorted((monster.at for monster in scene.monsters), key=lambda square: distance(square, at))
        things = sorted(
            {*finds(controller.view), *scene.ground.board.doors}, key=lambda sq: (distance(sq, at), sq)
        )
        super().__init__(
            controller, [*filter(None, [first]), *monsters, at, *(hero.at for hero in scene.heroes), *things]
        )

    def overlay(self) -> Overlay:
        overlay = super().overlay()
        if heard := self._heard():
            overlay.mark_noise(self.view, heard)
        return overlay

    def panel(self, width: int, height: int) -> list[Row]:
        rows, heard = super().panel(width, height), self._heard()
        return rows + (noise_rows(heard, self.cursor, width, "Noise here") if heard else [])

    def _heard(self) -> NoisePreview | None:
        return earshot(self.view, self.cursor) if self.view.scene.is_free(self.cursor) else None


class Travelling(Pointing):
    """The first place offered is where a warm trail leads, if one does."""

    def __init__(self, controller: BoardController) -> None:
        scene = controller.view.scene
        places: list[Square] = []
        for square in () if scene.fighting else frontiers(controller.view, controller.hero):
            if all(distance(square, place) > 1 for place in places):
                places.append(square)
        places.sort(key=lambda place: not any(scene.ground.find(sq, Trail) for sq in (place, *beside(place))))
        super().__init__(
            controller, [controller.hero.at] if scene.fighting else [*places, *sorted(finds(controller.view))]
        )

    def overlay(self) -> Overlay:
        overlay = super().overlay()
        overlay.marks = {square: Glyph("• ", "white") for square in self._path() if square != self.cursor}
        return overlay

    def panel(self, width: int, height: int) -> list[Row]:
        rows = super().panel(width, height)
        if self.view.scene.fighting and route_toward(self.view, self.controller.hero, [self.cursor]).provoked:
            rows += note_rows(["That gives a free blow!"], width, Ink("red"))
        return rows
