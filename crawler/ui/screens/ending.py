"""The end of a run."""

from crawler.dungeon.quest import Setup
from crawler.model.state import Member
from crawler.narration.phrases import counted, objective_line
from crawler.narration.results import fate_line, outcome_line, slain, terms_line
from crawler.runs.folders import player
from crawler.runs.scores.daily_tries import seed_shown
from crawler.runs.scores.leagues import ORDINARY, Terms, in_force, league_of
from crawler.runs.scores.ranking import Score, rivals, tally
from crawler.ui.core.cell_screen import CellScreen
from crawler.ui.core.keys import Press
from crawler.ui.core.menu import Choice, Menu
from crawler.ui.core.rows import Row, blank, centred, fit, para, rule, screenful, text
from crawler.ui.core.style import BAD, FAINT, GOOD, KEY, PLAIN, Ink
from crawler.ui.screens.party import PartyScreen
from crawler.ui.screens.scores import ScoresScreen, report_page
from crawler.view.view import View

_WIDTH, _TOLL_ROWS = 72, 4
_HEADINGS = {
    "won": ("V I C T O R Y", "yellow"),
    "lost": ("T H E   D U N G E O N   I S   Q U I E T", "red"),
    "left": ("B A C K   T O   D A Y L I G H T", "story"),
}


