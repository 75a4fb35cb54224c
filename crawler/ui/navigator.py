"""Which screen follows which, and the run that is open. Screens know neither this nor each other."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import assert_never

from crawler.catalog.campaign import DEFAULT_STORY
from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import FileError, UsageError
from crawler.catalog.loading import standard_catalog
from crawler.runs.replay.position import Replay
from crawler.runs.replay.verifying import blaming_a_forgery, fault_behind
from crawler.runs.saves.resuming import open_slot, take_over
from crawler.runs.saves.slots import fresh_slot
from crawler.runs.saves.tutorial import open_tutorial
from crawler.runs.scores.daily import open_daily
from crawler.runs.scores.daily_seeds import today
from crawler.runs.scores.daily_tries import spoilt_by
from crawler.runs.scores.leagues import ORDINARY
from crawler.runs.session import Session
from crawler.runs.shelf import Shelf
from crawler.ui.board.screen import BoardScreen
from crawler.ui.core import results
from crawler.ui.core.environment import Appearance
from crawler.ui.core.results import Go, Result
from crawler.ui.core.save_status import farewell
from crawler.ui.core.screen import Screen
from crawler.ui.replay.screen import ReplayScreen
from crawler.ui.screens.cards import DecksScreen
from crawler.ui.screens.ending.screen import EndingScreen
from crawler.ui.screens.help import help_page
from crawler.ui.screens.live import LiveScreen
from crawler.ui.screens.page import LogScreen, PageScreen
from crawler.ui.screens.party.ordeals import OrdealsScreen
from crawler.ui.screens.party.screen import PartyScreen
from crawler.ui.screens.quest_picker import QuestsScreen, StoriesScreen
from crawler.ui.screens.questions import SpoilerScreen, UnsavedScreen
from crawler.ui.screens.records import RecordsScreen
from crawler.ui.screens.saves import SavesScreen
from crawler.ui.screens.scores import ReplaysScreen, ScoresScreen, report_page
from crawler.ui.screens.settings import SettingsScreen
from crawler.ui.screens.short_help import HelpScreen
from crawler.ui.screens.title.screen import TitleScreen


class Navigator:
    def __init__(
        self,
        appearance: Appearance,
        load_catalog: Callable[[], Catalog] | None,
        session: Session | None,
        rules: Sequence[str] = (),
        content: Sequence[Path] = (),
    ) -> None:
        self._shelf = Shelf(content, rules)
        self._appearance, self._load_catalog, self.session = (
            appearance,
            load_catalog or standard_catalog,
            session,
        )
        self.screens: list[Screen] = []
        """Each laid over the one before. When none is left, the player has quit."""
        self.farewell = ""
        """To be printed once the terminal is its own again."""
        self._shared: dict[str, list[str]] = {}
        """The lines to paste of each daily delve that has ended, by the name of its score."""

    @property
    def last_words(self) -> list[str]:
        return [*(line for lines in self._shared.values() for line in lines), self.farewell]

    @cached_property
    def catalog(self) -> Catalog:
        """Loaded when a new run needs it. A resumed one brings its own."""
        return self._load_catalog()

    @property
    def _catalog_in_play(self) -> Catalog:
        return self.session.view.catalog if self.session else self.catalog

    def begin(self, replay: Replay | None, reviews: bool) -> None:
        faults = self._appearance.settings.faults[:3]
        if replay:
            asked = results.ReviewRun(replay) if reviews else results.Watch(replay)
            self.screens = [self._looking_back(asked)]
        elif self.session:
            self.session.notices += faults
            self.screens = [self._run_screen(self.session)]
        else:
            self.screens = [TitleScreen(" ".join(faults))]

    def follow(self, result: Result) -> None:
        match result:
            case Go.QUIT | Go.TITLE | Go.TUTORIAL | Go.DAILY | results.Play() | results.TakeOver():
                if self._leave_run(result):
                    self.screens = self._in_place_of_run(result)
            case Go.BACK:
                self.screens.pop()
                if self.screens:
                    self.screens[-1].resume()
            case Go.ONWARD:
                self.screens = [self._next_in_run()]
            case results.ChooseParty():
                self.screens = [self._party_screen(result)]
            case results.ChooseOrdeal():
                self.screens.append(OrdealsScreen(self.catalog, result))
            case Go.CAMPAIGNS:
                stories = sorted(self.catalog.stories.values(), key=lambda story: story.id != DEFAULT_STORY)
                if len(stories) == 1:
                    self.follow(results.ChooseParty(story=stories[0]))
                else:
                    self.screens.append(StoriesScreen(stories))
            case results.Watch() | results.ReviewRun():
                try:
                    self.screens.append(self._looking_back(result))
                except FileError as fault:
                    self.screens[-1].fault = str(fault)
            case results.Revealing(seed, then):
                if date := spoilt_by(seed):
                    self.screens.append(SpoilerScreen(date, then))
                else:
                    self.follow(then)
            case results.Agreed(then):
                self.screens.pop()
                self.follow(then)
            case Go.QUESTS:
                self.screens.append(QuestsScreen(self.catalog, self._shelf))
            case Go.SAVES:
                self.screens.append(SavesScreen())
            case Go.LIVE_GAMES:
                self.screens.append(LiveScreen())
            case Go.RECORDS:
                self.screens.append(RecordsScreen(self.catalog))
            case Go.REPLAYS:
                self.screens.append(ReplaysScreen())
            case results.ShowScores(pointed_at):
                self.screens.append(ScoresScreen(pointed_at))
            case Go.SETTINGS:
                self.screens.append(SettingsScreen(self._appearance))
            case Go.HELP:
                self.screens.append(HelpScreen(self._catalog_in_play.rules))
            case Go.GUIDE:
                self.screens[-1] = PageScreen(help_page())
            case Go.CARDS:
                self.screens.append(DecksScreen(self._catalog_in_play))
            case results.ReadReport(score):
                self.follow(report_page(score))
            case results.ReadLog(latest_first):
                self.screens.append(LogScreen(latest_first))
            case results.Page():
                self.screens.append(PageScreen(result))
            case _:
                assert_never(result)

    def close_session(self) -> None:
        if session := self.session:
            session.close()
            self._to_share(session)
            self.farewell = farewell(session, "`crawler`")
        self.session = None

    def blame(self, error: Exception) -> Exception:
        """The fault in the run on show, if it was forged: it can be absurd in more ways than are checked."""
        files = [screen.run_file for screen in reversed(self.screens) if screen.run_file]
        if self.session and self.session.past:
            files.append(self.session.past.path)
        return (fault_behind(error, files[0]) or error) if files else error

    def _leave_run(self, leaving: Result) -> bool:
        """Turns that are not on disk are given up only when the player has been asked."""
        if self.session and self.session.trouble:
            self.session.save()
            if self.session.trouble and not isinstance(self.screens[-1], UnsavedScreen):
                self.screens.append(UnsavedScreen(self.session, leaving))
                return False
        self.close_session()
        return True

    def _in_place_of_run(self, result: Result) -> list[Screen]:
        """A run that cannot be opened leads to the title, which says why."""
        try:
            match result:
                case Go.QUIT:
                    return []
                case Go.TUTORIAL:
                    self.session = open_tutorial()
                case Go.DAILY:
                    self.session = open_daily(today())
                case results.Play():
                    self.session = _open(result)
                case results.TakeOver(replay):
                    self.session = take_over(replay)
            return [self._run_screen(self.session) if self.session else TitleScreen()]
        except (UsageError, FileError) as fault:
            self.close_session()
            return [TitleScreen(str(fault))]

    def _party_screen(self, asked: results.ChooseParty) -> Screen:
        """A story whose quest files cannot be read leads to the title, which says why."""
        try:
            files = self._shelf.quests_of(asked.story, self.catalog) if asked.story else None
        except FileError as fault:
            return TitleScreen(str(fault))
        return PartyScreen(self.catalog, asked, self._shelf.set_by_hand, files)

    def _next_in_run(self) -> Screen:
        assert self.session
        if self.session.view.state.outcome:
            story = self.session.setup.story
            share = self._to_share(self.session)
            return EndingScreen(self.session, self.catalog.stories.get(story) if story else None, share)
        self.session.hand_over()
        return self._run_screen(self.session)

    def _run_screen(self, session: Session) -> Screen:
        if session.view.state.outcome or not session.view.state.is_between_quests:
            return BoardScreen(session, self._appearance)
        from crawler.ui.town.screen import TownScreen  # A delve has no use for it, and starts sooner without.

        return TownScreen(session)

    def _looking_back(self, asked: results.Watch | results.ReviewRun) -> Screen:
        run = asked.run
        with blaming_a_forgery(run if isinstance(run, Path) else run.recording.path):
            replay = Replay(run) if isinstance(run, Path) else run
            if isinstance(asked, results.Watch):
                return ReplayScreen(replay, self._appearance)
        from crawler.ui.screens.review.screen import ReviewScreen  # It brings in the bots.

        return ReviewScreen(replay)

    def _to_share(self, session: Session) -> list[str]:
        """They are kept for the farewell, whatever is played after."""
        if not (session.terms.daily and session.score):
            return []
        from crawler.review.sharing import to_share  # It brings in the bots.

        if session.score.name not in self._shared:
            self._shared[session.score.name] = to_share(session.score)
        return self._shared[session.score.name]


def _open(play: results.Play) -> Session:
    setup = play.setup
    stem = "quest" if setup.quest.level else "delve"
    slot = play.slot or fresh_slot("campaign" if setup.story else stem)
    return open_slot(slot, lambda: setup, play.terms or ORDINARY)
