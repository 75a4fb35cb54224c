"""Which of our cards stands in for each foreign id. The table is content/imports.toml, and a mod's own."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from crawler.catalog.cards import Id, TomlTable
from crawler.catalog.catalog import Catalog
from crawler.catalog.document import Document
from crawler.catalog.errors import Faults
from crawler.catalog.loading import content_files, our_content
from crawler.model.features import FloorTrap, ObjectTrap

DoorKind = Literal["closed", "locked", "secret", "archway"]
Role = Literal["rock", "room", "floor", "entrance", "exit", "stairs", "arrow", "hero", "hatch", "wanderer"]
Side = Annotated[int, Meta(ge=1, le=8)]


class StandIn(TomlTable, frozen=True):
    """What a foreign id becomes."""

    monster: Id | None = None
    furniture: Id | None = None
    door: DoorKind | None = None
    trap: Literal[FloorTrap, ObjectTrap] | None = None
    role: Role | None = None
    size: tuple[Side, Side] = (1, 1)
    names: tuple[str, ...] = ()
    """What a note may call a monster, besides its id."""

    def __post_init__(self) -> None:
        if not (self.monster or self.furniture or self.door or self.trap or self.role):
            raise ValueError("give a monster, furniture, door, trap or role")


class Words(TomlTable, frozen=True):
    wandering: tuple[Annotated[str, Meta(min_length=1)], ...] = ()
    """What the note that names the wandering monster begins with."""


class ImportsFile(TomlTable, frozen=True, rename="kebab"):
    """The stand-ins for the ids of other programs."""

    heroscribe: dict[str, StandIn] = msgspec.field(default_factory=dict)
    one_page_dungeon: dict[str, StandIn] = msgspec.field(default_factory=dict)
    words: Words = Words()


@dataclass
class StandIns:
    heroscribe: dict[str, StandIn] = field(default_factory=dict)
    one_page_dungeon: dict[str, StandIn] = field(default_factory=dict)
    wandering: list[str] = field(default_factory=list)


def load_stand_ins(folders: Sequence[Path], catalog: Catalog) -> StandIns:
    """Ours, and then each folder's: an entry replaces one of the same id."""
    table, faults = StandIns(), Faults()
    for folder in (ours := our_content(), *folders):
        for path in (path for deck, path in content_files(folder) if deck == "imports"):
            with faults.noting():
                _add(table, Document(path, ours=folder is ours, faults=faults), catalog)
    faults.raise_any()
    return table


def _add(table: StandIns, document: Document, catalog: Catalog) -> None:
    parts = {"heroscribe": table.heroscribe, "one-page-dungeon": table.one_page_dungeon, "words": {}}
    for part, written in document.data.items():
        if (entries := document.look_up("table", part, parts, part[:40])) is None:
            continue
        if part == "words":
            table.wandering += (document.salvaged(written, Words, part) or Words()).wandering
            continue
        for foreign, fields in document.typed(written, dict[str, object], part).items():
            place = f"{part}.{foreign[:40]}"
            if not (entry := document.salvaged(fields, StandIn, place)):
                continue
            if entry.monster:
                document.look_up("monster", entry.monster, catalog.monsters, f"{place}.monster")
            if entry.furniture:
                document.look_up("furniture", entry.furniture, catalog.furniture, f"{place}.furniture")
            entries[foreign] = entry
