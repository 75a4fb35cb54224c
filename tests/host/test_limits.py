"""Each limit, and how it is refused."""

import socket

import pytest

from crawler.catalog.errors import UsageError
from crawler.cli.main import main
from crawler.host.listening import origin
from crawler.runs.format.recording import Recording
from crawler.runs.saves.quota import room
from crawler.runs.saves.resuming import discard, tidy
from crawler.runs.saves.slots import Slot
from crawler.runs.scores.ranking import scores
from tests.host.hosting import PATIENCE, TITLE, is_alive, until
from tests.runs.played import doomed, finished, saved, start


def test_a_full_server_refuses_a_newcomer_but_not_a_takeover(own_server):
    server = own_server("--max-players", "1")
    server.connect("ann").sees(TITLE)
    status, output = server.connect("bob").ends()
    assert status == 1
    assert "The server is full" in output
    server.connect("ann").sees(TITLE).press("q").ends()
    server.connect("bob").sees(TITLE)


def test_an_address_has_only_so_many_connections(own_server):
    server = own_server("--max-per-address", "1")
    ann = server.connect("ann").sees(TITLE)
    assert "Too many connections from your address: the limit is 1." in server.run("bob").stderr
    ann.press("q").ends()
    until(lambda: "needs a terminal" in server.run("bob").stderr)
    assert origin("2001:db8::1") == origin("2001:db8::2") != origin("2001:db8:0:1::1")
    assert origin("::ffff:192.0.2.1") == "192.0.2.1"


def test_a_login_that_begins_no_game_is_ended(own_server):
    server = own_server("--login-timeout", "1")
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as silent:
        assert "login time of 1 second" in server.run("ann", flags=["-N"]).stderr
        assert b"login time" in b"".join(iter(lambda: silent.recv(4096), b""))


def test_an_idle_player_is_sent_away(own_server):
    server = own_server("--idle-timeout", "2")
    assert "No key was pressed for 2 seconds" in server.connect("ann").ends()[1]
    until(lambda: not is_alive(server.game_of("ann")))


def test_a_huge_terminal_is_refused(server):
    assert "501x24, and the limit is 500x200" in server.connect("giant", size=(501, 24)).ends()[1]


def test_a_full_disk_refuses_a_new_run_until_a_saved_one_is_deleted(server):
    runs = server.data / "players" / "hoarder" / "runs"
    runs.mkdir(parents=True)
    with (runs / "hoard.run").open("wb") as file:
        file.truncate(50 * 2**20)
    client = server.connect("hoarder", keys=server.own_key("hoarder"))
    client.sees(TITLE).press("d").sees("Your 50 MiB of disk")
    client.press("s").sees("hoard").press("d").sees("for good?").press("y").sees("No run is under way")
    client.press("q").sees(TITLE).press("d").sees_round(1)


def test_a_run_stops_growing_at_the_quota_and_stays_whole(monkeypatch, home):
    size = saved("a", 10).stat().st_size
    monkeypatch.setenv("CRAWLER_QUOTA", str(2 * size + (home / "runs").stat().st_size))
    session = start("b", len(doomed()[1]) - 1)
    assert "disk is full" in session.trouble
    session.close()
    assert room() >= 0
    Recording(session.slot.path).require_whole()
    with pytest.raises(UsageError, match="are full"):
        start("c")
    discard(Slot("a"))
    start("c").close()


def test_old_replays_give_way_and_their_scores_stay(monkeypatch, tmp_path):
    monkeypatch.setenv("CRAWLER_SHARED", str(tmp_path / "shared"))
    monkeypatch.setenv("CRAWLER_PLAYER", "bob")
    finished("bobs")
    monkeypatch.setenv("CRAWLER_PLAYER", "ann")
    for name in "abc":
        size = finished(name).stat().st_size
    for name in ("bobs", *"abc"):
        tidy(Slot(name))
    size += scores()[0].report.stat().st_size
    monkeypatch.setenv("CRAWLER_QUOTA", str(5 * size))
    start("d").close()
    assert len(scores()) == 4
    assert sorted(score.player for score in scores() if score.replay.exists()) == ["ann", "ann", "bob"]


def test_a_server_that_cannot_start_says_why(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr("os.umask", lambda mask: 0)
    assert main(["serve"]) == 2
    assert "--keys FILE, or use --open" in capsys.readouterr().err
    (tmp_path / "keys").write_text("not a key\n")
    assert main(["serve", "--keys", str(tmp_path / "keys")]) == 1
    assert "is not a list of public keys" in capsys.readouterr().err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--open", "--port", str(taken.getsockname()[1])]) == 1
    assert "cannot be listened on: Address already in use" in capsys.readouterr().err
