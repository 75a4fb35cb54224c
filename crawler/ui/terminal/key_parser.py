"""The bytes that a terminal sends, as keys under Textual's names, as the mouse, and as answers."""

import codecs
import re
from typing import NamedTuple

from crawler.ui.core.keys import ALT, first_key
from crawler.ui.core.mouse import Deed, Mouse

ESCAPE_WAIT, LONGEST_ESCAPE_WAIT = 0.1, 0.5
"""Seconds to wait for more after a lone ESC: at first, and on a line that has been seen to split keys."""
LATE = 3.0
"""Seconds for which the rest of a key, a report or a paste may yet come."""
MOUSE_AT_REST = 0.3
"""Seconds after its last report."""
PROSE_LETTERS, PROSE_GAP = 6, 0.1
"""So many different letters in one read are a paste, and so is what follows them within so many seconds."""
MAX_KEPT = 4096
"""Characters, of a paste or a report."""
PAGE_CODE = 7771
"""Of the OSC strings that pass between the game and the web page."""

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_SEQUENCE = re.compile(
    r"""\x1b(?:
        \[\[[A-E] | \t                                      # keys of the Linux console
      | \[M[^\x01-\x1f]{0,3}                                # an old mouse report, whole or cut short
      | \[\d\$                                              # rxvt's Shift, which has no final letter
      | [\[O] (?P<numbers>[0-?]*) [ -/]* (?P<final>[@-~])
      | [\]PX^_] [^\x00-\x1f]* (?:\x07|\x1b\\)              # a report in words: OSC, DCS and the like
    )""",
    re.VERBOSE,
)
_UNFINISHED_KEY = re.compile(r"\x1b(?:\[\[|\[M[^\x01-\x1f]{0,2}|(?!\[\d\$)[\[O][0-?]*[ -/]*)?\Z")
_UNFINISHED_REPORT = re.compile(r"\x1b[\]PX^_][^\x00-\x1f]*\x1b?\Z")
_BROKEN = re.compile(r"\x1b(?:[\[O][0-?]*[ -/]*|[\]PX^_][^\x00-\x1f]*)")
_TEXT = re.compile(r"[^\x00-\x08\x0b-\x0c\x0e-\x1f\x7f]+")
_MODIFIED = re.compile(r"(?:1?;)?\d*")
_CODED = re.compile(r"\x1b\[(?:(\d{1,6})(?:;(\d{1,3}))?u|27;(\d{1,3});(\d{1,6})~)")
_SHIFT, _CTRL, _LOCKS = 1, 4, 64 | 128
_MOUSE = re.compile(r"\x1b\[(?:<(\d{1,3});(\d{1,4});(\d{1,4})M|M(.)(.)(.))", re.DOTALL)
# The cursor is never asked after on the first row, where its report would be F3 with a modifier.
_ANSWER = re.compile(r"\x1b\[(?:0n|2;(\d{1,4})R)")
_PAGE_BUTTON = re.compile(rf"\x1b\]{PAGE_CODE};([a-z-]+)\x07")
"""It names an action, and stands for whichever key the player has given to that."""
_NO_FINGERS = re.compile(r"\x1b\[(?:<|0n|2;)")
"""The start of a mouse report or of an answer, which is never keys, however late it comes."""
_BUTTON_MODIFIERS, _MOTION = 4 | 8 | 16, 32
_BUTTONS: dict[int, Deed] = {0: "click", 2: "right-click", 64: "wheel-up", 65: "wheel-down"}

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


class Paste(NamedTuple):
    text: str


class Answer(NamedTuple):
    """To a question of ours: where the cursor is, or merely that the question has arrived."""

    column: int | None = None


Input = str | Paste | Mouse | Answer


