"""docs/authors/modding.md, in order: each file is written, and each command gives the answer shown."""

import os
import re
import shlex
import subprocess
from pathlib import Path

from tests.calls import CRAWLER, ROOT, call, write
from tests.ui.terminal.ptys import Terminal

BLOCKS = re.findall(r"```(\w*)\n(.*?)```", (ROOT / "docs/authors/modding.md").read_text(), re.S)


def save(example):
    name, continued = re.match(r"# (\S+?)(, continued)?\n", example).groups()
    write(Path(name), (Path(name).read_text() if continued else "") + example)


def answer(command, environment):
    shell = ["bash", "-c", f'crawler() {{ {shlex.join(CRAWLER)} "$@"; }}; {command}']
    if command.startswith("crawler play"):
        board = Terminal(shell, environment)
        try:
            board.until("round 1")
            board.until("Your run is saved", b"\x03")
            return board.process.wait(60), ""
        finally:
            os.close(board.master)
    if command.startswith("crawler ") and not set(command) & set("|<>;&*$~"):
        called = call(*shlex.split(command)[1:])
        return called.status, called.err + called.out
    done = subprocess.run(shell, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return done.returncode, done.stdout


def test_the_page_works_as_written(tmp_path, home, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    environment = {"CRAWLER_HOME": str(home), "PYTHONPATH": str(ROOT), "PATH": os.environ["PATH"]}
    environment |= {"TERM": "xterm-256color", "LANG": "C.UTF-8", "COLUMNS": "80"}
    assert {language for language, _ in BLOCKS} == {"toml", "console"}
    for language, block in BLOCKS:
        if language == "toml":
            save(block)
            continue
        for exchange in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, _, shown = exchange.partition("\n")
            status, said = answer(command, environment)
            assert re.fullmatch(".+".join(map(re.escape, shown.split("…"))), said, re.S), f"{command}\n{said}"
            assert status == (shown.startswith("crawler:") and "warning" not in shown), command
    assert "The Apprentice" in (tmp_path / "mill.svg").read_text()
