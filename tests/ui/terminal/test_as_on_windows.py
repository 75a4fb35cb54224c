"""What Windows takes another way, as far as Linux can show it. `make test-windows` tries the rest."""

import os
import subprocess
import sys

from tests.ui.terminal.ptys import PATIENCE, Terminal

WITHOUT_POSIX = """
import os, signal, sys
import filelock  # Windows has locks of its own, and here these stand in for them.
sys.modules.update(dict.fromkeys(("fcntl", "termios", "tty", "pty", "resource", "grp", "pwd")))
del os.pwrite, os.fork, os.openpty, signal.SIGHUP, signal.SIGTSTP, signal.SIGUSR1, signal.SIGWINCH
from crawler.cli.main import COMMANDS, main
for command in COMMANDS:
    try:
        main([command, "--help"])
    except SystemExit as leaving:
        assert not leaving.code
import crawler.cli.serving.piped, crawler.ui.terminal.app, crawler.web.local
sys.exit(main(["play", "--text", "--seed", "1"]))
"""
WITH_TEXTUALS_DRIVER = """
import sys
from crawler.cli import main, screen
screen._own_tty = lambda: None
sys.exit(main.main([]))
"""


def test_every_command_loads_and_a_run_is_saved_without_the_posix_modules():
    command = [sys.executable, "-c", WITHOUT_POSIX]
    done = subprocess.run(command, input="wait\n", capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
    assert "Your run is saved" in done.stdout


def test_textuals_own_driver_carries_keys_the_mouse_a_paste_and_a_new_size(home):
    environment = {"CRAWLER_HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8"}
    terminal = Terminal([sys.executable, "-c", WITH_TEXTUALS_DRIVER], environment)
    try:
        terminal.until("one try")
        row = next(
            number for number, line in enumerate(terminal.shown.splitlines(), 1) if "New delve" in line
        )
        terminal.until("Who goes down", f"\x1b[<0;10;{row}M\x1b[<0;10;{row}m".encode())
        terminal.until("marrow", b"s\x1b[200~marrow\x1b[201~")
        terminal.until("round 1", b"\r\r")
        terminal.until("round 2", b" ")
        terminal.resize(100, 30)
        terminal.wait(lambda: "? " in terminal.shown.splitlines()[29])
        terminal.until("Your run is saved", b"\x03")
        assert terminal.process.wait(PATIENCE) == 0
    finally:
        terminal.process.kill()
        os.close(terminal.master)
