"""Playing a run's commands through the rules again, to see that they give the events on file."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path

from crawler.catalog.errors import FileError, UsageError
from crawler.model.encoding import to_data
from crawler.model.events import Event
from crawler.model.events.secrets import Restored
from crawler.rules.engine.execute import new_game, open_run, play
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused
from crawler.rules.engine.validate import check
from crawler.runs.format.entries import RULES_VERSION, TurnRecord
from crawler.runs.format.limits import UNREADABLE, blaming, fault_in
from crawler.runs.format.recording import Recording, rounds_named


def verify(recording: Recording) -> None:
    """Raise `FileError` at the first turn that does not agree."""
    with blaming(recording.path, "the header"):
        game = new_game(recording.header.setup)
    for turn in range(len(recording)):
        with blaming(recording.path, f"turn {turn}"):
            mismatch = _mismatch(game, recording.entry(turn), turn == 0)
        if mismatch:
            then = next(reversed(recording.rules_versions(turn + 1)), "unknown")
            versions = f"It was played by rules version {then}, and this is version {RULES_VERSION}"
            place = f"turn {turn} (round {recording.bookmark(turn).round})"
            raise FileError(recording.path, place, f"{mismatch}. {versions}")


def fault_behind(error: BaseException, path: Path) -> FileError | None:
    """For an error met while showing or playing a run: the fault in its file, if that was forged.

    A run that the rules would give again is innocent, and so is one that older rules played, for all we know.
    """
    if isinstance(error, UNREADABLE):
        try:
            recording = Recording(path)
            if recording.rules_versions() == [RULES_VERSION]:
                verify(recording)
                if Recording(path).run_after(len(recording)) != recording.run_after(len(recording), True):
                    return fault_in(path, "", error)
        except FileError:
            return fault_in(path, "", error)
    return None


@contextmanager
def blaming_a_forgery(path: Path) -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        if fault := fault_behind(error, path):
            raise fault from None
        raise


def _mismatch(game: Game, entry: TurnRecord, opening: bool) -> str | None:
    events: list[Event] = []
    game.listener = events.append
    if entry.events and isinstance(lost := entry.events[0], Restored):
        return f"{rounds_named(*lost.rounds)} cannot be played again, since the file was damaged there"
    if opening != (entry.command is None):
        return "the opening, and no other turn, is without a command"
    try:
        if entry.command:
            check(game.run, game.rules, entry.command)
            play(game, entry.command)
        else:
            open_run(game)
    except (Refused, UsageError) as refused:
        return f"the rules refuse {_brief(entry.command)}: {str(refused).rstrip('.')}"
    for number, (theirs, ours) in enumerate(zip_longest(entry.events, events), 1):
        if theirs != ours:
            stored, given = _brief(theirs, ours), _brief(ours, theirs)
            return f"event {number} is {stored} in the file, but the rules give {given}"
    return None


def _brief(thing: object, other: object = None) -> str:
    """A long one keeps its beginning, and the place at which it first differs from the other."""
    text, other_text = (json.dumps(to_data(it)) if it else "nothing" for it in (thing, other))
    alike = next((at for at, pair in enumerate(zip_longest(text, other_text)) if pair[0] != pair[1]), 0)
    if alike > 120:
        text = f"{text[:40]}...{text[alike - 60 :]}"
    return text if len(text) <= 160 else f"{text[:160]}..."
