"""The board at rest: marching, or giving one hero their orders in a fight."""

from collections.abc import Callable
from functools import partial

from crawler.geometry.squares import toward
from crawler.model import commands as do
from crawler.model.features import Lock
from crawler.model.figure import Figure
from crawler.orders.travel import act, march_along, routes_of
from crawler.rules.rooms.kegs import burning
from crawler.ui.board.actions import attack, bump, confirm_hazard, doors, explore, leave, search, stairs
from crawler.ui.board.controller import BoardController, Navigate
from crawler.ui.board.describe.dangers import cost_of_ordering
from crawler.ui.board.describe.glyphs import Glyph
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.hints import fight_hints, march_hints, posted_hints
from crawler.ui.board.mode import Hints, Mode
from crawler.ui.board.modes import manoeuvre
from crawler.ui.board.modes.aim import Aiming
from crawler.ui.board.modes.choose import ask
from crawler.ui.board.modes.door import AtDoor, needs_a_plan
from crawler.ui.board.modes.pack import Pack
from crawler.ui.board.modes.point import Looking, Travelling
from crawler.ui.board.modes.powers import choose_power
from crawler.ui.core.keys import DIRECTIONS, Press
from crawler.ui.core.menu import Choice
from crawler.view.legal import allows
from crawler.view.perils import blast

_ACTIONS: dict[str, Callable[[BoardController], None]] = {
    "explore": explore.explore,
    "descend": stairs.descend,
    "leave": leave.leave,
    "listen": doors.listen,
    "close": doors.close,
    "swap": doors.swap,
    "search": search.search,
    "loot": bump.loot,
    "cast": choose_power,
    "attack": attack.attack,
}
_RASH_STEP = Glyph("× ", "red", "step gives a free blow", True)
_BLAST = Glyph("! ", "orange", "in the blast", True)
_MODES: dict[str, Callable[[BoardController], Mode]] = {"look": Looking, "travel": Travelling, "pack": Pack}


class Commanding(Mode):
    def __init__(self, controller: BoardController) -> None:
        self.controller, self.view = controller, controller.view

    def press(self, press: Press) -> None:
        self.perform(press.action)

    def perform(self, action: str) -> None:
        """One of the actions of `BINDINGS`, whether a key or a typed word asked for it."""
        controller, hero, fighting = self.controller, self.controller.hero, self.view.scene.fighting
        match action:
            case _ if action in DIRECTIONS:
                self._move(action)
            case _ if action in _ACTIONS:
                _ACTIONS[action](controller)
            case _ if action in _MODES:
                controller.mode = _MODES[action](controller)
            case _ if action in manoeuvre.KEYS:
                manoeuvre.choose_manoeuvre(controller, manoeuvre.on_key(self.view, hero, action))
            case "confirm" if controller.selector.posted_at:
                explore.explore(controller)
            case "back" if controller.selector.posted_at:
                controller.selector.posted_at = None
                controller.selector.chosen = controller.selector.leader
            case "next" | "previous":
                self.change_hero(1 if action == "next" else -1)
            case "done" if fighting and allows(self.view, do.EndTurn(hero.id)):
                confirm_hazard.end_turn(controller)
            case "done" | "wait":
                confirm_hazard.end_round(controller)
            case "undo":
                controller.give([do.Undo()])
            case "reload" if hero.unloaded and not fighting:
                controller.give(act(self.view, do.Reload(hero.id)))
            case "reload":
                controller.give([do.Reload(hero.id)])
            case "pace":
                controller.pace.change()
            case "back":
                self._menu()
            case "help" | "log" | "bestiary" | "quit":
                controller.navigate(Navigate(action))

    def ignores(self, press: Press) -> bool:
        """Enter often follows the attack key by habit, when that has in fact ended the round."""
        if press.action == "confirm":
            return not self.controller.selector.posted_at
        return press.action in ("", "page-up", "page-down")

    def hints(self) -> Hints:
        if self.controller.selector.posted_at:
            return posted_hints(self.controller)
        return fight_hints(self.controller) if self.view.scene.fighting else march_hints(self.controller)

    def overlay(self) -> Overlay:
        """In a fight: where the hero can go, and which single steps would provoke."""
        hero, overlay = self.controller.hero, Overlay()
        if self.view.scene.fighting:
            for square, route in routes_of(self.view, hero).stops.items():
                overlay.tints[square] = "walk"
                if route.provoked and len(route.path) == 1:
                    overlay.marks[square] = _RASH_STEP
        for keg in burning(self.view.scene.ground):
            overlay.marks |= dict.fromkeys(blast(self.view, keg), _BLAST)
        return overlay

    def change_hero(self, turn: int, among: Callable[[Figure], bool] = lambda hero: True) -> None:
        controller, selector = self.controller, self.controller.selector
        if self.view.scene.fighting:
            selector.choose_next(turn, lambda hero: among(hero) and not (hero.turn.over or hero.helpless))
        elif selector.posted_at:
            selector.choose_next(turn, among)
        else:
            selector.choose_next(turn, among)
            selector.leader = selector.chosen
        controller.complaint = cost_of_ordering(self.view, controller.hero) or ""
        controller.rest()

    def _move(self, way: str) -> None:
        controller, scene, hero = self.controller, self.view.scene, self.controller.hero
        square = toward(hero.at, DIRECTIONS[way])
        if (other := scene.figure_at(square)) and other.is_monster and hero.can_act:
            controller.mode = Aiming(controller, other, bump=way)
        elif scene.ground.find(square, Lock):
            doors.unlock(controller, square)
        elif bump.bump(controller, square):
            return
        elif needs_a_plan(self.view, square):
            controller.mode = AtDoor(controller, square)
        elif not allows(self.view, do.March(hero.id, DIRECTIONS[way])):
            controller.give([do.Step(hero.id, DIRECTIONS[way])])
        elif controller.selector.posted_at:
            controller.give(act(self.view, do.Step(hero.id, DIRECTIONS[way])))
        else:
            controller.give(march_along(self.view, hero, [square], controller.pace.careful))

    def _menu(self) -> None:
        pages = (
            ("?", "How to play", Navigate.HELP),
            ("m", "The whole log", Navigate.LOG),
            ("b", "Bestiary", Navigate.BESTIARY),
            ("t", "Title screen", Navigate.TITLE),
            ("q", "Quit", Navigate.QUIT),
        )
        choices = [Choice(key, label, partial(self.controller.navigate, to)) for key, label, to in pages]
        ask(self.controller, "The run is saved.", Choice("", "Back to the board"), *choices)
