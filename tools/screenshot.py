#!/usr/bin/env python3
"""Turn a tmux pane into a PNG: screenshot.py PANE FILE. Needs Pillow, pyte and the DejaVu Sans Mono font."""

import subprocess
import sys

import pyte
from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT, MARGIN = 10, 20, 8
QUARTERS = {
    "█": (0, 1, 2, 3), "▀": (0, 1), "▄": (2, 3), "▌": (0, 2), "▐": (1, 3),
    "▘": (0,), "▝": (1,), "▖": (2,), "▗": (3,),
}  # fmt: skip
"""Terminals draw these blocks themselves, to fill the cell. Its quarters are counted from the top left."""
NAMED = {
    "black": "#121212", "red": "#cc0000", "green": "#4e9a06", "brown": "#c4a000",
    "blue": "#3465a4", "magenta": "#75507b", "cyan": "#06989a", "white": "#cccccc",
    "brightblack": "#666666", "brightred": "#ef2929", "brightgreen": "#8ae234", "brightbrown": "#fce94f",
    "brightblue": "#729fcf", "brightmagenta": "#ad7fa8", "brightcyan": "#34e2e2", "brightwhite": "#ffffff",
    "bfightmagenta": "#ad7fa8",
}  # fmt: skip
"""The 16 colours, as pyte names them. It misspells one as a background."""


def colour(name: str, default: str) -> str:
    return default if name == "default" else NAMED.get(name, f"#{name}")


def picture(screen: pyte.Screen) -> Image.Image:
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16.6) for weight in ("", "-Bold")]
    size = screen.columns * CELL_WIDTH + 2 * MARGIN, screen.lines * CELL_HEIGHT + 2 * MARGIN
    image = Image.new("RGB", size, "#121212")
    draw = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell, left, top = screen.buffer[y][x], MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT
            fg, bg = colour(cell.fg, "#ccc"), colour(cell.bg, "#121212")
            fg, bg = (bg, fg) if cell.reverse else (fg, bg)
            draw.rectangle((left, top, left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1), bg)
            if cell.data in QUARTERS:
                for quarter in QUARTERS[cell.data]:
                    x0, y0 = left + quarter % 2 * CELL_WIDTH // 2, top + quarter // 2 * CELL_HEIGHT // 2
                    draw.rectangle((x0, y0, x0 + CELL_WIDTH // 2 - 1, y0 + CELL_HEIGHT // 2 - 1), fg)
            elif cell.data != " ":
                draw.text((left, top), cell.data, fg, fonts[cell.bold])
            if cell.underscore:
                draw.line((left, top + CELL_HEIGHT - 2, left + CELL_WIDTH - 1, top + CELL_HEIGHT - 2), fg)
    return image


def capture(pane: str) -> pyte.Screen:
    def tmux(*arguments: str) -> str:
        return subprocess.run(["tmux", *arguments], capture_output=True, text=True, check=True).stdout

    screen = pyte.Screen(*map(int, tmux("display", "-p", "-t", pane, "#{pane_width} #{pane_height}").split()))
    pyte.Stream(screen).feed(
        tmux("capture-pane", "-epN", "-t", pane).removesuffix("\n").replace("\n", "\r\n")
    )
    return screen


if __name__ == "__main__":
    picture(capture(sys.argv[1])).save(sys.argv[2], optimize=True)
