"""A game is on the air exactly while it is open."""

import errno
import fcntl
import os
from concurrent.futures import ThreadPoolExecutor

from crawler.runs.replay.live import Broadcast, LiveGame, live_games

GAME = LiveGame("ann.b", "Crypt", ("Knight",), "a.run", "1")


def test_watchers_who_look_at_once_see_a_live_game_and_never_a_dead_one():
    def looks():
        with ThreadPoolExecutor(3) as watchers:
            return set(watchers.map(lambda _: GAME.is_on(), range(150)))

    broadcast = Broadcast(GAME)
    assert (looks(), live_games()) == ({True}, [GAME])
    broadcast.end()
    assert (looks(), live_games()) == ({False}, [])


def test_a_notice_that_cannot_be_written_does_not_revive_the_last_game(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "full")

    Broadcast(GAME).end()
    monkeypatch.setattr("crawler.runs.replay.live.write_whole", full)
    broadcast = Broadcast(GAME)
    assert not GAME.is_on()
    broadcast.end()


def test_it_works_where_a_lock_needs_a_file_open_for_writing_as_on_nfs(monkeypatch):
    flock = fcntl.flock

    def on_nfs(file, how):
        if how & fcntl.LOCK_EX and fcntl.fcntl(file, fcntl.F_GETFL) & os.O_ACCMODE == os.O_RDONLY:
            raise OSError(errno.EBADF, "Bad file descriptor")
        flock(file, how)

    monkeypatch.setattr(fcntl, "flock", on_nfs)
    broadcast = Broadcast(GAME)
    assert GAME.is_on()
    broadcast.end()
    assert not GAME.is_on()
