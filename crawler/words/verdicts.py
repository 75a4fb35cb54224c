"""The verdict of a noise on an area, in a sentence."""

from crawler.board.grid import Board, Tile
from crawler.board.layout import Way
from crawler.rules.hearing import Path
from crawler.rules.noise import Verdict
from crawler.words.phrases import counted, listed


def _barrier(board: Board, way: Way, light: bool) -> str:
    at = list(way.squares[0])
    if way.kind == "junction":
        return f"the junction at {at}"
    if board[way.squares[0]] is Tile.CLOSED:
        return f"the closed door at {at}"
    return f"the corner at the open door at {at}" if light else ""


def _barriers(board: Board, paths: dict[int, Path], area: int) -> list[str]:
    """The light barriers on the way to an area, from the source onward."""
    found: list[str] = []
    path = paths[area]
    while path.through and path.before is not None:
        before = paths[path.before]
        found.insert(0, _barrier(board, path.through, path.barriers > before.barriers))
        path = before
    return list(filter(None, found))


def explain_verdict(
    board: Board,
    paths: dict[int, Path],
    area: int,
    verdict: Verdict,
    ways_out: int,
    explored: bool,
    wakes: bool,
) -> str:
    if area not in paths:
        return "Only rock or a secret door lies between, and nothing passes those."
    barriers = _barriers(board, paths, area)
    hears = f"It hears through {barriers[0]}" if barriers else "It hears through open doors"
    fate = "its monsters wake" if wakes else "it stays shut"
    match verdict:
        case Verdict.SOURCE:
            return "The noise is made here" + (", and its monsters wake." if wakes else ".")
        case Verdict.UNHEARD:
            return f"The sound dies at the second light barrier: {listed(barriers[:2])}."
        case Verdict.HEARD:
            return f"{hears}, but is {'already explored' if explored else 'empty'}."
        case Verdict.WOKEN:
            return f"{hears} and has one way out, so {fate if wakes else 'it would wake if noise were on'}."
        case Verdict.UNSURE:
            return f"{hears} but has {counted(ways_out, 'way')} out, so they may be elsewhere: {fate}."
