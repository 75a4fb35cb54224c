"""A line in, and lines out."""

from collections.abc import Callable, Sequence
from functools import partial

from crawler.board.squares import Square
from crawler.catalog.faults import plain, unknown
from crawler.model.state import Placing
from crawler.orders.travel import route_toward
from crawler.runs.session import Session
from crawler.ui.board.commanding import Commanding
from crawler.ui.board.desk import Desk
from crawler.ui.board.mode import Mode
from crawler.ui.board.pointing import Pointing
from crawler.ui.board.questions import resting_mode
from crawler.ui.text import surroundings as here
from crawler.ui.text.bearings import WAYS, square_at
from crawler.ui.text.commands import Unclear, count_in, help_lines, name_of
from crawler.ui.text.offers import Offer, offers_of, pointed_at, press
from crawler.ui.text.placing import Arrangement
from crawler.ui.text.speech import sentences, spoken
from crawler.ui.text.teller import Teller, ending_lines, log_lines
from crawler.words.phrases import capital
from crawler.words.primer import RULES


class Dialogue:
    def __init__(self, session: Session) -> None:
        self._desk, self._view = Desk(session, resting_mode, True), session.view
        self._teller = Teller(self._desk)
        self._out: list[str] = []
        self._offers: list[Offer] = []
        self._asked: Mode | None = None
        """The mode whose question has been put."""
        self._arrangement: Arrangement | None = None
        self.over = False

    @property
    def is_done(self) -> bool:
        return self._view.state.is_between_quests

    def begin(self) -> list[str]:
        return self._report()

    def answer(self, line: str) -> list[str]:
        self._out = []
        word, _, rest = " ".join(plain(line).lower().split()).partition(" ")
        try:
            if word.isdecimal():
                self._choose(word)
            elif word:
                self._obey(name_of(word), rest)
            else:
                self._asked = None
                self._teller.forget()
        except Unclear as unclear:
            self._out.append(capital(str(unclear)))
        return self._out if self.over else self._report() or ["Nothing has changed."]

    @property
    def _mode(self) -> Mode:
        """Once all that was ordered has been played out."""
        while self._desk.tick() is not None:
            pass
        assert self._desk.mode
        return self._desk.mode

    def _report(self) -> list[str]:
        mode, question = self._mode, self._view.scene.question
        self._out += self._teller.changes()
        if trouble := self._desk.session.trouble:
            self._out.append(f"Not saved: {trouble}. Saving is tried again at every turn.")
        if self._view.state.outcome:
            self._out += ending_lines(self._desk.session)
            self.over = True
        elif self.is_done:
            pass
        elif isinstance(mode, Commanding):
            self._out += [] if self._offers else self._teller.situation()
        elif mode is not self._asked and isinstance(question, Placing):
            if not self._arrangement or self._arrangement.question is not question:
                self._arrangement = Arrangement(question, self._desk.hero.at)
            self._out += self._arrangement.lines()
        elif mode is not self._asked:
            self._ask(*offers_of(mode))
        self._out += [] if self.over else self._teller.lesson()
        self._asked = self._desk.mode
        return [spoken(line) for line in self._out]

    def _ask(self, question: str, offers: list[Offer]) -> None:
        self._offers, self._asked = offers, self._desk.mode
        self._out += [question, *(f"{number}. {offer.words}" for number, offer in enumerate(offers, 1))]
        self._out.append("Type a number, or back." if offers else "There is nothing to choose.")

    def _choose(self, number: str) -> None:
        offers = {str(number): offer for number, offer in enumerate(self._offers, 1)}
        if number not in offers:
            raise Unclear(
                f"Choose from 1 to {len(offers)}." if offers else "There is no list to choose from."
            )
        self._offers, self._asked = [], None
        offers[number].take()

    def _obey(self, name: str, rest: str) -> None:
        desk, view, question = self._desk, self._view, self._view.scene.question
        match name:
            case "quit":
                self.over = True
            case "help":
                self._out += help_lines()
            case "rules":
                self._out += [f"{heading}. {words}" for heading, words in RULES.items()]
            case "log":
                self._out += log_lines(desk.log_backwards(), count_in(rest, 20))
            case "bestiary":
                self._out += here.bestiary_lines(view)
            case "look" if isinstance(question, Placing):
                self._asked = None
            case "look":
                self._out += self._teller.situation(whole=True)
            case "party":
                self._out += [here.hero_line(view, hero, desk.hero.at) for hero in view.scene.heroes]
            case "noise":
                self._out.append(here.noise_line(view, self._square(rest or "here")))
            case "examine" if rest and not rest.isdecimal():
                self._out.append(here.examined(view, self._square(rest)))
            case "ok" | "place" if isinstance(question, Placing) and self._arrangement:
                self._arrangement.move(rest) if name == "place" else desk.give(self._arrangement.commands())
                self._asked = None
            case "aim" if any(meaning == "aim" for _, meaning in self._mode.hints()):
                self._aim(self._square(rest))
            case _ if question:
                self._asked = None
                raise Unclear("This must be answered first.")
            case "ok" if not isinstance(self._mode, Commanding):
                self._offers = []
                press(self._mode, "confirm")
            case "ok" | "place" | "aim":
                raise Unclear(f"There is nothing to {name.replace('ok', 'accept')} just now.")
            case _:
                self._offers = []
                desk.rest()
                self._order(name, rest)

    def _order(self, name: str, rest: str) -> None:
        desk, view = self._desk, self._view
        if name in WAYS:
            self._walk(name, count_in(rest, 1))
            return
        if name == "travel" and rest and not rest.isdecimal():
            self._travel(self._square(rest))
        elif name == "travel":
            self._list("Travel where?", here.destinations(view, desk.hero), self._travel)
        elif name == "examine":
            figures = [
                here.Sight(figure.at, figure.name) for figure in (*view.scene.monsters, *view.scene.heroes)
            ]
            things = [*figures, *here.sights(view, desk.hero)]
            self._list("Examine what?", things, lambda at: self._out.append(here.examined(view, at)))
        elif name == "hero":
            self._change_hero(rest)
        elif name == "back":
            self._out.append("Back at the board.")
        elif rest and not rest.isdecimal():
            raise Unclear(f"Type {name} alone, or with the number of a choice.")
        else:
            press(self._mode, name)
        asks = self._offers or not isinstance(self._mode, Commanding)
        if rest.isdecimal() and asks and not (view.scene.question or view.state.outcome):
            self._offers, self._out = self._offers or offers_of(self._mode)[1], []
            self._choose(rest)

    def _walk(self, way: str, steps: int) -> None:
        """It stops at anything worth a word."""
        desk = self._desk
        for _ in range(steps):
            before = desk.chosen, len(desk.log.paragraphs), ""
            press(self._mode, way)
            resting = isinstance(self._mode, Commanding)
            if not resting or before != (desk.chosen, len(desk.log.paragraphs), desk.complaint):
                return

    def _travel(self, at: Square) -> None:
        go = Pointing(self._desk, [at]).confirm
        if self._view.scene.fighting and route_toward(self._view, self._desk.hero, [at]).provoked:
            self._ask("That gives a free blow!", [Offer("Go anyway.", go)])
        else:
            go()

    def _aim(self, at: Square) -> None:
        mode = self._mode
        x, y = mode.overlay().focus or at
        press(mode, *["east" if at[0] > x else "west"] * abs(at[0] - x))
        press(mode, *["south" if at[1] > y else "north"] * abs(at[1] - y))
        self._offers = []
        self._out += [pointed_at(mode, brief=True), "Type ok, aim again, or back."]

    def _change_hero(self, name: str) -> None:
        desk, heroes = self._desk, self._view.scene.heroes
        if not (named := [hero.id for hero in heroes if hero.name.lower().startswith(name)]):
            raise Unclear(unknown("hero", name, [hero.name.lower() for hero in heroes]))
        for _ in heroes:
            press(self._mode, "next")
            if desk.chosen in named:
                return
        raise Unclear("That hero can do no more in this round.")

    def _list(self, question: str, sights: Sequence[here.Sight], act: Callable[[Square], object]) -> None:
        start = self._desk.hero.at
        self._ask(question, [Offer(sentences([s.told_from(start)]), partial(act, s.at)) for s in sights])

    def _square(self, words: str) -> Square:
        if square := square_at(self._desk.hero.at, words):
            return square
        raise Unclear("Give a bearing, such as 3 north 2 east, or 3n 2e.")
