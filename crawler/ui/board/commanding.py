"""The board at rest: marching, or giving one hero their orders in a fight."""

from collections.abc import Callable
from functools import partial

from crawler.board.squares import beside, direction_of, toward
from crawler.model import commands as do
from crawler.model.features import Lock, Stairs, Trail
from crawler.orders import searches
from crawler.orders.assault import has_options, plans
from crawler.orders.explore import door_ahead
from crawler.orders.outfit import best_wearer
from crawler.orders.travel import act, march_along
from crawler.rules.objectives import carries_prize
from crawler.rules.routes import Routes
from crawler.ui.board import doorwork, onward, searchwork
from crawler.ui.board.aiming import Aiming
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.board.glyphs import Glyph
from crawler.ui.board.invoking import choose_power
from crawler.ui.board.map import Overlay
from crawler.ui.board.mode import Hints, Mode
from crawler.ui.board.pack import Pack
from crawler.ui.board.pointing import Looking, Travelling
from crawler.ui.keys import DIRECTIONS, Press, key_for
from crawler.ui.menu import Choice
from crawler.view.legal import allows
from crawler.words.sentence import Sentence

_WORK: dict[str, Callable[[Desk], None]] = {
    "explore": onward.explore,
    "descend": onward.descend,
    "leave": onward.leave,
    "listen": doorwork.listen,
    "close": doorwork.close,
    "swap": doorwork.swap,
    "search": searchwork.search,
    "loot": searchwork.loot,
    "cast": choose_power,
}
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
            case "attack":
                self._attack()
            case "next" | "previous":
                desk.choose_next(
                    1 if press.action == "next" else -1,
                    lambda h: not (fighting and (h.turn.over or h.helpless)),
                )
                desk.leader = desk.leader if fighting else desk.chosen
            case "done" if fighting and allows(self.view, do.EndTurn(hero.id)):
                desk.give([do.EndTurn(hero.id)])
            case "done" | "wait":
                desk.give([do.EndRound()])
            case "undo":
                desk.give([do.Undo()])
            case "reload":
                desk.give(
                    act(self.view, do.Reload(hero.id))
                    if hero.unloaded and not fighting
                    else [do.Reload(hero.id)]
                )
            case "pace":
                desk.careful = not desk.careful
                pace = (
                    "carefully, searching for traps as it goes"
                    if desk.careful
                    else "briskly, without searching"
                )
                desk.log.add(Sentence(f"The party will march {pace}.", "faint"))
            case "back":
                self._menu()
            case "help" | "log" | "quit":
                desk.wish = press.action

    def hints(self) -> Hints:
        fighting = self.view.scene.fighting
        actions = self._fight_hints() if fighting else self._march_hints()
        keyed = [
            (key_for(action), meaning) for action, meaning in (*actions, ("look", "look"), ("help", "keys"))
        ]
        return [("arrows", "move" if fighting else "march"), *keyed]

    def _fight_hints(self) -> Hints:
        view, scene, hero = self.view, self.view.scene, self.desk.hero
        friends = [friend for friend in scene.heroes if friend.at in beside(hero.at) and friend.can_act]
        can_relieve = not hero.can_act and any(
            allows(view, do.Swap(hero.id, direction_of(hero.at, f.at))) for f in friends
        )
        hints = (
            (scene.monsters, "attack", "attack" if hero.can_act else "next attack"),
            (not scene.monsters and onward.is_flooding(self.desk), "explore", "run for the door"),
            (hero.unloaded and hero.can_act, "reload", "reload"),
            (can_relieve, "swap", "swap"),
            (hero.spells or any(item.power for item in hero.pack), "cast", "cast" if hero.spells else "use"),
            (True, "done", "done"),
            (True, "next", "hero"),
            (scene.checkpoints, "undo", "undo"),
            (True, "wait", "end round"),
        )
        return [(action, meaning) for applies, action, meaning in hints if applies]

    def _march_hints(self) -> Hints:
        desk, view, ground, hero = self.desk, self.view, self.view.scene.ground, self.desk.hero
        door, trail = door_ahead(view, hero), any(ground.every(Trail))
        explore = "explore" if not door else "unlock" if ground.find(door, Lock) else "open door"
        hints = (
            (True, "explore", "wait for it to cool" if onward.is_flooding(desk) else explore),
            (doorwork.doors_to_listen_at(desk), "listen", "listen"),
            (trail, "travel", "follow the trail"),
            (carries_prize(view.state), "leave", "carry it out"),
            (searches.known_loot(view), "loot", "take"),
            (any(stairs.way != "up" for _, stairs in ground.every(Stairs)), "descend", "stairs"),
            (
                any(best_wearer(view, item) for h in view.scene.heroes for item in h.pack if item.slot),
                "pack",
                "better gear",
            ),
            (True, "search", "search"),
            (True, "pace", "careful pace" if not desk.careful else "brisk pace"),
            (not trail, "travel", "travel"),
        )
        return [(action, meaning) for applies, action, meaning in hints if applies]

    def overlay(self) -> Overlay:
        """In a fight: where the hero can go, and where going would provoke."""
        hero, overlay = self.desk.hero, Overlay()
        if self.view.scene.fighting:
            for square, route in Routes(self.view.scene, hero, hero.movement_left).stops.items():
                overlay.tints[square] = "walk"
                if route.provoked and square not in self.view.scene.ground.features:
                    overlay.marks[square] = Glyph("× " if len(route.path) == 1 else "; ", "red")
        return overlay

    def _move(self, way: str) -> None:
        desk, scene, hero = self.desk, self.view.scene, self.desk.hero
        square = toward(hero.at, DIRECTIONS[way])
        if (other := scene.figure_at(square)) and other.is_monster and hero.can_act:
            desk.mode = Aiming(desk, other, bump=way)
        elif scene.ground.find(square, Lock):
            doorwork.unlock(desk, square)
        elif not searchwork.bump(desk, square):
            marches = allows(self.view, do.March(hero.id, DIRECTIONS[way]))
            desk.give(
                march_along(self.view, hero, [square], desk.careful)
                if marches
                else [do.Step(hero.id, DIRECTIONS[way])]
            )

    def _attack(self) -> None:
        """When the hero has acted, it goes on to one who has an attack; with none left, the round ends."""
        desk, view = self.desk, self.view
        if not view.scene.monsters:
            desk.complaint = "There is no monster in sight."
        elif (
            desk.hero.can_act
            or desk.choose_next(among=lambda hero: any(plans(view, hero, view.scene.monsters).values()))
            or desk.choose_next(among=lambda hero: hero.can_act and has_options(view, hero))
        ):
            desk.mode = Aiming(desk)
        else:
            desk.give([do.EndRound()])

    def _menu(self) -> None:
        pages = (
            ("?", "How to play", "help"),
            ("m", "The whole log", "log"),
            ("t", "Title screen", "title"),
            ("q", "Quit", "quit"),
        )
        choices = [
            Choice(key, label, partial(setattr, self.desk, "wish", wish)) for key, label, wish in pages
        ]
        self.desk.mode = Choosing(
            self.desk, "The run is saved.", [Choice("b", "Back to the board", self.desk.rest), *choices]
        )
