"""The board in text: a line in, and lines out."""

from crawler.model.state import PlacingQuestion
from crawler.narration.phrases import capital
from crawler.narration.primer import RULES
from crawler.runs.session import Session
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.command import Commanding
from crawler.ui.board.modes.resting import resting_mode
from crawler.ui.core.save_status import warning
from crawler.ui.text import surroundings as here
from crawler.ui.text.asking import Asking
from crawler.ui.text.commands import WORDS, Unclear, count_in, help_lines, name_of, parts_of, square_in
from crawler.ui.text.offers import offers_of, press
from crawler.ui.text.ordering import aim, order
from crawler.ui.text.placing import Arrangement
from crawler.ui.text.reporter import Reporter, ending_lines, log_lines
from crawler.ui.text.speech import spoken

_LISTS = "A number answers a list. It can follow the command, as in attack 1. An empty line repeats."


class Dialogue:
    def __init__(self, session: Session) -> None:
        self._desk, self._view = BoardController(session, resting_mode, True), session.view
        self._reporter, self._talk = Reporter(self._desk), Asking(self._desk)
        self._arrangement: Arrangement | None = None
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
            elif word:
                self._obey(name_of(word), rest)
            else:
                talk.asked = None
                self._reporter.forget()
        except Unclear as unclear:
            talk.say(capital(str(unclear)))
        return talk.lines if self.over else self._report() or ["Nothing has changed."]

    def _report(self) -> list[str]:
        talk, session = self._talk, self._desk.session
        mode, question = talk.mode, self._view.scene.question
        talk.say(*self._reporter.changes(), *filter(None, [warning(session)]))
        if self._view.state.outcome:
            talk.say(*ending_lines(session))
            self.over = True
        elif self.is_done:
            pass
        elif isinstance(mode, Commanding):
            talk.say(*() if talk.offers else self._reporter.situation())
        elif mode is not talk.asked and isinstance(question, PlacingQuestion):
            if not self._arrangement or self._arrangement.question is not question:
                self._arrangement = Arrangement(question, self._desk.hero.at)
            talk.say(*self._arrangement.lines())
        elif mode is not talk.asked:
            talk.ask(*offers_of(mode))
        if not self.over:
            talk.say(*self._reporter.lesson())
        talk.asked = self._desk.mode
        return [spoken(line) for line in talk.lines]

    def _obey(self, name: str, rest: str) -> None:
        """What only tells leaves any list or question open."""
        talk, controller, view, question = self._talk, self._desk, self._view, self._view.scene.question
        match name:
            case "quit":
                self.over = True
            case "help":
                talk.say(*help_lines(WORDS), _LISTS)
            case "rules":
                talk.say(*(f"{heading}. {words}" for heading, words in RULES.items()))
            case "log":
                talk.say(*log_lines(controller.log_backwards(), count_in(rest, 20)))
            case "bestiary":
                talk.say(*here.bestiary_lines(view))
            case "look" if isinstance(question, PlacingQuestion):
                talk.asked = None
            case "look":
                talk.say(*self._reporter.situation(whole=True))
            case "party":
                talk.say(*(here.hero_line(view, hero, controller.hero.at) for hero in view.scene.heroes))
            case "noise":
                talk.say(here.noise_line(view, square_in(rest or "here", controller.hero.at)))
            case "examine" if rest and not rest.isdecimal():
                talk.say(here.examined(view, square_in(rest, controller.hero.at)))
            case "ok" | "place" if isinstance(question, PlacingQuestion) and self._arrangement:
                self._arrangement.move(rest) if name == "place" else controller.give(
                    self._arrangement.commands()
                )
                talk.asked = None
            case "aim" if any(meaning == "aim" for _, meaning in talk.mode.hints()):
                aim(talk, square_in(rest, controller.hero.at))
            case _ if question:
                talk.asked = None
                raise Unclear("This must be answered first.")
            case "ok" if not isinstance(talk.mode, Commanding):
                talk.offers = []
                press(talk.mode, "confirm")
            case "ok" | "place" | "aim":
                raise Unclear(f"There is nothing to {name.replace('ok', 'accept')} just now.")
            case _:
                order(talk, name, rest)
