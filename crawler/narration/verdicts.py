"""The verdict of a noise on an area, in a sentence."""

from typing import NamedTuple

from crawler.catalog.rule_settings import Rules
from crawler.geometry.grid import Tile
from crawler.geometry.layout import Layout, Way
from crawler.geometry.squares import Square
from crawler.model.features import Wedge
from crawler.model.ground import Ground
from crawler.narration.phrases import counted, listed
from crawler.rules.noise.hearing import MOST_BARRIERS_HEARD, SoundPath
from crawler.rules.noise.verdicts import Verdict, option_at, waking
from crawler.rules.rooms.acoustics import echoes, is_muffled


class Hearing(NamedTuple):
    """One noise, as it has carried through a level."""

    ground: Ground
    layout: Layout
    paths: dict[int, SoundPath]
    explored: set[int]
    occupied: set[int]
    """And unexplored."""
    rules: Rules
    at: Square

    def wakes(self, area: int, verdict: Verdict) -> bool:
        option = option_at(self.ground, self.at, self.rules.noise)
        return area in self.occupied and waking(verdict, option) is not None


def explain_verdict(hearing: Hearing, area: int, verdict: Verdict) -> str:
    if is_muffled(hearing.ground, hearing.at):
        return "The noise is made in a muffled room, and nobody hears it."
    if area not in hearing.paths:
        return "Rock or a secret door lies on every way here, and no sound passes those."
    barriers = _barriers(hearing, area)
    echo = echoes(hearing.ground, hearing.at)
    through = f"through {listed(barriers) or 'open doors'}"
    hears = f"It hears the echo {through}" if echo else f"It hears {through}"
    match verdict:
        case Verdict.SOURCE if area in hearing.occupied:
            return f"The noise is made here, so {_fate(hearing, area, verdict)}."
        case Verdict.SOURCE if echo:
            return (
                "The noise echoes here: it passes two light barriers, but ends in the first unexplored area."
            )
        case Verdict.SOURCE:
            return "The noise is made here."
        case Verdict.UNHEARD if echo:
            return f"The echo is spent by the time it comes to {_last_barrier(hearing, area)}."
        case Verdict.UNHEARD:
            return f"Two light barriers stop the sound: {listed(barriers[:2])}."
        case Verdict.HEARD:
            return f"{hears}, but is {'already explored' if area in hearing.explored else 'empty'}."
        case Verdict.WOKEN:
            return f"{hears} and has only one way out, so {_fate(hearing, area, verdict)}."
        case Verdict.UNSURE:
            return f"{hears} but has {_ways_out(hearing, area)}, so {_fate(hearing, area, verdict)}."


def _barriers(hearing: Hearing, area: int) -> list[str]:
    """The light barriers on the way to an area, from the source onward."""
    found: list[str] = []
    path = hearing.paths[area]
    while path.through and path.before is not None:
        before = hearing.paths[path.before]
        if path.barriers > before.barriers:
            found.append(_barrier(hearing, path.through))
        path = before
    return found[::-1]


def _last_barrier(hearing: Hearing, area: int) -> str:
    """The one that stops a sound on its way to an area that does not hear."""
    path = hearing.paths[area]
    while path.before is not None and hearing.paths[path.before].barriers > MOST_BARRIERS_HEARD:
        path = hearing.paths[path.before]
    assert path.through
    return _barrier(hearing, path.through)


def _barrier(hearing: Hearing, way: Way) -> str:
    at = way.squares[0]
    if way.kind == "junction":
        return f"the junction at {list(at)}"
    is_shut = hearing.ground.board[at] is Tile.CLOSED
    return f"the {'closed door' if is_shut else 'turn at the open door'} at {list(at)}"


def _ways_out(hearing: Hearing, area: int) -> str:
    ways = hearing.layout.distinct_ways(area)
    secret = sum(hearing.ground.board[way.squares[0]] is Tile.SECRET for way in ways)
    words = f"{counted(len(ways), 'way')} out"
    return f"{words} ({secret} secret)" if secret else words


def _fate(hearing: Hearing, area: int, verdict: Verdict) -> str:
    rules, through = hearing.rules, hearing.paths[area].through
    if rules.noise == "off":
        return "nothing stirs, as the option noise is off"
    if not hearing.wakes(area, verdict):
        bonus = rules.unsure_bonus
        return f"its monsters may have been elsewhere: it stays shut, and they listen at +{bonus}"
    din = "the option noise=loud" if rules.noise == "loud" else "a clamour like this"
    wakes = f"only {din} wakes its monsters" if verdict is Verdict.UNSURE else "its monsters wake"
    wedge = through and hearing.ground.find(through.squares[0], Wedge)
    return f"{wakes}; the wedge holds them for {counted(wedge.holds, 'round')}" if wedge else wakes
