"""What signs are made of, each about the origin."""

from crawler.export.lettering import BOLD, CENTRED, text


def path(route: str, fill: str = "none") -> str:
    return f'<path d="{route}" fill="{fill}"/>'


def box(width: float, height: float, fill: str = "#fff") -> str:
    return f'<rect x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" fill="{fill}"/>'


def disc(radius: float, fill: str = "#fff", x: float = 0, y: float = 0) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def letters(word: str, size: float = 7, fill: str = "#000", drop: float = 0) -> str:
    return text(0, drop + size * 0.33, size, word, f'{BOLD} {CENTRED} fill="{fill}"')
