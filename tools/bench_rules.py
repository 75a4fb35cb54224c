"""The rules with no screen: dealing a level, a crowded dungeon's turn, and whole delves by a bot."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from crawler.bots.careful import careful
from crawler.catalog.catalog import Catalog
from crawler.catalog.loading import load_catalog
from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.quest import deal_quest, set_up
from crawler.dungeon.quest_file.reader import read_quest
from crawler.model.commands import EndRound
from crawler.runs.session import Session
from crawler.view.simulation import simulate

LEVELS, BATTLES, DELVES = 300, 30, 100
KINDS = ("orc", "ghoul", "orc-archer")


def dealing(catalog: Catalog) -> list[float]:
    times = []
    for seed in range(LEVELS):
        start = perf_counter()
        level_of(seed, deal_quest(seed, catalog), 1, catalog)
        times.append((perf_counter() - start) * 1000)
    return times


def dungeon_turns(catalog: Catalog) -> list[float]:
    """Four monsters of each behaviour against four heroes in an open hall, three rounds a battle."""
    hall = "\n".join(["#" * 22, *["#" + "." * 20 + "#"] * 12, "#" * 22])
    heroes = ", ".join(f'{{ kind = "knight", at = [5, {y}], body = 999 }}' for y in range(5, 9))
    monsters = ", ".join(f'{{ kind = "{KINDS[y % 3]}", at = [{11 + y % 3}, {y}] }}' for y in range(1, 13))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hall.toml")
        path.write_text(
            f'format = 1\nstart = [1, 1]\nmap = """\n{hall}"""\nheroes = [{heroes}]\nmonsters = [{monsters}]'
        )
        quest = read_quest(path, catalog)
    times = []
    for seed in range(BATTLES):
        session = Session(set_up(seed, catalog, quest=quest))
        for _ in range(3):
            start = perf_counter()
            session.play(EndRound())
            times.append((perf_counter() - start) * 1000)
    return times


def cloning(catalog: Catalog) -> list[float]:
    """A simulation, at each command of the fights of a careful delve."""
    session, times = Session(set_up(2, catalog)), []
    for command in careful(session.view):
        session.play(command)
        if session.view.scene.monsters:
            simulation, start = simulate(session.view), perf_counter()
            simulation.clone()
            times.append((perf_counter() - start) * 1000)
    return times


def measure() -> list[tuple[str, float, str, float]]:
    catalog = load_catalog()
    deals, turns = dealing(catalog), dungeon_turns(catalog)
    call = f"-m crawler sim --runs {DELVES} --seed 1 --jobs 2 --json".split()
    sim = json.loads(subprocess.check_output([sys.executable, *call]))
    return [
        ("dealing a level, median", median(deals), "ms", 50),
        (f"dealing a level, slowest of {LEVELS}", max(deals), "ms", 50),
        ("the dungeon's turn with 12 monsters, p95", quantiles(turns, n=20)[-1], "ms", 30),
        ("cloning a simulation, median", median(cloning(catalog)), "ms", 0.1),
        ("a careful delve, two at a time", sim["seconds"] / sim["runs"] * 1000, "ms", 1000 / 5),
    ]
