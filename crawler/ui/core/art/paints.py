"""The colours of the pictures. Only a terminal with 256 is shown them."""

GLOOM = tuple(f"gloom-{step}" for step in range(10))
"""Stone in the dark, from what cannot be told from the page to what stands out."""
RINGS = ("ring-0", "ring-1", "ring-2", "ring-3")
"""A sound, from where it is made to where it dies."""

# On the dark, and on the light.
_PAINTS = {
    **{name: (233 + step, 255 - step) for step, name in enumerate(GLOOM)},
    "ring-0": (80, 30), "ring-1": (37, 37), "ring-2": (30, 73), "ring-3": (23, 152),
    "void": (16, 234), "eye": (196, 196), "skin": (223, 216), "steel": (252, 247), "iron": (244, 241),
    "timber": (94, 94), "hide": (137, 137), "linen": (230, 187), "ginger": (166, 166), "boot": (240, 238),
    "spark": (229, 220), "gold": (220, 214), "amber": (214, 208), "flame": (208, 202), "ember": (166, 160),
    "rust": (88, 88), "lamp": (136, 179), "warm": (95, 181), "slate": (60, 103), "moss": (65, 108),
    "thatch": (101, 144), "plaster": (180, 180), "pine": (23, 65), "dusk": (17, 189), "mauve": (53, 225),
    "rose": (131, 217), "potion": (120, 41), "glass": (117, 39),
    "cyan-shade": (31, 31), "orange-shade": (130, 94), "green-shade": (65, 65), "purple-shade": (97, 54),
    "yellow-shade": (136, 136), "blue-shade": (61, 18), "brown-shade": (95, 52), "grey-shade": (242, 245),
    "white-shade": (249, 240), "red-shade": (124, 88),
}  # fmt: skip


def paints(is_light: bool) -> dict[str, tuple[int, int]]:
    """As a palette has them."""
    return {name: (light, 8) if is_light else (dark, 8) for name, (dark, light) in _PAINTS.items()}
