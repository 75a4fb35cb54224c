"""Playing, dropping, resuming and watching, through the real client."""

import os
import re
import signal
import subprocess
import time
from pathlib import Path

from crawler.runs.format.recording import Recording
from crawler.runs.replay.verifying import verify
from crawler.runs.scores.daily_seeds import public_seed
from tests.calls import write
from tests.dungeon.importers.foreign import one_page
from tests.host.hosting import PATIENCE, TITLE, is_alive, until
from tests.runs.played import finished
from tests.ui.terminal.ptys import draw_double


def delving(server, name, **how):
    client = server.connect(name, **how).sees(TITLE)
    return client.press("n").sees("Who goes down").press("s1\r\r").sees_round(1)


def run_of(server, name):
    return next((server.data / "players" / name / "runs").glob("*.run"))


def test_a_dropped_connection_loses_nothing_and_leaves_no_process(server):
    client = delving(server, "dropped").press(" ").sees_round(2)
    game = server.game_of("dropped")
    client.process.kill()
    until(lambda: not is_alive(game))
    verify(Recording(run_of(server, "dropped")))
    server.connect("Dropped").sees("Continue").press("c").sees_round(2)
    assert "Continue" not in server.connect("another").sees("Playing as another").shown()


def test_quitting_ends_the_connection_with_success(server):
    status, output = server.connect("quitter").sees(TITLE).press("q").ends()
    assert status == 0
    assert "crashed" not in output


def test_a_new_connection_takes_over_from_a_stale_one(server):
    stale = delving(server, "twice").press(" ").sees_round(2)
    game = server.game_of("twice")
    stale.process.send_signal(signal.SIGSTOP)
    server.connect("twice").sees("Continue").press("c").sees_round(2).press(" ").sees_round(3)
    until(lambda: not is_alive(game))
    stale.process.send_signal(signal.SIGCONT)
    _, output = stale.ends()
    assert "from somewhere else" in output.rpartition("\x1b[?1049l")[2]


def test_a_game_that_is_frozen_is_taken_over_too(server):
    delving(server, "frozen")
    os.kill(game := server.game_of("frozen"), signal.SIGSTOP)
    server.connect("frozen").sees("Continue").press("c").sees_round(1)
    until(lambda: not is_alive(game))


def test_resizing_redraws_and_stops_at_the_limit(server):
    client = server.connect("resizer").sees(TITLE)
    client.resize(60, 20)
    client.sees("not 60x20")
    client.resize(600, 30)
    until(lambda: client.shown().splitlines()[-1].find("resizer.") == 491, client.shown)


def test_text_mode_needs_no_terminal_and_shares_the_boards_run(server):
    delving(server, "reader").press(" ").sees_round(2)
    done = server.run("reader", "text", typed="help\n")
    assert done.returncode == 0
    assert "round 2" in done.stdout
    assert "Your run is saved" in done.stdout
    assert "\x1b" not in done.stdout
    server.connect("reader", "text").sees("round 2").press("quit\r").sees("Your run is saved")


def test_a_player_asks_for_an_ordeal_in_words(server):
    assert "This is ordeal 3." in server.run("climber", "text", "--ordeal", "3").stdout
    assert "from -1 to 10" in server.run("climber", "text", "ordeal", "11").stderr
    assert "always ordeal 0" in server.run("climber", "text", "daily", "ordeal", "3").stderr


