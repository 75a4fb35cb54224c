"""The coach's strip, above the map."""

import re
from functools import lru_cache

from crawler.dungeon.quest_file.lessons import Lesson, pieces
from crawler.ui.core.keys import key_for
from crawler.ui.core.rows import Row, blank, fit, flow, text
from crawler.ui.core.style import Ink

LINES, WIDEST = 3, 110
"""It keeps its height from lesson to lesson, so that the map does not jump."""

_PAPER = Ink("text", "coach")
_HEADING, _TASK, _KEY = Ink("story", "coach", True), Ink("white", "coach"), Ink("yellow", "coach", True)
_EDGE = text("▌", Ink("story", "coach"))


def coach_rows(lesson: Lesson, width: int, roomy: bool) -> list[Row]:
    """With room, the heading has a line of its own, and there is a margin below."""
    actions = [words for words, is_key in pieces(lesson.text) if is_key]
    keys = tuple(action if action == "arrows" else key_for(action) for action in actions)
    return _rows(lesson, keys, width, roomy)


@lru_cache(maxsize=8)
def _rows(lesson: Lesson, keys: tuple[str, ...], width: int, roomy: bool) -> list[Row]:
    words = _inked(lesson.text, keys)
    if roomy:
        lines = [text(lesson.name, _HEADING), *flow(words, min(width - 3, WIDEST))]
    else:
        lines = flow(text(f"{lesson.name}. ", _HEADING) + words, width - 3)
    height = LINES + 1 if roomy else LINES
    lines += [()] * (height - len(lines))
    return [fit(_EDGE + blank(1, _PAPER) + line, width, _PAPER) for line in lines]


def _inked(words: str, keys: tuple[str, ...]) -> Row:
    """A sentence that names a key is what there is to do, and is bright."""
    row: Row = ()
    names = iter(keys)
    for sentence in re.split(r"(?<=[.!?] )(?![^{]*\})", words):
        runs = list(pieces(sentence))
        ink = _TASK if any(is_key for _, is_key in runs) else _PAPER
        for run, is_key in runs:
            row += text(f"[{next(names)}]", _KEY) if is_key else text(run, ink)
    return row