class KeyParser:
    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode
        self._held = ""
        self._told = 0
        """How much of what is held has been given out as keys, when the wait for the rest ran out."""
        self._pasted: str | None = None
        """So far, between the brackets of a paste."""
        self._escape_wait = ESCAPE_WAIT
        self._heard_at = self._prose_until = 0.0
        self._after_return = False
        self._reports_until = 0.0
        """Until then, a lone ESC is more likely the start of a report than the key."""
        self._ends_on_report = False

    def expect_answer(self, now: float) -> None:
        self._reports_until = now + LATE

    @property
    def patience(self) -> float | None:
        """How long to wait for the rest of what has begun, before calling `give_up`."""
        if self._pasted is not None or _UNFINISHED_REPORT.match(self._held):
            return LATE
        if self._held == "\x1b" and not self._told:
            if self._ends_on_report:
                return LATE
            return LONGEST_ESCAPE_WAIT if self._heard_at < self._reports_until else self._escape_wait
        return LONGEST_ESCAPE_WAIT if 0 < self._told < len(self._held) else None

    def feed(self, data: bytes, now: float) -> list[Input]:
        """A sequence that we do not know is dropped whole, lest its letters be taken for orders."""
        fresh, gap, self._heard_at = self._decode(data), now - self._heard_at, now
        if self._after_return:
            fresh = fresh.removeprefix("\n")
        self._after_return = data.endswith(b"\r")
        text = self._resumed(fresh.replace("\r\n", "\r"), gap)
        if self._pasted is None and self._is_prose(text, now):
            self._prose_until = now + PROSE_GAP
            return [Paste(text)]
        at, keys = 0, list[Input]()
        while at < len(text):
            key, end = self._next_key(text, at) if self._pasted is None else self._paste(text, at)
            if end == at:
                break
            keys.append(self._noted(key, now))
            at = end
        self._held = text[at:]
        self._ends_on_report = bool(keys) and isinstance(keys[-1], Mouse | Answer)
        if len(self._held) > MAX_KEPT:
            self._held = self._held[: MAX_KEPT - 1] + self._held[-1]
        return [key for key in keys if key]

    def give_up(self) -> list[Input]:
        """The start of a key is remembered all the same, so that its late end is not taken for a letter."""
        if self._pasted is not None or _UNFINISHED_REPORT.match(self._held):
            pasted, self._pasted, self._held = self._pasted, None, ""
            return [Paste(pasted)] if pasted else []
        if self._held != "\x1b" and not self._told:
            return []
        untold, self._told = self._held[self._told :], len(self._held)
        # After Esc, `[` may be the replay's key. Nothing else that could be part of a sequence is risked.
        return [_key_of(char) for char in untold] if set(untold) <= {"\x1b", "["} else []

    def _noted(self, heard: Input, now: float) -> Input:
        if isinstance(heard, Answer):
            self._reports_until = 0.0
        elif isinstance(heard, Mouse):
            self._reports_until = max(self._reports_until, now + MOUSE_AT_REST)
            return heard._replace(time=now)
        return heard

    def _resumed(self, fresh: str, gap: float) -> str:
        """What is left to read, once what was held has been joined to what has come."""
        held, told, self._held = self._held, self._told, ""
        text = held + fresh
        if held == "\x1b" and not told and self._pasted is None and not _begins_sequence(text):
            # Alt sends its ESC and its letter together. These came apart, so they are two keys.
            return held + "\0" + fresh
        if not told:
            return text
        is_in_time = gap < LATE or _NO_FINGERS.match(text)
        if is_in_time and _UNFINISHED_KEY.match(text):
            return text
        self._told = 0
        if not is_in_time or not (late := _SEQUENCE.match(text)) or late[0] == "\x1b\t":
            return text[told:]
        self._escape_wait = LONGEST_ESCAPE_WAIT
        # Its ESC has acted as the key, so the screen is no longer the one that this key was meant for.
        return text if late[0] == _PASTE_START or _ANSWER.match(text) else text[late.end() :]

    def _is_prose(self, text: str, now: float) -> bool:
        """A paste from a terminal that does not bracket them. Keys typed ahead have few letters."""
        letters = {char for char in text.lower() if char.isalpha()}
        return bool(_TEXT.fullmatch(text)) and (len(letters) >= PROSE_LETTERS or now < self._prose_until)

    def _next_key(self, text: str, at: int) -> tuple[Input, int]:
        """The key, if it is one, and where it ends: at `at`, if more must come first."""
        if text[at] != "\x1b":
            return _key_of(text[at]), at + 1
        if _UNFINISHED_KEY.match(text, at) or _UNFINISHED_REPORT.match(text, at):
            return "", at
        if found := _SEQUENCE.match(text, at):
            self._pasted = "" if found[0] == _PASTE_START else None
            return _report_in(found[0]) or _name_of(found), found.end()
        if found := _BROKEN.match(text, at):
            return "", found.end()
        if text[at + 1].isprintable() or text[at + 1] in "\r\x7f":
            return ALT, at + 2
        return "escape", at + 1

    def _paste(self, text: str, at: int) -> tuple[Paste | str, int]:
        """Until the closing bracket has come, what may be the start of it is left unread."""
        so_far, end = self._pasted or "", text.find(_PASTE_END, at)
        if end >= 0:
            self._pasted = None
            return Paste((so_far + text[at:end])[:MAX_KEPT]), end + len(_PASTE_END)
        last = text.rfind("\x1b", at)
        end = last if last >= 0 and _PASTE_END.startswith(text[last:]) else len(text)
        self._pasted = (so_far + text[at:end])[:MAX_KEPT]
        return "", end


