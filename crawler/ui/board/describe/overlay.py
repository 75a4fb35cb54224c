"""What is being pointed out on the map."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.ui.board.describe.glyphs import Glyph
from crawler.ui.board.describe.sound import Wave
from crawler.view.noise_preview import Ear, EarVerdict, NoisePreview

Outlook = EarVerdict | Literal["already woken"]
"""What a noise would do to those behind a way out."""

FORECAST_COLOURS: dict[Outlook, str] = {
    "will wake": "red",
    "unknown": "echo",
    "already woken": "orange",
    "safe": "green",
}


class Cry(NamedTuple):
    """A word that rises from a square."""

    words: str
    colour: str
    rise: int = 1
    """In rows."""


@dataclass
class Overlay:
    marks: dict[Square, Glyph] = field(default_factory=dict)
    """Drawn in place of bare ground, beside whatever lies on it, and under figures."""
    tints: dict[Square, str] = field(default_factory=dict)
    picked: dict[Square, str] = field(default_factory=dict)
    """Squares in reverse, each in a colour."""
    focus: Square | None = None
    """What the camera must show."""

    figures: dict[Square, Figure] = field(default_factory=dict)
    """Pieces that are shown where they do not stand, or not yet."""
    noise: NoisePreview | None = None
    """One that is being thought of."""
    ears: dict[Square, EarVerdict] = field(default_factory=dict)
    """The ways out that a noise reaches."""
    wave: Wave | None = None
    radius: float = 0
    """How far the wave has run, in squares."""
    cries: dict[Square, Cry] = field(default_factory=dict)

    def mark_noise(self, heard: NoisePreview) -> None:
        self.noise = heard
        self.mark_ears(heard.ears)

    def mark_ears(self, ears: Iterable[Ear]) -> None:
        self.ears |= {ear.at: ear.forecast for ear in ears}

    def under(self, other: "Overlay") -> "Overlay":
        """The other, with the marks and the ears of this one too."""
        return replace(
            other, marks=self.marks | other.marks, ears=other.ears if other.noise else self.ears | other.ears
        )
