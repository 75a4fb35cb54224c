#!/usr/bin/env python3
"""Many hosted players at once: bench_host.py [PLAYERS [SECONDS]].

It starts a server of its own on 127.0.0.1. Half of the players are real OpenSSH clients in ptys, and half are
websockets that say what the page would. They share the machine with the server, so the times include theirs.

Each plays a delve as the plain player of count_keys.py does, exploring and fighting, with animations on. It
presses a key, watches until the screen is still, and thinks for about a second. Its keys are worked out
beforehand, and so are the commands that its run must hold afterwards. Linux only.
"""

import asyncio
import contextlib
import os
import random
import re
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import cache
from math import inf
from pathlib import Path
from statistics import median
from typing import NamedTuple

import aiohttp
from count_keys import Watched, keys_of
from ptybench import ESCAPES, KEYS, Terminal, cpu_seconds, percentile, proc, process_tree

from crawler.catalog.errors import FileError
from crawler.catalog.loading import standard_catalog
from crawler.dungeon.quest import set_up
from crawler.model.commands import Command
from crawler.runs.format.recording import Recording
from crawler.ui.board.controller import BoardController
from crawler.ui.board.presenter import BoardPresenter
from crawler.ui.board.resting import resting_mode
from crawler.ui.core.keys import first_key, press_of

PLAYERS, SECONDS, SEEDS = 100, 60, 5
THINKING = 0.75, 1.25
"""Seconds of a still screen before the next key."""
TERMINAL, WINDOW = (80, 24), (128, 34)
"""The page has the second in a window of 1280 by 720."""
LOGINS, AT_THE_DOOR, IDLE_SECONDS, PATIENCE = 9, 4, 5, 60
TITLE = "the dungeon is listening"

Size = tuple[int, int]


class Stroke(NamedTuple):
    key: str
    commands: list[Command]
    in_a_fight: bool


@cache
def script(seed: int, size: Size, most: int) -> list[Stroke]:
    """The first keys of a delve. They stop short of one that paints nothing, and so cannot be timed."""
    session = Watched(set_up(seed, standard_catalog()))
    face, strokes = BoardPresenter(BoardController(session, resting_mode, False)), []
    rows, actions = face.rows(*size), keys_of(face.controller)
    while len(strokes) < most and (action := "done" if face.has_more else next(actions, "")):
        key, fighting, session.seen = first_key(action) or action, session.view.scene.fighting, []
        face.press(press_of(key, key if len(key) == 1 else None))
        while face.controller.tick() is not None:
            pass
        face.controller.alarmed = False
        if rows == (rows := face.rows(*size)) or session.view.state.outcome:
            break
        strokes.append(Stroke(key, [it for it in session.seen if isinstance(it, Command)], fighting))
    return strokes


class Player:
    size: Size

    def __init__(self, name: str) -> None:
        self.name, self.output, self.painted_at = name, bytearray(), 0.0
        self.played: list[Stroke] = []
        self.waits: list[float] = []
        """Seconds from each key to its first paint."""
        self._sent_at, self._has_paint = 0.0, asyncio.Event()

    async def connect(self, leaving: contextlib.AsyncExitStack) -> None:
        raise NotImplementedError

    async def send(self, keys: str) -> None:
        raise NotImplementedError

    def note_paint(self, data: bytes) -> None:
        self.output += data
        self.painted_at = time.perf_counter()
        if self._sent_at:
            self.waits[-1], self._sent_at = self.painted_at - self._sent_at, 0.0
        self._has_paint.set()

    async def wait_for(self, words: str) -> None:
        async with asyncio.timeout(PATIENCE):
            while words.replace(" ", "").encode() not in ESCAPES.sub(b"", self.output).replace(b" ", b""):
                self._has_paint.clear()
                await self._has_paint.wait()

    async def begin(self, seed: int) -> None:
        await self.wait_for(TITLE)
        await self.send("n")
        await self.wait_for("Who goes down?")
        await self.send(f"s{seed}\r\r")
        await self.wait_for("round 1")

    async def play(self, strokes: list[Stroke], until: float) -> None:
        chance = random.Random(self.name)
        await asyncio.sleep(chance.uniform(0, 5 * THINKING[1]))
        for stroke in strokes:
            thinking = chance.uniform(*THINKING)
            while (left := self.painted_at + thinking - time.perf_counter()) > 0:
                await asyncio.sleep(left)
            if time.perf_counter() > until:
                return
            self.played.append(stroke)
            self.waits.append(inf)
            self._has_paint.clear()
            self._sent_at = time.perf_counter()
            await self.send(KEYS.get(stroke.key, stroke.key))
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._has_paint.wait(), 10)


