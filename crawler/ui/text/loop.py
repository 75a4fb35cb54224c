"""Text mode on standard input and output, which need not be a terminal."""

import sys

from crawler.catalog.errors import plain
from crawler.runs.session import Session
from crawler.ui.core.environment import is_terminal, speaks_utf8
from crawler.ui.core.save_status import farewell
from crawler.ui.core.style import Look
from crawler.ui.text.review import closing_review
from crawler.ui.text.session import TextSession

MAX_LINE = 1000


def converse(session: Session, command: str = "The same command") -> None:
    """Until the run ends, the player quits or the input does. `command` is what would continue it."""
    look, prompt = Look(0, not speaks_utf8()), "> " if is_terminal(sys.stdin) else ""
    try:
        dialogue = TextSession(session)
        lines = dialogue.begin()
        while not dialogue.over:
            print(look.spell("\n".join([*lines, prompt])), end="", flush=True)
            if (line := _read_line()) is None:
                lines = []
                break
            lines = dialogue.answer(line)
    finally:
        session.close()
    lines += filter(None, [farewell(session, command)])
    print(look.spell("\n".join(lines)))
    for line in closing_review(session.score) if session.score else ():
        print(look.spell(plain(line)), flush=True)


def _read_line() -> str | None:
    line = rest = sys.stdin.buffer.readline(MAX_LINE)
    while len(rest) == MAX_LINE and not rest.endswith(b"\n"):
        rest = sys.stdin.buffer.readline(MAX_LINE)
    return line.decode(errors="replace") if line else None