def test_a_client_that_reads_nothing_holds_up_its_own_game_and_then_misses_nothing(server):
    _, once, twice = (len(server.run("slow", "text", typed="help\n" * times).stdout) for times in (0, 1, 2))
    # Well over what the client's window of 2 MiB and every buffer on the way can hold.
    times = 5 * 2**20 // (twice - once)
    command = ["ssh", *server.options("slow"), "127.0.0.1", "text"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as client:
        client.stdin.write(b"help\n" * times)
        first = client.stdout.read(1)
        io = Path(f"/proc/{server.game_of('slow')}/io")

        def written():
            return int(re.search(r"wchar: (\d+)", io.read_text())[1])

        until(lambda: written() > 2 * 2**20)
        server.connect("quick").sees(TITLE)
        until(lambda: written() == (time.sleep(0.3), written())[1])
        assert written() < 3 * 2**20
        output = first + client.communicate(timeout=PATIENCE)[0]
    assert len(output.decode()) == once + (times - 1) * (twice - once)


def test_a_crash_touches_nobody_else(server):
    crashing, other = delving(server, "crashing"), delving(server, "other")
    os.kill(server.game_of("crashing"), signal.SIGKILL)
    status, output = crashing.ends()
    assert status == 1
    assert "The game has crashed" in output
    other.press(" ").sees_round(2)


def test_a_live_game_is_watched_read_only_until_its_player_forbids_it(own_server):
    server = own_server()
    ann = delving(server, "ann").press(" ").sees_round(2)
    bob = server.connect("bob").sees(TITLE).press("w").sees("just now").press("\r").sees("Following")
    bob.sees_round(2)
    ann.press(" ")
    bob.sees_round(3)
    before = run_of(server, "ann").read_bytes()
    bob.press("r").sees("waits until the run is over").press("+").sees("speed")
    bob.press("t").sees("waits until the run is over")
    assert run_of(server, "ann").read_bytes() == before
    assert not list((server.data / "players" / "bob").rglob("*.run"))

    ann = server.connect("ann").sees(TITLE).press("w").sees("Others may").press("w").sees("Nobody may")
    bob.sees("Player away")
    ann.press("q").sees(TITLE).press("c").sees_round(3).press(" ").sees_round(4)
    assert "round 3" in bob.press(">?").sees("Watching a replay").press("q").sees("Player away").shown()
    bob.press("q").sees("Nobody else is playing")


def test_anyone_may_watch_a_finished_run(server, monkeypatch):
    monkeypatch.setenv("CRAWLER_SHARED", str(server.data / "shared"))
    monkeypatch.setenv("CRAWLER_PLAYER", "hero")
    finished()
    server.connect("fan").sees(TITLE).press("h").sees("hero: ").press("\r").sees("take over")


def test_sigterm_tells_the_players_and_leaves_nothing_and_a_restart_resumes(own_server):
    server = own_server()
    client = delving(server, "ann").press(" ").sees_round(2)
    processes, key = (server.game_of("ann"), server.forks()), server.greeting.splitlines()[1]
    assert server.stop() == 0
    assert not any(map(is_alive, processes))
    assert "The server is stopping" in client.ends()[1]
    assert "Traceback" not in server.log()
    assert (server.data / "host_key").stat().st_mode & 0o077 == 0

    server.start()
    assert key in server.greeting
    server.connect("ann").sees("Continue").press("c").sees_round(2)


def test_the_server_outlives_its_fork_server_and_no_game_outlives_the_server(own_server):
    server = own_server()
    ann = delving(server, "ann")
    os.kill(forks := server.forks(), signal.SIGKILL)
    until(lambda: not is_alive(forks))
    server.connect("bob").sees(TITLE)
    ann.press(" ").sees_round(2)
    processes = server.game_of("ann"), server.game_of("bob"), server.forks()
    server.process.kill()
    until(lambda: not any(map(is_alive, processes)))


def test_a_run_is_deleted_only_when_confirmed_and_never_todays_daily(server):
    keys = server.own_key("tidy")
    delving(server, "tidy", keys=keys)
    server.connect("tidy", "daily", keys=keys).sees_round(1)
    client = server.connect("tidy", keys=keys).sees("Continue")
    client.press("s").sees("1 of 2").press("d").sees("has one try")
    client.press("jd").sees("for good?").press("n").sees("d delete").press("k").sees("1 of 2")
    client.press("jd").sees("for good?").press("y").sees("1 of 1")
    assert run_of(server, "tidy").name.startswith("daily-")


def test_piped_input_far_past_every_buffer_arrives_whole(server):
    help_once = server.run("piper", "text", typed="help\n").stdout.splitlines()[-2]
    done = server.run("piper", "text", typed=f"{'help':500}\n" * 1000)
    assert (done.returncode, done.stdout.count(help_once)) == (0, 1000)


def test_the_daily_comes_from_the_servers_secret_and_a_key_has_one_try(own_server):
    server = own_server()
    for name, key in (("ann", "first"), ("bob", "second")):
        assert server.run(name, "text", "daily", keys=[key]).returncode == 0
    ann, bob = (Recording(run_of(server, name)).header for name in ("ann", "bob"))
    assert ann.setup.seed == bob.setup.seed != public_seed(ann.terms.daily)
    assert "under way as 'ann'" in server.run("alias", "text", "daily").stderr
    assert (server.data / "daily_secret").stat().st_mode & 0o077 == 0


def test_a_client_that_draws_double_is_found_out_and_its_mouse_is_given_back(server, monkeypatch):
    draw_double(monkeypatch)
    client = server.connect("wide", env={"LANG": "C.UTF-8"}, flags=["-oSendEnv=LANG"])
    client.screen.write_process_input = client.press
    client.sees("^v choose").sees("▸")
    os.kill(server.game_of("wide"), signal.SIGKILL)
    output = client.ends()[1]
    assert output.rindex("\x1b[?1003h") < output.rindex("\x1b[?1003l")


def test_what_lies_in_the_hosts_quests_folder_is_offered_and_its_path_is_not_shown(own_server):
    server = own_server()
    write(server.data / "quests" / "halls.json", one_page())
    write(server.data / "quests" / "junk.toml", "junk")
    ann = server.connect("ann").sees(TITLE).press("u").sees("halls.json")
    assert "quests" not in ann.press("\x1b[B" * 6).sees("not valid TOML").shown()
    ann.press("\x1b[A\r").sees("Halls of the Test: who goes?").press("\r").sees("Nobody has been here.")
