"""One player's game as the `ForceCommand` of an OpenSSH server, through the same request and relay."""

import asyncio
import contextlib
import os
import signal
import termios
import tty
from collections.abc import Iterator
from pathlib import Path

from crawler.host.fork_client import ForkClient
from crawler.host.launch_request import LaunchRequest, launch_request
from crawler.host.limits import STOPPING, Limits, Refusal
from crawler.host.names import name_of
from crawler.host.relay import Relay


def play_forced(keys: Path, folder: Path, limits: Limits, program: list[str]) -> int:
    term = os.environ.get("TERM", "") if os.isatty(0) else None
    try:
        command = os.environ.get("SSH_ORIGINAL_COMMAND", "")
        request = launch_request(_player(keys), command, term, _size() or (0, 0), os.environ)
        # The fork server must not inherit the player's terminal to print its faults on.
        with _raw(), _no_stderr(), contextlib.closing(ForkClient(program, folder, limits)) as forks:
            status, words = asyncio.run(_relay(forks, request, limits))
    except Refusal as refusal:
        status, words = 1, str(refusal)
    if words:
        with contextlib.suppress(OSError):
            os.write(2, f"{words}\n".encode())
    return status


def _player(keys: Path) -> str:
    """The comment after the key that sshd has accepted."""
    try:
        used = Path(os.environ["SSH_USER_AUTH"]).read_text().splitlines()
        entries = keys.read_text(errors="replace").splitlines()
    except (KeyError, OSError):
        raise Refusal("The host must set `ExposeAuthInfo yes`, and give --keys a file of keys.") from None
    blobs = {words[2] for words in map(str.split, used) if words[2:] and words[0] == "publickey"}
    for words in map(str.split, entries):
        if len(words) > 2 and words[-2] in blobs and not words[0].startswith("#"):
            with contextlib.suppress(Refusal):
                return name_of(words[-1])
    raise Refusal("Your key has no name here. The host must end its line with one plain word, your name.")


async def _relay(forks: ForkClient, request: LaunchRequest, limits: Limits) -> tuple[int, str]:
    loop = asyncio.get_running_loop()

    def paint(data: bytes) -> None:
        """This blocks for a slow client, as it may: the process is that client's alone."""
        try:
            while data:
                data = data[os.write(1, data) :]
        except OSError:
            loop.call_soon(relay.hang_up)

    def read() -> None:
        try:
            data = os.read(0, 4096)
        except OSError:
            data = b""
        relay.type(data or b"\x04\x04")
        if not data:
            loop.remove_reader(0)

    def listen(wanted: bool) -> None:
        if wanted:
            loop.add_reader(0, read)
        else:
            loop.remove_reader(0)

    relay = Relay(forks, request, _size(), limits, paint, listen)
    listen(True)
    loop.add_signal_handler(signal.SIGWINCH, lambda: relay.resize(*_size() or (0, 0)))
    for number in (signal.SIGHUP, signal.SIGTERM):
        loop.add_signal_handler(number, relay.hang_up, STOPPING)
    return await relay.ended


def _size() -> tuple[int, int] | None:
    try:
        width, height = os.get_terminal_size(0)
    except OSError:
        return None
    return width, height


@contextlib.contextmanager
def _raw() -> Iterator[None]:
    modes = termios.tcgetattr(0) if os.isatty(0) else None
    if modes:
        tty.setraw(0, termios.TCSANOW)
    try:
        yield
    finally:
        if modes:
            with contextlib.suppress(termios.error):
                termios.tcsetattr(0, termios.TCSADRAIN, modes)


@contextlib.contextmanager
def _no_stderr() -> Iterator[None]:
    kept = os.dup(2)
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
