"""The time between quests, a line in and lines out. It reads the notices that the screen draws."""

from collections.abc import Iterable

from crawler.narration.phrases import capital
from crawler.narration.results import chapter_line, setbacks_line
from crawler.runs.session import Session
from crawler.ui.core.save_status import warning
from crawler.ui.text.commands import (
    WORDS,
    Unclear,
    Word,
    count_in,
    help_lines,
    heroes_named,
    numbered,
    parts_of,
)
from crawler.ui.text.notices import choice_lines, options_of, read
from crawler.ui.text.records import record_lines
from crawler.ui.text.reporter import ending_lines, log_lines, paragraph_line
from crawler.ui.text.speech import sentences, spoken
from crawler.ui.text.surroundings import bestiary_lines
from crawler.ui.town.controller import log_so_far, town_controller
from crawler.ui.town.guide import town_rules
from crawler.ui.town.places.company import sheet

_AS_ON_THE_BOARD = ("back", "look", "bestiary", "records", "log", "help", "quit")
_WORDS = (
    Word("examine", "x", "tell all about a choice before you take it: examine 2"),
    Word("hero", "h", "fit out the next hero, or one by name"),
    Word("ok", "", "go on, when that is the only choice"),
    Word("party", "", "each member of the company, in full"),
    Word("rules", "", "how to play between quests"),
    *(word for word in WORDS if word.name in _AS_ON_THE_BOARD),
)


class TownTalk:
    def __init__(self, session: Session) -> None:
        self._session, self._view, self._controller = session, session.view, town_controller(session)
        self._said: list[str] = []
        self._prose: set[str] = set()
        self._news: object = None
        self.over = False

    @property
    def is_done(self) -> bool:
        return self._controller.is_over

    def begin(self) -> list[str]:
        return self._report()

    def answer(self, line: str) -> list[str]:
        word, rest = parts_of(line)
        try:
            told = self._obey(word, rest)
        except Unclear as unclear:
            return [capital(str(unclear))]
        return self._report() if told is None else [spoken(line) for line in told]

    def _obey(self, word: str, rest: str) -> Iterable[str] | None:
        """What to say, unless it is to tell how things now stand."""
        controller, view = self._controller, self._view
        options = options_of(controller.notice)
        match _name_of(word, [option.label.lower() for option in options], rest):
            case "choose", number:
                controller.take(numbered(options, number))
                if complaint := controller.complaint:
                    controller.complaint = ""
                    raise Unclear(complaint)
            case "examine", number:
                option = numbered(options, number)
                return [
                    read([*option.about()]) or f"{option.label}.",
                    *filter(None, [controller.refusal(option)]),
                ]
            case "ok", _ if controller.notice.is_passage:
                controller.take(controller.notice.options[0])
            case "ok", _:
                raise Unclear("Type the number of a choice.")
            case "back", _ if controller.can_go_back:
                controller.go_back()
            case "back", _:
                raise Unclear("There is nothing to back out of.")
            case "hero", name:
                self._change_hero(name)
            case "party", _:
                return [read(sheet(view, hero)) for hero in view.scene.heroes]
            case "bestiary", _:
                return bestiary_lines(view)
            case "records", _:
                return record_lines(view.catalog)
            case "log", count:
                return log_lines(log_so_far(self._session), count_in(count, 20))
            case "rules", _:
                return [f"{heading}. {words}" for heading, words in town_rules(view).items()]
            case "help", _:
                return [
                    "A number takes that choice, and so does its name. An empty line repeats.",
                    *help_lines(_WORDS),
                ]
            case "quit", _:
                self.over = True
                return []
            case _:
                self._said, self._prose, self._news = [], set(), None
        return None

    def _change_hero(self, name: str) -> None:
        members = self._controller.notice.members
        if not members:
            raise Unclear("A hero is chosen in a shop, or among the packs.")
        named = heroes_named(members, name)
        if name:
            self._controller.choose_member(named[0])
        else:
            self._controller.turn_member(1)

    def _report(self) -> list[str]:
        """A listener cannot skip a repeat, so the purse and a list are told only when they change."""
        controller, campaign = self._controller, self._view.state.campaign
        assert campaign
        news = [] if controller.news is self._news else list(map(paragraph_line, controller.news))
        news += filter(None, [warning(self._session)])
        if controller.is_over:
            self.over = bool(self._view.state.outcome)
            return [campaign.ending.text, *ending_lines(self._session)] if campaign.ending else []
        notice = controller.notice
        prose = read(notice.prose)
        heading = f"{notice.heading}, for {controller.hero.name}" if notice.members else notice.heading
        place = sentences([heading, "" if prose in self._prose and not notice.is_question else prose])
        self._prose.add(prose)
        status = sentences([f"{chapter_line(campaign)}, {setbacks_line(campaign, self._view.rules)}"])
        choices = "\n".join(choice_lines(controller))
        parts = [place, status, f"The purse holds {campaign.purse} gold.", choices]
        is_new_place = place not in self._said
        fresh = [part for part in parts if part not in self._said or (is_new_place and part is choices)]
        self._said, self._news = parts, controller.news
        lines = [*fresh[:1], *news, *fresh[1:]] if notice.is_passage else [*news, *fresh]
        return [spoken(line) for part in lines for line in part.split("\n")] or ["Nothing has changed."]


def _name_of(word: str, labels: list[str], rest: str) -> tuple[str, str]:
    """A word of ours, whole or short; else the beginning of one, or of one choice's name."""
    if word.isdecimal() or not word:
        return ("choose", word) if word else ("look", "")
    if exact := [it.name for it in _WORDS if word in (it.name, it.short)]:
        return exact[0], rest
    typed = f"{word} {rest}".strip()
    meant = {it.name: (it.name, rest) for it in _WORDS if it.name.startswith(word)}
    meant |= {it: ("choose", str(place)) for place, it in enumerate(labels, 1) if f" {typed}" in f" {it}"}
    if len(meant) == 1 or typed in meant:
        return meant.get(typed) or next(iter(meant.values()))
    raise Unclear(
        f"That could be {' or '.join(meant)}." if meant else "Type the number of a choice, or help."
    )
