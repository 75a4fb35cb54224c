"""The key of a map, set in columns: the signs that are on it, then an entry for each area."""

from typing import NamedTuple

from crawler.export.entries import KeyEntry
from crawler.export.signs import Sign, placed
from crawler.export.svg import BOLD, ITALIC, text, wrapped

# In ems of the key's type.
_LEADING = 1.17
_GUTTER = 1.4
_SIGN = 1.6
_SIGN_COLUMN = 10.5
_ENTRY_COLUMN = 19


class Block(NamedTuple):
    """Something drawn from the origin down, in ems."""

    height: float
    drawing: str


def key(legend: list[Sign], entries: list[KeyEntry], ems: float) -> Block:
    above = _in_columns(legend, ems, _SIGN_COLUMN)
    below = _in_columns(entries, ems, _ENTRY_COLUMN)
    rule = f'<path d="M0 {above.height + 0.3:.2f}H{ems:.2f}" stroke="#000" stroke-width=".05"/>'
    top = above.height + 0.9
    return Block(top + below.height, above.drawing + rule + _moved(below, 0, top))


def _in_columns(things: list[Sign] | list[KeyEntry], ems: float, narrowest: float) -> Block:
    count = max(1, int(ems / narrowest))
    width = (ems + _GUTTER) / count
    blocks = [(_sign(t, width) if isinstance(t, Sign) else _entry(t, width - _GUTTER)) for t in things]
    height = sum(block.height for block in blocks) / count
    while len(columns := _filled(blocks, height)) > count:
        height *= 1.02
    parts, tallest = [], 0.0
    for number, column in enumerate(columns):
        top = 0.0
        for block in column:
            parts.append(_moved(block, number * width, top))
            top += block.height
        tallest = max(tallest, top)
    return Block(tallest, "\n".join(parts))


def _filled(blocks: list[Block], height: float) -> list[list[Block]]:
    columns: list[list[Block]] = []
    used = height
    for block in blocks:
        if used + block.height > height:
            columns.append([])
            used = 0
        columns[-1].append(block)
        used += block.height
    return columns


def _sign(sign: Sign, width: float) -> Block:
    lines = wrapped(sign.meaning, width - _SIGN - _GUTTER - 0.5)
    words = "".join(text(_SIGN + 0.5, 1.1 + row, 1, line) for row, line in enumerate(lines))
    return Block(len(lines) + 0.9, placed(sign.drawing, _SIGN / 2, _SIGN / 2, _SIGN) + words)


def _entry(entry: KeyEntry, width: float) -> Block:
    paragraphs = [(entry.heading, BOLD), (entry.prose, ITALIC), (entry.rule, f"{BOLD} {ITALIC}")]
    paragraphs += [(fact, "") for fact in entry.facts]
    lines = [(line, style) for words, style in paragraphs for line in wrapped(words, width)]
    drawn = (text(0, 0.9 + row * _LEADING, 1, line, style) for row, (line, style) in enumerate(lines))
    return Block(len(lines) * _LEADING + 0.55, "".join(drawn))


def _moved(block: Block, x: float, y: float) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f})">{block.drawing}</g>'
