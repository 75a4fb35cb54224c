"""What to say after each command: what changed, what is new here, and what can be done."""

import re
from collections.abc import Iterator
from itertools import islice

from crawler.dungeon.quest_file.lessons import Lesson, spelt
from crawler.geometry.squares import Square
from crawler.narration.log import Paragraph
from crawler.narration.ordeals import step_name, step_text
from crawler.narration.phrases import counted, listed
from crawler.narration.results import fate_line, outcome_line, slain
from crawler.narration.tactics import alarm_line
from crawler.runs.scores.daily_tries import seed_shown
from crawler.runs.scores.ranking import tally
from crawler.runs.session import Session
from crawler.ui.board.controller import BoardController
from crawler.ui.board.mode import ARROWS
from crawler.ui.board.modes import manoeuvre
from crawler.ui.text import surroundings as here
from crawler.ui.text.bearings import bearing

_TYPED = {"next": "hero", "confirm": "ok", "arrows": "words north, south, east and west"}
_TYPE = {"P": "Type", "p": "type"}


def paragraph_line(paragraph: Paragraph) -> str:
    return " ".join(sentence.text for sentence in paragraph)


def log_lines(latest_first: Iterator[Paragraph], count: int) -> list[str]:
    return [*map(paragraph_line, islice(latest_first, count))][::-1] or ["The log is empty."]


class Reporter:
    """It remembers what it has said, since a listener cannot skip a repeat as a reader can."""

    def __init__(self, controller: BoardController) -> None:
        self._controller, self._view, self._told = controller, controller.view, controller.log.news
        self._stood: dict[str, Square] = {}
        self._depth = controller.view.scene.depth
        self._said: set[object] = set()
        self._lesson: Lesson | None = None

    def forget(self) -> None:
        self._said, self._lesson = set(), None

    def changes(self) -> Iterator[str]:
        controller, scene = self._controller, self._view.scene
        for hero in scene.heroes:
            was, is_told = self._stood.get(hero.id, hero.at), scene.fighting or hero.id == controller.chosen
            if is_told and scene.depth == self._depth and was != hero.at:
                yield f"{hero.name} has gone {bearing(was, hero.at)}."
        self._stood, self._depth = {hero.id: hero.at for hero in scene.heroes}, scene.depth
        yield from map(paragraph_line, controller.log.paragraphs[self._told :])
        controller.log.mark_read()
        self._told = controller.log.read
        if controller.complaint:
            yield controller.complaint
        controller.complaint = ""

    def situation(self, whole: bool = False) -> Iterator[str]:
        view, hero, fighting = self._view, self._controller.hero, self._view.scene.fighting
        place = here.place_line(view, hero)
        facts: dict[object, str] = {("level", view.scene.depth): here.status_line(view)}
        if not view.scene.outdoors:
            facts[alarm_line(view)] = f"{alarm_line(view)}."
        if whole or not fighting:
            facts[place] = place
        if whole:
            facts |= {line: line for line in here.rule_lines(view, hero)}
        for sight in here.sights(view, hero):
            if whole or sight.matters:
                facts[sight.name, sight.squares] = f"{sight.told_from(hero.at)}."
        facts |= {(view.scene.round, line): line for line in here.peril_lines(view)}
        lines = []
        if fighting:
            turn = f"Round {view.scene.round}. {here.hero_line(view, hero, hero.at)}"
            facts[turn] = turn
            if view.scene.monsters:
                lines.append(here.risk_line(view))
            lines += here.coming_lines(view, hero)
            lines = lines or ["No monster is in sight, but the danger is not over."]
        facts |= self._monsters(whole)
        facts |= {line: line for line in (*lines, self._can())}
        yield from (line for fact, line in facts.items() if line and (whole or fact not in self._said))
        self._said = set(facts)

    def _monsters(self, whole: bool) -> dict[object, str]:
        """Of those of which nothing is new but the hero's standpoint, only the bearings are told again."""
        view, hero = self._view, self._controller.hero
        facts: dict[object, str] = {}
        known = []
        for monster in here.monsters_near(view, hero):
            fact = monster.at, here.monster_line(view, monster, monster.at)
            facts[fact] = here.monster_line(view, monster, hero.at)
            if fact in self._said and not whole:
                known.append(monster)
        facts["monsters from", hero.at] = here.bearings_line(hero, known) if known else ""
        return facts

    def _can(self) -> str:
        """The board's hints, with the word to type for each."""
        hints = self._controller.mode.hints() if self._controller.mode else []
        named = [
            (meaning if action in manoeuvre.KEYS else _TYPED.get(action, action), meaning)
            for action, meaning in hints
            if action not in ARROWS
        ]
        words = [word if word in (meaning, "help") else f"{word} ({meaning})" for word, meaning in named]
        return f"You can: {', '.join(words)}."

    def lesson(self) -> Iterator[str]:
        """The coach's, when it is a new one, with the word to type for each key."""
        lesson, told = self._controller.lesson, self._lesson
        self._lesson = lesson
        if lesson and lesson != told:
            words = spelt(lesson.text, lambda action: _TYPED.get(action, action))
            yield f"Lesson: {lesson.name}. " + re.sub(r"\b([Pp])ress\b", lambda p: _TYPE[p[1]], words)


def ending_lines(session: Session) -> Iterator[str]:
    state, catalog = session.view.state, session.view.catalog
    yield f"{outcome_line(state)} after {counted(state.scene.round, 'round')}."
    for who, member in state.roster.items():
        yield f"{member.name}: {fate_line(state, who)}; {counted(len(member.kills), 'kill')}."
    yield f"Slain: {slain((kind for member in state.roster.values() for kind in member.kills), catalog)}."
    parts = tally(state, catalog)
    reasons = listed([f"{points} for {reason}" for reason, points in parts.items()])
    score = counted(sum(parts.values()), "point")
    if reasons:
        score += f": {reasons}"
    yield "A practice run: no score." if session.terms.practice else f"{score}."
    yield f"The seed was {seed_shown(session.setup.seed, session.terms.daily)}."
    if (step := session.next_ordeal) is not None:
        rule = f"{step_name(catalog, step)}: {step_text(catalog, step)}"
        yield f"Next is ordeal {step}, {rule} Play it with --ordeal {step}."
