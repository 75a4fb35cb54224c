"""Calling `crawler` as a script would, and writing the files that it is given."""

import io
import json
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from crawler.cli.main import main
from crawler.model.dice import Dice
from crawler.runs.session import Session
from crawler.view.legal import allows, candidates

ROOT = Path(__file__).parent.parent
CELLAR = ROOT / "content/quests/the-tithe-cellar.toml"
CRAWLER = (sys.executable, "-m", "crawler")

DEAD_END = '''format = 1
name = "A dead end"
start = [7, 2]
map = """
#############
#...#.....#,#
#...+...../,#
#...#.....#,#
#############
"""
'''
KNIGHT = 'heroes = [{ kind = "knight", at = [5, 2] }]\n'
ORC = 'monsters = [{ kind = "orc", at = [2, 2], listen = 99 }]\n'


class Called(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]


def call(*arguments, stdin=b""):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin))):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as leaving:
            status = leaving.code
    return Called(status, out.getvalue(), err.getvalue())


def spawn(*arguments):
    pipe = subprocess.PIPE
    return subprocess.Popen([*CRAWLER, *map(str, arguments)], stdin=pipe, stdout=pipe, stderr=pipe, cwd=ROOT)


def lines(*commands):
    return b"".join(json.dumps(command).encode() + b"\n" for command in commands)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def toml(value):
    """Any value in inline form."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{toml(key)} = {toml(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml, value)) + "]"
    if isinstance(value, str | bool):
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return str(value)


def document(data):
    return "".join(f"{toml(key)} = {toml(value)}\n" for key, value in data.items())


def stumble(setup, commands):
    """Begin a run and give it random legal commands: first a kind of command, then one of that kind."""
    session, dice = Session(setup), Dice(setup.seed, "stumble")
    for _ in range(commands):
        if session.view.state.outcome:
            break
        options = dice.shuffled(candidates(session.view))
        kinds = dice.shuffled(dict.fromkeys(map(type, options)))
        options.sort(key=lambda command: (type(command).__name__ == "Leave", kinds.index(type(command))))
        (command,) = islice((command for command in options if allows(session.view, command)), 1)
        session.play(command)
    return session
