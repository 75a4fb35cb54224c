import subprocess
import sys

import pytest

SEARCHES = """
from pathlib import Path
from crawler.geometry.grid import Board
from crawler.geometry.paths import Steps

board, sizes = Board(["...", "..."]), []
for count in (100, 10_000):
    for price in range(count):
        Steps(board, [(0, 0)], costs={(1, 1): price})
    sizes.append(int(Path("/proc/self/statm").read_text().split()[1]))
print(sizes[1] / sizes[0])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_searching_for_paths_keeps_no_memory():
    """A leak in C shows only in the size of the process, so this one starts afresh."""
    assert float(subprocess.check_output([sys.executable, "-c", SEARCHES])) < 1.2
