"""A player gets the game and nothing else."""

import os
import socket
import sys
from pathlib import Path

import pytest

from crawler.host.launch_request import launch_request
from crawler.host.limits import Refusal
from crawler.host.names import name_of
from tests.host.hosting import TITLE, Client, make_key


def test_only_listed_keys_come_in_and_the_list_is_read_afresh(server):
    assert "Permission denied (publickey)" in server.run("late", keys=["stranger"]).stderr
    public, listed = make_key(server.folder / "late"), server.keys.read_text()
    for option in ('from="192.0.2.1"', 'expiry-time="20010101"'):
        server.keys.write_text(f"{listed}{option} {public}\n")
        assert "Permission denied" in server.run("late", keys=["late"]).stderr
    server.keys.write_text(f'{listed}expiry-time="29990101Z" {public}\n')
    server.connect("late", keys=["late"]).sees(TITLE)


def test_an_open_server_gives_a_name_to_its_first_key(own_server):
    server = own_server("--open", "--max-names", "1")
    ann = server.connect("ann", keys=["stranger"]).sees(TITLE)
    assert "belongs to another key" in server.run("ANN", keys=["first"]).stderr
    assert "takes no new names" in server.run("bob").stderr
    ann.press("d").sees_round(1)
    server.connect("ann", keys=["first", "stranger"]).sees("Continue")


def test_no_command_is_run(server):
    mark = server.folder / "mark"
    for command in (f"touch {mark}", f"text; touch {mark}", "--content /etc"):
        done = server.run("commander", "--", command, flags=["-tt"])
        assert (done.returncode, done.stdout) == (1, "")
        assert "no commands" in done.stderr
    assert "needs a terminal" in server.run("commander").stderr
    assert not mark.exists()


def test_no_files_are_served(server):
    assert "subsystem request failed" in server.run("copier", program="sftp", typed="ls\n").stderr


def test_nothing_is_forwarded(server):
    with socket.create_server(("127.0.0.1", 0)) as target:
        target.setblocking(False)
        there = f"127.0.0.1:{target.getsockname()[1]}"
        assert "open failed" in server.run("digger", flags=["-W", there]).stderr
        for listen in ("127.0.0.1:0", str(server.folder / "socket")):
            flags = ["-N", "-oExitOnForwardFailure=yes", "-R", f"{listen}:{there}"]
            assert "forwarding failed" in server.run("digger", flags=flags).stderr
        with pytest.raises(BlockingIOError):
            target.accept()


def test_a_name_is_never_a_path(server):
    assert "A name is 1 to 24" in server.run("../shared").stderr
    for word in ("", ".", "..", ".door", "a/b", "-x", "a b", "ann\n", "аnn", "a" * 25):
        with pytest.raises(Refusal):
            name_of(word)


def test_the_clients_environment_does_not_reach_the_game(server):
    elsewhere = server.folder / "elsewhere"
    sent = f"-oSetEnv=CRAWLER_HOME={elsewhere} TEXTUAL_LOG={elsewhere} CRAWLER_PLAYER=ann COLUMNS=9 LANG=C"
    client = server.connect("sender", keys=server.own_key("sender"), flags=[sent], term="../../x")
    client.sees("Playing as sender").press("d").sees_round(1)
    assert not elsewhere.exists()
    assert client.output.isascii()


@pytest.mark.parametrize(
    ("term", "sent", "passed"),
    [
        ("xterm-256color", {}, {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}),
        ("vt100", {}, {"TERM": "vt100", "LC_ALL": "C"}),
        ("../x", {"LANG": "de_DE.utf8", "PYTHONPATH": "."}, {"TERM": "xterm", "LC_ALL": "C.UTF-8"}),
        (
            "linux",
            {"LANG": "C.UTF-8", "LC_ALL": "de_DE", "COLORTERM": "\x1b"},
            {"TERM": "linux", "LC_ALL": "C"},
        ),
        (
            "x" * 999,
            {"NO_COLOR": "$(x)", "COLORTERM": "24bit"},
            {"TERM": "xterm", "LC_ALL": "C.UTF-8", "NO_COLOR": "1", "COLORTERM": "truecolor"},
        ),
    ],
)
def test_only_vetted_words_are_passed_on(term, sent, passed):
    assert launch_request("ann", "", term, (80, 24), sent).environment == passed


def test_neither_a_game_nor_the_fork_server_holds_anything_of_the_servers(server):
    server.connect("holder").sees(TITLE)
    game, forks, host = server.game_of("holder"), server.forks(), server.process.pid

    def held(pid):
        return {os.readlink(end) for end in Path(f"/proc/{pid}/fd").iterdir()}

    assert len(os.listdir(f"/proc/{forks}/task")) == 1
    assert sorted(os.listdir(f"/proc/{forks}/fd")) == ["0", "1", "2"]
    assert not [
        end for end in held(game) & (held(host) | held(forks)) if not end.startswith(("pipe", "anon"))
    ]
    assert b"swordfish" not in Path(f"/proc/{game}/environ").read_bytes()


def test_a_fault_tells_the_player_none_of_the_hosts_paths(server):
    runs = server.data / "players" / "faulty" / "runs"
    runs.mkdir(parents=True)
    (runs / "junk.run").write_text("junk")
    assert " players/faulty/runs/junk.run" in server.connect("faulty").sees("junk.run").shown()


CRASHING = """
import sys
from crawler.cli.serving import serve
from crawler.cli.main import main
serve.FORK_SERVER[:] = ["-c", '''
from crawler.cli.serving.hosted import fork_games, play
from crawler.ui.screens.title.screen import TitleScreen
TitleScreen.press = lambda self, press: 1 / 0
fork_games(play)''']
sys.exit(main())
"""


def forced(tmp_path, program=("-m", "crawler"), **env):
    """As sshd would start it."""
    public = make_key(tmp_path / "key")
    (tmp_path / "keys").write_text(f"restrict,pty {public} Ann\n")
    (tmp_path / "auth").write_text(f"publickey {public}\n")
    flags = ["serve", "--forced", "--keys", tmp_path / "keys", "--data", tmp_path / "data"]
    return Client([sys.executable, *program, *flags], env={"SSH_USER_AUTH": str(tmp_path / "auth"), **env})


def test_a_forced_command_names_its_player_by_key_and_logs_a_traceback_unseen(tmp_path):
    client = forced(tmp_path, ("-c", CRASHING), CRAWLER_PLAYER="bob")
    try:
        status, output = client.sees("Playing as ann").press("n").ends()
    finally:
        client.close()
    assert status == 1
    assert "The game has crashed" in output
    assert "ZeroDivisionError" not in output
    assert ".py" not in output
    assert "ZeroDivisionError" in (tmp_path / "data" / "crashes.log").read_text()


def test_a_forced_command_runs_no_other(tmp_path):
    client = forced(tmp_path, SSH_ORIGINAL_COMMAND="internal-sftp")
    try:
        assert "no commands" in client.ends()[1]
    finally:
        client.close()
