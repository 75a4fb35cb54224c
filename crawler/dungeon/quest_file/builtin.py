"""The quests that come with the game."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from crawler.catalog.document import Document, as_word
from crawler.catalog.errors import FileError, unknown
from crawler.catalog.loading import our_content

TUTORIAL = "tutorial"


class ShippedQuest(NamedTuple):
    title: str
    blurb: str
    path: Path


def shipped_quests() -> list[ShippedQuest]:
    """The easiest first. The tutorial is left out, since it is offered by itself."""
    paths = [path for name, path in _shelf().items() if name != TUTORIAL]
    written = [(Document(path, ours=True).data, path) for path in paths]
    written.sort(key=lambda pair: pair[0]["level"])
    return [ShippedQuest(data["name"], data["text"], path) for data, path in written]


def find_quest(path: Path, others: Iterable[Path] = ()) -> Path:
    """That file or, if there is none and it is a bare name, the quest that goes by it: ours first."""
    if (os.path.lexists(path) and not os.path.isdir(path)) or path.suffix or len(path.parts) != 1:
        return path
    shelf, name = {slug(other.stem): other for other in others} | _shelf(), slug(path.name)
    if found := shelf.get(name) or shelf.get(f"the-{name}"):
        return found
    if os.path.isdir(path):
        return path
    raise FileError(path, "", f"cannot be read: no such file, and {unknown('quest', path.name, shelf)}")


def slug(name: str) -> str:
    """Its words, however they were typed."""
    return "-".join(re.findall(r"\w+", as_word(name)))


def _shelf() -> dict[str, Path]:
    return {path.stem: path for path in sorted((our_content() / "quests").glob("*.toml"))}
