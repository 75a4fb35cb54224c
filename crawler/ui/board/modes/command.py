"""The board at rest: marching, or giving one hero their orders in a fight."""

from collections.abc import Callable
from functools import partial

from crawler.geometry.squares import toward
from crawler.model import commands as do
from crawler.model.features import Lock
from crawler.orders.travel import act, march_along
from crawler.rules.movement.routes import Routes
from crawler.rules.rooms.kegs import burning
from crawler.ui.board.actions import attack, bump, confirm_hazard, doors, explore, leave, search
from crawler.ui.board.actions.powers import choose_power
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.aim import Aiming
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.hints import fight_hints, march_hints
from crawler.ui.board.modes.mode import Hints, Mode
from crawler.ui.board.modes.pack import Pack
from crawler.ui.board.modes.point import Looking, Travelling
from crawler.ui.board.navigate import Navigate
from crawler.ui.board.render.glyphs import Glyph
from crawler.ui.board.render.map import Overlay
from crawler.ui.core.keys import DIRECTIONS, Press, key_for
from crawler.ui.core.menu import Choice
from crawler.view.legal import allows
from crawler.view.perils import blast

_WORK: dict[str, Callable[[BoardController], None]] = {
    "explore": explore.explore,
    "descend": explore.descend,
    "leave": leave.leave,
    "listen": doors.listen,
    "close": doors.close,
    "swap": doors.swap,
    "search": search.search,
    "loot": bump.loot,
    "cast": choose_power,
    "attack": attack.attack,
}
_PROVOKING = (
    Glyph("× ", "red", "step gives a free blow", True),
    Glyph("; ", "red", "path gives a free blow", True),
)
_BLAST = Glyph("! ", "orange", "in the blast", True)
_MODES: dict[str, Callable[[BoardController], Mode]] = {"look": Looking, "travel": Travelling, "pack": Pack}


class Commanding(Mode):
    def press(self, press: Press) -> None:
        controller, hero, fighting = self.controller, self.controller.hero, self.view.scene.fighting
        match press.action:
            case way if way in DIRECTIONS:
                self._move(way)
            case work if work in _WORK:
                _WORK[work](controller)
            case mode if mode in _MODES:
                controller.mode = _MODES[mode](controller)
            case "next" | "previous":
                controller.selector.choose_next(
                    1 if press.action == "next" else -1,
                    lambda h: not (fighting and (h.turn.over or h.helpless)),
                )
                controller.selector.leader = controller.selector.leader if fighting else controller.chosen
                if warning := confirm_hazard.left_behind(self.view, controller.hero):
                    controller.complaint = f"Any order to {controller.hero.name} {warning}"
                controller.rest()
            case "done" if fighting and allows(self.view, do.EndTurn(hero.id)):
                confirm_hazard.end_turn(controller)
            case "done" | "wait":
                confirm_hazard.end_round(controller)
            case "undo":
                controller.give([do.Undo()])
            case "reload":
                controller.give(
                    act(self.view, do.Reload(hero.id))
                    if hero.unloaded and not fighting
                    else [do.Reload(hero.id)]
                )
            case "pace":
                controller.pace.change()
            case "back":
                self._menu()
            case "help" | "log" | "bestiary" | "quit":
                controller.navigate(Navigate(press.action))

    def ignores(self, press: Press) -> bool:
        """Enter often follows the attack key by habit, when that has in fact ended the round."""
        return press.action in ("", "confirm", "weapon", "page-up", "page-down")

    def hints(self) -> Hints:
        fighting = self.view.scene.fighting
        actions = (*(fight_hints if fighting else march_hints)(self.controller), ("help", "keys"))
        keyed = [(key_for(action), meaning) for action, meaning in actions]
        return [("arrows", "move" if fighting else "march"), *keyed]

    def overlay(self) -> Overlay:
        """In a fight: where the hero can go, and where going would provoke."""
        hero, overlay = self.controller.hero, Overlay()
        if self.view.scene.fighting:
            for square, route in Routes(self.view.scene, hero, hero.movement_left).stops.items():
                overlay.tints[square] = "walk"
                if route.provoked:
                    overlay.marks[square] = _PROVOKING[len(route.path) > 1]
        for keg in burning(self.view.scene.ground):
            overlay.marks |= dict.fromkeys(blast(self.view, keg), _BLAST)
        return overlay

    def _move(self, way: str) -> None:
        controller, scene, hero = self.controller, self.view.scene, self.controller.hero
        square = toward(hero.at, DIRECTIONS[way])
        if (other := scene.figure_at(square)) and other.is_monster and hero.can_act:
            controller.mode = Aiming(controller, other, bump=way)
        elif scene.ground.find(square, Lock):
            doors.unlock(controller, square)
        elif not bump.bump(controller, square):
            marches = allows(self.view, do.March(hero.id, DIRECTIONS[way]))
            controller.give(
                march_along(self.view, hero, [square], controller.pace.careful)
                if marches
                else [do.Step(hero.id, DIRECTIONS[way])]
            )

    def _menu(self) -> None:
        pages = (
            ("?", "How to play", Navigate.HELP),
            ("m", "The whole log", Navigate.LOG),
            ("b", "Bestiary", Navigate.BESTIARY),
            ("t", "Title screen", Navigate.TITLE),
            ("q", "Quit", Navigate.QUIT),
        )
        choices = [Choice(key, label, partial(self.controller.navigate, to)) for key, label, to in pages]
        self.controller.mode = Choosing(
            self.controller,
            "The run is saved.",
            [Choice("", "Back to the board", self.controller.rest), *choices],
        )
