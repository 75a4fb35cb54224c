"""Reading a text file the same, however an editor saved it."""

import codecs
import re
from pathlib import Path

from crawler.catalog.faults import BadFile

MAX_BYTES = 1024 * 1024

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = ((b"{\\rtf", "rich text"), (b"PK\x03\x04", "a zip file or a word processor's document"))

_NOT_ASCII = r"[^\x00-\x7f]"
_STRAY = "[\udc80-\udcff]"
"""A byte that is not UTF-8."""
# Western words have no long runs of accented letters, and Windows-1252 leaves five bytes unused.
_NOT_WESTERN = "[\udca1-\udcff]{4}|[\udc81\udc8d\udc8f\udc90\udc9d]"
_LOOKALIKES = (
    dict.fromkeys((0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000), " ")
    | dict.fromkeys((0xAD, 0x200B, 0x2060, 0xFEFF), "")
    | dict.fromkeys((0x85, 0x2028, 0x2029), "\n")
)


def read_text(path: Path) -> str:
    """The file's text with plain line ends and no trailing spaces."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadFile(path, "", f"cannot be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise BadFile(path, "", "is larger than the limit of 1 MB")
    for signature, kind in _NOT_TEXT:
        if data.startswith(signature):
            raise BadFile(path, "", f"is {kind}; save it as plain text, in UTF-8")
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        raise BadFile(path, f"byte {error.start}", "is not text; save it as UTF-8") from None
    text = text.rstrip("\x1a\0") if text.isascii() else _as_it_looks(text, path).rstrip("\x1a\0")
    lines = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return "\n".join(line.rstrip() for line in lines)


def _as_it_looks(text: str, path: Path) -> str:
    """Bytes that are not UTF-8 are read as Windows-1252, since an edit on another system can mix the two."""
    if foreign := re.search(_NOT_WESTERN, text):
        line = text.count("\n", 0, foreign.start()) + 1
        raise BadFile(path, f"line {line}", "is in an encoding that cannot be told; save it as UTF-8")
    # Where such bytes are the most, what looks like UTF-8 does so by chance, as the end of „Gruß“ does.
    mostly = len(re.findall(_STRAY, text)) * 2 > len(re.findall(_NOT_ASCII, text))
    return re.sub(_NOT_ASCII if mostly else _STRAY, _as_western, text).translate(_LOOKALIKES)


def _as_western(character: re.Match[str]) -> str:
    return character[0].encode(errors="surrogateescape").decode("cp1252", "replace")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # Without a mark, UTF-16 shows by the zero half of its ASCII characters.
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    return data.decode("utf-8", "surrogateescape")
