"""The pictures in content/_art. They are no part of the catalog, so no run or score hangs on them."""

from functools import cache
from typing import Any, NamedTuple

import tomli

from crawler.catalog.loading import our_content

Pixels = tuple[str, ...]
"""Rows of the letters of `paints`. A cell holds two pixels, one above the other."""
CLEAR = "."


class Stone(NamedTuple):
    joints: tuple[str, ...]
    litter: str


@cache
def _read(name: str) -> dict[str, Any]:
    return tomli.loads((our_content() / "_art" / f"{name}.toml").read_text(encoding="utf-8"))


def paints() -> dict[str, tuple[str, int]]:
    return _read("paints")


def picture(name: str, side: int) -> Pixels | None:
    """Such as "furniture.chest" or "fittings.door", 4 or 6 pixels square."""
    file, _, key = name.partition(".")
    if not name or key not in _read(file):
        return None
    return tuple(_read(file)[key]["large" if side == 6 else "medium"].split())


@cache
def stone_of(theme: str) -> Stone:
    stones = _read("stone")
    stone = stones.get(theme, stones["standard"])
    return Stone(tuple(stone["joints"]), stone["litter"])
