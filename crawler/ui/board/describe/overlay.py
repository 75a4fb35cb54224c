"""What is being pointed out on the map."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from crawler.geometry.squares import Square, beside
from crawler.ui.board.describe.glyphs import Glyph
from crawler.view.noise_preview import Ear, EarVerdict, NoisePreview
from crawler.view.view import View

FORECAST_COLOURS: dict[EarVerdict, str] = {"will wake": "red", "unknown": "echo", "safe": "green"}
_RIPPLES_WEST = {"will wake": "!(", "unknown": "((", "safe": "-("}
_RIPPLES_EAST = {"will wake": ")!", "unknown": "))", "safe": ")-"}


@dataclass
class Overlay:
    marks: dict[Square, Glyph] = field(default_factory=dict)
    """Drawn in place of bare ground, beside whatever lies on it, and under figures."""
    tints: dict[Square, str] = field(default_factory=dict)
    picked: dict[Square, str] = field(default_factory=dict)
    """Squares in reverse, each in a colour."""
    focus: Square | None = None
    """What the camera must show."""

    def mark_noise(self, view: View, heard: NoisePreview) -> None:
        self.tints |= dict.fromkeys(heard.squares, "heard")
        self.mark_ears(view, heard.ears)

    def mark_ears(self, view: View, ears: Iterable[Ear]) -> None:
        """Ripples in the dark behind each door or mouth that hears."""
        tiles = view.scene.ground.board.tiles
        for ear in ears:
            for side in beside(ear.at):
                if side not in tiles:
                    ripples = _RIPPLES_WEST if side[0] < ear.at[0] else _RIPPLES_EAST
                    colour = FORECAST_COLOURS[ear.forecast]
                    self.marks[side] = Glyph(ripples[ear.forecast], colour, f"in earshot: {ear.forecast}")
