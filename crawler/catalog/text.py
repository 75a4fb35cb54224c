"""Reading a text file the same, however an editor saved it."""

import codecs
from pathlib import Path

from crawler.catalog.faults import BadFile

MAX_BYTES = 1024 * 1024

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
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
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        raise BadFile(path, f"byte {error.start}", "is not text; save it as UTF-8") from None
    text = text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\x1a\0")
    lines = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return "\n".join(line.rstrip() for line in lines)


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # Without a mark, UTF-16 shows by the zero half of its ASCII characters.
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252")
