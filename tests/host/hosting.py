"""A server of the test's own on 127.0.0.1, and the real OpenSSH client in a terminal that can be read."""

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

import asyncssh
import pyte

from tests.calls import call
from tests.ui.terminal.ptys import text_of

PATIENCE = 60
TITLE = "the dungeon is listening"


def until(condition, what=lambda: "it never came true"):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, what()
        time.sleep(0.02)
    return found


def is_alive(pid):
    with contextlib.suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


def make_key(path):
    key = asyncssh.generate_private_key("ssh-ed25519")
    path.write_bytes(key.export_private_key())
    path.chmod(0o600)
    return key.export_public_key().decode().strip()


class Server:
    """The keys `first` and `second` are on its list, and `stranger` is not."""

    def __init__(self, folder, *flags):
        self.folder, self.data, self.clients = folder, folder / "home" / "host", []
        self.keys = folder / "authorized_keys"
        self.public = {name: make_key(folder / name) for name in ("first", "second", "stranger")}
        self.keys.write_text(f"# friends\n{self.public['first']} ann\n{self.public['second']} bob\n")
        self.start(*flags)

    def start(self, *flags):
        flags = flags if "--open" in flags else (*flags, "--keys", self.keys)
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "crawler", "serve", "--port", "0", *flags],
                env=os.environ | {"CRAWLER_HOME": str(self.folder / "home"), "HOSTS_SECRET": "swordfish"},
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.greeting = "".join(self.process.stdout.readline() for _ in range(3))
        if "--web" in flags:
            self.greeting += "".join(
                self.process.stdout.readline() for _ in range(3 if "--web-url" in flags else 2)
            )
            self.page = re.search(r"http://127\.0\.0\.1:\d+/", self.greeting)[0]
        line = re.search(r"ssh -p (\d+) NAME@127\.0\.0\.1\n", self.greeting)
        assert line, self.log()
        self.port = int(line[1])

    def own_key(self, name):
        """A key has one try at the daily delve, so on a shared server its player needs a new one."""
        with self.keys.open("a") as keys:
            keys.write(make_key(self.folder / name) + "\n")
        return [name]

    def invite(self, *words):
        done = call("invite", "--data", self.data, *words)
        assert done.status == 0, done.err
        return done.out.strip()

    def log(self):
        return (self.folder / "log").read_text()

    def options(self, name, keys=("first",)):
        settings = (
            f"Port={self.port}",
            f"User={name}",
            *(f"IdentityFile={self.folder / key}" for key in keys),
            f"UserKnownHostsFile={self.folder / 'known_hosts'}",
            "GlobalKnownHostsFile=/dev/null",
            "StrictHostKeyChecking=accept-new",
            "IdentitiesOnly=yes",
            "IdentityAgent=none",
            "BatchMode=yes",
            "KexAlgorithms=curve25519-sha256",
        )
        return ["-F", "/dev/null", *(f"-o{setting}" for setting in settings)]

    def run(self, name, *words, keys=("first",), flags=(), program="ssh", typed=""):
        """With no terminal, to its end."""
        command = [program, *self.options(name, keys), *flags, "127.0.0.1", *words]
        return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=PATIENCE)

    def connect(self, name, *words, keys=("first",), flags=(), **terminal):
        self.clients.append(
            Client(["ssh", "-t", *self.options(name, keys), *flags, "127.0.0.1", *words], **terminal)
        )
        return self.clients[-1]

    def game_of(self, name):
        return int((self.data / "seats" / name).read_text())

    def forks(self):
        return int(Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text())

    def drop_clients(self):
        while self.clients:
            self.clients.pop().close()

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self.process.stdout.close()


class Client:
    def __init__(self, command, size=(80, 24), term="xterm-256color", env=None):
        self.master, terminal = os.openpty()
        termios.tcsetwinsize(self.master, size[::-1])
        self.screen, self.output = pyte.Screen(*size), b""
        self._stream = pyte.ByteStream(self.screen)
        env = {"PATH": os.environ["PATH"], "TERM": term, **(env or {})}
        self.process = subprocess.Popen(
            command, stdin=terminal, stdout=terminal, stderr=terminal, env=env, start_new_session=True
        )
        os.close(terminal)

    def shown(self):
        with contextlib.suppress(OSError):
            while select.select([self.master], [], [], 0)[0] and (data := os.read(self.master, 65536)):
                self.output += data
                self._stream.feed(data)
        return text_of(self.screen)

    def sees(self, words):
        until(lambda: words in self.shown(), lambda: f"{words!r} never came:\n{self.shown()}")
        return self

    def sees_round(self, number):
        """On the board's top line: the title screen tells of a round as well."""
        until(lambda: re.match(rf".*round {number}\b", self.shown()), self.shown)
        return self

    def press(self, keys):
        os.write(self.master, keys.encode())
        return self

    def resize(self, width, height):
        self.screen.resize(height, width)
        termios.tcsetwinsize(self.master, (height, width))
        self.process.send_signal(signal.SIGWINCH)

    def ends(self):
        """Its exit status, and all that it was sent."""
        until(lambda: (self.shown(), self.process.poll())[1] is not None, self.shown)
        self.shown()
        return self.process.returncode, self.output.decode(errors="replace")

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
