"""The bytes that a terminal sends, as keys under Textual's names."""

import codecs
import re

ESCAPE_WAIT, SEQUENCE_WAIT = 0.015, 0.5
"""Seconds to wait for more after a lone ESC, which is probably the key, and after part of a sequence."""

_SEQUENCE = re.compile(r"\x1b(?:\[\[[A-E]|[\[O]([0-?]{0,32})[ -/]{0,4}([@-~])|\t)")
_UNFINISHED = re.compile(r"\x1b(?:\[\[|[\[O][0-?]{0,32}[ -/]{0,4})?\Z")

# With NumLock off, the keypad's 5 ends in E from xterm and in G from PuTTY and the Linux console.
_FINALS = {
    "A": "up", "B": "down", "C": "right", "D": "left", "E": "5", "G": "5", "H": "home", "F": "end",
    "Z": "shift+tab", "P": "f1", "Q": "f2", "R": "f3", "S": "f4",
}  # fmt: skip
_KEYPAD = {"M": "enter", "X": "=", **dict(zip("jklmnopqrstuvwxy", "*+,-./0123456789", strict=True))}
_NUMBERED = {
    "1": "home", "2": "insert", "3": "delete", "4": "end", "5": "pageup", "6": "pagedown", "7": "home",
    "8": "end", **{str(code): f"f{n}" for n, code in enumerate((*range(11, 16), *range(17, 22), 23, 24), 1)},
}  # fmt: skip
_CONSOLE = {"\x1b\t": "shift+tab", **{f"\x1b[[{letter}": f"f{n}" for n, letter in enumerate("ABCDE", 1)}}
_CONTROLS = {
    **{chr(code): f"ctrl+{chr(code + 96)}" for code in range(1, 27)},
    "\r": "enter", "\n": "enter", "\t": "tab", "\x1b": "escape", " ": "space",
    "\x7f": "backspace", "\b": "backspace",
}  # fmt: skip

NAMES = {name for name in (*_FINALS.values(), *_NUMBERED.values(), *_CONTROLS.values()) if len(name) > 1}
"""Of every key that is not named by the character that it types."""


class Keystrokes:
    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("ignore").decode
        self._held = ""

    @property
    def patience(self) -> float | None:
        """How long to wait for the rest of what has begun, before calling `give_up`."""
        return None if not self._held else ESCAPE_WAIT if self._held == "\x1b" else SEQUENCE_WAIT

    def feed(self, data: bytes) -> list[str]:
        """A sequence that we do not know is dropped whole, lest its letters be taken for orders."""
        text, at, keys = self._held + self._decode(data), 0, []
        while at < len(text) and not _UNFINISHED.match(text, at):
            if found := _SEQUENCE.match(text, at):
                keys.append(_name_of(found))
                at = found.end()
            else:
                keys.append(_CONTROLS.get(text[at]) or text[at] * text[at].isprintable())
                at += 2 if text.startswith("\r\n", at) else 1
        self._held = text[at:]
        return [key for key in keys if key]

    def give_up(self) -> list[str]:
        held, self._held = self._held, ""
        return ["escape"] if held == "\x1b" else []


def _name_of(sequence: re.Match[str]) -> str:
    """Shift, Alt and Ctrl make no difference to these keys."""
    whole, numbers, final = sequence.group(0, 1, 2)
    if final is None:
        return _CONSOLE[whole]
    if final == "~":
        return _NUMBERED.get(numbers.partition(";")[0], "")
    return (whole[1] == "O" and _KEYPAD.get(final)) or _FINALS.get(final, "")
