"""`crawler serve`: host the game over SSH, and for browsers.

The server is imported late: it is slow to import, and Windows cannot.
"""

from __future__ import annotations

import argparse
import os
import sys
import warnings
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from crawler.catalog.errors import FileError, UsageError
from crawler.cli.options import whole
from crawler.host.limits import PER_ADDRESS, Limits
from crawler.host.listening import log
from crawler.runs.folders import home
from crawler.runs.scores.daily_seeds import make_secret
from crawler.web.addresses import Addresses, public_address

if TYPE_CHECKING:
    from crawler.host.server import Listener

NOT_ON_WINDOWS = (
    "serve does not run on Windows, which cannot fork a game for each player or give it a pty. "
    "Host on Linux, as under WSL; to play in a browser here, use `crawler web`"
)
FORK_SERVER = ["-m", "crawler.cli.serving.hosted"]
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
    who("--open", action="store_true", help="let any key or browser in; the first to use a name keeps it")
    about = "keep everything here, and offer what lies in its quests/ (default: host/ in CRAWLER_HOME)"
    add("--data", type=Path, metavar="DIR", help=about)
    add("--forced", action="store_true", help="do not listen: play one game, as OpenSSH's ForceCommand")
    web = parser.add_argument_group("browsers").add_argument
    web("--web", type=whole(0, 65535), metavar="PORT", help="serve the web page too; 0 takes a free port")
    web("--web-url", metavar="URL", help="the address that players use, as behind a proxy")
    about = "the address to listen on (default: 127.0.0.1 if --web-url is https, else that of --host)"
    web("--web-host", metavar="H", help=about)
    limit = parser.add_argument_group("limits").add_argument
    for field, (flag, metavar, text) in _LIMITS.items():
        default = Limits._field_defaults[field]
        text += f" (default: {default or f'{PER_ADDRESS}, and no limit for loopback'})"
        limit(flag, dest=field, type=whole(1, 10**9), default=default, metavar=metavar, help=text)


def run(args: argparse.Namespace) -> int:
    if sys.platform == "win32":
        raise UsageError(NOT_ON_WINDOWS)
    if args.web is None and (args.web_url is not None or args.web_host is not None):
        raise UsageError("--web-url and --web-host need --web PORT")
    limits = Limits(**{field: getattr(args, field) for field in _LIMITS})
    keys = args.keys or Path(os.path.expanduser("~/.ssh/authorized_keys"))
    if args.forced:
        if args.open:
            raise UsageError("with --forced it is OpenSSH that lets players in, so --open has no meaning")
        if args.web is not None:
            raise UsageError("--forced listens on no port, so --web has no meaning")
        return _run_forced(args, keys, limits)
    has_ssh = args.open or args.keys or os.path.exists(keys)
    if not has_ssh and args.web is None:
        raise UsageError(f"there is no {keys}: name the players' keys with --keys FILE, or use --open")
    public = "" if args.web_url is None else public_address(args.web_url)
    folder = _folder(args)
    listeners = [_ssh_listener(args, keys, folder)] if has_ssh else []
    if not has_ssh:
        log(f"SSH is off, as there is no {keys} and no --keys FILE.")
    if args.web is not None:
        listeners.append(_browser_listener(args, public, folder))
    from crawler.host.server import serve

    serve(listeners, folder, limits, [*FORK_SERVER, "--for-many"])
    return 0


def _ssh_listener(args: argparse.Namespace, keys: Path, folder: Path) -> Listener:
    # A host can do nothing about what asyncssh's own dependencies deprecate.
    warnings.filterwarnings("ignore", module="asyncssh")
    from crawler.host.ssh.keys import GuestList, host_key
    from crawler.host.ssh.listener import listen_for_ssh

    guests = None if args.open else GuestList(keys, log)
    return partial(listen_for_ssh, args.host, args.port, guests, host_key(folder / "host_key"))


def _browser_listener(args: argparse.Namespace, public: str, folder: Path) -> Listener:
    """Behind a TLS proxy, the plain port is for that proxy alone."""
    from crawler.web.hosted import listen_for_browsers

    host = args.web_host or ("127.0.0.1" if public.startswith("https:") else args.host)
    return partial(listen_for_browsers, Addresses(host, public), args.web, args.open, folder)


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
    from crawler.host.game import DAILY_SECRET

    folder: Path = (args.data or home() / "host").absolute()
    os.umask(0o077)
    try:
        for part in ("players", "quests", "shared", "seats"):
            (folder / part).mkdir(parents=True, exist_ok=True)
        make_secret(folder / DAILY_SECRET)
    except OSError as error:
        raise FileError(folder, "", f"cannot hold the server's files: {error.strerror}") from None
    return folder
