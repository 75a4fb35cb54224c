"""A cursor on the map, for looking at things and for travelling to them."""

from functools import partial

from crawler.geometry.squares import Square, beside, distance, toward
from crawler.model.features import Reliquary, Trail
from crawler.narration.places import square_lines
from crawler.orders.explore import finds, frontiers
from crawler.orders.travel import route_toward, travel, way_to
from crawler.ui.board.actions import relics
from crawler.ui.board.controller import BoardController
from crawler.ui.board.describe.figures import card_of
from crawler.ui.board.describe.lines import Note, Panel, SmallPrint, noise_line
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.describe.paths import path_marks
from crawler.ui.board.describe.upshots import danger_changes
from crawler.ui.board.mode import Hints, Mode
from crawler.ui.board.modes.door import arrive_at
from crawler.ui.board.modes.traps import blocked
from crawler.ui.core.keys import DIRECTIONS, Press, turn_of
from crawler.view.forecast import Forecast, after_moving, foresee
from crawler.view.noise_preview import earshot


class Pointing(Mode):
    """Arrows move the cursor; tab jumps it from one of some places to the next."""

    def __init__(self, controller: BoardController, places: list[Square]) -> None:
        self.controller, self.view = controller, controller.view
        self._places = list(dict.fromkeys(places)) or [controller.hero.at]
        self._index = 0
        self.cursor = self._places[0]

    def press(self, press: Press) -> None:
        if press.action in DIRECTIONS:
            self.point_at(toward(self.cursor, DIRECTIONS[press.action]))
        elif turn := 1 if press.action in ("look", "travel") else turn_of(press):
            self._index = (self._index + turn) % len(self._places)
            self.cursor = self._places[self._index]
        elif press.action == "confirm":
            self.confirm()
        elif press.action == "back":
            self.controller.rest()

    def point_at(self, square: Square) -> bool:
        board = self.view.scene.ground.board
        self.cursor = max(0, min(square[0], board.width - 1)), max(0, min(square[1], board.height - 1))
        return True

    def confirm(self) -> None:
        controller, view = self.controller, self.view
        if view.scene.ground.find(self.cursor, Reliquary) and not view.scene.fighting:
            controller.rest()
            relics.visit(controller, self.cursor)
        elif self._path():
            order = travel(view, controller.hero, self.cursor, controller.pace.careful)
            stuck, arrived = partial(blocked, controller), partial(arrive_at, controller, self.cursor)
            controller.give(order, stoppable=not view.scene.fighting, idle=stuck, then=arrived)
        else:
            controller.complaint = f"{controller.hero.name} can get no nearer to that."

    def hints(self) -> Hints:
        going = [("confirm", "go there")] if self._path() else []
        return [("arrows", "move"), ("next", "next"), *going, ("back", "back")]

    def forecast(self) -> Forecast | None:
        """With the hero as near to the cursor as they would get."""
        view = self.view
        if not view.scene.monsters or not (path := self._path()):
            return None
        return foresee(after_moving(view.scene, self.controller.hero, path), view.rules)

    def standing_there(self) -> Panel:
        """What going there would change."""
        if not (ahead := self.forecast()):
            return []
        lines = danger_changes(self.view, ahead, self.controller.hero if self.provokes() else None)
        return [Note("That gives a free blow!", "bad"), *lines] if self.provokes() else lines

    def overlay(self) -> Overlay:
        return Overlay(picked={self.cursor: "white"}, focus=self.cursor)

    def panel(self) -> Panel:
        notes = [Note(line) for line in square_lines(self.view, self.cursor)]
        if not (figure := self.view.scene.figure_at(self.cursor)):
            return [*notes]
        lines: Panel = [card_of(self.view, figure)]
        if self.cursor in self.view.scene.ground.features:
            lines += notes[1:]
        if card := self.view.catalog.monsters.get(figure.kind):
            lines.append(SmallPrint([[card.text]], "story"))
        return lines

    def provokes(self) -> bool:
        """Whether going to the cursor gives a monster a free blow."""
        view, hero = self.view, self.controller.hero
        return view.scene.fighting and bool(route_toward(view, hero, [self.cursor]).provoked)

    def _path(self) -> list[Square]:
        if self.view.scene.fighting:
            return list(route_toward(self.view, self.controller.hero, [self.cursor]).path)
        return way_to(self.view, self.controller.hero, self.cursor)


class Looking(Pointing):
    """On open floor, it also previews a noise made there."""

    def __init__(self, controller: BoardController, first: Square | None = None) -> None:
        scene, at = controller.view.scene, controller.hero.at
        monsters = sorted((monster.at for monster in scene.monsters), key=lambda square: distance(square, at))
        known = {*finds(controller.view), *scene.ground.board.doors}
        things = sorted(known, key=lambda square: (distance(square, at), square))
        places = [*monsters, at, *(hero.at for hero in scene.heroes), *things]
        super().__init__(controller, [first, *places] if first else places)

    def forecast(self) -> Forecast | None:
        """Only on a square that the hero can get to in this turn."""
        return super().forecast() if self.view.scene.monsters and self.cursor in self._path()[-1:] else None

    def overlay(self) -> Overlay:
        overlay = super().overlay()
        if self.view.scene.is_free(self.cursor):
            overlay.mark_noise(earshot(self.view, self.cursor))
        return overlay

    def panel(self) -> Panel:
        lines = super().panel()
        if self.view.scene.is_free(self.cursor):
            lines += [*self.standing_there(), noise_line(self.view, self.cursor, "Noise here")]
        return lines


class Travelling(Pointing):
    """The first place offered is where a warm trail leads, if one does."""

    def __init__(self, controller: BoardController, only: Square | None = None) -> None:
        scene = controller.view.scene
        places = [only] if only else []
        if not (only or scene.fighting):
            for square in frontiers(controller.view, controller.hero):
                if all(distance(square, place) > 1 for place in places):
                    places.append(square)
            places.sort(key=lambda at: not any(scene.ground.find(sq, Trail) for sq in (at, *beside(at))))
            places += sorted(finds(controller.view))
        super().__init__(controller, places)

    def overlay(self) -> Overlay:
        overlay = super().overlay()
        view, hero = self.view, self.controller.hero
        provoked = route_toward(view, hero, [self.cursor]).provoked if view.scene.fighting else ()
        overlay.marks = path_marks(view, hero, self._path(), provoked)
        return overlay

    def panel(self) -> Panel:
        return [*super().panel(), *self.standing_there()]
