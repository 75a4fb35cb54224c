#!/usr/bin/env python3
"""Turn part of a run into a GIF, as its replay shows it. Needs what screenshot.py does."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import pyte
from PIL import Image
from screenshot import picture

from crawler.runs.replay.position import Replay
from crawler.ui.core.rows import Row, fit
from crawler.ui.core.style import Look
from crawler.ui.replay.player import ReplayPlayer
from crawler.ui.terminal.painter import whole

FRAME, LAST_FRAME = 0.06, 3.0
"""Seconds: the least that a frame is shown, and the pause before the film starts again."""
COLOURS, EXACT_COLOURS = 255, 150


def shot(frame: list[Row], look: Look) -> Image.Image:
    screen = pyte.Screen(len(frame[0]), len(frame))
    pyte.Stream(screen).feed(whole(frame, look))
    return picture(screen)


def frames(
    player: ReplayPlayer, width: int, height: int, seconds: float
) -> Iterator[tuple[Image.Image, float]]:
    """Each picture, and for how long it stands."""
    player.look = look = Look(256, False)
    look.has_exact_colours = True
    pause: float | None = 1.0
    while pause is not None and seconds > 0:
        image, shown = shot([fit(row, width) for row in player.rows(width, height)], look), pause
        while (pause := player.advance()) is not None and shown < FRAME:
            shown += pause
        seconds = 0 if pause is None else seconds - shown
        yield image, shown if seconds > 0 else LAST_FRAME


def one_palette(images: list[Image.Image]) -> list[Image.Image]:
    """With the same few colours in every frame, a GIF stores only what changes."""
    samples = images[:: max(1, len(images) // 12)]
    strip = Image.new("RGB", (images[0].width, images[0].height * len(samples)))
    for place, image in enumerate(samples):
        strip.paste(image, (0, place * image.height))
    # The commonest colours are kept as they are, or the floor's close tints would run together.
    commonest = sorted(strip.getcolors(1 << 24), reverse=True)[:EXACT_COLOURS]
    palette = strip.quantize(COLOURS - EXACT_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)
    palette.putpalette([part for _, colour in commonest for part in colour] + palette.getpalette())
    return [image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images]


def save(shots: list[tuple[Image.Image, float]], gif: Path) -> None:
    first, *rest = one_palette([image for image, _ in shots])
    times = [round(1000 * time) for _, time in shots]
    first.save(gif, save_all=True, append_images=rest, duration=times, loop=0, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("gif", type=Path)
    parser.add_argument("--round", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--size", type=int, nargs=2, default=(120, 35), metavar=("COLUMNS", "ROWS"))
    args = parser.parse_args()
    replay = Replay(args.run)
    player = ReplayPlayer(replay, ascii_only=False)
    player.seek(replay.start_of_round(args.round))
    save(list(frames(player, *args.size, args.seconds)), args.gif)


if __name__ == "__main__":
    main()
