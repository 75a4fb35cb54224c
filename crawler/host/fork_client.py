"""The process that games are forked from, as its parent sees it.

It is a new interpreter and not a fork, so that no game has the host key or the host's environment in memory.
"""

import contextlib
import json
import os
import socket
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from crawler.host.fork_server import REQUEST_BYTES
from crawler.host.launch_request import LaunchRequest
from crawler.host.limits import Limits, Refusal
from crawler.startup import python_path

_ENVIRONMENT = {"LC_ALL": "C.UTF-8", "OPENBLAS_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"}
_TO_FIND_PYTHON = ("PATH", "HOME", "PYTHONHOME", "PYTHONUSERBASE", "LD_LIBRARY_PATH")


class ForkClient:
    def __init__(self, program: Sequence[str], folder: Path, limits: Limits) -> None:
        """`program` is what Python must be given to run `fork_games`."""
        self._command = [sys.executable, "-P", *program, json.dumps(limits)]
        self._folder = folder
        self._start()

    def wait_until_ready(self) -> bool:
        """Requests need not wait for this. False if it has died instead."""
        return bool(self._line.recv(1))

    def start_game(self, request: LaunchRequest, terminal: int, pipe: int) -> None:
        if self._process.poll() is not None:
            self._line.close()
            self._start()
        message = json.dumps(request).encode().ljust(REQUEST_BYTES)
        self._line.setblocking(False)
        try:
            socket.send_fds(self._line, [message], [terminal, pipe])
        except OSError:
            raise Refusal("The server is too busy to start a game. Try again in a moment.") from None

    def close(self) -> None:
        self._line.shutdown(socket.SHUT_WR)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(2)
        self._process.kill()
        self._process.wait()
        self._line.close()

    def _start(self) -> None:
        kept = {name: os.environ[name] for name in _TO_FIND_PYTHON if name in os.environ}
        self._line, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                self._command,
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                cwd=self._folder,
                env=kept | _ENVIRONMENT | python_path(),
                start_new_session=True,
            )
