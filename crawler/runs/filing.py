"""What a finished run leaves behind: a report, a score and its replay.

All three are named after the run's own checksum, and each appears whole. So filing can be cut short and
done again any number of times, by any process, and the run is still scored once.
"""

from datetime import UTC, datetime

from crawler.model.run import Run
from crawler.runs.folders import write_whole
from crawler.runs.recording import Recording
from crawler.runs.report import report
from crawler.runs.scores import Score, gold_carried_out, post, tally
from crawler.runs.terms import league_of
from crawler.runs.vetting import blaming


def file_away(recording: Recording, run: Run) -> Score:
    """Raises OSError if it cannot all be written."""
    with blaming(recording.path):
        score = _score(recording, run)
        # The replay comes last, and so stands for all three.
        if not score.replay.exists():
            write_whole(score.report, report(recording, run, score).encode())
            post(score)
            write_whole(score.replay, recording.path.read_bytes()[: recording.records[-1].end])
    return score


def _score(recording: Recording, run: Run) -> Score:
    header, roster, campaign = recording.header, run.roster.values(), run.campaign
    heroes = [member for member in roster if member.side == "hero"]
    began = header.began[:19].replace("T", "-").replace(":", "")
    daily = header.terms.daily and f"daily-{header.terms.daily}-"
    return Score(
        name=f"{daily}{began}-{recording.through(len(recording))[-1].checksum:08x}",
        points=0 if header.terms.practice else sum(tally(run, header.setup.catalog).values()),
        league=league_of(header.setup, header.terms),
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
    )
