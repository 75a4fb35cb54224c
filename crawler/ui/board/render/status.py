"""The top line: where the party is, the alarm's track, and what it came for."""

from functools import lru_cache
from math import ceil

from crawler.narration.phrases import objective_line
from crawler.narration.results import ordeal_line
from crawler.narration.tactics import alarm_brings
from crawler.ui.core.rows import Row, blank, fit, text
from crawler.ui.core.style import Ink
from crawler.view.alarm import read_alarm
from crawler.view.view import View

_BAR, _QUIET = Ink("text", "bar"), Ink("faint", "bar")
_TITLE, _AIM = Ink("white", "bar", True), Ink("story", "bar")
_LONG_TRACK, _SHORT_TRACK, _WIDE = 12, 6, 110


def status_row(view: View, width: int) -> tuple[Row, str]:
    """With the title or the objective, if either found no room."""
    state, scene = view.state, view.scene
    depth = f"depth {scene.depth}"
    if state.objective.depth > 1:
        depth += f"/{state.objective.depth}"
    facts = ["on the road" if scene.outdoors else depth, f"round {scene.round}"]
    if gold := state.gold + (state.campaign.purse if state.campaign else 0):
        facts.append(f"${gold}")
    track: Row = ()
    if not scene.outdoors:
        alarm = read_alarm(view)
        track = _track(alarm.level, alarm.next_at, view.rules.alarm_step, alarm_brings(view), width >= _WIDE)
    title, place = text(f" {state.title} ", _TITLE), text(f" {' · '.join(facts)}  ", _BAR)
    objective = objective_line(state.objective)
    aim, left_out = text(f"  {objective} ", _AIM), ""
    if len(title + place + track + aim) >= width:
        aim, left_out = (), objective
    if view.rules.ordeal:
        longer = text(f" {' · '.join([*facts, ordeal_line(view.rules.ordeal)])}  ", _BAR)
        if len(title + longer + track + aim) < width:
            place = longer
    spare = width - len(place + track + aim) - 1
    title = fit(title, min(len(title), spare), _BAR) if spare > 8 else ()
    gap = width - len(title + place + track + aim)
    before = gap // 2 if aim else gap - 1
    return fit(
        title + place + blank(before, _BAR) + track + blank(gap - before, _BAR) + aim, width, _BAR
    ), left_out


@lru_cache(maxsize=16)
def _track(level: int, next_at: int, step: int, brings: str, is_wide: bool) -> Row:
    """It fills from one step to the next."""
    length = min(step, _LONG_TRACK if is_wide else _SHORT_TRACK)
    left = max(0, next_at - level)
    empty = min(length, ceil(left * length / step))
    colour = "red" if 4 * left <= step else "yellow" if 2 * left <= step else "echo"
    track = text("■" * (length - empty), Ink(colour, "bar")) + text("·" * empty, _QUIET)
    when = "due:" if level >= next_at else "next:" if is_wide else "→"
    count = text(f" {level}/{next_at} {when} ", _QUIET)
    return text("Alarm ", _QUIET) + track + count + text(brings, Ink(colour, "bar"))
