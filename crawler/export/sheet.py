"""The whole page: the heading, the plan and the key. Lengths are in millimetres."""

from collections.abc import Iterator
from typing import NamedTuple

from crawler.catalog.catalog import Catalog
from crawler.dungeon.quest import Quest
from crawler.export.entries import KeyEntry, area_entries, deck_entry
from crawler.export.key import Block, key
from crawler.export.plan import FloorPlan
from crawler.export.signs import Sign
from crawler.export.survey import survey
from crawler.export.svg import BOLD, FONTS, ITALIC, breadth, text, wrapped
from crawler.model.level import Level

SHORT, LONG = 210, 279
"""As wide as A4 and as tall as Letter, so that it fits both."""
MARGIN, GAP = 11, 5
TYPE = 3.1
LARGEST_SQUARE = 12
KEY_SHARE = 0.42
"""Of the page. A longer key is set in smaller type."""


class PageLayout(NamedTuple):
    square: float
    type_size: float
    width: int
    height: int
    drawing: str


def sheet(quest: Quest, level: Level, catalog: Catalog, caption: str) -> str:
    """An SVG in plain ASCII, so that no stream or editor can spoil it."""
    areas = area_entries(level, catalog)
    plan = FloorPlan(level, survey(quest, level, catalog), areas)
    entries = [*areas.values(), *deck_entry(level, catalog)]
    page = max(_arrangements(quest, caption, plan, entries), key=lambda a: a.square * a.type_size)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{page.width}mm" height="{page.height}mm" '
        f'viewBox="0 0 {page.width} {page.height}" font-family="{FONTS}" '
        'stroke-linejoin="round" stroke-linecap="round" text-rendering="geometricPrecision">\n'
        f'<rect width="{page.width}" height="{page.height}" fill="#fff"/>\n{page.drawing}\n</svg>\n'
    )
    return svg.encode("ascii", "xmlcharrefreplace").decode()


def _arrangements(
    quest: Quest, caption: str, plan: FloorPlan, entries: list[KeyEntry]
) -> Iterator[PageLayout]:
    """Upright or on its side, with the key below the plan or beside it."""
    drawing, legend = plan.drawing(), plan.legend()
    for width, height in ((SHORT, LONG), (LONG, SHORT)):
        across = width - 2 * MARGIN
        heading = _heading(quest, caption, across)
        top = MARGIN + heading.height + GAP
        down = height - MARGIN - top
        for is_below in (True, False):
            key_box = (across, down * KEY_SHARE) if is_below else (across * 0.3, down)
            size, block = _fitted_key(legend, entries, *key_box)
            wide = across if is_below else across - key_box[0] - GAP
            tall = down - block.height * size - GAP if is_below else down
            square = min(wide / plan.width, tall / plan.height, LARGEST_SQUARE)
            key_at = (MARGIN, top + square * plan.height + GAP) if is_below else (MARGIN + wide + GAP, top)
            parts = (
                _at(MARGIN, MARGIN, 1, heading.drawing, "heading"),
                _at(MARGIN + (wide - square * plan.width) / 2, top, square, drawing, "plan"),
                _at(*key_at, size, block.drawing, "key"),
            )
            yield PageLayout(square, size, width, height, "\n".join(parts))


def _fitted_key(
    legend: list[Sign], entries: list[KeyEntry], width: float, height: float
) -> tuple[float, Block]:
    size = TYPE
    while (excess := (block := key(legend, entries, width / size)).height * size / height) > 1:
        size *= min(0.96, excess**-0.5)
    return size, block


def _heading(quest: Quest, caption: str, width: float) -> Block:
    size = min(8, width / breadth(quest.title))
    parts = [text(0, 6, size, quest.title, BOLD)]
    parts.append(f'<path d="M0 8.5H{width}" stroke="#000" stroke-width=".5"/>')
    lines = [(line, BOLD) for line in wrapped(caption, width / TYPE)]
    lines += [(line, ITALIC) for line in wrapped(quest.text, width / TYPE)]
    parts += [text(0, 13 + row * TYPE * 1.25, TYPE, *line) for row, line in enumerate(lines)]
    return Block(9 + len(lines) * TYPE * 1.25, "".join(parts))


def _at(x: float, y: float, scale: float, drawing: str, name: str) -> str:
    return f'<g id="{name}" transform="translate({x:.2f} {y:.2f}) scale({scale:.4f})">\n{drawing}\n</g>'
