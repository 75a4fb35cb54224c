"""How rock and floor look: as the theme's card says, or as thicket and grass out of doors."""

from functools import lru_cache
from typing import NamedTuple

from crawler.view.view import View


class Scenery(NamedTuple):
    wall: str
    swept: str
    """A wall that has been searched."""
    floor: str
    checked: str
    """Floor that has been searched for traps. If it is the same glyph, it is drawn bold."""
    stone: str
    earth: str = "floor"
    light: str = "light"
    """The colours of the walls, of the floor's glyph, and of the ground that is in sight."""


def scenery_of(view: View, ascii_only: bool) -> Scenery:
    if view.scene.outdoors:
        return _OUTDOORS_IN_ASCII if ascii_only else _OUTDOORS
    theme = view.catalog.themes[view.state.theme]
    wall, floor = theme.wall, theme.floor
    if ascii_only:
        # The usual glyphs are left to be spelt, since a console that lacks the rest may still have them.
        wall, floor = theme.wall_ascii.replace("#", "█"), theme.floor_ascii.replace(".", "·")
    return _underground(wall, floor, theme.stone)


@lru_cache(maxsize=16)
def _underground(wall: str, floor: str, stone: str) -> Scenery:
    swept = {"▓": "▞", "%": "X"}.get(wall, "▓")
    return Scenery(wall * 2, swept * 2, f"{floor} ", "∙ " if floor in "·." else f"{floor} ", f"{stone}-stone")


_OUTDOORS = Scenery("▒▒", "▓▓", ", ", "∙ ", "thicket", "grass", "day")
_OUTDOORS_IN_ASCII = Scenery("&&", "%%", "' ", ", ", "thicket", "grass", "day")
