"""`crawler serve`: host the game over SSH."""

import argparse
import os
import sys
import warnings
from pathlib import Path

from crawler.catalog.errors import FileError, UsageError
from crawler.cli.options import whole
from crawler.host.game import DAILY_SECRET
from crawler.host.limits import PER_ADDRESS, Limits
from crawler.runs.folders import home
from crawler.runs.scores.daily_seeds import make_secret

FORK_SERVER = ["-m", "crawler.cli.hosted"]
_LIMITS = {
    "players": ("--max-players", "N", "games at once"),
    "names": ("--max-names", "N", "names in all"),
    "per_address": ("--max-per-address", "N", "connections at once from one address"),
    "login_seconds": ("--login-timeout", "SECONDS", "time from connecting to beginning a game"),
    "idle_seconds": ("--idle-timeout", "SECONDS", "time without a key"),
    "disk_mib": ("--max-disk", "MIB", "disk for each player"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default="127.0.0.1", metavar="H", help="the address to listen on (default: %(default)s)")
    add("--port", type=whole(0, 65535), default=2222, metavar="P", help="0 takes a free one (default: 2222)")
    who = parser.add_mutually_exclusive_group().add_argument
    who("--keys", type=Path, metavar="FILE", help="let these keys in (default: ~/.ssh/authorized_keys)")
    who("--open", action="store_true", help="let any key in; the first key to use a name keeps it")
    add("--data", type=Path, metavar="DIR", help="keep everything here (default: host/ in CRAWLER_HOME)")
    add("--forced", action="store_true", help="do not listen: play one game, as OpenSSH's ForceCommand")
    limit = parser.add_argument_group("limits").add_argument
    for field, (flag, metavar, text) in _LIMITS.items():
        default = Limits._field_defaults[field]
        text += f" (default: {default or f'{PER_ADDRESS}, and no limit for loopback'})"
        limit(flag, dest=field, type=whole(1, 10**9), default=default, metavar=metavar, help=text)


def run(args: argparse.Namespace) -> int:
    limits = Limits(**{field: getattr(args, field) for field in _LIMITS})
    keys = args.keys or Path(os.path.expanduser("~/.ssh/authorized_keys"))
    if args.forced:
        if args.open:
            raise UsageError("with --forced it is OpenSSH that lets players in, so --open has no meaning")
        return _run_forced(args, keys, limits)
    if not (args.open or args.keys or os.path.exists(keys)):
        raise UsageError(f"there is no {keys}: name the players' keys with --keys FILE, or use --open")
    # asyncssh is slow to import, and a host can do nothing about what its own dependencies deprecate.
    warnings.filterwarnings("ignore", module="asyncssh")
    from crawler.host.ssh.server import serve

    serve(
        args.host, args.port, None if args.open else keys, _folder(args), limits, [*FORK_SERVER, "--for-many"]
    )
    return 0


def _run_forced(args: argparse.Namespace, keys: Path, limits: Limits) -> int:
    """Whatever is printed here goes to a player, who is told none of the host's paths."""
    from crawler.host.ssh.forced import play_forced

    try:
        return play_forced(keys, _folder(args), limits, FORK_SERVER)
    except Exception as error:
        cause = "its folder cannot be written" if isinstance(error, FileError) else type(error).__name__
        print(f"The server cannot start a game: {cause}.", file=sys.stderr)
        return 1


def _folder(args: argparse.Namespace) -> Path:
    folder: Path = (args.data or home() / "host").absolute()
    os.umask(0o077)
    try:
        for part in ("players", "shared", "seats"):
            (folder / part).mkdir(parents=True, exist_ok=True)
        make_secret(folder / DAILY_SECRET)
    except OSError as error:
        raise FileError(folder, "", f"cannot hold the server's files: {error.strerror}") from None
    return folder
