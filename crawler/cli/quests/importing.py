"""`crawler import`: write a foreign dungeon as a quest file, and say what was stood in for."""

import argparse
import io
import os
import sys
import textwrap
from pathlib import Path

from crawler.catalog.errors import FileError, UsageError, plain
from crawler.catalog.text_files import read_text
from crawler.cli import options
from crawler.cli.quests.summary import quest_summary
from crawler.runs.folders import write_whole
from crawler.runs.shelf import Shelf, is_foreign

_WIDTH = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="a HeroScribe quest (XML) or a One Page Dungeon (JSON)")
    add("--out", metavar="QUEST.toml", help="default: FILE's name, here, with .toml; - is standard output")
    add("--force", action="store_true", help="replace that file if it exists")
    add(
        "--seed", type=options.seed, metavar="S", help="stocks a map without monsters (default: by its title)"
    )
    options.add_content(parser)


def run(args: argparse.Namespace) -> int:
    source: Path = args.file
    if not is_foreign(read_text(source)):
        raise FileError(source, "", "is neither the XML of HeroScribe nor the JSON of One Page Dungeon")
    out = None if args.out == "-" else _destination(source, args)
    quest, document, report = Shelf(args.content).open(source, options.catalog_of(args), args.seed)
    text = "\n".join(document.lines)
    lines = [textwrap.fill(line, _WIDTH, initial_indent="- ", subsequent_indent="  ") for line in report]
    if out is None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # TOML has no other, whatever the locale.
        print(text, end="")
        print(quest_summary(quest), *lines, sep="\n", file=sys.stderr)
        return 0
    try:
        write_whole(out, text.encode())
    except OSError as error:
        raise FileError(out, "", f"cannot be written: {error.strerror}") from None
    print(f"Wrote {plain(str(out))}. {quest_summary(quest)}", *lines, sep="\n")
    return 0


def _destination(source: Path, args: argparse.Namespace) -> Path:
    if args.out == "":
        raise UsageError("--out needs the name of a file, or - for standard output")
    out = Path(args.out or ".")
    if os.path.isdir(out) or (args.out or "").endswith(("/", os.sep)):
        out /= f"{source.stem}.toml"
    if os.path.exists(out) and os.path.samefile(out, source):
        raise UsageError(f"--out: {plain(str(out))} is the file that is being imported; name another")
    if os.path.lexists(out) and not args.force:
        raise FileError(out, "", "is there already; name another with --out, or replace it with --force")
    if os.path.lexists(out) and not os.path.isfile(out):
        raise FileError(out, "", "is not a plain file, so it cannot be replaced")
    return out
