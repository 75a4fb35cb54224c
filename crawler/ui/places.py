"""Where a player is, as a web page's address has it after the `#`. Reloading and sharing both use this.

The places are `run/SLOT`, `scores`, `replay/SCORE` and `live/PLAYER`. The title is the empty one.
"""

from typing import NamedTuple
from urllib.parse import quote, unquote

from crawler.catalog.errors import UsageError, quoted
from crawler.runs.folders import player
from crawler.runs.replay.live import live_games, watchable
from crawler.runs.saves.resuming import Broken, Saved, latest_unfinished, look_into
from crawler.runs.saves.slots import Slot
from crawler.runs.scores.ranking import scores
from crawler.ui.core.results import Play, Result, Revealing, ShowScores, Watch
from crawler.ui.navigator import Navigator
from crawler.ui.replay.screen import ReplayScreen
from crawler.ui.screens.live import watching
from crawler.ui.screens.scores import ScoresScreen
from crawler.ui.screens.title.screen import TitleScreen


class Whereabouts(NamedTuple):
    place: str = ""
    link: str = ""
    """The place from which another player sees the same, if there is one."""


def whereabouts(navigator: Navigator) -> Whereabouts:
    if (session := navigator.session) and session.slot and not session.view.state.outcome:
        link = _place("live", player()) if player() and watchable() else ""
        return Whereabouts(_place("run", session.slot.name), link)
    shared = _shared_place(navigator)
    return Whereabouts(shared, shared)


def visit(navigator: Navigator, place: str) -> None:
    """From the title, which says why if the place is not there."""
    kind, _, name = place.partition("/")
    try:
        if way := _way_to(kind, unquote(name)):
            navigator.follow(way)
        if isinstance(top := navigator.screens[-1], TitleScreen) and top.fault:
            raise UsageError(top.fault)
    except UsageError as fault:
        navigator.screens = [TitleScreen(str(fault))]


def _shared_place(navigator: Navigator) -> str:
    for screen in reversed(navigator.screens):
        if isinstance(screen, ReplayScreen) and screen.replay.live:
            return _place("live", screen.replay.live.player)
        if screen.run_file and screen.run_file.parent.name == "finished":
            return _place("replay", screen.run_file.stem)
        if isinstance(screen, ScoresScreen):
            return "scores"
    if navigator.session and navigator.session.score:
        return _place("replay", navigator.session.score.name)
    return ""


def _place(kind: str, name: str) -> str:
    return f"{kind}/{quote(name, safe='')}"


def _way_to(kind: str, name: str) -> Result | None:
    """Whatever shows a dungeon goes by way of `Revealing`, as it does from the menus."""
    match kind:
        case "run":
            return _resuming(look_into(slot) if (slot := Slot(name)).stamp() else None)
        case "scores":
            return ShowScores()
        case "replay":
            for score in scores():
                if score.name == name and score.replay.exists():
                    return Revealing(score.seed, Watch(score.replay))
            raise UsageError("That link leads to a replay that is not kept here.")
        case "live" if name == player():
            return _resuming(latest_unfinished()[0])
        case "live":
            for game in live_games():
                if game.player == name and (way := watching(game)):
                    return way
            raise UsageError(f"{quoted(name)} is not playing a game that may be watched now.")
    raise UsageError("That link leads to no place in the game.")


def _resuming(found: Saved | Broken | None) -> Play | None:
    if isinstance(found, Broken):
        raise UsageError(found.fault)
    return Play(found.setup, slot=found.slot) if found else None
