"""The title screen, with what the saves tell: the run to continue, and how the daily delve stands."""

from crawler.narration.phrases import listed
from crawler.narration.results import standing_line
from crawler.runs.saves.resuming import Saved, latest_unfinished
from crawler.runs.scores.daily import daily_score, why_practice
from crawler.runs.scores.daily_seeds import today
from crawler.runs.scores.daily_tries import daily_slot, other_name
from crawler.ui.core.menu import Choice, Menu, MenuScreen
from crawler.ui.core.results import Play
from crawler.ui.core.rows import Row
from crawler.ui.screens.title.layout import CONTINUE, title_choices, title_rows


class TitleScreen(MenuScreen):
    way_back = None

    def __init__(self, fault: str = "") -> None:
        super().__init__()
        self._saved, faults = latest_unfinished()
        self._faults = [fault] if fault else faults
        self.menu = Menu(self._choices())

    def resume(self) -> None:
        """The run to continue may have been deleted meanwhile, or the daily's ranked try given up."""
        if self._saved and not self._saved.slot.stamp():
            self._saved, self.menu.index = latest_unfinished()[0], 0
        self.menu.choices = self._choices()

    def draw(self, width: int, height: int) -> list[Row]:
        return title_rows(self.menu, self._faults, width, height, self.look)

    def _choices(self) -> list[Choice]:
        date = today()
        return title_choices(_continuing(self._saved) if self._saved else None, f"{date}: {_daily(date)}")


def _continuing(saved: Saved) -> Choice:
    state = saved.view.state
    party = listed([hero.name for hero in state.scene.heroes if hero.side == "hero"])
    note = standing_line(state) if state.campaign else f"{standing_line(state)}: {party}"
    return CONTINUE._replace(note=note, to=Play(saved.setup, slot=saved.slot))


def _daily(date: str) -> str:
    if score := daily_score(date):
        return f"{score.points} points. Again, as practice"
    if name := other_name(date):
        return f"under way as {name}"
    if reason := why_practice(date):
        return f"practice, {reason}"
    return "under way" if daily_slot(date).stamp() else "one try, the same for everyone"
