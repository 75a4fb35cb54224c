"""At a door that monsters are behind, or may be: the three ways in, each with its odds and its noise."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from crawler.bots.entering import WayIn, way_in
from crawler.bots.habits import CAREFUL
from crawler.geometry.squares import Square, beside
from crawler.model.commands import Listen
from crawler.model.features import Arch, Lock, Suspicious, Wedge
from crawler.model.figure import Figure
from crawler.narration.phrases import capital, counted, listed, percent
from crawler.narration.sentence import Sentence
from crawler.narration.tactics import heard_line
from crawler.orders.doors import (
    best_knocker,
    best_opener,
    burst_in,
    ease,
    ease_from_positions,
    front_of,
    knock_at,
    sturdiest,
    take_positions,
)
from crawler.orders.errands import and_back, at_door, best_listener
from crawler.orders.travel import Order
from crawler.rules.abilities.modifiers import switch
from crawler.rules.encounters.listening import HOW_WATCHFUL
from crawler.rules.rooms.acoustics import is_hushed
from crawler.ui.board.controller import BoardController
from crawler.ui.board.describe.lines import Note, Panel, SmallPrint, noise_line
from crawler.ui.board.mode import Hints, that_apply
from crawler.ui.board.modes.choose import Choosing, pass_on
from crawler.ui.core.keys import DIRECTIONS, Press, is_rebound, key_for, turn_of
from crawler.ui.core.menu import Choice, Menu
from crawler.view.alarm import alarm_added, knock_adds
from crawler.view.door_odds import Odds, is_heard_elsewhere, odds_of_ambush, odds_of_drawing_out
from crawler.view.doors import ambush_chance, heard_at, is_unentered, is_watched
from crawler.view.view import View

LETTERS = {"ease": "n", "burst": "r", "lure": "d", "listen": "e", "positions": "v"}
"""None is a key that is pressed at a door by habit, and would open it."""

LOW_BODY, LIKELY_AMBUSH = 2, 0.5
"""With a hero wounded to so little, or an ambush so likely, the explore key opens no door."""
_AT_MOST = "up to "
_PASSED_ON = (
    "search", "cast", "pack", "look", "loot", "travel", "close", "pace", "undo", "descend", "leave", "log",
    "bestiary", "help", "quit",
)  # fmt: skip


def who_is_badly_hurt(view: View) -> str:
    """A warning, if anybody is."""
    weak = [it.name for it in view.scene.heroes if it.body <= LOW_BODY and it.body < it.max_body]
    return f"{listed(weak)} {'is' if len(weak) == 1 else 'are'} badly hurt!" if weak else ""


def needs_a_plan(view: View, door: Square) -> bool:
    if view.scene.fighting or not is_unentered(view.scene.ground, door):
        return False
    return heard_at(view, door).occupied is not False


def arrive_at(controller: BoardController, door: Square) -> None:
    """If the party has come to such a door, and nothing is to be dealt with first."""
    view, ground = controller.view, controller.view.scene.ground
    is_barred = ground.find(door, Lock) or ground.find(door, Suspicious)
    if needs_a_plan(view, door) and not is_barred and any(door in beside(it.at) for it in view.scene.heroes):
        controller.mode = AtDoor(controller, door)


def listen_again(controller: BoardController, door: Square) -> None:
    view = controller.view
    listener, post = best_listener(view, controller.hero), front_of(view, door, controller.hero)
    if controller.selector.posted_at == door:
        listener = view.scene.figure_at(post) or listener
    order = at_door(view, listener, post, door, Listen)
    if controller.selector.posted_at != door:
        order = and_back(view, controller.hero, order)
    controller.give(order, then=partial(arrive_at, controller, door))


def _in_words(odds: Odds) -> str:
    return percent(odds.chance) if odds.is_exact else f"about {percent(odds.chance)}"


def _after_a_burst(view: View) -> str:
    rush = f"all rush {counted(view.rules.burst_steps, 'step')}"
    eager = [hero.name for hero in view.scene.heroes if switch(view.rules, hero, "eager")]
    if len(eager) == len(view.scene.heroes):
        return f"{rush} and strike first; they have -1 die"
    if eager:
        return f"{rush}; {listed(eager)} can strike first; they have -1 die"
    return f"{rush}; they act, with -1 die"


class AtDoor(Choosing):
    """The sensible way comes first, or the one that positions were taken for. Then the hero in front acts."""

    spare_rows = 4

    def __init__(self, controller: BoardController, door: Square) -> None:
        self.controller, self.view, self.door = controller, controller.view, door
        view = self.view
        self._front = front_of(view, door, controller.hero)
        self._posted = view.scene.figure_at(self._front) if controller.selector.posted_at == door else None
        self.opener = self._posted or best_opener(view, door)
        self._is_arch = bool(view.scene.ground.find(door, Arch))
        sensible = "ease" if self._is_arch else way_in(view, door, CAREFUL)
        self._sensible = controller.selector.posted_for if self._posted else sensible
        self._seems_empty = controller.knocks.went_unanswered(door)
        heard = "nobody answered the knock" if self._seems_empty else heard_line(view, heard_at(view, door))
        super().__init__(controller, f"{capital(heard)}.", self._choices())
        ways = [LETTERS[way] for way in get_args(WayIn)]
        self.pinned = len([choice for choice in self.menu.choices if choice.key in ways])

    def choose_opener(self, hero: Figure) -> None:
        self.opener = hero
        self.menu = Menu(self._choices())
        self.menu.index = [choice.key for choice in self.menu.choices].index(LETTERS["ease"])

    def _ways(self) -> list[Choice]:
        view, door = self.view, self.door
        ways = {"ease": self._ease()}
        if not self._is_arch:
            ways["burst"] = self._burst()
        if not (self._is_arch or self._seems_empty or view.scene.ground.find(door, Wedge)):
            ways["lure"] = self._lure()
        return [ways[way] for way in sorted(ways, key=lambda way: way != self._sensible)]

    def _choices(self) -> list[Choice]:
        door, choices = self.door, self._ways()
        heard = heard_at(self.view, door)
        if not heard.pressed and heard.clarity < HOW_WATCHFUL:
            choices.append(
                Choice(LETTERS["listen"], "Listen again", partial(listen_again, self.controller, door))
            )
        choices.append(Choice(LETTERS["positions"], "Take positions", self._take_positions))
        return [choice._replace(squares=[door]) for choice in choices]

    def _fittest_for(self, way: WayIn) -> Figure:
        return sturdiest(self.view) if way == "burst" else best_knocker(self.view)

    def _ambush(self, hero: Figure) -> Odds:
        return Odds(0, is_exact=False) if self._seems_empty else odds_of_ambush(self.view, self.door, hero)

    def _ease(self) -> Choice:
        view, door, hero = self.view, self.door, self.opener
        order = ease_from_positions(view, hero, door) if hero is self._posted else ease(view, hero, door)
        label = f"Ease: {_in_words(self._ambush(hero))} ambush"
        note = f"{hero.name} {'goes first' if self._is_arch else 'opens'}; an ambush is loud, and has +2 dice"
        return Choice(LETTERS["ease"], label, partial(self.controller.give, order), note)

    def _burst(self) -> Choice:
        view, hero = self.view, self._posted or self._fittest_for("burst")
        go = partial(self.controller.give, self._from_positions(hero, burst_in))
        note = f"{hero.name} first; {_after_a_burst(view)}"
        return Choice(LETTERS["burst"], f"Burst in: alarm {self._burst_alarm()}", go, note, loud_at=self.door)

    def _burst_alarm(self) -> str:
        """The room itself does not count. Unless it is a dead end, any other way out may lead into it too."""
        view, door = self.view, self.door
        points = alarm_added(view, door, view.rules.alarm_burst)
        if points and not heard_at(view, door).dead_end:
            return f"{_AT_MOST}+{points}"
        return f"+{points}" if is_heard_elsewhere(view, door) else "+0"

    def _lure(self) -> Choice:
        view, door, hero = self.view, self.door, self._posted or self._fittest_for("lure")
        go = partial(self.controller.give, self._from_positions(hero, knock_at))
        added = 0 if is_hushed(view.scene, door) else knock_adds(view)
        return Choice(
            LETTERS["lure"],
            f"Draw out: {_in_words(odds_of_drawing_out(view, door))}",
            go,
            f"{hero.name} knocks; alarm +{added}; they come out unaware",
        )

    def _from_positions(self, hero: Figure, deed: Callable[[View, Figure, Square], Order]) -> Order:
        if not self._posted:
            yield from take_positions(self.view, self.door, hero)
        if not self.view.scene.fighting and hero.id in self.view.scene.figures:
            yield from deed(self.view, hero, self.door)

    def _take_positions(self) -> None:
        """For the way that is pointed at, or else for the sensible one."""
        ways: tuple[WayIn, ...] = get_args(WayIn)
        way = next((it for it in ways if LETTERS[it] == self.menu.current.key), self._sensible)
        hero = self.opener if way == "ease" else self._fittest_for(way)
        posted = partial(self._stand_to, hero, way)
        self.controller.give(take_positions(self.view, self.door, hero), idle=posted, then=posted)

    def _stand_to(self, hero: Figure, way: WayIn) -> None:
        if hero.id in self.view.scene.figures:
            self.controller.selector.posted_at, self.controller.selector.posted_for = self.door, way
            self.controller.log.add(Sentence("The party takes positions at the door.", "faint"))
            self.controller.choose_hero(hero)

    def warning(self, choice: Choice) -> str:
        """Why the door is not to be opened in that way without a thought, if it is not."""
        if choice.key not in (LETTERS["ease"], LETTERS["burst"]):
            return ""
        view, dangers = self.view, []
        if hurt := who_is_badly_hurt(view):
            dangers.append(hurt)
        if choice.key == LETTERS["ease"] and not self._seems_empty:
            if self._ambush(self.opener).chance > LIKELY_AMBUSH:
                dangers.append("An ambush is likely!")
            elif self._is_unknown and ambush_chance(view, self.door, self.opener).chance > LIKELY_AMBUSH:
                dangers.append("It may well be an ambush!")
        return " ".join(dangers)

    @property
    def _is_unknown(self) -> bool:
        """Whether there is no telling if anybody is there."""
        return heard_at(self.view, self.door).occupied is None and not self._seems_empty

    def go_on(self) -> None:
        """As the explore key does. It is pressed by habit, so it takes no way that has a warning."""
        choice = self.menu.current
        if warning := self.warning(choice):
            self.controller.complaint = f"{warning} Press {key_for('confirm')} or {choice.key} to go in."
        else:
            self.confirm()

    def press(self, press: Press) -> None:
        heroes = [hero for hero in self.view.scene.heroes if hero.movement_score or hero is self.opener]
        if self.menu.named_by(press) and not is_rebound(press.char):
            super().press(press)
        elif press.action == "explore":
            self.go_on()
        elif press.action in ("next", "previous", "west", "east"):
            self.choose_opener(heroes[(heroes.index(self.opener) + turn_of(press)) % len(heroes)])
        elif press.action in _PASSED_ON or press.action == "listen":
            pass_on(self.controller, press)
        else:
            super().press(press._replace(char="") if press.action in DIRECTIONS else press)

    def hints(self) -> Hints:
        return that_apply(
            (True, "confirm" if self.warning(self.menu.current) else "explore", "go ahead"),
            (True, "↑↓", "another way"),
            (len(self.view.scene.heroes) > 1, "next", "another opener"),
            (True, "cast", "cast"),
            (True, "back", "back"),
        )

    def details(self, choice: Choice) -> Panel:
        view, lines = self.view, Panel()
        if warning := self.warning(choice):
            lines.append(Note(warning, "alarm"))
        if heard_at(view, self.door).knocked and not is_watched(view, self.door):
            lines.append(Note("Be quick: once they miss a scout, they are on guard", "noise"))
        if choice.key == LETTERS["burst"] and self._burst_alarm().startswith(_AT_MOST):
            lines.append(SmallPrint([["No alarm unless another room hears"]]))
        if self._is_unknown and choice.key in (LETTERS["ease"], LETTERS["lure"]):
            lines.append(SmallPrint([["Odds allow for an empty room"]]))
        if choice.key == LETTERS["ease"] and len(view.scene.heroes) > 1:
            odds = [f"{it.name} {percent(self._ambush(it).chance)}" for it in view.scene.heroes]
            lines.append(SmallPrint([[f"Ambush: {', '.join(odds)}"]]))
        if choice.loud_at and is_heard_elsewhere(view, self.door):
            noise = noise_line(view, choice.loud_at)
            if others := [it for it in noise.listeners if it.what != "this door"]:
                lines.append(noise._replace(listeners=others))
        return lines
