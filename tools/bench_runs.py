"""How long resuming, jumping and reviewing take, and how large a delve's file is."""

import os
import shutil
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from statistics import median
from unittest import mock

from msgspec.structs import replace

from crawler.bots.campaigning import campaigning
from crawler.bots.careful import careful
from crawler.bots.habits import PLANNER
from crawler.catalog.loading import load_catalog, standard_catalog
from crawler.dungeon.quest import set_up, set_up_campaign
from crawler.model.commands import Command, EndRound, March
from crawler.runs.format.recording import Recording
from crawler.runs.replay.position import Replay
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from crawler.runs.scores.ranking import post, scores
from crawler.ui.board.controller import BoardController
from crawler.ui.board.resting import resting_mode
from crawler.ui.replay.player import ReplayPlayer
from crawler.ui.screens.saves import SavesScreen
from crawler.view.legal import allows
from crawler.view.view import View

# One short of a snapshot, so that resuming has the most turns to apply.
COMMANDS = 20_248
DELVES, CAMPAIGNS = 10, 2
SAVES, ROWS = 1000, 16


def pacing(view: View) -> Iterator[Command]:
    """March up and down. The careful bot deals with whatever interrupts that."""
    while not view.state.outcome:
        for command in careful(view) if view.scene.fighting or view.scene.question else ():
            yield command
            if not (view.scene.fighting or view.scene.question):
                break
        for way in "we":
            march = March(view.scene.heroes[0].id, way) if view.scene.heroes else EndRound()
            if allows(view, command := march if allows(view, march) else EndRound()):
                yield command


def play(name: str, seed: int, player: Callable[[View], Iterator[Command]], most: int, *rules: str) -> None:
    session = open_slot(Slot(name), lambda: set_up(seed, load_catalog(settings=rules)))
    for command in islice(player(session.view), most):
        session.play(command)
    session.close()


def seconds(work: Callable[[], object]) -> float:
    return median(timeit.repeat(work, "gc.enable()", number=1, repeat=3))


def resume(slot: Slot) -> None:
    session = open_slot(slot, lambda: set_up(0, standard_catalog()))
    BoardController(session, resting_mode, False)
    session.close()


def hoard(unfinished: Path, finished: Path) -> None:
    """So many more saves, of which half are over and scored."""
    for number in range(SAVES // 2):
        shutil.copy(unfinished, Slot(f"open-{number}").path)
        shutil.copy(finished, Slot(f"over-{number}").path)
    score = scores()[0]
    for number in range(SAVES // 2):
        post(replace(score, name=f"{score.name}-{number}"))


def list_saves() -> None:
    screen = SavesScreen()
    for place, slot in enumerate(screen.items[:ROWS]):
        screen.cells(slot, place)


def print_scores() -> None:
    subprocess.run([sys.executable, "-m", "crawler", "scores"], check=True, stdout=subprocess.DEVNULL)


def review_seconds(file: Path) -> float:
    command = [sys.executable, "-m", "crawler", "review", str(file), "--json"]
    return timeit.timeit(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL), number=1)


def longest_campaign() -> Path:
    files = []
    for seed in range(CAMPAIGNS):
        setup = set_up_campaign(seed, standard_catalog())
        session = open_slot(slot := Slot(f"campaign-{seed}"), lambda setup=setup: setup)
        for command in islice(campaigning(session.view, PLANNER), COMMANDS):
            session.play(command)
        session.close()
        files.append(slot.path)
    return max(files, key=lambda file: len(Recording(file)))


def measure() -> list[tuple[str, float, str, float]]:
    """A name, the value, its unit and its target."""
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, CRAWLER_HOME=home):
        os.environ.pop("CRAWLER_SHARED", None)
        for seed in range(DELVES):
            play(f"delve-{seed}", seed, careful, 10_000)
        largest = max(Slot(f"delve-{seed}").path.stat().st_size for seed in range(DELVES))
        delve_review = max(review_seconds(Slot(f"delve-{seed}").path) for seed in range(DELVES))
        campaign = longest_campaign()
        campaign_review = f"crawler review, a campaign of {len(Recording(campaign)):,} commands"
        reviews = [
            (f"crawler review, the slowest of {DELVES} delves", delve_review, "s", 10),
            (campaign_review, review_seconds(campaign), "s", 10),
        ]
        # No party would outlast the wandering monsters of so long a run.
        play("long", 1, pacing, COMMANDS, "wander_chance=0")
        slot = Slot("long")
        assert len(Recording(slot.path)) > COMMANDS
        replay = Replay(slot.path)
        playback, rounds = ReplayPlayer(replay, False), replay.recording.bookmark(-1).round

        def jump(turns: Callable[[], int | None]) -> float:
            return seconds(lambda: (playback.seek(turns() or 1), playback.rows(80, 22)))

        jumps = [jump(lambda turns=turns: turns) for turns in (1, 249, 279, 10_029, 19_999, COMMANDS)]
        jumps += [jump(replay.next_fight), jump(lambda: replay.start_of_round(rounds // 2))]
        resuming = seconds(lambda: resume(slot))
        play("short", 1, careful, 300)
        hoard(Slot("short").path, scores()[0].replay)
        return [
            ("Resume a run of 20,000 commands", resuming, "s", 0.3),
            ("Slowest jump in its replay", max(jumps), "s", 0.3),
            (f"Largest file of {DELVES} delves", largest / 1000, "KB", 500),
            (f"Saved runs, with {SAVES:,} saves", seconds(list_saves), "s", 1),
            (f"crawler scores, with {SAVES:,} saves", seconds(print_scores), "s", 1),
            *reviews,
        ]
