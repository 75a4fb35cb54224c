"""The `crawler` command: its subcommands, and how any failure is reported."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence

from crawler.catalog.errors import FileError, UsageError
from crawler.runs.folders import named_by
from crawler.startup import load

COMMANDS = {
    "play": "go straight onto the board: resume a run, or start one",
    "map": "print a dealt level or a quest, as text, JSON or SVG",
    "noise": "show who hears a noise, and why",
    "odds": "print the exact odds of one attack on a hero",
    "list": "print the cards of a deck, with their ids",
    "check": "validate a quest, a content folder or a run file",
    "import": "turn a HeroScribe quest or a One Page Dungeon into a quest file",
    "schema": "print the JSON Schema of a quest file or a deck, for an editor",
    "replay": "watch a run, verify it, or export it",
    "review": "review a run: its course, its luck and its worst moments",
    "scores": "print the scores",
    "bot": "play in JSON lines on standard input and output",
    "sim": "let bots play many seeds, and sum up how they fared",
    "web": "play your own game in a browser",
    "serve": "host the game over SSH, and for browsers",
    "invite": "make, list or revoke invitations to a host's web page",
}
_MODULES = {
    "list": "cards",
    "replay": "runs.replay",
    "review": "runs.review",
    "scores": "runs.scores",
    "web": "serving.web",
    "serve": "serving.serve",
    "invite": "serving.invite",
    "check": "quests.check",
    "import": "quests.importing",
    "schema": "quests.schema",
}
"""Of the commands that have none of their own name."""


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    # numpy would start a thread for each core, and the game multiplies no matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
            if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ:
                stream.reconfigure(encoding="utf-8", errors="replace")  # A pipe would get a code page.
    try:
        args = parse(arguments)
        for variable in ("CRAWLER_HOME", "CRAWLER_SHARED", "CRAWLER_QUESTS"):
            named_by(variable)  # A fault is better told now than when the first score is saved.
        status: int = args.run(args)
        sys.stdout.flush()
    except (UsageError, FileError) as error:
        print(f"crawler: {error}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except OSError as error:
        if not _is_broken_pipe(error):
            raise
        # The reader has gone, as `head` does. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status


def _is_broken_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _name() -> str:
    """The command has two."""
    return "earshot" if os.path.basename(sys.argv[0]).lower().startswith("earshot") else "crawler"


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """Only the module of the command that was asked for is imported."""
    parser = argparse.ArgumentParser(prog=_name(), description="Earshot. With no command: the title screen.")
    commands = parser.add_subparsers(metavar="COMMAND")
    parsers = {
        name: commands.add_parser(name, help=text, description=text) for name, text in COMMANDS.items()
    }
    chosen = arguments[0] if arguments and arguments[0] in COMMANDS else "title"
    module = load(f"crawler.cli.{_MODULES.get(chosen, chosen)}")
    module.add_arguments(parsers.get(chosen, parser))
    parser.set_defaults(run=module.run)
    args = parser.parse_args(arguments)
    if chosen == "title" and COMMANDS.keys() & set(arguments[1:]) - {str(path) for path in args.content}:
        parser.error("the command comes first, then its options")
    return args
