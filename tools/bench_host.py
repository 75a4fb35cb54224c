#!/usr/bin/env python3
"""From `ssh` to the title screen, and many players at once: bench_host.py [PLAYERS [SECONDS]].

It starts a server of its own on 127.0.0.1, and every player is a real OpenSSH client in a pty. The clients
and this program share the machine with the server, so the times include theirs. Each player marches
to and fro in a run of their own, so every key is a turn that is saved. Linux only.
"""

import contextlib
import os
import re
import selectors
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median

from ptybench import Terminal, cpu_seconds, percentile, proc, process_tree

from crawler.catalog.errors import FileError
from crawler.dungeon.quest import set_up
from crawler.model.commands import March
from crawler.model.features import Reliquary
from crawler.runs.format.recording import Recording
from crawler.runs.replay.verifying import verify
from crawler.runs.scores.leagues import standard_catalog
from crawler.runs.session import Session
from crawler.view.legal import allows

PLAYERS, SECONDS, KEYS_A_SECOND = 50, 60, 3
LOGINS, IDLE_SECONDS = 9, 5
TITLE = "the dungeon is listening"


@contextlib.contextmanager
def server(folder: Path, players: int) -> Iterator[tuple[int, list[str]]]:
    """Its process's id, and the start of a command that connects to it."""
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / "key"], check=True)
    flags = ["--keys", folder / "key.pub", "--data", folder, "--max-players", str(players + LOGINS)]
    command = [sys.executable, "-m", "crawler", "serve", "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            port = next(found[1] for line in process.stdout if (found := re.search(r"ssh -p (\d+)", line)))
            options = (
                f"UserKnownHostsFile={folder / 'known_hosts'}",
                "StrictHostKeyChecking=accept-new",
                "IdentitiesOnly=yes",
                "IdentityAgent=none",
                "BatchMode=yes",
            )
            ssh = ["ssh", "-F", "/dev/null", "-p", port, "-i", str(folder / "key")]
            yield process.pid, [*ssh, *(f"-o{option}" for option in options)]
        finally:
            process.terminate()


def connect(ssh: list[str], name: str, clients: contextlib.ExitStack) -> tuple[Terminal, float]:
    client = Terminal(
        [*ssh, f"{name}@127.0.0.1"], 80, 24, {"PATH": os.environ["PATH"], "TERM": "xterm-256color"}
    )
    clients.callback(os.close, client.fd)
    clients.callback(client.kill, [client.pid])
    return client, client.wait_for(TITLE, 30) - client.started


def is_calm(seed: int, steps: int) -> bool:
    """Monsters would stop the march, and a step onto a reliquary would open its menu."""
    session = Session(set_up(seed, standard_catalog()))
    scene = session.view.scene
    for step in range(steps):
        command = March(scene.heroes[0].id, "we"[step % 2])
        x, y = scene.heroes[0].at
        ahead = (x + (-1, 1)[step % 2], y)
        if scene.ground.find(ahead, Reliquary) or not allows(session.view, command):
            return False
        session.play(command)
        if (scene := session.view.scene).fighting or scene.question:
            return False
    return True


def begin(client: Terminal, seed: int) -> None:
    os.write(client.fd, b"n")
    client.wait_for("Who goes down?", 30)
    os.write(client.fd, f"s{seed}\r\r".encode())
    client.wait_for("round 1", 30)


def march(clients: list[Terminal], seconds: int) -> list[float]:
    """Seconds from each key to its paint, which is one write. A key with none counts as infinite."""
    presses, waits, sent = seconds * KEYS_A_SECOND * len(clients), [], {}
    gap, start = 1 / KEYS_A_SECOND / len(clients), time.perf_counter()
    with selectors.DefaultSelector() as selector:
        for client in clients:
            selector.register(client.fd, selectors.EVENT_READ)
        for press in range(presses + len(clients)):
            while (left := start + press * gap - time.perf_counter()) > 0 or selector.select(0):
                for ready, _ in selector.select(max(0, left)):
                    os.read(ready.fd, 65536)
                    if ready.fd in sent:
                        waits.append(time.perf_counter() - sent.pop(ready.fd))
            turn, who = divmod(press, len(clients))
            if sent.pop(clients[who].fd, None):
                waits.append(float("inf"))
            if press < presses:
                sent[clients[who].fd] = clients[who].press("hl"[turn % 2])
    return waits


def commands_in(path: Path) -> int:
    """None are counted in a file that is damaged or does not replay."""
    try:
        recording = Recording(path)
        recording.require_whole()
        verify(recording)
    except FileError:
        return 0
    return len(recording) - 1


def measure(players: int = PLAYERS, seconds: int = SECONDS) -> list[tuple[str, float, str, float]]:
    """A name, the value, its unit and its target."""
    calm = (seed for seed in range(20 * players) if is_calm(seed, seconds * KEYS_A_SECOND))
    seeds = list(islice(calm, players))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with server(folder, players) as (pid, ssh), contextlib.ExitStack() as open_clients:
            with contextlib.ExitStack() as visitors:
                logins = [connect(ssh, f"visitor-{number}", visitors)[1] for number in range(LOGINS)]
            clients = [connect(ssh, f"player-{number}", open_clients)[0] for number in range(players)]
            for seed, client in zip(seeds, clients, strict=True):
                begin(client, seed)
            time.sleep(1)
            waits = march(clients, seconds)
            time.sleep(2)
            for client in clients:
                client.read(0, 0, 1)
            tree = process_tree(pid)
            sizes = [re.search(r"^Pss:\s*(\d+)", proc(one, "smaps_rollup"), re.M) for one in tree]
            # The server, then its fork server, then the games.
            pss = [int(size[1]) / 1024 for size in sizes if size]
            cpu = cpu_seconds(tree)
            time.sleep(IDLE_SECONDS)
            idle_cpu = (cpu_seconds(tree) - cpu) / IDLE_SECONDS * 100
            idle_bytes = sum(len(client.read(0, 0, 1).data) for client in clients)
        runs = [commands_in(path) for path in folder.glob("players/player-*/runs/*.run")]
    many = f"{players} players:"
    return [
        ("From ssh to the title screen", median(logins), "s", 0.3),
        (f"{many} key to paint, median", median(waits) * 1000, "ms", 50),
        (f"{many} key to paint, p95", percentile(waits, 0.95) * 1000, "ms", 50),
        (f"{many} PSS of the largest game", max(pss[2:]), "MiB", 25),
        (f"{many} PSS each, server included", sum(pss) / players, "MiB", 25),
        (f"{many} runs not intact", players - sum(map(bool, runs)), "", 0),
        (f"{many} keys not in their runs", max(0, len(waits) - sum(runs)), "", 0),
        (f"{many} bytes while idle", idle_bytes, "B", 0),
        (f"{many} CPU while idle, in all", idle_cpu, "%", 0),
    ]


if __name__ == "__main__":
    for name, value, unit, target in measure(*map(int, sys.argv[1:3])):
        print(f"{name:44} {value:8.3f} {unit:3}  (target {target:g})")
