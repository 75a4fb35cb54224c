"""The real program on a real pty. Each wait is for something to be shown, never for a time."""

import contextlib
import os
import re
import select
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte
import pytest

PATIENCE = 60
QUEST = '''format = 1
name = "Café"
start = [3, 2]
map = """
###########
#.........#
#.........+.#
#.........#
###########
"""
heroes = [{ kind = "knight", at = [3, 2] }]
monsters = [{ kind = "orc", at = [9, 2] }]
'''
# Takes the pty as its controlling terminal, and runs the command as a job, as a shell does.
SHELL = """
import fcntl, os, signal, subprocess, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
job = subprocess.Popen(sys.argv[1:], process_group=0)
os.tcsetpgrp(0, job.pid)
job.send_signal(signal.SIGCONT)
while os.WIFSTOPPED(status := os.waitpid(job.pid, os.WUNTRACED)[1]):
    cooked = termios.tcgetattr(0)[3] & termios.ECHO
    os.write(1, b"Stopped, with echo" if cooked else b"Stopped")
    job.send_signal(signal.SIGCONT)
"""


class Terminal:
    def __init__(self, command, environment):
        self.master, slave = os.openpty()
        termios.tcsetwinsize(slave, (24, 80))
        self.screen, self.sent = pyte.Screen(80, 24), b""
        self._stream = pyte.ByteStream(self.screen)
        self.process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, env=environment, start_new_session=True
        )
        os.close(slave)

    def until(self, words, keys=b""):
        os.write(self.master, keys)
        deadline = time.monotonic() + PATIENCE
        while words not in "\n".join(self.screen.display):
            assert time.monotonic() < deadline, "\n".join([f"no {words!r} in", *self.screen.display])
            if select.select([self.master], [], [], 1)[0]:
                self.sent += (data := os.read(self.master, 65536))
                self._stream.feed(data)

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.screen.reset()
        termios.tcsetwinsize(self.master, (height, width))
        self.process.send_signal(signal.SIGWINCH)


@pytest.fixture
def launch(tmp_path, home):
    (quest := tmp_path / "quest.toml").write_text(QUEST, encoding="utf-8")
    opened = []

    def start(under=(), **variables):
        command = [*under, sys.executable, "-m", "crawler", "play", "--quest", str(quest), "--seed", "1"]
        environment = {"CRAWLER_HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8"} | variables
        opened.append(terminal := Terminal(command, environment))
        terminal.until("move 7/7")
        return terminal

    yield start
    for terminal in opened:
        with contextlib.suppress(OSError):
            os.close(terminal.master)
        terminal.process.kill()
        terminal.process.wait()


@pytest.mark.parametrize(
    ("variables", "colours", "wall"),
    [
        ({"TERM": "xterm-256color"}, "256", "██"),
        ({"TERM": "tmux-256color", "NO_COLOR": "1"}, "none", "██"),
        ({"TERM": "screen", "COLORTERM": "truecolor", "LANG": "C"}, "16", "##"),
        ({"TERM": "linux"}, "8", "██"),
    ],
)
def test_each_terminal_gets_what_it_can_show_and_its_keys_work(launch, variables, colours, wall):
    terminal = launch(**variables)
    terminal.until(wall * 5)
    for left, keys in enumerate([b"\x1bOt", b"\x1bOx", b"6", b"\x1b[B", b"\x1bOD"]):
        terminal.until(f"move {6 - left}/7", keys)
    terminal.until("Back to the board", b"\x1b")
    terminal.until("a attack", b"\x1bOM")
    terminal.until("round 2", b"\x1bOu")
    terminal.until("round 3", b"\x1b[G")
    codes = b";".join(re.findall(rb"\x1b\[([\d;]*)m", terminal.sent)).decode()
    kinds = {"256": "38;5;", "16": r"\b9\d", "8": r"\b3\d", "none": ""}
    assert next(kind for kind, code in kinds.items() if re.search(code, codes)) == colours
    assert terminal.sent.isascii() == (wall == "##")
    assert ("▸" in terminal.sent.decode(errors="ignore")) == (colours in ("256", "none"))


def test_resizing_loses_nothing_and_quitting_gives_the_terminal_back(launch):
    terminal = launch()
    terminal.until("move 6/7", b"h")
    terminal.resize(40, 10)
    terminal.until("too small")
    terminal.resize(100, 30)
    terminal.until("move 6/7")
    terminal.until("move 5/7", b"?qk")
    terminal.until("Your run is saved", b"\x03")
    assert terminal.process.wait(PATIENCE) == 0
    assert termios.tcgetattr(terminal.master)[3] & termios.ECHO
    assert not terminal.screen.cursor.hidden


def test_a_broken_settings_file_is_told_and_a_closed_pty_ends_the_game(launch, home):
    home.mkdir(exist_ok=True)
    (home / "settings.toml").write_text('ascii = 3\n[keys]\nattack = "v"\n')
    terminal = launch()
    terminal.until("passed over")
    terminal.until("v attack")
    terminal.until("you wound it", b"v")
    os.close(terminal.master)
    terminal.master = -1
    assert terminal.process.wait(PATIENCE) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_an_idle_game_never_wakes(launch):
    tasks = Path(f"/proc/{launch().process.pid}/task")

    def wakings():
        return [re.findall(r"ctxt_switches:\s*(\d+)", path.read_text()) for path in tasks.glob("*/status")]

    for _ in range(PATIENCE):
        before = wakings()
        time.sleep(0.5)
        if wakings() == before:
            return
    pytest.fail("it never fell asleep")


def test_ctrl_z_hands_the_terminal_back_and_resuming_repaints(launch):
    terminal = launch(under=[sys.executable, "-c", SHELL])
    terminal.sent = b""
    terminal.until("move 6/7", b"\x1ah")
    assert b"\x1b[?1049lStopped, with echo\x1b[?1049h" in terminal.sent
    terminal.until("Café")
