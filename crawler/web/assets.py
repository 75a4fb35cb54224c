"""The files of the page: ours, and xterm.js and its font from the package textual-serve."""

import gzip
from hashlib import blake2b
from importlib.resources import files
from pathlib import PurePath
from typing import NamedTuple

from crawler.catalog.errors import FileError

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
# The bundle keeps xterm.js to itself, and ends by starting Textual's own page. It is made to hand over the
# classes instead. Their names are a minifier's, which is why the package's version is pinned.
_ITS_START = b"window.onload="
_OUR_START = (
    b"window.xterm={Terminal:v.Terminal,FitAddon:g.FitAddon,"
    b"CanvasAddon:m.CanvasAddon,Unicode11Addon:C.Unicode11Addon};const unused="
)


class Asset(NamedTuple):
    content_type: str
    plain: bytes
    packed: bytes
    tag: str


def load_assets() -> dict[str, Asset]:
    """By name. Nothing else is ever served, so no request can name a path."""
    ours, theirs = files("crawler.web") / "page", files("textual_serve") / "static"
    contents = {
        file.name: file.read_bytes() for file in ours.iterdir() if PurePath(file.name).suffix in _TYPES
    }
    bundle = (theirs / "js" / "textual.js").read_bytes()
    if bundle.count(_ITS_START) != 1:
        raise FileError("textual-serve", "", "is not the version that Earshot needs; install Earshot again")
    contents["xterm.js"] = bundle.replace(_ITS_START, _OUR_START)
    contents["xterm.css"] = (theirs / "css" / "xterm.css").read_bytes()
    contents["font.ttf"] = (theirs / "fonts" / "RobotoMono-VariableFont_wght.ttf").read_bytes()
    return {name: _asset(name, data) for name, data in contents.items()}


def _asset(name: str, data: bytes) -> Asset:
    tag = blake2b(data, digest_size=8).hexdigest()
    return Asset(_TYPES[PurePath(name).suffix], data, gzip.compress(data, 6), f'W/"{tag}"')
