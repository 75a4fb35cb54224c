"""The board through a real pty at 80x24, saving included, beside two classics if they are installed."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from crawler.catalog.loading import load_catalog
from crawler.dungeon.quest import set_up
from crawler.model.commands import March
from crawler.orders.explore import explore
from crawler.runs.session import Session

Figure = tuple[str, float, str, float]

STEPS, LAUNCHES = 200, 5
ARROWS = {"n": "up", "e": "right", "s": "down", "w": "left"}
# A level as empty as rules can make it, so that every key is a step of the march.
EMPTY = [
    "occupied_share=0",
    "occupied_dead_ends=0",
    "wander_chance=0",
    "floor_traps=0",
    "trapped_doors=0",
    "locked_share=0",
    "rooms_min=14",
]
PEERS = {
    "crawl": "--ready Health: -- crawl -dir {home}/cr -seed 1 -name b{n} "
    "-species Mi -background Fi -extra-opt-first weapon=flail",
    "nethack-console": "--ready Velkommen --setup esc,esc -- nethack-console -u b{n}",
}
NETHACK = "role:val,race:hum,gender:fem,align:law,pettype:none,!legacy,!news,time,color"


def ptybench(home: str, *arguments: str) -> dict[str, float]:
    environment = os.environ | {
        "HOME": home,
        "CRAWLER_HOME": home,
        "NETHACKOPTIONS": NETHACK,
        "LC_ALL": "C.UTF-8",
        "PATH": games_path(),
    }
    command = [sys.executable, str(Path(__file__).with_name("ptybench.py")), "--json", *arguments]
    report: dict[str, float] = json.loads(subprocess.check_output(command, env=environment))
    return report


def games_path() -> str:
    return os.environ["PATH"] + os.pathsep + "/usr/games"


def long_march() -> tuple[int, list[str]]:
    """The first seed on which exploring goes that many steps before it meets anything, and those steps."""
    catalog = load_catalog(settings=EMPTY)
    for seed in range(1, 2000):
        session, keys = Session(set_up(seed, catalog)), []
        for _ in range(STEPS):
            if session.view.scene.fighting:
                break
            for command in explore(session.view, session.view.scene.heroes[0]):
                assert isinstance(command, March)
                session.play(command)
                keys += [] if session.view.scene.fighting else [ARROWS[command.dir]]
        if len(keys) >= STEPS:
            return seed, keys[:STEPS]
    raise SystemExit("no seed has so long a march")


def earshot(home: str, slot: str, seed: int, rules: list[str], *more: str) -> dict[str, float]:
    game = [str(Path(sys.executable).with_name("crawler")), "play", "--seed", str(seed), "--slot", slot]
    return ptybench(home, "--ready", "round 1", *more, "--", *game, *(f"--rule={rule}" for rule in rules))


def measure() -> list[Figure]:
    seed, keys = long_march()
    with tempfile.TemporaryDirectory() as home:
        march = earshot(home, "march", seed, EMPTY, "--keys", ",".join(keys), "--count", str(STEPS))
        pacing = earshot(home, "pacing", seed, EMPTY, "--keys", "h,l", "--idle", "0")
        launches = [
            earshot(home, f"launch{n}", n, [], "--count", "0", "--idle", "0") for n in range(LAUNCHES)
        ]
        peers = {}
        for name, call in PEERS.items():
            # Twice, since the first start of crawl builds its caches.
            for n in range(2) if shutil.which(name, path=games_path()) else ():
                arguments = call.format(home=home, n=f"{os.getpid()}{n}").split()
                peers[name] = ptybench(
                    home, "--hangup", "--idle", "0", "--timeout", "120", "--keys", "h,l", *arguments
                )
    none, crawl = float("inf"), peers.get("crawl")
    most_bytes, most_time = (
        (crawl["bytes_per_key_median"], 3 * crawl["last_byte_ms_median"]) if crawl else (600, none)
    )
    figures = [
        ("exploring: key to paint, p95", march["last_byte_ms_p95"], "ms", 8),
        ("exploring: key to paint, median", march["last_byte_ms_median"], "ms", most_time),
        ("exploring: bytes a step, median", march["bytes_per_key_median"], "B", 600),
        ("exploring: keys that drew nothing", march["keys_drew_nothing"], "", 0),
        ("pacing: key to paint, median", pacing["last_byte_ms_median"], "ms", most_time),
        ("pacing: bytes a step, median", pacing["bytes_per_key_median"], "B", most_bytes),
        ("idle for 3 s", march["idle_bytes"], "B", 0),
        ("launch to the board, median", median(launch["startup_ms"] for launch in launches), "ms", 800),
        ("peak memory", march["peak_rss_mib"], "MiB", 80),
    ]
    for name, peer in peers.items():
        figures.append((f"{name}, pacing: key to paint, median", peer["last_byte_ms_median"], "ms", none))
        figures.append((f"{name}, pacing: bytes a step, median", peer["bytes_per_key_median"], "B", none))
    return figures
