"""What is asked of every card's map, indoors or out."""

Square = tuple[int, int]
"""The geometry lies above the catalog, which cannot import it."""
MapFault = tuple[str, int | None]
"""The cause, and its row."""


def glyphs_of(rows: list[str]) -> dict[Square, str]:
    return {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row) if glyph != " "}


def beside(x: int, y: int) -> list[Square]:
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def is_at_the_edge(x: int, y: int, glyphs: dict[Square, str]) -> bool:
    return any((x + dx, y + dy) not in glyphs for dx in (-1, 0, 1) for dy in (-1, 0, 1))


def cut_off(first: Square, squares: set[Square]) -> set[Square]:
    """Those of the squares to which no steps lead from the first."""
    reached, left = [first], squares - {first}
    for square in reached:
        sides = left.intersection(beside(*square))
        reached += sides
        left -= sides
    return left
