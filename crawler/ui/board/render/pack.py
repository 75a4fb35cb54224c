"""Drawing the pack, in the place of the map: what each hero wears, and under it what they carry."""

from crawler.ui.board.describe.lines import PackSheet
from crawler.ui.core.mouse import Entry, clickable
from crawler.ui.core.rows import Row, blank, padded, para, rule, spread, text, wrap
from crawler.ui.core.style import FAINT, GOOD, KEY, STRONG, Ink
from crawler.view.view import View

_LEAST_ABOUT, _MOST_ABOUT = 3, 6
"""Rows that are kept for what is said of the thing pointed at."""


def pack_rows(view: View, sheet: PackSheet, width: int, height: int) -> list[Row]:
    rows: list[Row] = []
    pointed, line = 0, rule(width)
    for hero in view.scene.heroes:
        worn = [item.name for item in (*hero.worn, *(hero.stable if hero.riding else ()))]
        if hero.gold:
            worn.append(f"{hero.gold} gold")
        name = f"{hero.name}:", Ink(view.catalog.companion(hero.kind).colour, bold=True)
        rows += [blank(1) + row for row in wrap([name, (", ".join(worn), FAINT)], width - 2, indent=1)]
        for thing in (thing for thing in sheet.things if thing.owner.id == hero.id):
            label = blank(4) + text(thing.label)
            if thing is sheet.current:
                pointed, label = len(rows), text("  ▸ ", KEY) + text(thing.label, STRONG)
            row = spread(label, text(f"{thing.advice} ".lstrip(), GOOD), width)
            rows.append(clickable(row, Entry(sheet.things.index(thing))))
    longest = max([_LEAST_ABOUT, *(len(para(thing.about, width - 2)) for thing in sheet.things)])
    room = min(height - 1 - min(longest, _MOST_ABOUT), len(rows) + 1)
    if sheet.current and len(rows) > room:
        place = text(f" {sheet.things.index(sheet.current) + 1}/{len(sheet.things)} ", FAINT)
        line = rule(width - len(place) - 1) + place + rule(1)
    # A page at a time, so that nothing slides from under the mouse.
    top = pointed // room * room
    about = para(sheet.current.about if sheet.current else "The packs are empty.", width - 2)
    rows.append(())
    return [*padded(rows[top:], room), line, *(blank(1) + row for row in about[: height - 1 - room])]
