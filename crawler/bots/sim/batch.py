"""Many trials on many cores. Each follows from its player and seed alone, and they come back in order."""

import gc
import os
import signal
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from crawler.bots.sim.trial import Player, Trial, try_seed

_QUEUED_A_JOB = 32
_MOST_ON_WINDOWS = 61
_OBJECTS_A_COLLECTION = 20_000
"""A run makes almost no cycles until it ends, so the collector is sent round seldom."""


class Batch(NamedTuple):
    players: dict[str, Player]
    """By a name that begins their run files' names."""
    folder: Path
    always_record: bool = False

    def play(self, name: str, seed: int) -> Trial:
        return try_seed(self.players[name], seed, self.folder / f"{name}-{seed}.run", self.always_record)


_batch: Batch
"""That of a worker, which is sent the content once rather than with every seed."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def trials(batch: Batch, seeds: Sequence[int], jobs: int) -> Iterator[tuple[str, Trial]]:
    tasks = [(name, seed) for seed in seeds for name in batch.players]
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    if (jobs := min(jobs, len(tasks))) == 1:
        yield from ((name, batch.play(name, seed)) for name, seed in tasks)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_begin, initargs=(batch,))
    try:
        # `map` would queue every task before it gave the first result.
        queued = (pool.submit(_play, task) for task in tasks)
        window = deque(islice(queued, _QUEUED_A_JOB * jobs))
        while window:
            window.extend(islice(queued, 1))
            yield window.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _begin(batch: Batch) -> None:
    global _batch
    _batch = batch
    # Ctrl-C reaches every process. The parent alone answers it, by cancelling what has not begun.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()
    gc.set_threshold(_OBJECTS_A_COLLECTION)


def _play(task: tuple[str, int]) -> tuple[str, Trial]:
    return task[0], _batch.play(*task)
