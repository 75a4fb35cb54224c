"""Speaking a panel's lines, and making sentences with no sign for a screen reader to spell out."""

from collections.abc import Iterable
from typing import assert_never

from crawler.narration.phrases import capital, percent
from crawler.ui.board.describe.lines import (
    Card,
    Elastic,
    Fixed,
    HealthLine,
    MonsterList,
    NoiseLine,
    Note,
    OddsLine,
    OddsList,
    OddsPair,
    Question,
    SmallPrint,
)

_SIGNS = {" ×": " times ", "→": "to", " · ": ", ", "↑": ""}


def spoken(words: str) -> str:
    for sign, word in _SIGNS.items():
        words = words.replace(sign, word)
    return " ".join(words.split())


def sentences(parts: Iterable[str]) -> str:
    said = [capital(spoken(part)) for part in parts if part.strip()]
    return " ".join(part if part[-1] in '.!?:"' else f"{part}." for part in said)


def speak(panel: Iterable[Fixed | Elastic]) -> str:
    """All of it, at its greatest length."""
    return sentences(map(_words, panel))


def _words(line: Fixed | Elastic) -> str:
    match line:
        case Note(words) | Question(words):
            return words
        case HealthLine(name, body, max_body):
            return f"{name}, Body {body} of {max_body}"
        case OddsLine(label, chance):
            return f"{label} {chance if chance == 'immune' else percent(chance)}"
        case OddsPair(first, second):
            return speak([first, second])
        case OddsList(odds):
            return speak(odds)
        case NoiseLine(is_hushed=True):
            return "Silent: it makes no noise"
        case NoiseLine(opening, _, listeners, alarm):
            ways = [f"{it.bearing} {it.what}: {it.verdict}" for it in listeners]
            heard = f"{opening}: {'heard beyond these' if ways else 'nothing known hears'}"
            return sentences([heard, *ways, f"Alarm up to +{alarm}" if alarm else ""])
        case MonsterList(monsters):
            return sentences(", ".join([_words(it.health), it.standing, *it.traits]) for it in monsters)
        case Card(health, tellings):
            return sentences([_words(health), *tellings[0]])
        case SmallPrint(tellings):
            return sentences(tellings[0])
    assert_never(line)