class EndingScreen(CellScreen):
    def __init__(self, setup: Setup, view: View) -> None:
        super().__init__()
        self._setup, self._view = setup, view
        self.drop_typed_keys()
        session = self.earshot.session
        self._score = session.score if session else None
        self._terms = in_force(session.terms, player()) if session else ORDINARY
        self._seed = seed_shown(setup.seed, self._terms.daily)
        self._rivals = [score.name for score in rivals(self._score)] if self._score else []
        self._fault, self._is_tutorial = "", bool(self._terms.practice and setup.quest.lessons)
        # A daily delve has one scored try.
        again = Terms(self._terms.daily, practice=self._terms.practice or bool(self._terms.daily))
        self._menu = Menu(
            [
                *self._onward(again),
                *(self._keepsakes(self._score) if self._score else []),
                Choice("t", "Title screen", lambda: self.earshot.show_title()),
                Choice("q", "Quit", lambda: self.app.exit()),
            ]
        )

    def _onward(self, again: Terms) -> list[Choice]:
        earshot, setup = self.earshot, self._setup
        if self._is_tutorial:
            return [
                Choice("n", "On to a first delve", lambda: earshot.go_to(PartyScreen())),
                Choice("s", "The lessons again", lambda: earshot.play(setup, terms=again)),
            ]
        story = earshot.catalog.stories.get(setup.story) if setup.story else None
        label = "Another campaign" if story else "Another delve"
        return [
            Choice("n", label, lambda: earshot.go_to(PartyScreen(setup.party, story=story))),
            Choice("s", "This seed again", lambda: earshot.play(setup, terms=again)),
        ]

    def _keepsakes(self, score: Score) -> list[Choice]:
        return [
            Choice(
                "w",
                "Watch the replay",
                lambda: setattr(self, "_fault", self.earshot.show_replay(score.replay)),
            ),
            Choice("r", "Read the report", lambda: self.app.push_screen(report_page(score))),
            Choice("h", "High scores", lambda: self.app.push_screen(ScoresScreen(score))),
        ]

    def press(self, press: Press) -> None:
        if press.action == "back":
            self.earshot.show_title()
        elif choice := self._menu.press(press):
            choice.act()

    def draw(self, width: int, height: int) -> list[Row]:
        state, catalog = self._view.state, self._view.catalog
        kills = slain((kind for member in state.roster.values() for kind in member.kills), catalog)
        head = self._heading()
        foot = [rule(_WIDTH), *self._standing()[:3], rule(_WIDTH)]
        # A long roll of names takes the rows that the menu would have had to itself.
        spare = height - 1 - len(head) - len(foot)
        menu = [blank(25) + row for row in self._menu.rows(30)]
        if len(state.roster) + 2 + len(menu) > spare:
            choices, down = self._menu.rows(24), -(-len(menu) // 3)
            menu = [sum((fit(it, 24) for it in choices[first::down]), ()) for first in range(down)]
        room = spare - len(menu)
        members = sorted(state.roster.items(), key=lambda it: (it[1].side != "hero", bool(it[1].gone)))
        fates = [self._fate(who, member) for who, member in members]
        if len(fates) > room:
            fates[room - 1 :] = [text(f"and {len(fates) - room + 1} more, in the report", FAINT)]
        toll = para(f"Slain: {kills}.", _WIDTH, FAINT, indent=2)
        if len(toll) > min(_TOLL_ROWS, room - len(fates)):
            count = sum(len(member.kills) for member in state.roster.values())
            toll = [text(f"Slain: {counted(count, 'monster')}.", FAINT)]
        rows = [*head, *[*fates, *toll][:room], *foot, *menu]
        return screenful(rows, _WIDTH, [("↑↓", "choose"), ("enter", "go"), ("esc", "title")], width, height)

    def _heading(self) -> list[Row]:
        state, campaign = self._view.state, self._view.state.campaign
        heading, colour = _HEADINGS[state.outcome or "left"]
        played = f"{counted(state.scene.round, 'round')} · seed {self._seed}"
        if campaign and campaign.ending:
            name = campaign.ending.name or outcome_line(state)
            heading = " ".join(name.upper()) if 2 * len(name) < _WIDTH else name
            won = f"{sum(deed.won for deed in campaign.deeds)} of {counted(campaign.chapters, 'quest')}"
            lines = [
                *para(campaign.ending.text, _WIDTH, Ink("story"))[:6],
                (),
                *_abreast(f"{outcome_line(state)}: {won}", played),
            ]
        else:
            done = "done" if state.outcome == "won" else "not done"
            lines = [
                *_abreast(state.title, played),
                text(f"{objective_line(state.objective)}: {done}", FAINT),
            ]
        rows = [text(heading, Ink(colour, bold=True)), (), *lines]
        return [*(centred(row, _WIDTH) for row in rows), rule(_WIDTH)]

    def _standing(self) -> list[Row]:
        terms, score = self._terms, self._score
        if self._fault:
            return para(self._fault, _WIDTH, BAD)
        if self._is_tutorial:
            return [centred(text("A real delve is dealt afresh each time, and is scored.", FAINT), _WIDTH)]
        if terms.practice:
            return [centred(text("A practice run: no score.", FAINT), _WIDTH)]
        parts = tally(self._view.state, self._view.catalog)
        if score and score.name in self._rivals:
            league = terms_line(league_of(self._setup, terms), terms.daily, terms.changes)
            place = f"number {self._rivals.index(score.name) + 1} of {len(self._rivals)}, {league}"
        else:
            place = "not in the scores until it can be saved"
        points = text(counted(sum(parts.values()), "point"), KEY) + text(f" · {place}")
        reasons = ", ".join(f"{points} for {reason}" for reason, points in parts.items())
        rows = (points, *para(reasons, _WIDTH, FAINT))
        return [centred(fit(row, min(len(row), _WIDTH)), _WIDTH) for row in rows if row]

    def _fate(self, who: str, member: Member) -> Row:
        card, words = self._view.catalog.companion(member.kind), fate_line(self._view.state, who)
        fate = text(words, FAINT if member.gone else GOOD if words.startswith("lives") else BAD)
        name = text(f"{card.glyph} ", Ink(card.colour, bold=True)) + fit(text(member.name, PLAIN), 14)
        return name + fit(fate, 46) + text(counted(len(member.kills), "kill"), FAINT)


def _abreast(first: str, second: str) -> list[Row]:
    """On one row if they fit, since neither a name nor a seed is of use when cut."""
    both = text(f"{first} · {second}")
    return [both] if len(both) <= _WIDTH else [*para(first, _WIDTH), text(second)]
