"""The search key."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial

from crawler.geometry.squares import OFFSETS, Square, beside
from crawler.model import commands as do
from crawler.model.features import Furnishing, Suspicious
from crawler.narration.phrases import capital
from crawler.narration.places import hiding_odds
from crawler.narration.rooms import work_label
from crawler.narration.sentence import Sentence
from crawler.orders import searches
from crawler.orders.errands import at_thing, best_picker, disarm
from crawler.orders.travel import Order, act
from crawler.rules.search.searching import is_room_to_search
from crawler.ui.board.actions import fixtures
from crawler.ui.board.controller import BoardController
from crawler.ui.board.describe.lines import Note, OddsLine, OddsPair, Panel
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.traps import deftness
from crawler.ui.core.menu import Choice
from crawler.view.legal import refusal
from crawler.view.odds import table_odds

_SIDES = {"n": "North", "e": "East", "s": "South", "w": "West"}


class Searching(Choosing):
    """Under an object's entry: the odds of the tables as they now stand."""

    def __init__(self, controller: BoardController, first: Square | None = None) -> None:
        self.controller, self.view = controller, controller.view
        self._choices: list[Choice] = []
        self._objects: set[str] = set()
        self._list(first)
        nothing = Choice("", "Nothing here")
        super().__init__(controller, "Search what?", self._choices or [nothing])

    def details(self, choice: Choice) -> Panel:
        if choice.label not in self._objects:
            return []
        odds = table_odds(self.view.state.crossed_off)
        treasure = OddsLine("treasure", odds["treasure"], "good")
        monster = OddsLine("monster", odds["wandering monster"], "bad")
        event, trap = OddsLine("event", odds["event"], "bad"), OddsLine("trap", odds["trap"], "bad")
        lines: Panel = [Note("If it hides nothing:", "faint")]
        lines += [OddsPair(treasure, event), OddsPair(monster, trap)]
        if held := len(self.view.state.held_over):
            lines.append(Note(f"and {held} held over", "bad"))
        return lines

    def _add(self, label: str, squares: Sequence[Square], order: Order, note: str = "", key: str = "") -> str:
        """Returns the label, which is numbered if there are others like it."""
        if twins := [choice for choice in self._choices if choice.label.startswith(label)]:
            label += f" {len(twins) + 1}"
        go = partial(self.controller.give, order, stoppable=True)
        self._choices.append(Choice(key, label, go, note, squares=squares))
        return label

    def _list(self, first: Square | None) -> None:
        view, hero, careful = self.view, self.controller.hero, self.controller.pace.careful
        ground, place = view.scene.ground, searches.here(view, hero)
        patches = searches.patches(view, hero)
        alarm = fixtures.ticking_alarm(view)
        if alarm and not (first or view.scene.fighting):
            self._add(work_label(view, alarm), [alarm], at_thing(view, hero, alarm, do.Work))
        near = [patch for patch in patches if not first and lies_in(patch, place)]
        for patch in near:
            self._patch(patch)
        objects = searches.likeliest_first(view, set(searches.objects(view, hero)).intersection(place))
        for at in sorted(objects, key=lambda at: first not in ground.piece_at(at)):
            self._object(at)
        for patch in (patch for patch in patches if patch not in near):
            self._patch(patch)
        for at in (at for at in fixtures.workable(view) if at in place and not view.scene.fighting):
            label, offer = work_label(view, at), partial(fixtures.offer, self.controller, at)
            if all(choice.label != label for choice in self._choices):
                self._choices.append(Choice("", label, offer, squares=[at]))
        for door in beside(hero.at):
            if not refusal(view, do.SearchTraps(hero.id, door)) and door in ground.board.doors:
                check = at_thing(view, hero, door, do.SearchTraps)
                self._add("Door, for traps", [door], check, key="d")
        if floor := [sq for sq in place if sq in ground.board.walkable and sq not in view.scene.checked]:
            self._add("Floor, for traps", floor, self._search_floor(), "As far as you can see it", "f")
        for side in OFFSETS:
            if walls := searches.unswept(view, hero, side):
                sweep = searches.sweep(view, hero, side, careful)
                self._add(f"{_SIDES[side]} wall", walls, sweep, "For secret doors", side)
        if is_room_to_search(view.scene, hero.at):
            rummage = act(view, do.SearchRoom(hero.id))
            self._objects.add(self._add("The room", place, rummage, "In general, once", "r"))

    def _search_floor(self) -> Order:
        """The log leaves out a search of the floor that finds nothing, unless it was asked for."""
        scene, hero = self.view.scene, self.controller.hero
        known = set(scene.ground.every(Suspicious))
        for command in act(self.view, do.SearchTraps(hero.id)):
            yield command
            if isinstance(command, do.SearchTraps) and known == set(scene.ground.every(Suspicious)):
                self.controller.log.add(Sentence(f"{hero.name} checks the floor for traps: none.", "faint"))

    def _patch(self, patch: tuple[Square, ...]) -> None:
        order = searches.search_patch(self.view, self.controller.hero, patch, self.controller.pace.careful)
        self._add("The marked patch", patch, order, "A clue points there")

    def _object(self, at: Square) -> None:
        view, hero, piece = self.view, self.controller.hero, self.view.scene.ground.find(at, Furnishing)
        assert piece
        card = view.catalog.furniture[piece.kind]
        name, odds = capital(card.name), hiding_odds(view, piece.kind)
        if view.scene.ground.find(at, Suspicious):
            order = disarm(view, best_picker(view, hero), at)
            self._add(f"Disarm {card.name}", [at], order, deftness(self.controller))
            return
        # Looking for a trap first costs only a round, so that is what enter does.
        warily = searches.search_object(view, hero, at, True, self.controller.pace.careful)
        self._objects.add(self._add(name, view.scene.ground.piece_at(at), warily, odds))
        if at not in view.scene.checked and view.scene.fighting:
            hastily = searches.search_object(view, hero, at, False)
            self._objects.add(self._add(f"{name}, in haste", [at], hastily, odds))


def lies_in(patch: Iterable[Square], place: Collection[Square]) -> bool:
    """In its floor or its walls."""
    return any(square in place for at in patch for square in (at, *beside(at)))


def search(controller: BoardController, first: Square | None = None) -> None:
    reason = refusal(controller.view, do.SearchTraps(controller.hero.id))
    if reason and controller.view.scene.fighting:
        controller.complaint = reason
    else:
        controller.mode = Searching(controller, first)
