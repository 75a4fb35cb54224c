#!/usr/bin/env python3
"""Turn part of a run into a GIF, by way of `crawler replay --cast`. Needs what screenshot.py does."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pyte
from PIL import Image
from screenshot import picture

FRAME, LAST_FRAME = 0.08, 3.0
"""Seconds: the least that a frame is shown, and the pause before the film starts again."""
COLOURS = 128


def cast(run: Path, first_round: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "run.cast")
        call = ["replay", str(run), "--round", str(first_round), "--cast", str(file)]
        subprocess.run([sys.executable, "-m", "crawler", *call], check=True, stdout=subprocess.DEVNULL)
        return file.read_text().splitlines()


def frames(lines: list[str], seconds: float) -> Iterator[tuple[pyte.Screen, float]]:
    """The screen, and for how long it stands so."""
    header = json.loads(lines[0])
    screen = pyte.Screen(header["width"], header["height"])
    stream, shown = pyte.Stream(screen), 0.0
    for time, _, output in map(json.loads, lines[1:]):
        if time > seconds:
            break
        if time - shown >= FRAME:
            yield screen, time - shown
            shown = time
        stream.feed(output)
    yield screen, LAST_FRAME


def one_palette(images: list[Image.Image]) -> list[Image.Image]:
    """With the same few colours in every frame, a GIF stores only what changes."""
    strip = Image.new("RGB", (images[0].width, images[0].height * len(images)))
    for place, image in enumerate(images):
        strip.paste(image, (0, place * image.height))
    palette = strip.quantize(COLOURS, Image.Quantize.FASTOCTREE)
    return [image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("gif", type=Path)
    parser.add_argument("--round", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=20)
    args = parser.parse_args()
    shots = [(picture(screen), time) for screen, time in frames(cast(args.run, args.round), args.seconds)]
    first, *rest = one_palette([image for image, _ in shots])
    times = [round(1000 * time) for _, time in shots]
    first.save(args.gif, save_all=True, append_images=rest, duration=times, loop=0, optimize=True)


if __name__ == "__main__":
    main()
