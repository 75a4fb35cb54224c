"""What is written at the ways out."""

from collections.abc import Mapping
from typing import NamedTuple

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, distance, reading_order
from crawler.model.features import Coming, Lock, Overheard
from crawler.narration.phrases import counted
from crawler.narration.tactics import watch_line, who_is_heard
from crawler.view.doors import is_unentered
from crawler.view.noise_preview import EarVerdict
from crawler.view.view import View

_COMERS = {"patrol": "PATROL", "woken": "WOKEN", "scouts": "SCOUTS"}
_DARK = Tile.DARK


class Exit(NamedTuple):
    at: Square
    verdict: str
    """What a noise here does to those behind it, or who is coming."""
    colour: str
    tellings: tuple[str, ...] = ()
    """What was heard there, the longest first."""
    is_urgent: bool = False
    is_sounding: bool = False
    """The noise that is shown reaches it."""


def exits(
    view: View, lit: frozenset[Square], ears: Mapping[Square, EarVerdict], is_past: bool = False
) -> list[Exit]:
    """Those in sight, those that a noise reaches, and any by which monsters are coming. The urgent first.

    A noise that `is_past` has woken whom it will, so there is nothing to foretell of it.
    """
    ground, tiles = view.scene.ground, view.scene.ground.board.tiles
    coming = [_coming(view, square, it) for square, it in ground.every(Coming)]
    doors = [it for it in ground.board.doors & lit if is_unentered(ground, it)]
    mouths = [it for it in lit if tiles.get(it) is _DARK]
    found = list(coming)
    for square in (*ears, *sorted(doors, key=reading_order), *sorted(mouths, key=reading_order)):
        if all(distance(square, it.at) > 1 for it in found):
            is_reached = is_past and square in ears
            found.append(_reached(view, square) if is_reached else _exit(view, square, ears.get(square)))
    return sorted(found, key=lambda it: not it.is_urgent)


def _coming(view: View, square: Square, coming: Coming) -> Exit:
    left = coming.due - view.scene.round
    when = f"in {left} rounds" if left > 1 else "next round" if left == 1 else "this round"
    return Exit(square, _COMERS[coming.what], "red", (f"coming {when}", when), is_urgent=True)


def _reached(view: View, square: Square) -> Exit:
    way_out = _exit(view, square, None)._replace(is_sounding=True)
    if way_out.colour == "faint":
        return way_out._replace(verdict="reached", colour="echo", tellings=(way_out.verdict,))
    return way_out


def _exit(view: View, square: Square, forecast: EarVerdict | None) -> Exit:
    ground, is_sounding = view.scene.ground, forecast is not None
    heard = ground.find(square, Overheard)
    lock = ("locked",) if ground.find(square, Lock) else ()
    if heard is None or heard.occupied is None:
        words = "no telling" if heard else "not listened at"
        if square not in ground.board.doors:
            words = "unexplored"
        if is_sounding and forecast != "safe":
            return Exit(square, "may wake", "echo", (words,), is_sounding=True)
        return Exit(square, words, "faint", lock)
    if not heard.occupied:
        return Exit(
            square, "empty", "green", ("a dead end" if heard.dead_end else "leads on",), False, is_sounding
        )
    tellings: tuple[str, ...] = watch_line(view, heard), who_is_heard(view, heard)
    if heard.count:
        tellings += (counted(heard.count, "monster"),)
    if forecast == "will wake":
        return Exit(square, "WAKES", "red", tellings, True, True)
    if heard.dead_end and not is_sounding and view.rules.noise != "off":
        return Exit(square, "noise wakes", "orange", tellings)
    return Exit(square, "hears", "echo", tellings, False, is_sounding)
