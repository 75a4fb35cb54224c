"""How a noise spreads over the chart, for drawing. Who hears it is the rules' business."""

from math import dist, inf
from typing import NamedTuple

from crawler.geometry.squares import Square, beside
from crawler.view.noise_preview import NoisePreview
from crawler.view.view import View

_SPILL = 3
"""Squares of the dark, behind a way out that hears."""


class Ripple(NamedTuple):
    """On one square the sound runs in rings from a centre: its source, or the last door or corner."""

    centre: Square
    delay: float
    """How far it had come by then."""
    is_faint: bool
    limit: float = inf
    """How far from the centre it can be seen."""


class Wave(NamedTuple):
    ripples: dict[Square, Ripple]
    stops: dict[Square, float]
    """The doors at which it dies, and how far off they are."""
    length: float


def wave_of(view: View, heard: NoisePreview) -> Wave:
    board, ears = view.scene.ground.board, {ear.at for ear in heard.ears}
    ripples, stops, steps = {heard.at: Ripple(heard.at, 0, False)}, {}, {heard.at: 0}
    edge = [heard.at]
    for square in edge:
        ripple = ripples[square]
        is_round_a_corner = steps[square] - steps[ripple.centre] > 1.5 * dist(square, ripple.centre)
        if square in board.doors or is_round_a_corner:
            ripple = Ripple(square, _reach(square, ripple), ripple.is_faint)
        for side in beside(square):
            if side in ripples or side in stops:
                continue
            is_passed = side in board.doors and sum(it in heard.squares for it in beside(side)) > 1
            if side in heard.squares or side in ears or is_passed:
                ripples[side], steps[side] = ripple._replace(is_faint=side in heard.faint), steps[square] + 1
                edge.append(side)
            elif side in board.doors:
                stops[side] = _reach(side, ripple)
    for ear in ears & ripples.keys():
        beyond = Ripple(ear, _reach(ear, ripples[ear]), True, _SPILL)
        dark = [ear]
        for square in dark:
            for side in beside(square):
                if side not in board.tiles and side not in ripples and dist(side, ear) < _SPILL + 1:
                    ripples[side] = beyond
                    dark.append(side)
    return Wave(ripples, stops, max(_reach(square, ripple) for square, ripple in ripples.items()))


def _reach(square: Square, ripple: Ripple) -> float:
    return ripple.delay + dist(square, ripple.centre)
