"""How the run ended, what became of each hero, the score, and what to do next."""

from collections.abc import Sequence
from math import ceil

from crawler.catalog.campaign import Story
from crawler.dungeon.quest import MAX_PARTY
from crawler.model.state import Member
from crawler.narration.phrases import counted, objective_line
from crawler.narration.results import fate_line, outcome_line, slain, terms_line
from crawler.runs.folders import player
from crawler.runs.scores.daily_tries import seed_shown
from crawler.runs.scores.leagues import Terms, in_force, league_of
from crawler.runs.scores.ranking import rivals, tally
from crawler.runs.session import Session
from crawler.ui.core.art.figures import GRAVE, token
from crawler.ui.core.art.homecoming import ending_picture
from crawler.ui.core.chrome import Sheet, in_the_middle, section
from crawler.ui.core.menu import Choice, Menu, MenuScreen
from crawler.ui.core.results import (
    ChooseParty,
    Go,
    Play,
    ReadReport,
    ReviewRun,
    ShowScores,
    Watch,
)
from crawler.ui.core.rows import Row, blank, centred, fit, para, rule, text
from crawler.ui.core.style import BAD, FAINT, GOOD, KEY, PLAIN, STRONG, Ink

_WIDTH, _TOLL_ROWS, _ACROSS = 75, 4, 3
_TALL, _PICTURE = 34, 22
"""Rows: of a terminal with room for gaps, and the most of the picture."""
_HEADINGS = {
    "won": ("V I C T O R Y", "yellow"),
    "lost": ("T H E   D U N G E O N   I S   Q U I E T", "red"),
    "left": ("B A C K   T O   D A Y L I G H T", "story"),
}


