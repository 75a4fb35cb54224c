"""The runs that are saved and not over."""

from datetime import datetime
from functools import lru_cache

from crawler.catalog.errors import FileError
from crawler.narration.phrases import objective_line
from crawler.narration.results import chapter_line, standing_line, terms_line
from crawler.runs.folders import player
from crawler.runs.saves.resuming import Broken, Saved, discard, look_into, slots_in_play
from crawler.runs.saves.slots import Slot
from crawler.runs.scores.daily_seeds import today
from crawler.runs.scores.daily_tries import seed_shown
from crawler.runs.scores.leagues import in_force, league_of
from crawler.ui.core.gallery import Gallery
from crawler.ui.core.keys import Press
from crawler.ui.core.mouse import Target
from crawler.ui.core.results import Play, Result, Watch
from crawler.ui.core.rows import Row, para
from crawler.ui.core.style import BAD, FAINT

MOST_ROWS = 200


def _run_in(slot: Slot) -> Saved | Broken:
    return look_into(slot) or Broken(slot, "This run is over. It is among the replays.")


class SavesScreen(Gallery[Slot]):
    """A run is read only once its row is shown, since there may be thousands."""

    title = "Saved runs"
    columns = (("Slot", 15), ("Quest", 0), ("Depth", -5), ("Round", -5), ("Played", 12))
    if_empty = "No run is under way. One is listed here until it ends."

    def __init__(self) -> None:
        super().__init__(slots_in_play())
        self._to_delete: Slot | None = None
        self._run_in = lru_cache(maxsize=MOST_ROWS)(_run_in)

    def hints(self) -> list[tuple[str, str]]:
        if self._to_delete:
            return [("y", "delete it"), ("n", "keep it")]
        return [("enter", "continue"), *self.item_hints()] if self.items else []

    def item_hints(self) -> list[tuple[str, str]]:
        return [("w", "watch it so far"), ("d", "delete")]

    def party(self, slot: Slot) -> list[str]:
        item = self._run_in(slot)
        return [hero.name for hero in item.view.scene.heroes] if isinstance(item, Saved) else []

    def point(self, target: Target | None) -> bool:
        """The mouse must cross other rows on its way to the answer."""
        return not self._to_delete and super().point(target)

    def cells(self, slot: Slot, place: int) -> list[str]:
        item, stamp = self._run_in(slot), slot.stamp()
        played = f"{datetime.fromtimestamp(stamp[0] / 1e9):%b %d %H:%M}" if stamp else ""
        if isinstance(item, Broken):
            return [item.slot.name, "(cannot be opened)", "", "", played]
        scene, campaign = item.view.scene, item.view.state.campaign
        title = f"{campaign.name}, {chapter_line(campaign)}" if campaign else item.view.state.title
        depth = "" if item.view.state.is_between_quests or scene.outdoors else str(scene.depth)
        return [item.slot.name, title, depth, str(scene.round or ""), played]

    def details(self, slot: Slot, width: int) -> list[Row]:
        item = self._run_in(slot)
        if isinstance(item, Broken):
            return para(item.fault, width, BAD)
        state, terms = item.view.state, in_force(item.terms, player())
        party = ", ".join(f"{hero.name} {hero.body}/{hero.max_body}" for hero in state.scene.heroes)
        league = terms_line(
            league_of(item.setup, terms), terms.daily, terms.changes, item.setup.catalog.settings.ordeal
        )
        aim = objective_line(state.objective)
        if state.campaign:
            aim = f"{standing_line(state)}; {state.campaign.purse} gold"
        return [
            *para(f"{aim}.", width),
            *para(party, width),
            *para(f"Seed {seed_shown(item.setup.seed, terms.daily)} · {league}", width, FAINT),
        ]

    def press(self, press: Press) -> Result | None:
        slot, self._to_delete = self._to_delete, None
        if not slot:
            return super().press(press)
        self.fault = ""
        if press.char.lower() == "y":
            try:
                discard(slot)
            except FileError as fault:
                self.fault = str(fault)
            else:
                self.items = [item for item in self.items if item is not slot]
                self.point_at(self.index)
        return None

    def choose(self, slot: Slot, press: Press) -> Result | None:
        item = self._run_in(slot)
        if isinstance(item, Saved) and press.action in ("confirm", "done"):
            return Play(item.setup, item.terms, slot)
        if press.char.lower() == "w":
            return Watch(slot.path)
        if press.char.lower() == "d":
            if isinstance(item, Saved) and (item.terms.league, item.terms.daily) == ("daily", today()):
                self.fault = "Today's daily delve has one try, so it cannot be deleted until tomorrow."
            else:
                self._to_delete = slot
                self.fault = f"Delete '{slot.name}' for good? y deletes it, and any other key keeps it."
                self.risks.append("harm")
        return None
