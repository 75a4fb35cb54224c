"""Playing a run's commands through the rules again, to see that they give the events on file."""

import json
from itertools import zip_longest

from crawler.catalog.faults import BadCall, BadFile
from crawler.model.encoding import to_data
from crawler.model.events import Event
from crawler.rules.checking import check
from crawler.rules.game import Game
from crawler.rules.playing import open_run, play
from crawler.rules.refusal import Refused
from crawler.runs.entries import RULES_VERSION, Entry
from crawler.runs.recording import Recording
from crawler.runs.vetting import blaming


def verify(recording: Recording) -> None:
    """Raise `BadFile` at the first turn that does not agree."""
    with blaming(recording.path, "the header"):
        game = Game(recording.header.setup)
    for turn in range(len(recording)):
        with blaming(recording.path, f"turn {turn}"):
            mismatch = _mismatch(game, recording.entry(turn), turn == 0)
        if mismatch:
            then = "".join(map(str, recording.rules_versions(turn + 1)[-1:])) or "unknown"
            versions = f"It was played by rules version {then}, and this is version {RULES_VERSION}"
            place = f"turn {turn} (round {recording.bookmark(turn).round})"
            raise BadFile(recording.path, place, f"{mismatch}. {versions}")


def _mismatch(game: Game, entry: Entry, opening: bool) -> str | None:
    events: list[Event] = []
    game.listener = events.append
    if opening != (entry.command is None):
        return "the opening, and no other turn, is without a command"
    try:
        if entry.command:
            check(game.run, game.rules, entry.command)
            play(game, entry.command)
        else:
            open_run(game)
    except (Refused, BadCall) as refused:
        return f"the rules refuse {_brief(entry.command)}: {str(refused).rstrip('.')}"
    for number, (theirs, ours) in enumerate(zip_longest(entry.events, events), 1):
        if theirs != ours:
            return f"event {number} is {_brief(theirs)} in the file, but the rules give {_brief(ours)}"
    return None


def _brief(thing: object) -> str:
    text = json.dumps(to_data(thing)) if thing else "nothing"
    return text if len(text) <= 160 else f"{text[:160]}..."
