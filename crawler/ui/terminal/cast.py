"""A replay as an asciinema cast, version 2: a JSON header, then a line for each frame."""

import json
from collections.abc import Iterator

from crawler.catalog.errors import plain
from crawler.runs.replay.position import Replay
from crawler.runs.scores.daily_tries import seed_shown
from crawler.ui.core.rows import Row, fit
from crawler.ui.core.screen import MIN_HEIGHT, MIN_WIDTH
from crawler.ui.core.style import Ink, Look
from crawler.ui.replay.player import ReplayPlayer
from crawler.ui.terminal.painter import difference

OPENING, CLOSING = 2.0, 3.0
"""Seconds for which the first frame and the last are held."""


def cast_lines(replay: Replay, ascii_only: bool) -> Iterator[str]:
    player, look = ReplayPlayer(replay, ascii_only), Look(256, ascii_only)
    header = replay.recording.header
    seed = seed_shown(header.setup.seed, header.terms.daily)
    title = plain(f"Earshot: {player.animator.view.state.title}, seed {seed}")
    size = {"width": MIN_WIDTH, "height": MIN_HEIGHT}
    yield json.dumps({"version": 2, **size, "title": title, "env": {"TERM": "xterm-256color"}})
    yield _output(0, "\x1b[?25l\x1b[2J")
    # Unlike every real cell, so that the first frame is painted whole.
    old: list[Row] = [(("", Ink(bg="")),) * MIN_WIDTH] * MIN_HEIGHT
    clock = 0.0
    pause: float | None = OPENING
    while pause is not None:
        new = [fit(row, MIN_WIDTH) for row in player.rows(MIN_WIDTH, MIN_HEIGHT)]
        if changes := difference(old, new, look):
            yield _output(clock, changes)
        old, clock, pause = new, clock + pause, player.advance()
    yield _output(clock + CLOSING, f"\x1b[{MIN_HEIGHT};1H\x1b[?25h")


def _output(clock: float, data: str) -> str:
    return json.dumps([round(clock, 3), "o", data], ensure_ascii=False)
