"""Reading a text file the same, however an editor saved it."""

import re
from math import inf
from pathlib import Path

from crawler.catalog.errors import FileError

MAX_BYTES = 1024 * 1024

# Given every encoding to choose from, the library takes Western text for others.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_NOT_TEXT = ((b"{\\rtf", "rich text"), (b"PK\x03\x04", "a zip file or a word processor's document"))
_SPACES = dict.fromkeys((0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000), " ")
_INVISIBLE = dict.fromkeys((0xAD, 0x200B, 0x2060, 0xFEFF), "")
_FENCE = re.compile(r"\s*`{3,}\w*")


def read_text(path: Path, ours: bool = False) -> str:
    """The file's text with plain line ends and no trailing spaces. A file of ours is known to be UTF-8."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(path, "", f"cannot be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise FileError(path, "", "is larger than the limit of 1 MB")
    for signature, kind in _NOT_TEXT:
        if data.startswith(signature):
            raise FileError(path, "", f"is {kind}; save it as plain text, in UTF-8")
    text = data.decode() if ours else _decoded(data, path).translate(_SPACES | _INVISIBLE)
    lines = text.rstrip("\x1a\0").replace("\r\r\n", "\n").splitlines()
    return "".join(f"{line}\n" for line in _unfenced([line.rstrip() for line in lines]))


def _unfenced(lines: list[str]) -> list[str]:
    """An example that is copied from a page may come with its code fence. Each line keeps its number."""
    written = [number for number, line in enumerate(lines) if line]
    for number in written[:1] + written[-1:]:
        if _FENCE.fullmatch(lines[number]):
            lines[number] = ""
    return lines


def _decoded(data: bytes, path: Path) -> str:
    # Imported here, so that a launch that reads only our own files does not pay for it.
    from charset_normalizer import from_bytes

    # The library rates a reading as prose, which a map is not, so no rating rules one out.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf)
    # Nearly any bytes pass for UTF-16, but then they hold no line end, space or Latin letter.
    sound = [one for one in readings if not str(one) or any(map(str.isascii, str(one)))]
    if not sound:
        raise FileError(path, "", "is in an encoding that cannot be told; save it as UTF-8")
    # Nor does a rating outrank UTF-8, unless the first character has the zero half of UTF-16.
    return str(max(sound, key=lambda one: one.encoding == "utf_8" and b"\0" not in data[:2]))
