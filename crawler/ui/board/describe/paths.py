"""A hero's path, as marks on the map."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.rules.combat.reach import in_reach
from crawler.ui.board.describe.glyphs import Glyph
from crawler.view.view import View


def path_marks(
    view: View, hero: Figure, path: Sequence[Square], provoked: Iterable[str] = ()
) -> dict[Square, Glyph]:
    foes, marks = [view.scene.figures[who] for who in provoked], {}
    for before, square in pairwise((hero.at, *path)):
        provokes = any(in_reach(foe.at, before) and not in_reach(foe.at, square) for foe in foes)
        marks[square] = Glyph("! ", "red") if provokes else Glyph("• ", "white")
    return marks
