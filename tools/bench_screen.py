"""The game through a real pty, saving included, beside two classics if they are installed."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median

from crawler.catalog.loading import load_catalog
from crawler.dungeon.quest import set_up
from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square, direction_of
from crawler.model.features import Overheard, Reliquary
from crawler.orders.explore import frontiers, is_frontier, path_into
from crawler.orders.travel import march_along
from crawler.runs.session import Session
from crawler.ui.board.modes.door import needs_a_plan
from crawler.view.view import View

Figure = tuple[str, float, str, float]

STEPS, LAUNCHES = 200, 9
CRAWLER = str(Path(sys.executable).with_name("crawler"))
PATH = os.environ["PATH"] + os.pathsep + "/usr/games"
NO_TARGET = float("inf")
ARROWS = {"n": "up", "e": "right", "s": "down", "w": "left"}
# A level as empty as rules can make it, so that every key is a step of the march.
OFF = (
    "occupied_share",
    "occupied_dead_ends",
    "wander_chance",
    "floor_traps",
    "trapped_doors",
    "locked_share",
)
EMPTY = ["rooms_min=14", "door_listen_target=1", *(f"{rule}=0" for rule in OFF)]
LARGE = ("--cols", "160", "--rows", "50", "--colorterm", "truecolor", "--idle", "0")
FIGHT = """
format = 1
map = '''
##############
#............#
#............#
#............#
#............#
#............#
#............#
#............#
##############
'''
start = [1, 1]
heroes = [
  { kind = "knight", at = [2, 3] }, { kind = "dwarf", at = [2, 5] },
  { kind = "ranger", at = [1, 2] }, { kind = "wizard", at = [1, 6] },
]
monsters = [
  { kind = "orc", at = [10, 2] }, { kind = "orc", at = [9, 6] },
  { kind = "goblin", at = [10, 4] }, { kind = "orc-archer", at = [12, 7] },
]
furniture = [{ kind = "pillar", at = [6, 2] }, { kind = "pillar", at = [6, 6] }]
"""
STEPS_AND_BACK = "l,l,l,u,u,u"
"""Each changes the hero's reach and the monsters' intents. Taking them back keeps the round from ending."""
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
        "PATH": PATH,
    }
    command = [sys.executable, str(Path(__file__).with_name("ptybench.py")), "--json", *arguments]
    return json.loads(subprocess.check_output(command, env=environment))


def way_onward(view: View) -> list[Square]:
    """To the next place to explore, by steps that one key takes: none into a reliquary or a doubtful door."""
    ground, leader = view.scene.ground, view.scene.heroes[0]
    steps = Steps(ground.board, [leader.at], costs={at: 0 for at, _ in ground.every(Reliquary)})
    for goal in frontiers(view, leader, steps):
        is_doubtful = ground.find(goal, Overheard) and needs_a_plan(view, goal)
        if not (is_doubtful or ground.find(goal, Reliquary)):
            return path_into(steps, goal)
    return []


def march_keys(session: Session) -> Iterator[str]:
    """Until the party meets anything, or has seen all that it can."""
    view, leader = session.view, session.view.scene.heroes[0]
    while way := way_onward(view):
        for square in way:
            if needs_a_plan(view, square):
                break
            key = ARROWS[direction_of(leader.at, square)]
            for command in march_along(view, leader, [square], careful=True):
                session.play(command)
            if view.scene.fighting or leader.at != square:
                return
            yield key
            if not is_frontier(view, way[-1]):
                break


def long_march() -> tuple[int, list[str]]:
    """The first seed on which exploring goes that many steps before it meets anything, and those steps."""
    catalog = load_catalog(settings=EMPTY)
    for seed in range(1, 200):
        session = Session(set_up(seed, catalog))
        ground, (x, y) = session.view.scene.ground, session.view.scene.heroes[0].at
        can_pace = ground.board.is_clear((x - 1, y)) and (x - 1, y) not in ground.features
        if can_pace and len(keys := list(islice(march_keys(session), STEPS))) == STEPS:
            return seed, keys
    raise SystemExit("no seed has so long a march")


def earshot(home: str, slot: str, seed: int, rules: list[str], *more: str) -> dict[str, float]:
    game = [CRAWLER, "play", "--seed", str(seed), "--slot", slot, *(f"--rule={rule}" for rule in rules)]
    return ptybench(home, "--ready", "round 1", *more, "--", *game)


def fighting(home: str) -> dict[str, float]:
    quest = Path(home, "fight.toml")
    quest.write_text(FIGHT, encoding="utf-8")
    game = [CRAWLER, "play", "--quest", str(quest), "--slot", "fight"]
    return ptybench(home, "--ready", "round 1", *LARGE, "--keys", STEPS_AND_BACK, "--", *game)


def peer(home: str, name: str, number: int, *more: str) -> dict[str, float]:
    call = PEERS[name].format(home=home, n=f"{os.getpid()}{number}").split()
    return ptybench(home, "--hangup", "--idle", "0", "--timeout", "120", "--keys", "h,l", *more, *call)


def launching(home: str, has_crawl: bool) -> Iterator[Figure]:
    """They take turns, so that a busy spell slows all alike."""
    no_keys = ("--count", "0", "--idle", "0", "--settle", "0.05")
    board, title, crawl = [], [], []
    for n in range(LAUNCHES):
        board.append(earshot(home, f"launch{n}", n, [], *no_keys)["startup_ms"])
        title.append(ptybench(home, "--ready", "is listening", *no_keys, "--", CRAWLER)["startup_ms"])
        if has_crawl:
            crawl.append(peer(home, "crawl", 2 + n, *no_keys)["startup_ms"])
    for name, times, target in (("the board", board, 2.2), ("the title", title, 1.4)):
        yield f"launch to {name}, median", median(times), "ms", NO_TARGET
        if crawl:
            yield f"launch to {name}, against crawl's launch", median(times) / median(crawl), "x", target


def measure() -> Iterator[Figure]:
    seed, keys = long_march()
    with tempfile.TemporaryDirectory() as home:
        march = earshot(home, "march", seed, EMPTY, "--keys", ",".join(keys), "--count", str(STEPS))
        pacing = earshot(home, "pacing", seed, EMPTY, "--keys", "h,l", "--idle", "0")
        large = earshot(home, "large", seed, EMPTY, *LARGE, "--keys", ",".join(keys), "--count", str(STEPS))
        fight = fighting(home)
        peers = {}
        for name in PEERS:
            if shutil.which(name, path=PATH):
                peer(home, name, 0, "--count", "0")  # The first start of crawl builds its caches.
                peers[name] = peer(home, name, 1)
        yield from launching(home, "crawl" in peers)
    most_bytes, crawl_time = 600, NO_TARGET
    if crawl := peers.get("crawl"):
        most_bytes, crawl_time = crawl["bytes_per_key_median"], crawl["last_byte_ms_median"]
    yield "exploring: key to paint, p95", march["last_byte_ms_p95"], "ms", 8
    yield "exploring: key to paint, median", march["last_byte_ms_median"], "ms", 2 * crawl_time
    yield "exploring: bytes a step, median", march["bytes_per_key_median"], "B", 600
    yield "exploring: keys that drew nothing", march["keys_drew_nothing"], "", 0
    yield "pacing: key to paint, median", pacing["last_byte_ms_median"], "ms", 1.4 * crawl_time
    yield "pacing: bytes a step, median", pacing["bytes_per_key_median"], "B", most_bytes
    for name, steps in ("exploring", large), ("fighting", fight):
        yield f"160x50, {name}: key to paint, median", steps["last_byte_ms_median"], "ms", 8
        yield f"160x50, {name}: bytes a step, median", steps["bytes_per_key_median"], "B", 2000
    yield "160x50, fighting: keys that drew nothing", fight["keys_drew_nothing"], "", 0
    yield "idle for 3 s", march["idle_bytes"], "B", 0
    yield "peak memory", march["peak_rss_mib"], "MiB", 80
    for name, theirs in peers.items():
        yield f"{name}, pacing: key to paint, median", theirs["last_byte_ms_median"], "ms", NO_TARGET
        yield f"{name}, pacing: bytes a step, median", theirs["bytes_per_key_median"], "B", NO_TARGET
