import contextlib
import os
import sys

import pytest

from tests.ui.terminal.ptys import QUEST, Terminal


@pytest.fixture
def launch(tmp_path, home):
    (quest := tmp_path / "quest.toml").write_text(QUEST, encoding="utf-8")
    opened = []

    def start(under=(), withheld=None, ready="move 7/7", **variables):
        command = [*under, sys.executable, "-m", "crawler", "play", "--quest", str(quest), "--seed", "1"]
        environment = {"CRAWLER_HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8"} | variables
        opened.append(terminal := Terminal(command, environment))
        terminal.withheld = withheld
        terminal.until(ready)
        return terminal

    yield start
    for terminal in opened:
        with contextlib.suppress(OSError):
            os.close(terminal.master)
        terminal.process.kill()
        terminal.process.wait()
