"""The game on each kind of terminal, and through resizing, signals and hanging up."""

import os
import re
import signal
import sys
import termios
import time
from pathlib import Path

import pytest

from tests.ui.terminal.ptys import PATIENCE, SHELL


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
    terminal.until("lies in wait", b"\x1bOu")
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
    terminal.wait(lambda: "passed over" in " ".join(terminal.shown.split()), words="passed over")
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
    terminal.wait(lambda: re.search(rb"\[\?1003l.*Stopped.*\[\?1003h", terminal.sent, re.DOTALL))


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_a_signal_ends_the_game_and_gives_the_terminal_back(launch, number):
    terminal = launch()
    terminal.until("pasted text", b"\x1b[200~hh\x1b[201~")
    terminal.until("move 6/7", b"h")
    terminal.process.send_signal(number)
    assert terminal.process.wait(PATIENCE) == -number
    sent = terminal.sent + os.read(terminal.master, 65536)
    assert sent.rindex(b"\x1b[?1003h") < sent.rindex(b"\x1b[?1003l")
    assert sent.rindex(b"\x1b[?2004h") < sent.rindex(b"\x1b[?2004l") and sent.endswith(
        b"\x1b[?25h\x1b[?1049l"
    )
    assert termios.tcgetattr(terminal.master)[3] & termios.ECHO
