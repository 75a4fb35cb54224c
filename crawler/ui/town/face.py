"""The time between quests with no Textual: keys in, and rows out."""

from crawler.runs.session import Session
from crawler.ui.ink import Ink
from crawler.ui.keys import Press, key_for, turn_of
from crawler.ui.rows import Row, hint_row, text
from crawler.ui.saving import warning
from crawler.ui.town.joining import stroll_in
from crawler.ui.town.layout import town_rows
from crawler.ui.town.leaving import menu

_PAGE = 10


class Face:
    def __init__(self, session: Session) -> None:
        self._session, self.stroll = session, stroll_in(session)

    def rows(self, width: int, height: int) -> list[Row]:
        stroll = self.stroll
        rows = town_rows(stroll, width, height - 1)
        if unsaved := warning(self._session):
            rows[0] = text(f" {unsaved}".ljust(width), Ink("black", "red"))
        if stroll.complaint:
            rows[-1] = text(f" {stroll.complaint} ", Ink("black", "orange"))
        return [*rows, hint_row(self._hints(), width)]

    def _hints(self) -> list[tuple[str, str]]:
        stroll, notice, option = self.stroll, self.stroll.notice, self.stroll.option
        verb = option.verb if option and not stroll.refusal(option) else ""
        hints = [(key_for("confirm"), verb)] * bool(verb)
        hints += [("↑↓", "choose")] * (len(notice.options) > 1)
        hints += [("←→", "hero")] * (len(notice.members) > 1)
        hints += [(other.key, other.verb)] if (other := notice.other_side) else []
        hints += [(key_for(action), action) for action in ("help", "log", "bestiary")]
        return [*hints, (key_for("back"), "back" if stroll.can_go_back and not notice.is_passage else "menu")]

    def press(self, press: Press) -> None:
        stroll, notice = self.stroll, self.stroll.notice
        stroll.complaint, stroll.wish = "", ""
        stroll.mark_read()
        count, keyed = len(notice.options), (*notice.options, notice.other_side)
        if named := [it for it in keyed if it and press.char and it.key == press.char.lower()]:
            stroll.index = notice.options.index(named[0]) if named[0] in notice.options else stroll.index
            stroll.take(named[0])
            return
        match press.action:
            case "confirm" | "done" if stroll.option:
                stroll.take(stroll.option)
            case "back" | "quit" if stroll.can_go_back and not notice.is_passage:
                stroll.go_back()
            case "back" | "quit":
                stroll.enter(menu)
            case "help" | "log" | "bestiary" | "look":
                stroll.wish = press.action
            case "west" | "east" | "next" | "previous" if notice.members:
                stroll.turn_member(turn_of(press))
            case "page-up" | "page-down" if count:
                stroll.index = max(
                    0, min(stroll.index + (_PAGE if "down" in press.action else -_PAGE), count - 1)
                )
            case _ if count:
                stroll.index = (stroll.index + turn_of(press)) % count
