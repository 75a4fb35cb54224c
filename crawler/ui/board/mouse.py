"""The mouse on the board. Pointing shows what a click would do, and gives no order."""

from functools import partial

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, beside, direction_of
from crawler.model.commands import Take
from crawler.model.features import Hatch, Lock, Pile, Reliquary, Stairs
from crawler.model.figure import Figure
from crawler.orders.errands import at_thing
from crawler.orders.travel import travel
from crawler.ui.board.actions import relics
from crawler.ui.board.commanding import Commanding
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.mode import Mode
from crawler.ui.board.modes.aim import Aiming
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.door import arrive_at
from crawler.ui.board.modes.pack import Pack
from crawler.ui.board.modes.place import PlacingMonsters
from crawler.ui.board.modes.point import Looking, Travelling
from crawler.ui.board.modes.traps import blocked
from crawler.ui.board.presenter import BoardPresenter
from crawler.ui.core.keys import DIRECTIONS
from crawler.ui.core.mouse import Entry, OnMap, Tab, Target

_WAYS = {direction: way for way, direction in DIRECTIONS.items()}


class _Walking(Travelling):
    """The hero's reach stays tinted, or it would flicker as the pointer crossed the room."""

    def overlay(self) -> Overlay:
        overlay = super().overlay()
        overlay.tints = Commanding(self.controller).overlay().tints
        return overlay


class BoardMouse:
    def __init__(self, presenter: BoardPresenter) -> None:
        self._presenter, self._controller = presenter, presenter.controller
        self._view = presenter.controller.view

    def square_at(self, column: int, row: int) -> OnMap | None:
        mode = self._controller.mode
        square = None if mode and mode.sheet() else self._presenter.camera.square_at(column, row)
        return OnMap(square) if square else None

    def point(self, target: Target | None) -> bool:
        """Returns whether anything looks different."""
        presenter, mode = self._presenter, self._controller.mode
        if not mode or presenter.has_more:
            return False
        # If the camera followed the pointer, the map would run away from under it.
        presenter.camera.is_held = True
        match mode, target:
            case Commanding(), _:
                was, presenter.preview = presenter.preview, self._preview(target)
                return bool(was or presenter.preview)
            case Choosing(), Entry():
                return mode.menu.point(target)
            case Pack(), Entry(index):
                mode.index = index
                return True
            case PlacingMonsters(), _:
                return False
            case _, OnMap(square):
                return not _is_pointed_at(mode, square) and mode.point_at(square)
        return False

    def click(self, target: Target | None) -> None:
        """While an order runs or news is unread, it does only what any key does."""
        preview, mode = self._presenter.preview, self._controller.mode
        if not (self._presenter.catch_up() and mode and target):
            return
        self._presenter.clear_news()
        match mode, target:
            case Commanding(), OnMap(square):
                self._order(mode, square, preview)
            case Commanding() | Aiming(), Tab(who) if figure := self._view.scene.figures.get(who):
                self._pick(figure)
            case Choosing(), Entry() if choice := mode.menu.click(target):
                mode.take(choice)
            case Pack(), Entry(index):
                mode.index = index
                mode.confirm()
            case PlacingMonsters(), OnMap(square) if square in mode.squares:
                mode.index = mode.squares.index(square)
            case PlacingMonsters(), OnMap(square):
                mode.point_at(square)
            case _, OnMap(square) if _is_pointed_at(mode, square):
                mode.confirm()
            case _, OnMap(square) if not mode.point_at(square) and isinstance(mode, Aiming):
                self._controller.rest()

    def scroll(self, turn: int, target: Target | None) -> None:
        mode = self._controller.mode
        if isinstance(target, OnMap):
            self._presenter.end_preview()
            self._presenter.camera.zoom_by(-turn)
        elif isinstance(mode, Choosing):
            mode.menu.scroll(turn)
        elif isinstance(mode, Pack) and 0 <= mode.index + turn < len(mode.things):
            mode.index += turn

    def _preview(self, target: Target | None) -> Mode | None:
        scene, controller = self._view.scene, self._controller
        if not (isinstance(target, OnMap) and self._is_of_interest(target.square)):
            return None
        if not (figure := scene.figure_at(target.square)):
            return _Walking(controller, target.square)
        if figure.is_monster and controller.hero.can_act:
            return Aiming(controller, figure)
        return Looking(controller, target.square)

    def _is_of_interest(self, square: Square) -> bool:
        """Neither a bare wall, nor what the party has never seen."""
        ground = self._view.scene.ground
        return square in ground.features or ground.board.tiles.get(square, Tile.ROCK) is not Tile.ROCK

    def _order(self, mode: Commanding, square: Square, preview: Mode | None) -> None:
        """A blow, or a walk that gives one away, is shown first unless pointing has shown it already."""
        controller, scene = self._controller, self._view.scene
        figure, shown = scene.figure_at(square), self._preview(OnMap(square))
        was_shown = preview is not None and _is_pointed_at(preview, square)
        if isinstance(shown, Aiming) and was_shown:
            shown.confirm()
        elif figure and figure is not controller.hero:
            self._pick(figure)
        elif isinstance(shown, Travelling) and shown.provokes() and not was_shown:
            controller.mode = shown
        elif _leads_on(mode, square):
            mode.perform("descend")
        elif shown:
            self._go(square)

    def _pick(self, figure: Figure) -> None:
        controller = self._controller
        if figure.is_monster:
            controller.mode = self._preview(OnMap(figure.at)) or controller.mode
        else:
            Commanding(controller).change_hero(1, among=lambda hero: hero is figure)

    def _go(self, square: Square) -> None:
        controller, view, hero = self._controller, self._view, self._controller.hero
        ground, careful = view.scene.ground, controller.pace.careful
        stuck, arrive = partial(blocked, controller), partial(self._arrive, square)
        if ground.find(square, Pile) and not (ground.find(square, Lock) or view.scene.fighting):
            controller.give(at_thing(view, hero, square, Take, careful), stoppable=True, idle=stuck)
        elif ground.find(square, Reliquary) and not (view.scene.fighting or controller.selector.posted_at):
            relics.visit(controller, square)
        elif square in beside(hero.at):
            self._walk_into(square)
        elif square != hero.at:
            order = travel(view, hero, square, careful)
            controller.give(order, stoppable=not view.scene.fighting, idle=stuck, then=arrive)

    def _arrive(self, square: Square) -> None:
        """A door, a trap or a thing that the party has stopped short of is dealt with."""
        controller = self._controller
        arrive_at(controller, square)
        if isinstance(controller.mode, Commanding) and square in beside(controller.hero.at):
            self._walk_into(square)

    def _walk_into(self, square: Square) -> None:
        Commanding(self._controller).perform(_WAYS[direction_of(self._controller.hero.at, square)])


def _is_pointed_at(mode: Mode, square: Square) -> bool:
    if isinstance(mode, Choosing):
        return square in mode.menu.current.squares
    return mode.overlay().focus == square


def _leads_on(mode: Commanding, square: Square) -> bool:
    """Stairs down, the way out or a door in the floor, with nobody to stop the party taking them."""
    scene = mode.view.scene
    stairs = scene.ground.find(square, Stairs)
    is_way = (stairs and stairs.way != "up") or scene.ground.find(square, Hatch)
    return bool(is_way) and not scene.fighting