class BySsh(Player):
    size = TERMINAL

    def __init__(self, name: str, ssh: list[str]) -> None:
        super().__init__(name)
        self._command = [*ssh, f"{name}@127.0.0.1"]

    async def connect(self, leaving: contextlib.AsyncExitStack) -> None:
        environment, loop = {"PATH": os.environ["PATH"], "TERM": "xterm-256color"}, asyncio.get_running_loop()
        self._client = client = Terminal(self._command, *self.size, environment)
        loop.add_reader(client.fd, self._read)
        leaving.callback(os.close, client.fd)
        leaving.callback(client.kill, [client.pid])
        leaving.callback(loop.remove_reader, client.fd)

    def _read(self) -> None:
        try:
            self.note_paint(os.read(self._client.fd, 65536))
        except OSError:
            raise SystemExit(f"{self.name} was cut off: {bytes(self.output[-200:])!r}") from None

    async def send(self, keys: str) -> None:
        os.write(self._client.fd, keys.encode())


class ByBrowser(Player):
    size = WINDOW

    def __init__(self, name: str, site: str) -> None:
        super().__init__(name)
        self._site = site

    async def connect(self, leaving: contextlib.AsyncExitStack) -> None:
        session = await leaving.enter_async_context(aiohttp.ClientSession())
        self._socket = await session.ws_connect(f"{self._site}/play", origin=self._site)
        size = {"width": self.size[0], "height": self.size[1]}
        await self._socket.send_json({"name": self.name, "secret": secrets.token_hex(32), "size": size})
        leaving.callback(asyncio.create_task(self._read()).cancel)

    async def _read(self) -> None:
        async for message in self._socket:
            if message.type == aiohttp.WSMsgType.BINARY:
                self.note_paint(message.data)

    async def send(self, keys: str) -> None:
        await self._socket.send_bytes(keys.encode())


