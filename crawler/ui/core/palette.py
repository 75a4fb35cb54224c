"""What each named colour is in each theme: its number among 256 colours, and among 16."""

from typing import Literal

from crawler.ui.core.art.paints import paints

Theme = Literal["dark", "light", "colour-blind", "colour-blind-light"]
Palette = dict[str, tuple[int, int]]

# The walls of a theme by its card's colour: among 256 on the dark and on the light, and among 16.
_STONES = {
    "grey": (243, 242, 7), "brown": (101, 101, 3), "green": (65, 65, 2),
    "orange": (131, 131, 1), "yellow": (143, 136, 3), "red": (95, 95, 1),
    "cyan": (66, 66, 6), "blue": (60, 60, 4), "purple": (96, 96, 5),
    "white": (250, 238, 7),
}  # fmt: skip


def _stones(is_light: bool) -> Palette:
    palette = {}
    for name, (dark, light, basic) in _STONES.items():
        palette[f"{name}-stone"] = (light, 8 if basic == 7 else basic) if is_light else (dark, basic)
        palette[f"{name}-stone-dim"] = (250, 7) if is_light else (238, 8)
    return palette


DARK: Palette = _stones(False) | paints(False) | {
    "text": (251, 7), "faint": (245, 7), "rule": (239, 8), "black": (16, 0), "white": (231, 15),
    "red": (203, 9), "orange": (215, 3), "yellow": (221, 11), "green": (114, 10), "cyan": (81, 14),
    "blue": (111, 12), "purple": (177, 13), "grey": (248, 7), "brown": (137, 3),
    "story": (180, 3), "echo": (80, 14), "floor": (243, 7), "memory": (239, 8), "safe": (65, 2),
    "night": (233, 0), "light": (235, 0), "bar": (236, 0), "walk": (237, 4), "wood": (94, 0),
    "heard": (17, 4), "wave": (30, 6), "foe": (52, 0), "coach": (234, 0),
    "stone": (243, 7), "thicket": (34, 2), "thicket-dim": (22, 8), "grass": (71, 2), "day": (22, 0),
    "mortar": (239, 0), "marked": (88, 0), "base": (16, 0), "idle": (238, 0), "blood": (160, 1),
    "ivory": (230, 15), "doubt": (174, 1),
}  # fmt: skip

# "white" is the strongest ink and "black" is what is written on a colour, so here they change places.
# Among 16 colours yellow cannot be read on white, so other colours stand in for it and for orange.
LIGHT: Palette = _stones(True) | paints(True) | {
    "text": (236, 0), "faint": (241, 8), "rule": (247, 8), "black": (231, 15), "white": (16, 0),
    "red": (160, 1), "orange": (130, 5), "yellow": (94, 4), "green": (22, 2), "cyan": (24, 6),
    "blue": (26, 4), "purple": (91, 13), "grey": (240, 8), "brown": (95, 3),
    "story": (58, 5), "echo": (23, 6), "floor": (243, 8), "memory": (248, 7), "safe": (28, 2),
    "night": (255, 15), "light": (231, 15), "bar": (253, 7), "walk": (187, 14), "wood": (223, 15),
    "heard": (153, 14), "wave": (73, 6), "foe": (224, 15), "coach": (230, 15),
    "stone": (242, 8), "thicket": (28, 2), "thicket-dim": (151, 7), "grass": (64, 2), "day": (194, 15),
    "mortar": (252, 15), "marked": (216, 15), "base": (231, 15), "idle": (252, 15), "blood": (124, 1),
    "ivory": (230, 15), "doubt": (131, 1),
}  # fmt: skip

# Good and bad lie on the axis from blue to orange, which those who confuse red and green can see.
PALETTES: dict[Theme, Palette] = {
    "dark": DARK,
    "light": LIGHT,
    "colour-blind": DARK | {
        "red": (202, 9), "orange": (222, 3), "yellow": (227, 11), "green": (39, 14), "echo": (195, 15),
        "blue": (147, 12), "cyan": (123, 6), "purple": (218, 13), "safe": (32, 6), "green-stone": (66, 7),
        "day": (235, 0),
    },
    "colour-blind-light": LIGHT | {
        "red": (166, 1), "orange": (94, 5), "yellow": (58, 0), "green": (20, 4), "echo": (238, 0),
        "blue": (61, 12), "safe": (26, 4), "green-stone": (66, 8),
    },
}  # fmt: skip
