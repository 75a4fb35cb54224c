"""The quests that a player can get at: ours, those of their folders and their mods, and foreign files."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from crawler.catalog.campaign import Story
from crawler.catalog.catalog import Catalog
from crawler.catalog.document import Document
from crawler.catalog.errors import Faults, FileError, ManyFaults, unknown
from crawler.catalog.loading import our_content
from crawler.catalog.rule_settings import key_of
from crawler.catalog.text_files import read_text
from crawler.dungeon.quest import Quest
from crawler.dungeon.quest_file.builtin import find_quest, slug
from crawler.dungeon.quest_file.reachability import LARGEST_COMPANY, standing_room
from crawler.dungeon.quest_file.reader import quest_in
from crawler.runs.folders import quest_folders

MOST_LISTED = 2000
"""In one folder."""
IMPORTED = "This dungeon is imported: `crawler import` tells what is stood in for."
_ENDINGS = (".toml", ".xml", ".json")


class Opened(NamedTuple):
    quest: Quest
    document: Document
    """For a foreign file, the quest file that is made of it."""
    report: Sequence[str] = ()
    """What its import has stood in for."""


class Shelf:
    def __init__(self, content: Sequence[Path] = (), rules: Sequence[str] = ()) -> None:
        """With the folders of `--content` and the settings of `--rule`."""
        self._content, self.set_by_hand = content, set(map(key_of, rules))

    def others(self) -> Iterator[Path]:
        """All but ours."""
        for folder in (*quest_folders(), *map(quests_in, self._content)):
            yield from quest_files(folder)

    def read(self, path: Path, catalog: Catalog, seed: int | None = None) -> Quest:
        return self.open(path, catalog, seed).quest

    def open(self, path: Path, catalog: Catalog, seed: int | None = None) -> Opened:
        """The path may be a quest's bare name. The seed stocks a foreign map that has no monsters."""
        path = find_quest(path, self.others())
        if not (text := read_text(path)).strip():
            raise FileError(path, "", "is empty")
        if not is_foreign(text):
            document = Document(path, text=text)
            return Opened(quest_in(document, catalog, self.set_by_hand), document)
        from crawler.dungeon.importers.convert import convert  # Few launches need it, and it is slow to load.

        converted = convert(path, text, catalog, self._content, seed)
        try:
            document = Document(path, text=converted.text)
            return Opened(quest_in(document, catalog, self.set_by_hand), document, converted.report)
        except FileError as fault:
            first = fault.each[0] if isinstance(fault, ManyFaults) else fault
            raise FileError(path, "", f"makes no sound quest: {first.place}: {first.cause}") from None

    def quests_of(self, story: Story, catalog: Catalog) -> dict[str, Quest]:
        """The files that it names. A mod's comes before ours, and ours before the player's."""
        places = {
            offer.file: f"chapters[{number}].quests[{index}].file"
            for number, chapter in enumerate(story.chapters)
            for index, offer in enumerate(chapter.quests)
            if offer.file
        }
        folders = (
            (*quest_folders(), our_content() / "quests", *map(quests_in, self._content)) if places else ()
        )
        files = [(folder, path) for folder in folders for path in quest_files(folder)]
        known = {slug(name): path for folder, path in files for name in _names_of(path.relative_to(folder))}
        quests, faults = {}, Faults()
        for name, place in places.items():
            with faults.noting():
                if slug(name) not in known:
                    cause = unknown("quest file", name, {path.name.lower() for _, path in files})
                    raise FileError(f"the story '{story.id}'", place, cause)
                quests[name] = _fit_for_a_campaign(self.open(known[slug(name)], catalog))
        faults.raise_any()
        return quests


def is_foreign(text: str) -> bool:
    """XML and JSON begin as no TOML file can, and so does a comment that somebody has added to JSON."""
    return text.lstrip().startswith(("<", "{", "//", "/*"))


def quests_in(content: Path) -> Path:
    """A content folder's folder of quests, whatever its letter case."""
    return next(content.glob("[Qq][Uu][Ee][Ss][Tt][Ss]"), content / "quests")


def quest_files(folder: Path) -> list[Path]:
    """Those in the folders within it too, since quests come in packs."""
    return sorted(islice(_walk(folder), MOST_LISTED), key=lambda path: str(path).lower())


def _walk(folder: Path) -> Iterator[Path]:
    for parent, inner, names in os.walk(folder):
        inner[:] = sorted(name for name in inner if not name.startswith((".", "_")))
        for path in (Path(parent, name) for name in sorted(names) if not name.startswith((".", "_"))):
            if path.name.lower().removesuffix(".txt").endswith(_ENDINGS) and os.path.isfile(path):
                yield path


def _names_of(path: Path) -> tuple[str, ...]:
    """The loosest first."""
    return path.name.split(".")[0], path.stem, path.name, str(path)


def _fit_for_a_campaign(opened: Opened) -> Quest:
    quest, document = opened.quest, opened.document
    for key in ("heroes", "hirelings"):
        if getattr(quest, key):
            raise document.fault(key, f"a campaign brings its own party, so none of its quests has {key}")
    if (room := standing_room(quest.levels[0])) < LARGEST_COMPANY:
        raise document.fault(
            "start", f"its area has room for {room}, and a campaign brings up to {LARGEST_COMPANY}"
        )
    return quest
