"""The replay's keys, declared once, and the line that shows where it stands."""

from typing import NamedTuple

from crawler.runs.replay.position import Replay
from crawler.ui.core.guide_page import guide_page
from crawler.ui.core.keys import Press, key_for
from crawler.ui.core.mouse import Along, clickable
from crawler.ui.core.results import Page
from crawler.ui.core.rows import Row, keyed, progress_bar, text
from crawler.ui.core.style import FAINT, Ink


class Control(NamedTuple):
    name: str
    shown: str
    """Empty for the key of its first action, which may have been rebound."""
    chars: str
    actions: tuple[str, ...]
    """The board's own actions that also mean this."""
    help: str


CONTROLS = (
    Control("pause", "", "", ("done", "confirm"), "pause, or play on"),
    Control("step", "right", "", ("east",), "one command forward"),
    Control("step-back", "left", "", ("west",), "one command back"),
    Control("faster", "up +", "+=", ("north",), "faster"),
    Control("slower", "down -", "-", ("south",), "slower"),
    Control("next-round", "]", "]", ("page-down",), "the next round"),
    Control("last-round", "[", "[", ("page-up",), "the round before"),
    Control("next-fight", "f", "f", ("next",), "the next fight"),
    Control("last-fight", "b", "b", ("previous",), "back to the fight before"),
    Control("next-stage", "n", "n", (), "in a campaign: the next quest or town"),
    Control("last-stage", "p", "p", (), "the beginning of this quest or town, and then the one before"),
    Control("go", "g", "g", (), "go to a round, by its number"),
    Control("start", "<", "<", (), "the beginning"),
    Control("end", ">", ">", (), "the end; of a game being played, its latest turn"),
    Control("look", "", "", ("look",), "move about the map with the arrows"),
    Control("zoom", "z", "z", (), "the next size of square"),
    Control("level", "", "", ("level",), "view the whole level"),
    Control("reveal", "r", "r", (), "reveal the map of a finished run: ?? monsters, S a secret door"),
    Control("take-over", "t", "t", (), "take over a finished run from here, as unscored practice"),
    Control("log", "", "", ("log",), "read the latest of the log"),
    Control("help", "", "", ("help",), "this page"),
    Control("leave", "esc q", "", ("back", "quit"), "leave the replay"),
)


def control_of(press: Press) -> str:
    typed = (control for control in CONTROLS if press.char and press.char.lower() in control.chars)
    bound = (control for control in CONTROLS if press.action in control.actions)
    return next((control.name for control in (*typed, *bound)), "")


def controls_page() -> Page:
    keys = [(control.shown or key_for(control.actions[0]), control.help) for control in CONTROLS]
    return guide_page("Watching a replay", {"Keys": keys}, {})


def timeline(replay: Replay, state: str, width: int) -> Row:
    recording = replay.recording
    left = text(f" {state} ".ljust(14), Ink("story", bold=True))
    last = str(len(recording) - 1)
    right = text(f" {replay.shown - 1:>{len(last)}}/{last} · {recording.bookmark(-1).round} rounds ", FAINT)
    length = width - len(left) - len(right)
    done = length * (replay.shown - 1) // max(1, len(recording) - 1)
    bar = progress_bar(done, length)
    places = (clickable((cell,), Along(at / max(1, length - 1))) for at, cell in enumerate(bar))
    return (*keyed(left, key_for("done")), *(place[0] for place in places), *right)
