"""Rule 12.6: the map of a fight on the road. It is one room, explored, with thicket for walls."""

from collections.abc import Sequence

from crawler.catalog.campaign import Field
from crawler.catalog.catalog import Catalog
from crawler.catalog.checks.outdoor_maps import FAR_SIDE, FOE, START
from crawler.dungeon.builder import furnished
from crawler.geometry.paths import Steps
from crawler.geometry.squares import reading_order
from crawler.model.dice import Dice
from crawler.model.features import Stairs
from crawler.model.level import Label, Level, Spawn

SPREAD = 3
"""Each foe stands on one of so many free squares, the nearest to the places marked for them."""


def field_level(card: Field, foes: Sequence[str], catalog: Catalog, dice: Dice) -> Level:
    rows = card.rows[:: dice.pick((1, -1))]
    glyphs = {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row)}
    marked = {square: glyph for square, glyph in glyphs.items() if glyph in (START, FAR_SIDE, FOE)}
    builder = furnished(glyphs | dict.fromkeys(marked, "."), catalog)
    for square, glyph in marked.items():
        if glyph == START:
            builder.start = square
        elif glyph == FAR_SIDE:
            builder.goal = square
    builder.ground.put(builder.start, Stairs("up"))
    builder.explored.add(area := builder.layout.areas_at(builder.start)[0])
    builder.labels.append(Label(area, card.name, card.text))
    steps = Steps(builder.ground.board, [square for square, glyph in glyphs.items() if glyph == FOE])
    free = sorted(
        (square for square in steps.reached() if square != builder.start),
        key=lambda square: (steps[square], reading_order(square)),
    )
    # Half of the ground is left for the party, however many foes there are.
    for kind in foes[: len(free) // 2]:
        builder.standing.append(Spawn(kind, free.pop(dice.below(SPREAD))))
    return builder.level(())
