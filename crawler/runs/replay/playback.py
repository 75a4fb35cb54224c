"""Going through a recorded run as the party perceived it."""

from collections.abc import Iterator

from crawler.runs.format.limits import blaming
from crawler.runs.format.recording import Recording
from crawler.view.percepts import Percept, perceive
from crawler.view.view import View, view_of


def percepts_of(
    recording: Recording, first_turn: int = 0, end: int | None = None
) -> Iterator[tuple[View, Percept]]:
    """Each percept from that turn on and before the turn `end`, with the view from just before it."""
    run = recording.run_after(first_turn)
    with blaming(recording.path):
        view = view_of(run, recording.header.setup.catalog)
        for turn in range(first_turn, len(recording) if end is None else end):
            for event in recording.unfold(run, turn):
                for percept in perceive(run, event):
                    yield view, percept
                    view.update(percept)
