"""The painter against pyte, and what each kind of terminal is shown."""

import random
from itertools import combinations

import pyte
import pytest

from crawler.ui.board.describe import glyphs
from crawler.ui.core.environment import CONSOLE_FONT
from crawler.ui.core.palette import PALETTES
from crawler.ui.core.rows import fit, text
from crawler.ui.core.style import Ink, Look
from crawler.ui.terminal.painter import difference, whole

WIDTH, HEIGHT = 14, 4
INKS = [
    Ink(fg, bg, bold) for fg in ("text", "rule", "red") for bg in ("night", "walk", "cyan") for bold in (0, 1)
]


def screen_after(*outputs):
    screen = pyte.Screen(WIDTH + 1, HEIGHT)
    pyte.Stream(screen).feed("".join(outputs))
    cells = [screen.buffer[y][x] for y in range(HEIGHT) for x in range(WIDTH)]
    return [(c.data, c.bg, c.reverse, c.underscore, c.data.strip() and (c.fg, c.bold)) for c in cells]


def cell_by_cell(frame, look):
    """The plainest repaint there can be."""
    return "".join(
        f"\x1b[{y + 1};{x + 1}H{look.change(None, ink)}{look.spell(char)}"
        for y, row in enumerate(frame)
        for x, (char, ink) in enumerate(row)
        if char
    )


@pytest.mark.parametrize("ascii_only", [False, True])
@pytest.mark.parametrize("depth", [256, 16, 8, 0])
def test_differences_give_the_same_screen_as_a_full_repaint(depth, ascii_only):
    dice, look = random.Random(depth), Look(depth, ascii_only)
    spans = [[(" ", INKS[0])] * WIDTH for _ in range(HEIGHT)]
    frame, sent = None, ""
    for _ in range(30):
        for _ in range(dice.randrange(12)):
            dice.choice(spans)[dice.randrange(WIDTH)] = dice.choice("   ab█·é龍龍"), dice.choice(INKS)
        old, frame = frame, [fit(sum((text(*span) for span in row), ()), WIDTH) for row in spans]
        sent += difference(old, frame, look) if old else whole(frame, look)
        assert screen_after(sent) == screen_after(cell_by_cell(frame, look))
    assert sent.isascii() == ascii_only
    assert difference(frame, frame, look) == ""


@pytest.mark.parametrize("theme", PALETTES)
@pytest.mark.parametrize("depth", [256, 16, 8, 0])
def test_reach_and_choice_show_on_every_terminal(theme, depth):
    look = Look(depth, False, theme)
    assert PALETTES[theme].keys() == PALETTES["dark"].keys()
    floor = (Ink("floor", "light"), Ink("floor", "walk"), Ink("black", "cyan"))
    for one, other in combinations(map(look.pen, floor), 2):
        assert (one.bg, one.underline, one.reverse) != (other.bg, other.underline, other.reverse)
    inks = [
        Ink(fg, bg) for fg in ("text", "memory", "blue", "red") for bg in ("night", "light", "walk", "heard")
    ]
    for pen in map(look.pen, inks + [Ink("black", bg) for bg in ("white", "red", "blue", "grey")]):
        assert not depth or pen.fg != pen.bg or pen.bold


def test_what_differs_on_the_board_still_differs_in_ascii(catalog):
    tables = [table.values() for table in vars(glyphs).values() if isinstance(table, dict)]
    signs = {entry.chars for table in tables for entry in table if isinstance(entry, glyphs.Glyph)}
    signs |= {"∙ ", "• ", "× ", "; ", "! ", "^ ", "$ ", "% ", "± ", "±!", "*!", "+^"}
    signs |= {f"{card.ascii} " for card in catalog.furniture.values()}
    signs |= {"█?", *(f"{card.ascii}?" for card in catalog.furniture.values() if card.hides)}
    signs |= {f"{theme.floor_ascii} " for theme in catalog.themes.values()}
    signs |= {f"{card.glyph} " for card in (*catalog.monsters.values(), *catalog.heroes.values())}
    for look in (Look(16, True), Look(8, True, besides=CONSOLE_FONT)):
        assert [pair for pair in combinations(signs, 2) if look.spell(pair[0]) == look.spell(pair[1])] == []
