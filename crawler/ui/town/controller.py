"""The player's side of the time between quests: where they stand, and what taking an option does."""

from collections.abc import Iterator, Sequence

from crawler.model.campaign import HazardQuestion, Interlude, TalentQuestion
from crawler.model.commands import Command
from crawler.model.figure import Figure
from crawler.model.state import State
from crawler.narration.log import Paragraph
from crawler.narration.sentence import Sentence
from crawler.rules.engine.refusal import Refused
from crawler.rules.engine.validate import check
from crawler.runs.replay.position import percepts_of
from crawler.runs.session import Session
from crawler.ui.board.resuming import log_backwards
from crawler.ui.core.results import Go
from crawler.ui.town.notice import Notice, Option, Place
from crawler.ui.town.places import passages
from crawler.ui.town.places.road import hazard
from crawler.ui.town.places.square import square
from crawler.ui.town.places.talents import talents
from crawler.ui.town.turn_summary import TurnSummary, summary_of, unfolding
from crawler.view.percepts import Percept
from crawler.view.view import View


class TownController:
    """Without a session it can only be looked at, as in a replay."""

    def __init__(self, view: View, summary: TurnSummary, session: Session | None = None) -> None:
        self.view, self.session = view, session
        self.index, self.complaint = 0, ""
        self.first_shown = 0
        """Of the options, when they do not all fit."""
        self.member = ""
        self.news = summary.news
        self._path: list[tuple[Place, int]] = []
        """The places entered, each with the option that was pointed at before."""
        self._notice: Notice | None = None
        self._hear(summary)

    @property
    def is_over(self) -> bool:
        return bool(self.view.state.outcome) or not (self.view.state.is_between_quests or self._path)

    @property
    def can_go_back(self) -> bool:
        return bool(self._path)

    @property
    def offers_talents(self) -> bool:
        return self._place() is talents

    @property
    def is_at_a_deal(self) -> bool:
        """Whether Enter would buy, sell, hire, set out or the like."""
        return not self.notice.is_passage and isinstance(self.option and self.option.then, tuple)

    @property
    def hero(self) -> Figure:
        return self.view.scene.figures.get(self.member) or self.view.scene.heroes[0]

    @property
    def notice(self) -> Notice:
        if not self._notice:
            self._notice = self._place()(self.view, self.hero)
            if (members := self._notice.members) and self.hero not in members:
                self.member = members[0].id
                self._notice = self._place()(self.view, self.hero)
            self.index = max(0, min(self.index, len(self._notice.options) - 1))
        return self._notice

    @property
    def option(self) -> Option | None:
        options = self.notice.options
        return options[self.index] if options else None

    def refusal(self, option: Option) -> str:
        try:
            if self.session and isinstance(option.then, tuple) and option.then:
                check(self.view.state, self.view.rules, option.then[0])
        except Refused as refused:
            return str(refused)
        return ""

    def take(self, option: Option) -> Go | None:
        """Returns where it leads, if that is out of the town's screen."""
        self.member = option.member or self.member
        if option.then is Go.BACK:
            self.go_back()
        elif isinstance(option.then, Go):
            return option.then
        elif not isinstance(option.then, tuple):
            if option is self.notice.other_side:
                self.go_back()
            self.enter(option.then)
        elif refusal := self.refusal(option):
            self.complaint = refusal
        elif option.then:
            self._play(option.then)
        return None

    def enter(self, place: Place) -> None:
        self._path.append((place, self.index))
        self.index, self._notice = 0, None

    def go_back(self) -> None:
        if self._path:
            self.news = () if self.notice.is_passage else self.news
            self.index, self._notice = self._path.pop()[1], None

    def mark_read(self) -> None:
        """A passage keeps its news until it is left, even under the menu."""
        is_open = any(place in passages.OCCASIONS.values() for place, _ in self._path)
        if not (is_open or isinstance(self.view.scene.question, Interlude)):
            self.news = ()

    def turn_member(self, turn: int) -> None:
        if members := [member.id for member in self.notice.members]:
            self.choose_member(members[(members.index(self.hero.id) + turn) % len(members)])

    def choose_member(self, who: str) -> None:
        self.member, self._notice = who, None

    def _place(self) -> Place:
        if self._path:
            return self._path[-1][0]
        if self.view.state.outcome:
            return passages.ending
        match self.view.scene.question:
            case Interlude():
                return passages.interlude
            case TalentQuestion():
                return talents
            case HazardQuestion():
                return hazard
            case _:
                return square

    def _play(self, commands: Sequence[Command]) -> None:
        was_asked, closes = self.view.scene.question, self.notice.is_question
        summary = summary_of(self._turns(commands))
        if was_asked or not (self.view.state.campaign and self.view.state.campaign.visit):
            self._path, self.index = [], 0
        elif closes:
            self.go_back()
        self._hear(summary)

    def _turns(self, commands: Sequence[Command]) -> Iterator[tuple[View, Percept]]:
        """A later command may have become needless: a helm that is handed over goes straight on."""
        assert self.session
        lagging = self.view.copy()
        for command in commands:
            try:
                percepts = self.session.play(command)
            except Refused:
                return
            yield from unfolding(lagging, percepts)

    def _hear(self, summary: TurnSummary) -> None:
        self.news, self._notice = summary.news, None
        if summary.occasion:
            self.enter(passages.OCCASIONS[summary.occasion])


def town_controller(session: Session) -> TownController:
    """The news of the latest turn is told again, since it may never have been read."""
    summary = summary_of(_latest_turn(session))
    notices = tuple((Sentence(notice, "alarm"),) for notice in session.notices)
    return TownController(session.view, summary._replace(news=summary.news + notices), session)


def _latest_turn(session: Session) -> Iterator[tuple[View, Percept]]:
    if session.opening:
        yield from unfolding(View(State(), session.view.catalog), session.opening)
    elif session.past and not session.trouble:
        yield from percepts_of(session.past, len(session.past) - 1)


def log_so_far(session: Session) -> Iterator[Paragraph]:
    """The latest first."""
    session.catch_up()
    return log_backwards(session.past)
