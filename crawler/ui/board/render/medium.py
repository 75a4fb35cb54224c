"""What the board is drawn with."""

from typing import NamedTuple

from crawler.ui.core.palette import Theme
from crawler.ui.core.style import Look


class Medium(NamedTuple):
    ascii_only: bool = False
    is_rich: bool = True
    """It has the colours and the half blocks for pictures and light. Otherwise signs say the same."""
    theme: Theme = "dark"


def medium_of(look: Look) -> Medium:
    return Medium(look.ascii_only, look.depth == 256 and not look.ascii_only, look.theme)
