"""The time between quests as a Textual screen: keys in, and the way to other screens."""

from functools import partial

from crawler.runs.session import Session
from crawler.ui.board.bestiary import bestiary_page
from crawler.ui.guide_page import guide_page
from crawler.ui.keys import Press, turn_of
from crawler.ui.log_page import LogPage
from crawler.ui.page import Page
from crawler.ui.rows import Row
from crawler.ui.sheet import Sheet
from crawler.ui.town.details import detail_rows
from crawler.ui.town.face import Face
from crawler.ui.town.guide import town_keys, town_rules
from crawler.ui.town.joining import log_so_far
from crawler.ui.town.notice import GAP


class TownScreen(Sheet):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.face = session, Face(session)

    def draw(self, width: int, height: int) -> list[Row]:
        return [] if self.face.stroll.is_over else self.face.rows(width, height)

    def press(self, press: Press) -> None:
        stroll = self.face.stroll
        if stroll.is_over:
            return
        before = stroll.notice
        self.face.press(press)
        if stroll.is_over:
            self.earshot.show_run()
        elif stroll.wish:
            self._grant(stroll.wish)
        elif stroll.offers_talents and stroll.notice is not before:
            # A talent is for good, and must not be picked by an Enter that was meant for the story.
            self.drop_typed_keys()
        elif stroll.notice.is_question and stroll.notice is not before:
            self.guard_against("harm")
        elif stroll.notice is not before and stroll.is_at_a_deal and not turn_of(press):
            self.guard_against("repeat")

    def _grant(self, wish: str) -> None:
        match wish:
            case "help":
                rules = town_rules(self._session.view)
                self.app.push_screen(guide_page("Between quests", {"Keys": town_keys()}, rules))
            case "log":
                self.app.push_screen(LogPage(log_so_far(self._session)))
            case "bestiary":
                self.app.push_screen(bestiary_page(self._session.view))
            case "look":
                notice, option = self.face.stroll.notice, self.face.stroll.option
                details = [*notice.prose, *[GAP] * bool(notice.prose), *(option.about() if option else ())]
                self.app.push_screen(Page(notice.heading, partial(detail_rows, details)))
            case "title":
                self.earshot.show_title()
            case "quit":
                self.app.exit()
