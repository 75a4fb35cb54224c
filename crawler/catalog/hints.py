"""Which known word somebody most likely meant: by a slip of the fingers, or by another name for the thing."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher, get_close_matches

ALIKE = 0.75
"""How alike two spellings must be. Below this, unrelated words match."""
MOST_HINTS = 3

_LINKS = {"a", "an", "and", "of", "the"}
_EVERYDAY_WORDS = {
    "shelves": "bookcase bookshelf shelf cupboard cabinet wardrobe",
    "chest": "box coffer crate strongbox trunk",
    "tomb": "coffin grave sarcophagus",
    "table": "bench desk workbench",
    "cot": "bed bunk",
    "pillar": "column",
    "barrel": "cask",
    "font": "basin fountain",
    "brazier": "campfire fire fireplace hearth",
    "urn": "pot vase",
    "hanging": "curtain tapestry",
    "water": "lake pool river",
    "crag": "boulder rock",
    "draught": "elixir flask potion",
    "healing": "cure health",
    "tools": "lockpick lockpicks toolkit",
    "armour": "armor",
    "helm": "helmet",
    "knives": "dagger",
    "spectre": "ghost specter wraith",
    "poison": "dart gas needle",
    "blast": "bomb explosion explosive",
    "crossbow": "arrow bolt",
}
_OURS_FOR = {other: ours for ours, others in _EVERYDAY_WORDS.items() for other in others.split()}


def likeliest(word: str, names: Mapping[str, str]) -> list[str]:
    """`names` has the known ids, each with its card's name if it has one."""
    if word in _OURS_FOR and _OURS_FOR[word] in names:
        return [_OURS_FOR[word]]
    jumbled = [known for known in names if len(known) == len(word) and sorted(known) == sorted(word)]
    if slips := get_close_matches(word, names, 1, ALIKE) or jumbled[:1]:
        return slips
    wanted = _words_in(word)
    shared = {known: _shared(wanted, _words_in(f"{known} {name}")) for known, name in names.items()}
    most = max(shared.values(), default=0)
    return sorted((known for known in names if shared[known] == most > 0), key=len)[:MOST_HINTS]


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.lower())) - _LINKS


def _shared(wanted: set[str], words: set[str]) -> int:
    return sum(any(_is_like(one, other) for other in words) for one in wanted)


def _is_like(written: str, known: str) -> bool:
    if known in (written, _OURS_FOR.get(written)) or (len(written) > 3 and written in known):
        return True
    return written[0] == known[0] and SequenceMatcher(None, written, known).ratio() > ALIKE
