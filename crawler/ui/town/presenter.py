"""The time between quests with no Textual: keys in, and rows out."""

from crawler.runs.session import Session
from crawler.ui.core.keys import Press, key_for, turn_of
from crawler.ui.core.rows import Row, hint_row, text
from crawler.ui.core.save_status import warning
from crawler.ui.core.style import Ink
from crawler.ui.town.layout import town_rows
from crawler.ui.town.places.leaving import menu
from crawler.ui.town.resuming import stroll_in

_PAGE = 10


class TownPresenter:
    def __init__(self, session: Session) -> None:
        self._session, self.controller = session, stroll_in(session)

    def rows(self, width: int, height: int) -> list[Row]:
        controller = self.controller
        rows = town_rows(controller, width, height - 1)
        if unsaved := warning(self._session):
            rows[0] = text(f" {unsaved}".ljust(width), Ink("black", "red"))
        if controller.complaint:
            rows[-1] = text(f" {controller.complaint} ", Ink("black", "orange"))
        return [*rows, hint_row(self._hints(), width)]

    def _hints(self) -> list[tuple[str, str]]:
        controller, notice, option = self.controller, self.controller.notice, self.controller.option
        verb = option.verb if option and not controller.refusal(option) else ""
        hints = [(key_for("confirm"), verb)] * bool(verb)
        hints += [("↑↓", "choose")] * (len(notice.options) > 1)
        hints += [("←→", "hero")] * (len(notice.members) > 1)
        hints += [(other.key, other.verb)] if (other := notice.other_side) else []
        hints += [(key_for(action), action) for action in ("help", "log", "bestiary")]
        return [
            *hints,
            (key_for("back"), "back" if controller.can_go_back and not notice.is_passage else "menu"),
        ]

    def press(self, press: Press) -> None:
        controller, notice = self.controller, self.controller.notice
        controller.complaint, controller.wish = "", ""
        controller.mark_read()
        count, keyed = len(notice.options), (*notice.options, notice.other_side)
        if named := [it for it in keyed if it and press.char and it.key == press.char.lower()]:
            controller.index = (
                notice.options.index(named[0]) if named[0] in notice.options else controller.index
            )
            controller.take(named[0])
            return
        match press.action:
            case "confirm" | "done" if controller.option:
                controller.take(controller.option)
            case "back" | "quit" if controller.can_go_back and not notice.is_passage:
                controller.go_back()
            case "back" | "quit":
                controller.enter(menu)
            case "help" | "log" | "bestiary" | "look":
                controller.wish = press.action
            case "west" | "east" | "next" | "previous" if notice.members:
                controller.turn_member(turn_of(press))
            case "page-up" | "page-down" if count:
                controller.index = max(
                    0, min(controller.index + (_PAGE if "down" in press.action else -_PAGE), count - 1)
                )
            case _ if count:
                controller.index = (controller.index + turn_of(press)) % count