@contextlib.contextmanager
def server(folder: Path, players: int) -> Iterator[tuple[int, list[str], str]]:
    """Its process's id, the start of a command that connects to it, and its web site."""
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / "key"], check=True)
    flags = ["--open", "--web", "0", "--data", folder, "--max-players", str(players + 2 * LOGINS)]
    command = [sys.executable, "-m", "crawler", "serve", "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            port = next(found[1] for line in process.stdout if (found := re.search(r"ssh -p (\d+)", line)))
            site = next(found[0] for line in process.stdout if (found := re.search(r"http://[^/]+", line)))
            options = (
                f"UserKnownHostsFile={folder / 'known_hosts'}",
                "StrictHostKeyChecking=accept-new",
                "IdentitiesOnly=yes",
                "IdentityAgent=none",
                "BatchMode=yes",
            )
            ssh = ["ssh", "-F", "/dev/null", "-p", port, "-i", str(folder / "key")]
            yield process.pid, [*ssh, *(f"-o{option}" for option in options)], site
        finally:
            process.terminate()


async def time_to_title(visitor: Player) -> float:
    async with contextlib.AsyncExitStack() as leaving:
        began = time.perf_counter()
        await visitor.connect(leaving)
        await visitor.wait_for(TITLE)
        return visitor.painted_at - began


class Costs(NamedTuple):
    pss: list[float]
    """In MiB: the server's, its fork server's, and then each game's."""
    busy_cpu: float
    """In percent of one core."""
    idle_cpu: float
    idle_bytes: int


async def crowd(players: list[Player], seconds: int, pid: int) -> Costs:
    """They all begin a delve, play for so long, and then sit idle."""
    seeds = [1 + number // 2 % SEEDS for number in range(len(players))]
    most = int(seconds / THINKING[0])
    scripts = [script(seed, player.size, most) for seed, player in zip(seeds, players, strict=True)]
    door = asyncio.Semaphore(AT_THE_DOOR)
    async with contextlib.AsyncExitStack() as leaving:

        async def arrive(player: Player, seed: int) -> None:
            async with door:
                await player.connect(leaving)
                await player.begin(seed)

        await asyncio.gather(*map(arrive, players, seeds))
        tree, until = process_tree(pid), time.perf_counter() + seconds
        before = cpu_seconds(tree)
        await asyncio.gather(*(one.play(keys, until) for one, keys in zip(players, scripts, strict=True)))
        while time.perf_counter() - max(player.painted_at for player in players) < 2:
            await asyncio.sleep(0.5)
        sizes = [re.search(r"^Pss:\s*(\d+)", proc(one, "smaps_rollup"), re.M) for one in tree]
        cpu, painted = cpu_seconds(tree), sum(len(player.output) for player in players)
        await asyncio.sleep(IDLE_SECONDS)
        return Costs(
            [int(size[1]) / 1024 for size in sizes if size],
            (cpu - before) / seconds * 100,
            (cpu_seconds(tree) - cpu) / IDLE_SECONDS * 100,
            sum(len(player.output) for player in players) - painted,
        )


def has_every_turn(player: Player, folder: Path) -> bool:
    """Whether the run is undamaged, and holds just the commands that the keys stood for."""
    try:
        recording = Recording(folder / "players" / player.name / "runs" / "delve.run")
        recording.require_whole()
    except FileError:
        return False
    saved = [recording.entry(turn).command for turn in range(1, len(recording))]
    return saved == [command for stroke in player.played for command in stroke.commands]


def measure(count: int = PLAYERS, seconds: int = SECONDS) -> list[tuple[str, float, str, float]]:
    """A name, the value, its unit and its target."""
    with tempfile.TemporaryDirectory() as scratch, server(folder := Path(scratch), count) as (pid, ssh, site):
        by_ssh = [asyncio.run(time_to_title(BySsh(f"caller-{it}", ssh))) for it in range(LOGINS)]
        by_page = [asyncio.run(time_to_title(ByBrowser(f"visitor-{it}", site))) for it in range(LOGINS)]
        players = [ByBrowser(f"p{it}", site) if it % 2 else BySsh(f"p{it}", ssh) for it in range(count)]
        pss, busy_cpu, idle_cpu, idle_bytes = asyncio.run(crowd(players, seconds, pid))
        spoilt = sum(not has_every_turn(player, folder) for player in players)
    many, strokes = f"{count} players:", [stroke for player in players for stroke in player.played]
    waits = [[wait * 1000 for player in players[half::2] for wait in player.waits] for half in (0, 1)]
    return [
        ("From ssh to the title screen", median(by_ssh), "s", 0.3),
        ("From a websocket to the title screen", median(by_page), "s", 0.3),
        (f"{many} keys", len(strokes), "", inf),
        (f"{many} keys in a fight", sum(stroke.in_a_fight for stroke in strokes), "", inf),
        (f"{many} commands", sum(len(stroke.commands) for stroke in strokes), "", inf),
        (f"{many} key to paint, median", median(waits[0] + waits[1]), "ms", 50),
        (f"{many} key to paint, p95", percentile(waits[0] + waits[1], 0.95), "ms", 50),
        (f"{many} key to paint, p95, ssh alone", percentile(waits[0], 0.95), "ms", inf),
        (f"{many} key to paint, p95, browsers alone", percentile(waits[1], 0.95), "ms", inf),
        (f"{many} CPU while playing, of one core", busy_cpu, "%", inf),
        (f"{many} PSS of the largest game", max(pss[2:]), "MiB", inf),
        (f"{many} PSS each, server included", sum(pss) / count, "MiB", 25),
        (f"{many} runs with a turn lost", spoilt, "", 0),
        (f"{many} paint while idle", idle_bytes, "B", 0),
        (f"{many} CPU while idle, in all", idle_cpu, "%", 1),
    ]


if __name__ == "__main__":
    for name, value, unit, target in measure(*map(int, sys.argv[1:3])):
        print(f"{name:52} {value:8.3f} {unit:3}  (target {target:g})")
