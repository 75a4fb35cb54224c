"""The board in text: a line in, and lines out."""

from crawler.narration.phrases import capital
from crawler.narration.primer import RULES
from crawler.runs.session import Session
from crawler.ui.board.commanding import Commanding
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.cast import Casting
from crawler.ui.board.modes.place import PlacingMonsters
from crawler.ui.board.modes.point import Looking
from crawler.ui.board.resting import resting_mode
from crawler.ui.core.save_status import warning
from crawler.ui.text import surroundings as here
from crawler.ui.text.asking import Asking
from crawler.ui.text.commands import WORDS, Unclear, count_in, help_lines, name_of, parts_of, square_in
from crawler.ui.text.offers import offers_of, pointed_at
from crawler.ui.text.ordering import manoeuvre_named, order
from crawler.ui.text.placing import place, placing_lines
from crawler.ui.text.records import record_lines
from crawler.ui.text.reporter import Reporter, ending_lines, log_lines
from crawler.ui.text.speech import sentences, speak, spoken

_LISTS = "A number answers a list. It can follow the command, as in attack 1. An empty line repeats."


class Dialogue:
    def __init__(self, session: Session) -> None:
        self._controller, self._view = BoardController(session, resting_mode, True), session.view
        self._reporter, self._talk = Reporter(self._controller), Asking(self._controller)
        self.over = False

    @property
    def is_done(self) -> bool:
        return self._view.state.is_between_quests

    def begin(self) -> list[str]:
        return self._report()

    def answer(self, line: str) -> list[str]:
        talk, (word, rest) = self._talk, parts_of(line)
        talk.lines = []
        try:
            if word.isdecimal():
                talk.choose(word)
            elif word and self._names_a_manoeuvre(f"{word} {rest}"):
                self._obey("manoeuvre", f"{word} {rest}".strip())
            elif word:
                self._obey(name_of(word), rest)
            else:
                talk.asked = None
                self._reporter.forget()
        except Unclear as unclear:
            talk.say(capital(str(unclear)))
        return talk.lines if self.over else self._report() or ["Nothing has changed."]

    def _names_a_manoeuvre(self, line: str) -> bool:
        hero = self._view.scene.figures.get(self._controller.chosen)
        return bool(hero and manoeuvre_named(hero, self._view.rules, line))

    def _report(self) -> list[str]:
        talk, mode, session = self._talk, self._talk.mode, self._controller.session
        talk.say(*self._reporter.changes(), *filter(None, [warning(session)]))
        if self._view.state.outcome:
            talk.say(*ending_lines(session))
            self.over = True
        elif self.is_done:
            pass
        elif isinstance(mode, Commanding):
            if not talk.offers:
                talk.say(*self._reporter.situation())
        elif mode is not talk.asked and isinstance(mode, PlacingMonsters):
            talk.say(*placing_lines(mode))
        elif mode is not talk.asked:
            talk.ask(*offers_of(mode))
        if not self.over:
            talk.say(*self._reporter.lesson())
        talk.asked = self._controller.mode
        return [spoken(line) for line in talk.lines]

    def _obey(self, name: str, rest: str) -> None:
        """What only tells leaves any list or question open."""
        talk, controller, view, mode = self._talk, self._controller, self._view, self._talk.mode
        match name:
            case "quit":
                self.over = True
            case "help":
                talk.say(*help_lines(WORDS), _LISTS)
            case "rules":
                talk.say(*(f"{heading}. {words}" for heading, words in RULES.items()))
            case "log":
                talk.say(*log_lines(controller.log_backwards(), count_in(rest, 20)))
            case "records":
                talk.say(*record_lines(view.catalog))
            case "bestiary":
                talk.say(*here.bestiary_lines(view))
            case "look" if isinstance(mode, PlacingMonsters):
                talk.asked = None
            case "look":
                talk.say(*self._reporter.situation(whole=True))
            case "party":
                talk.say(*(here.hero_line(view, hero, controller.hero.at) for hero in view.scene.heroes))
                talk.say(*here.term_lines(view))
            case "noise":
                talk.say(here.noise_at(view, square_in(rest or "here", controller.hero.at)))
            case "examine" if rest and not rest.isdecimal():
                at = square_in(rest, controller.hero.at)
                there = speak(Looking(controller, at).standing_there())
                talk.say(sentences([here.examined(view, at), f"Going there: {there}" if there else ""]))
            case "place" if isinstance(mode, PlacingMonsters):
                place(mode, rest)
                talk.asked = None
            case "ok" if isinstance(mode, PlacingMonsters):
                mode.confirm()
            case "aim" if isinstance(mode, Casting) and mode.aim.at:
                mode.point_at(square_in(rest, controller.hero.at))
                talk.offers = []
                talk.say(pointed_at(mode, with_small_print=False), "Type ok, aim again, or back.")
            case _ if view.scene.question:
                talk.asked = None
                raise Unclear("This must be answered first.")
            case "ok" if isinstance(mode, Commanding) and controller.selector.posted_at:
                order(talk, "explore", "")
            case "ok" if not isinstance(mode, Commanding):
                talk.offers = []
                mode.confirm()
            case "ok" | "place" | "aim":
                raise Unclear(f"There is nothing to {'accept' if name == 'ok' else name} just now.")
            case _:
                order(talk, name, rest)
