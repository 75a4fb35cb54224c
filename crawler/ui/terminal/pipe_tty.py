"""A terminal at the far end of two pipes, as `crawler web` has it. Every system has those.

Paint goes to standard output as it is. Standard input has a line of JSON for each piece of news: a string
is the bytes that were typed, one a character, and a pair of numbers is the size. The first is a size.
"""

import json
import os
from collections.abc import Iterator

from crawler.ui.terminal.tty import Tty, usable

Size = tuple[int, int]


class PipeTty(Tty):
    def __init__(self) -> None:
        super().__init__()
        # On Windows, loading a library waits for any read of standard input, so the pipe is moved away.
        self.news = _news_from(os.dup(0))
        """Each waits until it has come. They end when the pipe is closed."""
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        first = next(self.news, None)
        self.size = first if isinstance(first, tuple) else (0, 0)

    def measure(self) -> Size:
        return usable(*self.size)

    def _write(self, data: bytes) -> int:
        return os.write(1, data)


def _news_from(pipe: int) -> Iterator[bytes | Size]:
    """A buffered file would do, but Python cannot exit while a thread waits on one."""
    rest = b""
    while data := os.read(pipe, 65536):
        *lines, rest = (rest + data).split(b"\n")
        for news in map(json.loads, lines):
            yield news.encode("latin-1") if isinstance(news, str) else (news[0], news[1])
