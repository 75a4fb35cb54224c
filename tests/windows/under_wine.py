"""The installed game on Windows' Python. Only `make test-windows` runs this, with Wine made ready."""

import asyncio
import json
import os
import re
import subprocess

import pytest

from crawler.cli.main import COMMANDS
from crawler.runs.format.recording import Recording
from crawler.runs.replay.verifying import verify
from tests.calls import call
from tests.runs.played import delved, finished
from tests.ui.terminal.ptys import Terminal
from tests.web.serving import PATIENCE, TITLE, calling, save_a_duel

PYTHON = ["wine", os.environ["WINDOWS_PYTHON"]]
CRAWLER = [*PYTHON, "-m", "crawler"]


@pytest.fixture(autouse=True)
def as_on_windows(tmp_path, monkeypatch):
    """A console there has no TERM or LANG. The checkout is out of reach, so the installed game is run."""
    monkeypatch.chdir(tmp_path)
    for name in ("TERM", "COLORTERM", "LANG", "LC_ALL", "LC_CTYPE", "PYTHONPATH", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)


def run(*words, typed="", status=0, program=CRAWLER):
    done = subprocess.run(
        [*program, *map(str, words)], input=typed.encode(), capture_output=True, timeout=300
    )
    assert done.returncode == status, done.stderr.decode(errors="replace")
    return (done.stderr if status else done.stdout).decode().replace("\r\n", "\n")


def start(*words):
    pipe = subprocess.PIPE
    return subprocess.Popen([*CRAWLER, *words], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, text=True)


def test_this_is_windows_and_every_command_loads():
    code = "import sys; from crawler.cli.main import parse; print(sys.platform, parse([]).run.__name__)"
    assert run("-c", code, program=PYTHON) == "win32 run\n"
    for command in COMMANDS:
        assert run(command, "--help").startswith(f"usage: crawler {command}")
    assert "does not run on Windows" in run("serve", "--open", status=2)


@pytest.mark.parametrize(
    "words",
    [
        "map --seed marrow --json",
        "noise --seed 3 --json",
        "list monsters",
        "check tutorial",
        "replay demo --events",
        "review demo --json",
    ],
)
def test_it_prints_what_linux_does(words):
    assert run(*words.split()) == call(*words.split()).out


def test_files_are_written_as_on_linux(tmp_path):
    run("map", "--seed", 1, "--svg", "there.svg")
    call("map", "--seed", 1, "--svg", "here.svg")
    assert (tmp_path / "there.svg").read_bytes() == (tmp_path / "here.svg").read_bytes()
    run("replay", finished(), "--cast", "there.cast")
    assert json.loads((tmp_path / "there.cast").read_text("utf-8").splitlines()[0])["version"] == 2


def test_a_run_passes_between_the_systems(home):
    path = delved("moved")
    before = len(Recording(path))
    assert "ok." in run("replay", path, "--verify")
    assert "Your run is saved" in run("play", "--text", "--slot", "moved", typed="ok\nwait\nok\n" * 3)
    verify(after := Recording(path))
    assert len(after) > before and not after.is_damaged


def test_bots_play_in_several_processes_and_linux_verifies_them(tmp_path):
    run("sim", "--bot", "reckless", "--runs", 2, "--jobs", 2, "--record", "runs")
    paths = list((tmp_path / "runs").glob("*.run"))
    assert len(paths) == 2
    for path in paths:
        verify(Recording(path))


def test_a_slot_is_locked_a_finished_run_is_filed_and_a_device_is_no_slot():
    with start("bot", "--seed", "1", "--slot", "held") as first:
        assert json.loads(first.stdout.readline())["ok"]
        assert "open in another Earshot" in run("bot", "--slot", "held", status=1)
        first.communicate('{"do": "leave"}\n', PATIENCE)
    assert "left" in run("scores")
    assert json.loads(run("bot", "--seed", 2, "--slot", "held"))["seed"] == 2
    assert "Windows keeps that name" in run("bot", "--slot", "Con", status=2)


def test_a_file_that_another_has_open_is_replaced_once_it_is_closed(tmp_path):
    code = """
import pathlib, threading
from crawler.runs.folders import write_whole
write_whole(path := pathlib.Path("kept"), b"old")
threading.Timer(0.3, path.open("rb").close).start()
write_whole(path, b"new\\n")
"""
    run("-c", code, program=PYTHON)
    assert (tmp_path / "kept").read_bytes() == b"new\n"


def test_invitations_are_made_there_too():
    assert "#invite=" in run("invite", "ann", "--web-url", "https://earshot.example")
    assert "ann" in run("invite", "--list")


def test_the_page_plays_and_comes_back_to_its_turn(home):
    async def play(page, token):
        async with calling(page, secret=token) as visit:
            await visit.sees(TITLE)
            await visit.sees("Who goes down", "n")
            await visit.sees("round 1", "s1\r\r")
            await visit.sees("round 2", " ")
        async with calling(page, secret=token, place="run/delve") as visit:
            await visit.sees("round 2")
            await visit.sees("─")
            await visit.sees("Your run is saved", "q")
            assert (await visit.told("end"))["words"] == ""

    with start("web", "--port", "0", "--no-open") as server:
        try:
            asyncio.run(play(*re.search(r"(http\S+)#token=(\w+)", server.stdout.readline()).groups()))
        finally:
            server.kill()
    verify(Recording(home / "runs" / "delve.run"))


def test_the_console_takes_keys_from_the_title_to_the_board():
    """Wine's console obeys no escape, so what is sent to it is looked at, and not what it would show."""
    path = save_a_duel()
    before = len(Recording(path))
    terminal = Terminal(CRAWLER, os.environ | {"LC_ALL": "C.UTF-8"})
    try:
        terminal.wait(lambda: b"Continue" in terminal.sent)
        terminal.wait(lambda: b"Zombie" in terminal.sent, b"c")
        terminal.wait(lambda: len(Recording(path)) > before, b".")
        with pytest.raises(OSError):
            terminal.wait(lambda: False, b"\x11")
        assert terminal.process.wait(PATIENCE) == 0
    finally:
        terminal.process.kill()
        os.close(terminal.master)
    assert "│".encode() in terminal.sent and b"38;5;" in terminal.sent
    verify(Recording(path))
