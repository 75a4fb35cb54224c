"""The colours of stone, floor and paint under torchlight. The floor is quiet, so that the pieces are not."""

from functools import cache
from typing import NamedTuple

from crawler.ui.core.palette import PALETTES, Theme
from crawler.ui.core.tones import Rgb, mix, nearest_grey, rgb, tone

REMEMBERED, FAR, MIDDLE, NEAR = range(4)
"""How brightly a square is lit."""

_STONES = {
    "grey": "#8c8880", "brown": "#967450", "green": "#5c8878", "orange": "#a06450", "yellow": "#b09448",
    "red": "#985858", "cyan": "#608c94", "blue": "#646c98", "purple": "#84688c", "white": "#b8b4ac",
    "thicket": "#3c8038",
}  # fmt: skip
_GREYS = 232
"""Where they begin, among the 256 colours."""
_PAINT = (0.35, 0.62, 0.72, 0.82)
"""How much of its colour a picture shows, by its light. Only tokens are at their full brightness."""
_BLACK, _WHITE, _TORCH = (0, 0, 0), (255, 255, 255), rgb("#d8a060")
_MEMORY, _FADING = rgb("#707c9c"), 0.65
"""Stone out of sight turns this far toward a cold colour, so that no remembered wall passes for lit floor."""
_TURF, _TUFT = rgb("#78b050"), 65
_SHADED_TURF, _SUNNY_TURF = 0.17, 0.28


class _Lighting(NamedTuple):
    night: Rgb
    walls: tuple[float, ...]
    floors: tuple[float, ...]
    """How much of its own colour each shows, by its light."""
    tints: dict[str, tuple[str, float, int | None]]
    """What is mixed into the floor, how much, and what that is among 256 colours if not a grey."""
    wave: tuple[tuple[str, int], ...]
    """From the faintest to the crest."""


_DARK = _Lighting(
    rgb("#121212"),
    (0.34, 0.62, 0.74, 0.86),
    (0.07, 0.14, 0.2, 0.26),
    {
        "walk": ("#80d0a0", 0.17, None),
        "foe": ("#e03020", 0.26, 52),
        "marked": ("#f05010", 0.36, 88),
        "heard": ("#40c0d0", 0.12, None),
        "wave": ("#40c0d0", 0.35, 30),
    },
    (("#1c3c40", 236), ("#1c5c64", 23), ("#2890a0", 30), ("#68e0e8", 80)),
)
_LIGHT = _Lighting(
    rgb("#eeeeee"),
    (0.45, 0.75, 0.88, 1.0),
    (0.1, 0.12, 0.16, 0.2),
    {
        "walk": ("#50c070", 0.26, 151),
        "foe": ("#f05040", 0.25, 224),
        "marked": ("#ff7020", 0.45, 216),
        "heard": ("#40b0d0", 0.15, 195),
        "wave": ("#40b0d0", 0.4, 116),
    },
    (("#d4ecf0", 195), ("#a8dce4", 152), ("#68c0d0", 116), ("#2090a8", 31)),
)
_BLUE_REACH = {"dark": ("#70a8ff", 0.2, None), "light": ("#60a0ff", 0.28, 153)}


class Shades:
    def __init__(self, theme: Theme, stone: str) -> None:
        self.is_light = theme.endswith("light")
        self._lighting = _LIGHT if self.is_light else _DARK
        self._tints = dict(self._lighting.tints)
        if theme.startswith("colour-blind"):
            self._tints["walk"] = _BLUE_REACH["light" if self.is_light else "dark"]
        self._stone, self._hue = rgb(_STONES[stone.removesuffix("-stone")]), PALETTES[theme][stone][0]
        self.is_outdoors, self._hedge = stone == "thicket", PALETTES[theme]["thicket-dim"][0]
        self._recalled = self._stone if self.is_outdoors else mix(self._stone, _MEMORY, _FADING)
        self.wave = [tone(rgb(colour), number) for colour, number in self._lighting.wave]

    def wall(self, light: int, shadow: float = 0) -> str:
        """Its top; and in shadow its face. Among 256 colours only its joints have the stone's hue."""
        colour = self._wall(light, shadow)
        return tone(colour, self._hedge if self.is_outdoors else nearest_grey(colour))

    def joint(self, light: int, shadow: float) -> str:
        colour = self._wall(light, shadow)
        return tone(colour, self._hue if light != REMEMBERED and self._hue < _GREYS else nearest_grey(colour))

    def _wall(self, light: int, shadow: float) -> Rgb:
        stone = self._recalled if light == REMEMBERED else self._stone
        return mix(self._lighting.night, mix(stone, _BLACK, shadow), self._lighting.walls[light])

    def floor(self, light: int, is_odd: bool, tint: str | None = None) -> str:
        """A tint that is not mixed here is a colour of the palette."""
        colour = self._floor(light, is_odd)
        if tint is None:
            return tone(colour, nearest_grey(mix(colour, self._lighting.night, 0.3)))
        if tint not in self._tints:
            return tint
        hue, share, number = self._tints[tint]
        colour = mix(colour, rgb(hue), share)
        return tone(colour, number or nearest_grey(mix(colour, self._lighting.night, 0.25)))

    def litter(self, light: int) -> str:
        if self.is_outdoors:
            return tone(mix(self._floor(light, False), _TURF, 0.6), _TUFT)
        colour = mix(self._floor(light, False), _BLACK if self.is_light else _WHITE, 0.16)
        return tone(colour, nearest_grey(colour))

    def paint(self, colour: str, among_256: int, light: int) -> str:
        share = _PAINT[light] + 0.18 if self.is_light else _PAINT[light]
        mixed = mix(self._lighting.night, rgb(colour), share)
        return tone(mixed, nearest_grey(mixed) if light == REMEMBERED else among_256)

    def _floor(self, light: int, is_odd: bool) -> Rgb:
        paper = _WHITE if self.is_light and light != REMEMBERED else self._lighting.night
        earth = self._recalled if light == REMEMBERED else mix(self._stone, _TORCH, 0.12 * light)
        share = self._lighting.floors[light]
        if self.is_outdoors:
            earth, share = _TURF, _SHADED_TURF if light == REMEMBERED else _SUNNY_TURF
        return mix(paper, earth, share + 0.035 if is_odd else share)


@cache
def shades_of(theme: Theme, stone: str) -> Shades:
    return Shades(theme, stone)
