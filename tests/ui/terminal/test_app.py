"""The first frame is painted early, and the rest is loaded behind it."""

import os
import signal
import sys
import termios

from tests.ui.terminal.ptys import PATIENCE, Terminal

# The game cannot be loaded until the file that is named has come to exist.
HELD_UP = """
import os, sys, time
from crawler.cli.main import main

def hold_up(event, details):
    while event == "import" and details[0] == "numpy" and not os.path.exists(sys.argv[1]):
        time.sleep(0.01)

sys.addaudithook(hold_up)
sys.exit(main([]))
"""


def test_the_title_comes_before_the_game_and_keys_typed_meanwhile_are_kept(tmp_path, home):
    environment = {"CRAWLER_HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    terminal = Terminal([sys.executable, "-c", HELD_UP, tmp_path / "go"], environment)
    try:
        terminal.until("New delve")
        os.write(terminal.master, b"n")
        (tmp_path / "go").touch()
        terminal.until("Who goes down?")
        terminal.until("round 1", b"\r")
        terminal.until("Your run is saved", b"\x03")
        assert terminal.process.wait(PATIENCE) == 0
    finally:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.master)


def test_a_signal_before_the_driver_is_loaded_still_gives_the_terminal_back(tmp_path, home):
    environment = {"CRAWLER_HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    program = HELD_UP.replace('"numpy"', '"crawler.ui.terminal.conductor"').replace(
        "[]", '["play", "--seed", "1"]'
    )
    terminal = Terminal([sys.executable, "-c", program, tmp_path / "go"], environment)
    try:
        terminal.until("round 1")
        terminal.process.terminate()
        (tmp_path / "go").touch()
        terminal.wait(lambda: terminal.sent.endswith(b"\x1b[?1049l"))
        assert terminal.process.wait(PATIENCE) == -signal.SIGTERM
        assert termios.tcgetattr(terminal.master)[3] & termios.ECHO
    finally:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.master)


def test_a_crash_is_told_once_the_terminal_is_its_own_again(home):
    program = "from crawler.cli.main import main; from crawler.ui.core.screen import Screen; "
    program += "Screen.take_key = lambda *_: 1 / 0; main([])"
    terminal = Terminal([sys.executable, "-c", program], {"CRAWLER_HOME": str(home), "TERM": "xterm"})
    try:
        terminal.until("New delve")
        terminal.until("ZeroDivisionError", b"n")
        assert terminal.process.wait(PATIENCE) == 1
        assert terminal.sent.index(b"\x1b[?1049l") < terminal.sent.index(b"Traceback")
        assert termios.tcgetattr(terminal.master)[3] & termios.ECHO
    finally:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.master)
