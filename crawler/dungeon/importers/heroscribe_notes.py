"""The notes of a HeroScribe quest: those of its letters, its wandering monster, and the rest."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from crawler.catalog.cards import MAX_GROUP
from crawler.dungeon.importers.stand_ins import StandIns

_MARK = r"(?:[A-Z]|\d{1,2}(?:-\d{1,2})?)"
_MARKS = rf"{_MARK}(?:\s*(?:,|&|\+|/|and|und)\s*{_MARK}\b)*"
_OPENING = re.compile(rf"(?i:note\s+)?[(\[]?({_MARKS})(?:\s*([:.)\]=–—-]+)\s*|\s+)(\S.*)", re.DOTALL)
_NEXT_NOTE = re.compile(r"\n\s*(?=[(\[]?[A-Z]\s*[:.)\]–—-]\s)")


@dataclass
class SortedNotes:
    marked: dict[str, str] = field(default_factory=dict)
    """By their letters or numbers."""
    continued: list[str] = field(default_factory=list)
    """Those of them to which a note without a letter has been added."""
    general: list[str] = field(default_factory=list)
    wandering: str = ""
    """What follows the words that announce it."""


def sorted_notes(notes: list[str], marks: Collection[str], table: StandIns) -> SortedNotes:
    """`marks` are the letters and numbers on the map. A note without one goes on from the one before."""
    phrases = "|".join(r"\s+".join(map(re.escape, phrase.split())) for phrase in table.wandering) or "(?!)"
    wandering = re.compile(rf"(?:^|\n)[ \t]*(?:{phrases})s?(?:[^:\n]{{0,40}}:)?([^\n]*)", re.IGNORECASE)
    found, latest = SortedNotes(), list[str]()
    for note in (piece.strip() for whole in notes for piece in _NEXT_NOTE.split(whole)):
        if announced := wandering.search(note):
            found.wandering = f"{found.wandering} {announced[1]}".strip()
            note = wandering.sub("", note, 1).strip()
        letters, text = _split(note, marks, found.marked)
        if text and not letters:
            found.continued += latest
        latest = letters or latest
        for letter in latest if text else ():
            found.marked[letter] = f"{found.marked.get(letter, '')} {text}".strip()
        if text and not latest:
            found.general.append(text)
        if announced:
            latest = []
    return found


def _split(note: str, marks: Collection[str], known: Collection[str]) -> tuple[list[str], str]:
    """The letters that it begins with, and the rest. "A" may be only a word, and "2" a count."""
    if not (opening := _OPENING.fullmatch(note)):
        return [], note
    letters, is_set_off, text = re.findall(_MARK, opening[1]), bool(opening[2]), opening[3]
    is_awaited = letters[0] in marks and letters[0] not in known
    if letters[0][0].isdigit():
        is_marked = is_set_off and letters[0] in marks
    else:
        is_marked = is_set_off or (not text[0].islower() and letters[0] != "I") or is_awaited
    return (letters, text) if is_marked else ([], note)


def wanderer_in(words: str, table: StandIns) -> tuple[str, int] | None:
    """The foreign id of the monster that the words name, and how many. The longest name that fits wins."""
    squashed = re.sub(r"[\W_]", "", words.lower())
    names = {
        re.sub(r"[\W_]", "", name): foreign
        for foreign, stand_in in table.heroscribe.items()
        if stand_in.monster
        for name in (foreign, *stand_in.names)
    }
    if not (name := max((name for name in names if name and name in squashed), key=len, default="")):
        return None
    count = re.match(r"\s*([1-9]\d?)\b", words)
    return names[name], min(int(count[1]), MAX_GROUP // 2) if count else 1
