"""The board at rest: marching, or giving one hero their orders in a fight."""

from collections.abc import Callable
from functools import partial

from crawler.board.squares import toward
from crawler.model import commands as do
from crawler.model.features import Lock
from crawler.orders.travel import act, march_along
from crawler.rules.rooms.kegs import burning
from crawler.rules.routes import Routes
from crawler.ui.board import attackwork, bumping, doorwork, leaving, onward, peril, searchwork
from crawler.ui.board.aiming import Aiming
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.board.glyphs import Glyph
from crawler.ui.board.hinting import fight_hints, march_hints
from crawler.ui.board.map import Overlay
from crawler.ui.board.mode import Hints, Mode
from crawler.ui.board.pack import Pack
from crawler.ui.board.pointing import Looking, Travelling
from crawler.ui.board.powers import choose_power
from crawler.ui.keys import DIRECTIONS, Press, key_for
from crawler.ui.menu import Choice
from crawler.view.legal import allows
from crawler.view.perils import blast

_WORK: dict[str, Callable[[Desk], None]] = {
    "explore": onward.explore,
    "descend": onward.descend,
    "leave": leaving.leave,
    "listen": doorwork.listen,
    "close": doorwork.close,
    "swap": doorwork.swap,
    "search": searchwork.search,
    "loot": bumping.loot,
    "cast": choose_power,
    "attack": attackwork.attack,
}
_PROVOKING = (
    Glyph("× ", "red", "step gives a free blow", True),
    Glyph("; ", "red", "path gives a free blow", True),
)
_BLAST = Glyph("! ", "orange", "in the blast", True)
_MODES: dict[str, Callable[[Desk], Mode]] = {"look": Looking, "travel": Travelling, "pack": Pack}


class Commanding(Mode):
    def press(self, press: Press) -> None:
        desk, hero, fighting = self.desk, self.desk.hero, self.view.scene.fighting
        match press.action:
            case way if way in DIRECTIONS:
                self._move(way)
            case work if work in _WORK:
                _WORK[work](desk)
            case mode if mode in _MODES:
                desk.mode = _MODES[mode](desk)
            case "next" | "previous":
                desk.rota.choose_next(
                    1 if press.action == "next" else -1,
                    lambda h: not (fighting and (h.turn.over or h.helpless)),
                )
                desk.rota.leader = desk.rota.leader if fighting else desk.chosen
                if warning := peril.left_behind(self.view, desk.hero):
                    desk.complaint = f"Any order to {desk.hero.name} {warning}"
                desk.rest()
            case "done" if fighting and allows(self.view, do.EndTurn(hero.id)):
                peril.end_turn(desk)
            case "done" | "wait":
                peril.end_round(desk)
            case "undo":
                desk.give([do.Undo()])
            case "reload":
                desk.give(
                    act(self.view, do.Reload(hero.id))
                    if hero.unloaded and not fighting
                    else [do.Reload(hero.id)]
                )
            case "pace":
                desk.pace.change()
            case "back":
                self._menu()
            case "help" | "log" | "bestiary" | "quit":
                desk.wish = press.action

    def ignores(self, press: Press) -> bool:
        """Enter often follows the attack key by habit, when that has in fact ended the round."""
        return press.action in ("", "confirm", "weapon", "page-up", "page-down")

    def hints(self) -> Hints:
        fighting = self.view.scene.fighting
        actions = (*(fight_hints if fighting else march_hints)(self.desk), ("help", "keys"))
        keyed = [(key_for(action), meaning) for action, meaning in actions]
        return [("arrows", "move" if fighting else "march"), *keyed]

    def overlay(self) -> Overlay:
        """In a fight: where the hero can go, and where going would provoke."""
        hero, overlay = self.desk.hero, Overlay()
        if self.view.scene.fighting:
            for square, route in Routes(self.view.scene, hero, hero.movement_left).stops.items():
                overlay.tints[square] = "walk"
                if route.provoked:
                    overlay.marks[square] = _PROVOKING[len(route.path) > 1]
        for keg in burning(self.view.scene.ground):
            overlay.marks |= dict.fromkeys(blast(self.view, keg), _BLAST)
        return overlay

    def _move(self, way: str) -> None:
        desk, scene, hero = self.desk, self.view.scene, self.desk.hero
        square = toward(hero.at, DIRECTIONS[way])
        if (other := scene.figure_at(square)) and other.is_monster and hero.can_act:
            desk.mode = Aiming(desk, other, bump=way)
        elif scene.ground.find(square, Lock):
            doorwork.unlock(desk, square)
        elif not bumping.bump(desk, square):
            marches = allows(self.view, do.March(hero.id, DIRECTIONS[way]))
            desk.give(
                march_along(self.view, hero, [square], desk.pace.careful)
                if marches
                else [do.Step(hero.id, DIRECTIONS[way])]
            )

    def _menu(self) -> None:
        pages = (
            ("?", "How to play", "help"),
            ("m", "The whole log", "log"),
            ("b", "Bestiary", "bestiary"),
            ("t", "Title screen", "title"),
            ("q", "Quit", "quit"),
        )
        choices = [
            Choice(key, label, partial(setattr, self.desk, "wish", wish)) for key, label, wish in pages
        ]
        self.desk.mode = Choosing(
            self.desk, "The run is saved.", [Choice("", "Back to the board", self.desk.rest), *choices]
        )