def _begins_sequence(text: str) -> bool:
    return any(form.match(text) for form in (_UNFINISHED_KEY, _BROKEN, _SEQUENCE))


def _key_of(char: str) -> str:
    return _CONTROLS.get(char) or (char if char.isprintable() else "")


def _report_in(sequence: str) -> Mouse | Answer | None:
    """Letting go of a button, the middle one and a sideways wheel mean nothing here."""
    if answer := _ANSWER.fullmatch(sequence):
        return Answer(int(answer[1]) - 1 if answer[1] else None)
    if not (report := _MOUSE.fullmatch(sequence)):
        return None
    if report[1]:
        button, column, row = map(int, report.group(1, 2, 3))
    else:
        # The old form is three bytes, each 32 more than its number. Those above 127 were kept as surrogates.
        button, column, row = (ord(char) % 256 - 32 for char in report.group(4, 5, 6))
    button &= ~_BUTTON_MODIFIERS
    deed = "move" if _MOTION <= button < 2 * _MOTION else _BUTTONS.get(button)
    return Mouse(deed, column - 1, row - 1) if deed else None


def _name_of(sequence: re.Match[str]) -> str:
    """Shift, Alt and Ctrl make no difference to arrows and the like. A report has no name."""
    whole, numbers, final = sequence.group(0, "numbers", "final")
    if button := _PAGE_BUTTON.fullmatch(whole):
        return first_key(button[1])
    if final is None:
        return _CONSOLE.get(whole, "")
    if coded := _CODED.fullmatch(whole):
        return _coded_key(int(coded[1] or coded[4]), int(coded[2] or coded[3] or 1) - 1)
    if final == "~":
        return "" if ":" in numbers else _NUMBERED.get(numbers.partition(";")[0], "")
    is_cursor_report = whole[1] == "[" and final == "R"
    if is_cursor_report or not _MODIFIED.fullmatch(numbers):
        return ""
    return (whole[1] == "O" and _KEYPAD.get(final)) or _FINALS.get(final, "")


def _coded_key(code: int, modifiers: int) -> str:
    """A key sent as its code point, by a terminal left in kitty's mode or in xterm's modifyOtherKeys."""
    char, modifiers = chr(code), modifiers & ~_LOCKS
    if modifiers == _CTRL and "a" <= char <= "z":
        return _key_of(chr(code - 96))
    if modifiers == _SHIFT:
        return "shift+tab" if char == "\t" else _key_of(char.upper()[0])
    return "" if modifiers else _key_of(char)
