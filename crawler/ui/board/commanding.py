"""The board at rest: marching, or giving one hero their orders in a fight."""

from functools import partial

from crawler.board.squares import toward
from crawler.model import commands as do
from crawler.model.features import Lock
from crawler.model.state import Placing
from crawler.orders.assault import has_options
from crawler.orders.errands import act
from crawler.orders.explore import door_ahead, explore, frontiers
from crawler.rules.routes import Routes
from crawler.ui.board import doorwork
from crawler.ui.board.aiming import Aiming
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.board.glyphs import Glyph
from crawler.ui.board.map import Overlay
from crawler.ui.board.mode import Hints, Mode
from crawler.ui.board.placing import PlacingMonsters
from crawler.ui.board.pointing import Looking, Travelling
from crawler.ui.keys import DIRECTIONS, Press, key_for
from crawler.ui.menu import Choice
from crawler.view.legal import allows, refusal


def resting_mode(desk: Desk) -> Mode:
    if desk.view.state.outcome:
        return Over(desk)
    if isinstance(question := desk.view.scene.question, Placing):
        return PlacingMonsters(desk, question)
    return Commanding(desk)


class Over(Mode):
    """The last board stays up until the player has read it."""

    def press(self, press: Press) -> None:
        if press.action in ("confirm", "back", "quit", "log"):
            self.desk.wish = "log" if press.action == "log" else "ending"

    def hints(self) -> Hints:
        return [(key_for("confirm"), "go on"), (key_for("log"), "read the log")]


class Commanding(Mode):
    def press(self, press: Press) -> None:
        desk, hero, fighting = self.desk, self.desk.hero, self.view.scene.fighting
        match press.action:
            case way if way in DIRECTIONS:
                self._move(way)
            case "attack":
                self._attack()
            case "explore":
                self._explore()
            case "next" | "previous":
                desk.choose_next(
                    1 if press.action == "next" else -1, lambda h: not fighting or has_options(self.view, h)
                )
                desk.leader = desk.leader if fighting else desk.chosen
            case "done" if fighting and not hero.turn.over:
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
            case "look":
                desk.mode = Looking(desk)
            case "travel":
                desk.mode = Travelling(desk)
            case "listen":
                doorwork.listen(desk)
            case "close":
                doorwork.close(desk)
            case "swap":
                doorwork.swap(desk)
            case "leave":
                self._leave()
            case "back":
                self._menu()
            case "help" | "log" | "quit":
                desk.wish = press.action

    def hints(self) -> Hints:
        desk, scene, hero = self.desk, self.view.scene, self.desk.hero
        if scene.fighting:
            actions = [("attack", "attack" if hero.can_act else "next hero attacks")] * bool(scene.monsters)
            actions += [("reload", "reload")] * bool(hero.unloaded and hero.can_act)
            actions += [
                ("done", "done"),
                ("next", "hero"),
                ("undo", "undo") if scene.checkpoints else ("wait", "end round"),
            ]
        else:
            door = door_ahead(self.view, hero)
            actions = [
                (
                    "explore",
                    "explore" if not door else "unlock" if scene.ground.find(door, Lock) else "open the door",
                )
            ]
            actions += [("listen", "listen")] * bool(doorwork.doors_to_listen_at(desk))
            actions += [("travel", "travel"), ("next", "leader")]
        keyed = [
            (key_for(action), meaning)
            for action, meaning in (*actions, ("look", "look"), ("help", "all keys"))
        ]
        return [("arrows", "move" if scene.fighting else "march"), *keyed]

    def overlay(self) -> Overlay:
        """In a fight: where the hero can go, and where going would provoke."""
        hero, overlay = self.desk.hero, Overlay()
        if self.view.scene.fighting:
            for square, route in Routes(self.view.scene, hero, hero.movement_left).stops.items():
                overlay.tints[square] = "walk"
                if route.provoked and square not in self.view.scene.ground.features:
                    overlay.marks[square] = Glyph("× " if len(route.path) == 1 else "· ", "red")
        return overlay

    def _move(self, way: str) -> None:
        desk, scene, hero = self.desk, self.view.scene, self.desk.hero
        square = toward(hero.at, DIRECTIONS[way])
        if (other := scene.figure_at(square)) and other.is_monster and hero.can_act:
            desk.mode = Aiming(desk, other, bump=way)
        elif scene.ground.find(square, Lock):
            doorwork.unlock(desk, square)
        else:
            march = do.March(hero.id, DIRECTIONS[way])
            desk.give([march if allows(self.view, march) else do.Step(hero.id, DIRECTIONS[way])])

    def _attack(self) -> None:
        desk = self.desk
        if not self.view.scene.monsters:
            desk.complaint = "There is no monster in sight."
        elif desk.hero.can_act or desk.choose_next(
            among=lambda hero: hero.can_act and has_options(self.view, hero)
        ):
            desk.mode = Aiming(desk)
        else:
            desk.give([do.EndRound()])

    def _explore(self) -> None:
        desk, hero = self.desk, self.desk.hero
        if self.view.scene.fighting:
            desk.complaint = "Not with monsters about."
        elif not (ahead := frontiers(self.view, hero)):
            desk.complaint = "There is nothing left to explore."
        elif door_ahead(self.view, hero) == ahead[0] and self.view.scene.ground.find(ahead[0], Lock):
            doorwork.unlock(desk, ahead[0])
        else:
            desk.give(explore(self.view, hero), stoppable=True)

    def _leave(self) -> None:
        desk = self.desk
        if reason := refusal(self.view, do.Leave()):
            desk.complaint = reason
        else:
            choices = [Choice("n", "Stay", desk.rest), Choice("y", "Leave", lambda: desk.give([do.Leave()]))]
            desk.mode = Choosing(desk, "Give up the quest, and end this run?", choices)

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
