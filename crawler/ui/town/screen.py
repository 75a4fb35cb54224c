"""The time between quests as a screen: keys and the mouse in, and rows out."""

from collections.abc import Callable
from functools import partial

from crawler.runs.session import Session
from crawler.ui.board.bestiary import bestiary_page
from crawler.ui.core.chrome import hint_bar
from crawler.ui.core.keys import Press, key_for, turn_of
from crawler.ui.core.mouse import Entry, Tab, Target
from crawler.ui.core.results import Go, Page, ReadLog, Result
from crawler.ui.core.rows import Row, text
from crawler.ui.core.save_status import unsaved_row
from crawler.ui.core.screen import Screen
from crawler.ui.core.style import Ink
from crawler.ui.town.controller import log_so_far, town_controller
from crawler.ui.town.details import detail_rows
from crawler.ui.town.guide import town_guide
from crawler.ui.town.layout import town_rows
from crawler.ui.town.notice import GAP
from crawler.ui.town.places.leaving import menu

_PAGES = {"page-up": -10, "page-down": 10}


class TownScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.controller = session, town_controller(session)

    def draw(self, width: int, height: int) -> list[Row]:
        controller = self.controller
        rows = town_rows(controller, self.look, width, height - 1)
        rows[0] = unsaved_row(self._session, width) or rows[0]
        if controller.complaint:
            rows[-1] = text(f" {controller.complaint} ", Ink("black", "orange"))
        return [*rows, hint_bar(self._hints(), width)]

    def _hints(self) -> list[tuple[str, str]]:
        controller, notice, option = self.controller, self.controller.notice, self.controller.option
        hints = []
        if option and option.verb and not controller.refusal(option):
            hints.append((key_for("confirm"), option.verb))
        if len(notice.options) > 1:
            hints.append(("↑↓", "choose"))
        if len(notice.members) > 1:
            hints.append(("←→", "hero"))
        if other := notice.other_side:
            hints.append((other.key, other.verb))
        hints += [(key_for(action), action) for action in ("help", "log", "bestiary")]
        way_out = "back" if controller.can_go_back and not notice.is_passage else "menu"
        return [*hints, (key_for("back"), way_out)]

    def press(self, press: Press) -> Result | None:
        return self._act(partial(self._obey, press), is_turning=bool(turn_of(press)))

    def point(self, target: Target | None) -> bool:
        if not isinstance(target, Entry) or target.index == self.controller.index:
            return False
        self.controller.index, self.controller.complaint = target.index, ""
        return True

    def click(self, target: Target | None) -> Result | None:
        controller = self.controller
        if isinstance(target, Tab):
            return self._act(partial(controller.choose_member, target.name), is_turning=True)
        if not isinstance(target, Entry):
            return None
        controller.index = target.index
        return self._act(partial(controller.take, controller.notice.options[target.index]), is_turning=False)

    def scroll(self, turn: int, target: Target | None) -> None:
        if 0 <= self.controller.index + turn < len(self.controller.notice.options):
            self.point(Entry(self.controller.index + turn))

    def _act(self, deed: Callable[[], Result | None], is_turning: bool) -> Result | None:
        controller, before = self.controller, self.controller.notice
        controller.complaint = ""
        controller.mark_read()
        result = deed()
        if controller.is_over:
            return Go.ONWARD
        if controller.notice is not before:
            self._guard(is_turning)
        return town_guide(controller.view) if result is Go.HELP else result

    def _obey(self, press: Press) -> Result | None:
        controller, notice = self.controller, self.controller.notice
        count = len(notice.options)
        for option in (*notice.options, notice.other_side):
            if option and press.char and option.key == press.char.lower():
                if option in notice.options:
                    controller.index = notice.options.index(option)
                return controller.take(option)
        match press.action:
            case "confirm" | "done" if controller.option:
                return controller.take(controller.option)
            case "back" | "quit" if controller.can_go_back and not notice.is_passage:
                controller.go_back()
            case "back" | "quit":
                controller.enter(menu)
            case "help":
                return Go.HELP
            case "log":
                return ReadLog(log_so_far(self._session))
            case "bestiary":
                return bestiary_page(controller.view)
            case "look":
                prose = [*notice.prose, GAP] if notice.prose else []
                about = controller.option.about() if controller.option else ()
                return Page(notice.heading, partial(detail_rows, [*prose, *about]))
            case "west" | "east" | "next" | "previous" if notice.members:
                controller.turn_member(turn_of(press))
            case "page-up" | "page-down" if count:
                controller.index = max(0, min(controller.index + _PAGES[press.action], count - 1))
            case _ if count:
                controller.index = (controller.index + turn_of(press)) % count
        return None

    def _guard(self, is_turning: bool) -> None:
        """Another notice has come up: perhaps only the same place, for another hero."""
        if self.controller.offers_talents:
            # A talent is for good, and must not be picked by an Enter that was meant for the story.
            self.risks.append("surprise")
        elif self.controller.notice.is_question:
            self.risks.append("harm")
        elif self.controller.is_at_a_deal and not is_turning:
            self.risks.append("repeat")
