"""The title screen."""

from crawler.narration.phrases import listed
from crawler.narration.results import standing_line
from crawler.runs.folders import player
from crawler.runs.saves.resuming import Saved, latest_unfinished
from crawler.runs.saves.tutorial import is_new_player, open_tutorial
from crawler.runs.scores.daily import daily_score, why_practice
from crawler.runs.scores.daily_seeds import today
from crawler.runs.scores.daily_tries import daily_slot, other_name
from crawler.ui.core.cell_screen import CellScreen
from crawler.ui.core.keys import Press
from crawler.ui.core.menu import Choice, Menu
from crawler.ui.core.rows import Row, blank, centred, hint_row, para, text
from crawler.ui.core.style import BAD, FAINT, Ink
from crawler.ui.screens.help import help_page
from crawler.ui.screens.live import LiveScreen
from crawler.ui.screens.party import PartyScreen
from crawler.ui.screens.quest_picker import QuestsScreen, StoriesScreen
from crawler.ui.screens.saves import SavedScreen
from crawler.ui.screens.scores import ReplaysScreen, ScoresScreen
from crawler.ui.screens.settings import SettingsScreen

LOGO = """
█████  ███  ████   ████ █   █  ███  █████
█     █   █ █   █ █     █   █ █   █   █
████  █████ ████   ███  █████ █   █   █
█     █   █ █  █      █ █   █ █   █   █
█████ █   █ █   █ ████  █   █  ███    █
""".strip("\n").split("\n")
RIPPLES = ("     )   ) ", "  )   )   )", "   )   )   )", "  )   )   )", "     )   ) ")
_GLOW = ("yellow", "yellow", "orange", "orange", "red")
_LABEL, _NOTE = 22, 50


class TitleScreen(CellScreen):
    def __init__(self, fault: str = "") -> None:
        super().__init__()
        saved, faults = latest_unfinished()
        self._faults = [fault] if fault else faults
        self._menu = self._menu_for(saved)

    def on_screen_resume(self) -> None:
        """The run to continue may have been deleted meanwhile, or the daily's ranked try given up."""
        self._menu.choices = [self._daily() if it.key == "d" else it for it in self._menu.choices]
        if self._latest and not self._latest.slot.stamp():
            self._menu = self._menu_for(latest_unfinished()[0])
        self.redraw()

    def _menu_for(self, saved: Saved | None) -> Menu:
        self._latest: Saved | None = saved
        earshot, show = self.earshot, self.app.push_screen
        is_new = not saved and is_new_player()
        note = "Start here: learn the game in a small dungeon" if is_new else "The game, a lesson at a time"
        tutorial = Choice("t", "Tutorial", lambda: earshot.enter(open_tutorial), note)
        watching = Choice("w", "Watch a live game", lambda: show(LiveScreen()))
        return Menu(
            [
                *([self._continuing(saved)] if saved else []),
                *[tutorial] * is_new,
                Choice("n", "New delve", lambda: earshot.go_to(PartyScreen()), "One dungeon, freshly dealt"),
                self._daily(),
                Choice("a", "Campaign", self._campaign, "A story of many quests, with towns between"),
                Choice(
                    "u",
                    "Quests",
                    lambda: show(QuestsScreen()),
                    "Dungeons with fixed maps and stories of their own",
                ),
                *[tutorial] * (not is_new),
                Choice("s", "Saved runs", lambda: show(SavedScreen())),
                *([watching] if player() else []),
                Choice("r", "Replays", lambda: show(ReplaysScreen())),
                Choice("h", "High scores", lambda: show(ScoresScreen())),
                Choice("o", "Settings", lambda: show(SettingsScreen())),
                Choice("?", "How to play", lambda: show(help_page())),
                Choice("q", "Quit", lambda: self.app.exit()),
            ]
        )

    def _campaign(self) -> None:
        stories = list(self.earshot.catalog.stories.values())
        if len(stories) == 1:
            self.earshot.go_to(PartyScreen(story=stories[0]))
        else:
            self.app.push_screen(StoriesScreen(stories))

    def _continuing(self, saved: Saved) -> Choice:
        state = saved.view.state
        party = listed([hero.name for hero in state.scene.heroes if hero.side == "hero"])
        note = standing_line(state) if state.campaign else f"{standing_line(state)}: {party}"
        return Choice("c", "Continue", lambda: self.earshot.play(saved.setup, saved.slot), note)

    def _daily(self) -> Choice:
        date = today()
        if score := daily_score(date):
            note = f"{date}: {score.points} points. Again, as practice"
        elif name := other_name(date):
            note = f"{date}: under way as {name}"
        elif reason := why_practice(date):
            note = f"{date}: practice, {reason}"
        else:
            note = f"{date}: {'under way' if daily_slot(date).stamp() else 'one try, the same for everyone'}"
        return Choice("d", "Daily delve", self.earshot.play_daily, note)

    def press(self, press: Press) -> None:
        if choice := self._menu.press(press):
            choice.act()

    def draw(self, width: int, height: int) -> list[Row]:
        rows: list[Row] = []
        for letters, ripples, glow in zip(LOGO, RIPPLES, _GLOW, strict=True):
            right = ripples.ljust(12)
            left = right[::-1].replace(")", "(")
            row = text(left, Ink("wave")) + text(letters.ljust(41), Ink(glow)) + text(right, Ink("wave"))
            rows.append(centred(row, width))
        rows += [(), centred(text("Earshot: the dungeon is listening.", Ink("story")), width), ()]
        margin = blank((width - _LABEL - _NOTE) // 2 + 2)
        faults = [centred(row, width) for fault in self._faults for row in para(fault, width - 4, BAD)][:3]
        menu = [margin + row for row in self._menu.table(_LABEL, _NOTE)] + [()] * bool(faults) + faults
        rows = (rows if len(rows) + len(menu) < height else rows[-2:]) + menu
        rows = [()] * ((height - 1 - len(rows)) // 2) + rows
        hints = hint_row([("↑↓", "choose"), ("enter", "go")], width)
        name = text(f"Playing as {player()}. " if player() else "", FAINT)
        return [
            *(rows + [()] * height)[: height - 1],
            hints + blank(width - len(hints) - len(name)) + name,
        ]
