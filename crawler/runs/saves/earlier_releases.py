"""Telling that a run which an earlier release began is the one that a player asks for now.

A quest holds the cards that it places, and those change between releases though its file does not.
"""

import contextlib
from typing import Any

from crawler.catalog.errors import FileError
from crawler.dungeon.quest import Quest, Setup
from crawler.model.encoding import to_data
from crawler.runs.format.entries import RULES_VERSION
from crawler.runs.format.recording import Recording, rules_versions_in
from crawler.runs.format.records import Record, read_records
from crawler.runs.saves.resuming import slots_in_play
from crawler.runs.saves.slots import Slot
from crawler.runs.scores.leagues import changes_in


def is_of_an_earlier_release(records: list[Record]) -> bool:
    return min(rules_versions_in(records), default=RULES_VERSION) < RULES_VERSION


def is_the_same_quest(quest: Quest, other: Quest) -> bool:
    """But for what their cards say."""
    return bool(_cards_as_ids(to_data(quest)) == _cards_as_ids(to_data(other)))


def earlier_slot_of(asked: Setup, seed: int | None, prefix: str) -> Slot | None:
    """The latest slot of such a name that holds this quest, unfinished. Without a `seed`, any will do."""
    for slot in slots_in_play():
        with contextlib.suppress(FileError):
            if slot.name.startswith(prefix) and _holds(slot, asked, seed):
                return slot
    return None


def _holds(slot: Slot, asked: Setup, seed: int | None) -> bool:
    records: list[Record] = []
    read_records(slot.path, records)
    if not is_of_an_earlier_release(records):
        return False
    header = Recording(slot.path, for_a_glance=True).header
    return (
        seed in (None, header.setup.seed)
        and header.setup.party == asked.party
        and set(header.terms.changes) == set(changes_in(asked))
        and is_the_same_quest(header.setup.quest, asked.quest)
    )


def _cards_as_ids(data: Any) -> Any:
    if isinstance(data, dict):
        is_a_card = "id" in data and "name" in data
        return data["id"] if is_a_card else {key: _cards_as_ids(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_cards_as_ids(value) for value in data]
    return data
