"""The real program on a real pty. Each wait is for something to be shown, never for a time."""

import contextlib
import os
import select
import signal
import subprocess
import termios
import time
from unicodedata import east_asian_width

import pyte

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


def text_of(screen):
    """pyte's own `display` fails on half of a wide character."""
    rows = (screen.buffer[y] for y in range(screen.lines))
    return "\n".join("".join(row[x].data for x in range(screen.columns)) for row in rows)


def draw_double(monkeypatch):
    """From now on pyte gives characters of ambiguous width two columns, as an East Asian terminal does."""
    narrow = pyte.screens.wcwidth
    monkeypatch.setattr("pyte.screens.wcwidth", lambda it: 2 if east_asian_width(it) == "A" else narrow(it))


class Terminal:
    def __init__(self, command, environment):
        self.master, slave = os.openpty()
        termios.tcsetwinsize(slave, (24, 80))
        self.screen, self.sent = pyte.Screen(80, 24), b""
        self._stream = pyte.ByteStream(self.screen)
        self.screen.write_process_input = self._answer
        self.withheld = None
        """Make it a list, and the terminal's answers are put there and not sent, as on a slow line."""
        self.process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, env=environment, start_new_session=True
        )
        os.close(slave)

    def _answer(self, words):
        if self.withheld is None:
            with contextlib.suppress(OSError):
                os.write(self.master, words.encode())
        else:
            self.withheld.append(words.encode())

    def until(self, words, keys=b""):
        self.wait(lambda: words in self.shown, keys, words)

    @property
    def shown(self):
        return text_of(self.screen)

    def wait(self, has_come, keys=b"", words=""):
        os.write(self.master, keys)
        deadline = time.monotonic() + PATIENCE
        while not has_come():
            assert time.monotonic() < deadline, f"no {words!r} in\n{self.shown}"
            if select.select([self.master], [], [], 1)[0]:
                self.sent += (data := os.read(self.master, 65536))
                self._stream.feed(data)

    def resize(self, width, height):
        self.screen.resize(height, width)
        self.screen.reset()
        termios.tcsetwinsize(self.master, (height, width))
        self.process.send_signal(signal.SIGWINCH)
