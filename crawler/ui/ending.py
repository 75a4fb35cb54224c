"""The end of a run."""

from collections import Counter

from crawler.dungeon.quest import Setup
from crawler.model.state import Member
from crawler.ui.ink import BAD, FAINT, GOOD, PLAIN, Ink
from crawler.ui.keys import Press
from crawler.ui.menu import Choice, Menu
from crawler.ui.party import PartyScreen
from crawler.ui.rows import Row, blank, centred, fit, hint_row, para, rule, text
from crawler.ui.sheet import Sheet
from crawler.view.view import View
from crawler.words.phrases import counted, objective_line

_WIDTH = 64
_HEADINGS = {
    "won": ("V I C T O R Y", "yellow"),
    "lost": ("T H E   D U N G E O N   I S   Q U I E T", "red"),
    "left": ("B A C K   T O   D A Y L I G H T", "story"),
}


class EndingScreen(Sheet):
    def __init__(self, setup: Setup, view: View) -> None:
        super().__init__()
        self._setup, self._view = setup, view
        self._menu = Menu(
            [
                Choice("n", "Another delve", lambda: self.earshot.go_to(PartyScreen(setup.party))),
                Choice("s", "This seed again", lambda: self.earshot.play(setup)),
                Choice("t", "Title screen", lambda: self.earshot.show_title()),
                Choice("q", "Quit", lambda: self.app.exit()),
            ]
        )

    def press(self, press: Press) -> None:
        if press.action == "back":
            self.earshot.show_title()
        elif choice := self._menu.press(press):
            choice.act()

    def draw(self, width: int, height: int) -> list[Row]:
        state, catalog = self._view.state, self._view.catalog
        heading, colour = _HEADINGS[state.outcome or "left"]
        done = "done" if state.outcome == "won" else "not done"
        kills = Counter(
            catalog.monsters[kind].name for member in state.roster.values() for kind in member.kills
        )
        slain = (
            ", ".join(name + f" ×{count}" * (count > 1) for name, count in kills.most_common()) or "nothing"
        )
        rows = [
            centred(text(heading, Ink(colour, bold=True)), _WIDTH),
            (),
            centred(
                text(f"{state.title} · {counted(state.scene.round, 'round')} · seed {self._setup.seed}"),
                _WIDTH,
            ),
            centred(text(f"{objective_line(state.objective)}: {done}", FAINT), _WIDTH),
            rule(_WIDTH),
            *(self._fate(who, member) for who, member in state.roster.items()),
            (),
            *para(f"Slain: {slain}.", _WIDTH, FAINT, indent=2)[:3],
            rule(_WIDTH),
            *(blank(20) + row for row in self._menu.rows(30)),
        ]
        body = [()] * ((height - len(rows)) // 2) + [blank((width - _WIDTH) // 2) + row for row in rows]
        return [*(body + [()] * height)[: height - 1], hint_row([("↑↓", "choose"), ("enter", "go")], width)]

    def _fate(self, who: str, member: Member) -> Row:
        card, figure = self._view.catalog.heroes[member.kind], self._view.scene.figures.get(who)
        if figure:
            fate = text(f"lives, with {figure.body} of {figure.max_body} Body", GOOD)
        else:
            fate = text(f"killed by {member.killed_by}", BAD)
        name = text(f"{card.glyph} ", Ink(card.colour, bold=True)) + fit(text(member.name, PLAIN), 14)
        return name + fit(fate, 38) + text(counted(len(member.kills), "kill"), FAINT)