class EndingScreen(MenuScreen):
    way_back = Go.TITLE

    def __init__(self, session: Session, story: Story | None, share: Sequence[str] = ()) -> None:
        """Another campaign is offered in that story, if one is given. `share` is a daily's lines to paste."""
        super().__init__()
        self.risks.append("surprise")
        self._setup, self._view, self._score = session.setup, session.view, session.score
        self._terms = in_force(session.terms, player())
        self._seed = seed_shown(self._setup.seed, self._terms.daily)
        self._rivals = [score.name for score in rivals(self._score)] if self._score else []
        self._is_tutorial = bool(self._terms.practice and self._setup.quest.lessons)
        self._next_ordeal = session.next_ordeal
        self._share = share
        self.menu = Menu(self._choices(story))

    def _choices(self, story: Story | None) -> list[Choice]:
        terms = self._terms
        # A daily delve has one scored try.
        again = Play(self._setup, Terms(terms.daily, practice=terms.practice or bool(terms.daily)))
        onward = ChooseParty(self._setup.party, story=story, ordeal=self._setup.catalog.settings.ordeal)
        labels = "Another campaign" if story else "Another delve", "This seed again"
        if self._is_tutorial:
            onward, labels = ChooseParty(), ("On to a first delve", "The lessons again")
        choices = [Choice("n", labels[0], to=onward), Choice("s", labels[1], to=again)]
        if (step := self._next_ordeal) is not None:
            choices.insert(0, Choice("o", f"On to ordeal {step}", to=onward._replace(ordeal=step)))
        if score := self._score:
            choices += [
                Choice("v", "Review the run", to=ReviewRun(score.replay)),
                Choice("w", "Watch the replay", to=Watch(score.replay)),
                Choice("r", "Read the report", to=ReadReport(score)),
                Choice("h", "High scores", to=ShowScores(score)),
            ]
        return [*choices, Choice("t", "Title screen", to=Go.TITLE), Choice("q", "Quit", to=Go.QUIT)]

    def resume(self) -> None:
        self.fault = ""

    def draw(self, width: int, height: int) -> list[Row]:
        state, gap = self._view.state, [()] if height >= _TALL else []
        head = [*self._heading(), *gap, section("The party", _WIDTH)]
        lines = [self.menu.line(index, _WIDTH // _ACROSS) for index in range(len(self.menu.choices))]
        down = ceil(len(lines) / _ACROSS)
        menu = [sum(lines[first::down], ()) for first in range(down)]
        foot = [*gap, section("The score", _WIDTH), *self._standing()[:3]]
        if self._share:
            foot += [*gap, section("To paste to friends; left in the terminal when you quit", _WIDTH)]
            foot += map(text, self._share)
        foot += [*gap, rule(_WIDTH), *menu]
        rows = [*head, *self._roll(height - 2 - len(head) - len(foot)), *foot]
        spare = min(height - 2 - len(rows) - 2 * len(gap), _PICTURE)
        picture = ending_picture(state.outcome or "left", self._party(), width, spare, self.look)
        rows = [*gap, *(blank((width - _WIDTH) // 2) + row for row in rows)]
        if len(picture) == spare:
            rows = [*picture, *in_the_middle(rows, height - 2 - spare)]
        else:
            rows = in_the_middle([*picture, *rows], height - 2)
        hints = [("↑↓", "choose"), ("enter", "go"), ("esc", "title")]
        return Sheet(text("The end of the run", STRONG), rows, width, hints).rows(width, height, self.look)

    def _party(self) -> tuple[tuple[str, str], ...]:
        """The heroes who were there at the end, living or dead."""
        state, party = self._view.state, []
        for who, member in state.roster.items():
            if member.side == "hero" and not member.gone:
                kind = member.kind if fate_line(state, who).startswith("lives") else GRAVE
                party.append((kind, self._view.catalog.companion(member.kind).colour))
        return tuple(sorted(party, key=lambda it: it[0] == GRAVE)[:MAX_PARTY])

    def _roll(self, room: int) -> list[Row]:
        """Each member's fate, and then whom they slew, in that many rows at the most."""
        state, catalog = self._view.state, self._view.catalog
        members = sorted(state.roster.items(), key=lambda it: _precedence(it[1]))
        fates = [self._fate(who, member) for who, member in members]
        if len(fates) > room:
            fates[room - 1 :] = [text(f"and {len(fates) - room + 1} more, in the report", FAINT)]
        kills = [kind for member in state.roster.values() for kind in member.kills]
        toll = para(f"Slain: {slain(kills, catalog)}.", _WIDTH, FAINT, indent=2)
        if len(toll) > min(_TOLL_ROWS, room - len(fates)):
            toll = [text(f"Slain: {counted(len(kills), 'monster')}.", FAINT)]
        return [*fates, *toll][:room]

    def _heading(self) -> list[Row]:
        state, campaign = self._view.state, self._view.state.campaign
        heading, colour = _HEADINGS[state.outcome or "left"]
        played = f"{counted(state.scene.round, 'round')} · seed {self._seed}"
        if campaign and campaign.ending:
            name = campaign.ending.name or outcome_line(state)
            heading = " ".join(name.upper()) if 2 * len(name) < _WIDTH else name
            won = f"{sum(deed.won for deed in campaign.deeds)} of {counted(campaign.chapters, 'quest')}"
            story = para(campaign.ending.text, _WIDTH, Ink("story"))[:6]
            lines = [*story, (), *_abreast(f"{outcome_line(state)}: {won}", played)]
        else:
            done = "done" if state.outcome == "won" else "not done"
            aim = text(f"{objective_line(state.objective)}: {done}", FAINT)
            lines = [*_abreast(state.title, played), aim]
        return [centred(row, _WIDTH) for row in (text(heading, Ink(colour, bold=True)), *lines)]

    def _standing(self) -> list[Row]:
        terms, score = self._terms, self._score
        if self.fault:
            return para(self.fault, _WIDTH, BAD)
        if self._is_tutorial:
            return [centred(text("A real delve is dealt afresh each time, and is scored.", FAINT), _WIDTH)]
        if terms.practice:
            return [centred(text("A practice run: no score.", FAINT), _WIDTH)]
        parts = tally(self._view.state, self._view.catalog)
        if score and score.name in self._rivals:
            league = terms_line(league_of(self._setup, terms), terms.daily, terms.changes, score.ordeal)
            place = f"number {self._rivals.index(score.name) + 1} of {len(self._rivals)}, {league}"
        else:
            place = "not in the scores until it can be saved"
        points = text(counted(sum(parts.values()), "point"), KEY) + text(f" · {place}")
        reasons = ", ".join(f"{points} for {reason}" for reason, points in parts.items())
        rows = (points, *para(reasons, _WIDTH, FAINT))
        return [centred(fit(row, min(len(row), _WIDTH)), _WIDTH) for row in rows if row]

    def _fate(self, who: str, member: Member) -> Row:
        card, words = self._view.catalog.companion(member.kind), fate_line(self._view.state, who)
        ink = GOOD if words.startswith("lives") else BAD
        fate = text(words, FAINT if member.gone else ink)
        name = token(member.name, card.colour, ink is GOOD) + fit(text(f" {member.name}", PLAIN), 15)
        kills = counted(len(member.kills), "kill").rjust(len("000 kills"))
        return name + fit(fate, 46) + text(kills, FAINT)


def _precedence(member: Member) -> tuple[bool, ...]:
    """Heroes, and then hirelings; of each, those who came home are the last to be left off the roll."""
    return member.side != "hero", bool(member.gone), bool(member.killed_by)


def _abreast(first: str, second: str) -> list[Row]:
    """On one row if they fit, since neither a name nor a seed is of use when cut."""
    both = text(f"{first} · {second}")
    return [both] if len(both) <= _WIDTH else [*para(first, _WIDTH), text(second)]
