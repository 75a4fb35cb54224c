"""What a finished run leaves behind: a report, a score and its replay.

All three are named after the run's own checksum, and each appears whole. So filing can be cut short and
done again any number of times, by any process, and the run is still scored once.
"""

import contextlib
import os
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from crawler.catalog.errors import FileError, plain
from crawler.model.run import Run
from crawler.runs.folders import shared, write_whole
from crawler.runs.format.entries import Header
from crawler.runs.format.limits import blaming
from crawler.runs.format.recording import Recording
from crawler.runs.format.records import framed
from crawler.runs.scores.leagues import in_force, league_of
from crawler.runs.scores.ranking import Score, gold_carried_out, post, ranked, read_scores, tally
from crawler.runs.scores.report import report


def file_away(recording: Recording, run: Run) -> Score:
    """Raises OSError if it cannot all be written."""
    with blaming(recording.path):
        score = _score(recording, run)
        # The replay comes last, and so stands for all three.
        if score.replay.exists():
            return score
        if replay := ended_as(recording):
            return _rebuilt(replay.stem)
        if _replay_of(recording.header):
            # A copy of the run has ended before this one.
            score = replace(score, points=0, league="practice")
        write_whole(score.report, report(recording, run, score).encode())
        post(score)
        write_whole(score.replay, framed(recording.records))
    return score


def mended_scores(prefix: str = "") -> tuple[list[Score], list[str]]:
    """All the scores, with any damaged one rebuilt from its replay, and a line for each that cannot be."""
    found, damaged = read_scores(prefix)
    faults = []
    for path in damaged:
        try:
            found.append(score := _rebuilt(path.stem))
        except FileError as fault:
            faults.append(plain(f"The score {path.name} is damaged, and cannot be rebuilt: {fault}"))
        else:
            # Where it cannot be written, it is rebuilt again the next time.
            with contextlib.suppress(OSError):
                post(score)
    return ranked(found), faults


def _rebuilt(name: str) -> Score:
    recording = Recording(Score(name, 0).replay)
    if not (run := recording.run_after(len(recording))).outcome:
        raise FileError(recording.path, "", "stops before the end of the run")
    with blaming(recording.path):
        return replace(_score(recording, run), name=name)


def _score(recording: Recording, run: Run) -> Score:
    header, roster, campaign = recording.header, run.roster.values(), run.campaign
    terms = in_force(header.terms, header.player)
    heroes = [member for member in roster if member.side == "hero"]
    daily = f"daily-{header.terms.daily}-" if header.terms.daily else ""
    return Score(
        name=f"{daily}{_stamp_of(header)}-{recording.through(len(recording))[-1].checksum:08x}",
        points=0 if terms.practice else sum(tally(run, header.setup.catalog).values()),
        league=league_of(header.setup, terms),
        outcome=run.outcome or "",
        title=campaign.name if campaign else run.title,
        seed=header.setup.seed,
        party=tuple(member.name for member in heroes),
        player=header.player,
        ended=datetime.fromtimestamp(recording.path.stat().st_mtime, UTC).isoformat(timespec="seconds"),
        daily=header.terms.daily,
        changes=header.terms.changes,
        depth=run.scene.depth,
        rounds=run.scene.round,
        kills=sum(len(member.kills) for member in roster),
        gold=gold_carried_out(run),
        deaths=tuple(f"{one.name}, killed by {one.killed_by}" for one in heroes if one.killed_by),
        rules_version=max(recording.rules_versions(), default=0),
        quests=sum(deed.won for deed in campaign.deeds) if campaign else 0,
        ending=campaign.ending.name if campaign and campaign.ending else "",
        digest=terms.digest,
        ordeal=header.setup.catalog.settings.ordeal,
    )


def _stamp_of(header: Header) -> str:
    """When the run began, as the name of its score has it."""
    return header.began[:19].replace("T", "-").replace(":", "")


def _replay_of(header: Header) -> Path | None:
    """That of this very run, whatever has become of the file in its slot."""
    for path in sorted((shared() / "finished").glob(f"*{_stamp_of(header)}-*.run")):
        with contextlib.suppress(FileError):
            if header.token and Recording(path, for_a_glance=True).header.token == header.token:
                return path
    return None


def ended_as(recording: Recording) -> Path | None:
    """The replay of the finished run, if this is only a damaged or shortened copy of it."""
    replay = _replay_of(recording.header)
    with contextlib.suppress(OSError):
        if replay and (recording.is_damaged or replay.read_bytes().startswith(recording.path.read_bytes())):
            return replay
    return None


class Replays:
    """Those of the shared folder, by size, so that a copy of one is told without decoding either."""

    def __init__(self) -> None:
        self._by_size: defaultdict[int, list[Path]] = defaultdict(list)
        with contextlib.suppress(OSError):
            for name in os.listdir(shared() / "finished"):
                if name.endswith(".run"):
                    self.add(shared() / "finished" / name)

    def add(self, replay: Path) -> None:
        with contextlib.suppress(OSError):
            self._by_size[replay.stat().st_size].append(replay)

    def have_a_copy_of(self, path: Path) -> bool:
        try:
            alike = self._by_size[path.stat().st_size]
            return any(_ending(replay) == _ending(path) for replay in alike)
        except OSError:
            return False


def _ending(path: Path) -> bytes:
    """The last checksums, which stand for the whole file."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 64))
        return file.read()
