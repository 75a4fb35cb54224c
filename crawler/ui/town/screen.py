"""The time between quests as a Textual screen: keys in, and the way to other screens."""

from functools import partial

from crawler.runs.session import Session
from crawler.ui.board.bestiary import bestiary_page
from crawler.ui.core.cell_screen import CellScreen
from crawler.ui.core.keys import Press, turn_of
from crawler.ui.core.rows import Row
from crawler.ui.screens.guide_page import guide_page
from crawler.ui.screens.log_page import LogPage
from crawler.ui.screens.page import Page
from crawler.ui.town.details import detail_rows
from crawler.ui.town.guide import town_keys, town_rules
from crawler.ui.town.notice import GAP
from crawler.ui.town.presenter import TownPresenter
from crawler.ui.town.resuming import log_so_far


class TownScreen(CellScreen):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.face = session, TownPresenter(session)

    def draw(self, width: int, height: int) -> list[Row]:
        return [] if self.face.controller.is_over else self.face.rows(width, height)

    def press(self, press: Press) -> None:
        controller = self.face.controller
        if controller.is_over:
            return
        before = controller.notice
        self.face.press(press)
        if controller.is_over:
            self.earshot.show_run()
        elif controller.wish:
            self._grant(controller.wish)
        elif controller.offers_talents and controller.notice is not before:
            # A talent is for good, and must not be picked by an Enter that was meant for the story.
            self.drop_typed_keys()
        elif controller.notice.is_question and controller.notice is not before:
            self.guard_against("harm")
        elif controller.notice is not before and controller.is_at_a_deal and not turn_of(press):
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
                notice, option = self.face.controller.notice, self.face.controller.option
                details = [*notice.prose, *[GAP] * bool(notice.prose), *(option.about() if option else ())]
                self.app.push_screen(Page(notice.heading, partial(detail_rows, details)))
            case "title":
                self.earshot.show_title()
            case "quit":
                self.app.exit()
