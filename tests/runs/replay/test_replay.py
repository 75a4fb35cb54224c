import pytest

from crawler.catalog.errors import UsageError
from crawler.geometry.grid import Tile
from crawler.model.events.turns import FightBegan
from crawler.runs.format import writer
from crawler.runs.format.recording import Recording
from crawler.runs.replay.position import Replay
from crawler.runs.replay.verifying import verify
from crawler.runs.saves.resuming import take_over
from crawler.runs.scores.ranking import scores
from tests.runs.played import delved, doomed, finished, saved, start, view_after


def test_a_jump_shows_what_the_player_saw_then(monkeypatch):
    monkeypatch.setattr(writer, "SNAPSHOT_EVERY", 7)
    replay = Replay(finished())
    for commands in (len(doomed()[1]), 0, 20, 6, 7):
        view, _ = replay.seek(commands + 1)
        assert view.state == view_after(commands).state


def test_jumps_find_rounds_and_fights():
    replay = Replay(delved())
    turns = range(len(replay.recording))
    fights = [turn + 1 for turn in turns if FightBegan() in replay.recording.entry(turn).events]
    assert len(fights) > 1
    for here, ahead in zip([1, *fights], [*fights, None], strict=True):
        replay.seek(here)
        assert replay.next_fight() == ahead
    assert replay.next_fight(-1) == fights[-2]
    start_of_four = replay.start_of_round(4)
    assert [replay.seek(start_of_four + turn)[0].scene.round for turn in (-1, 0)] == [3, 4]
    assert replay.start_of_round(10**6) == len(turns)


def test_a_finished_run_reveals_all_and_keeps_the_partys_view_as_it_was():
    replay = Replay(finished())
    view, _ = replay.seek(1)
    whole = replay.unveiled()
    tiles = whole.view.scene.ground.board.tiles
    assert len(tiles) > 3 * len(view.scene.ground.board.tiles)
    assert not {Tile.DARK, Tile.SECRET} & set(tiles.values())
    assert whole.lairs
    assert replay.step() == start("b").play(doomed()[1][0])


def test_an_unfinished_run_can_be_neither_revealed_nor_taken_over():
    replay = Replay(saved())
    replay.seek(5)
    assert replay.unveiled() is None
    with pytest.raises(UsageError, match="finished"):
        take_over(replay)


def test_taking_over_is_a_practice_run_of_its_own():
    before = (path := finished()).read_bytes()
    replay = Replay(path)
    replay.seek(11)
    session = take_over(replay)
    assert session.view.state == view_after(10).state
    for command in doomed()[1][10:]:
        session.play(command)
    assert (session.score.league, session.score.points) == ("practice", 0)
    assert [score.league for score in scores()].count("standard") == 1
    assert path.read_bytes() == before
    verify(Recording(session.score.replay))


def test_a_growing_file_can_be_followed_even_through_half_a_record(tmp_path):
    data = finished().read_bytes()
    (path := tmp_path / "live.run").write_bytes(data[: Recording(saved("b")).records[-1].end - 20])
    replay = Replay(path)
    replay.seek(len(replay.recording))
    assert not replay.recording.catch_up()
    assert replay.at_end
    assert replay.outcome is None
    path.write_bytes(data)
    assert replay.recording.catch_up()
    while not replay.at_end:
        replay.step()
    assert (replay.outcome, replay.recording.lost_bytes) == ("lost", 0)
