"""`crawler invite`: make, list and revoke a host's invitations. A running server follows at once."""

import argparse
import json
import os
from pathlib import Path

from crawler.catalog.errors import FileError, UsageError, plain
from crawler.cli import options
from crawler.host.invitations import Invitation, Invitations, kept_address
from crawler.host.limits import Limits, Refusal
from crawler.host.names import Names, name_of
from crawler.runs.folders import home
from crawler.web.addresses import public_address


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, deed = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    deed("name", nargs="?", metavar="NAME", help="the guest's name (default: they choose one)")
    deed("--list", action="store_true", help="list the invitations")
    deed("--revoke", metavar="ID", help="revoke one by its id, or all of one name, and shut its guest out")
    add("--again", action="store_true", help="the name is that of a player here: let them in with their runs")
    add("--web-url", metavar="URL", help="the page's address (default: the one that the server last had)")
    add("--data", type=Path, metavar="DIR", help="the server's folder (default: host/ in CRAWLER_HOME)")
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    folder: Path = args.data or home() / "host"
    if args.again and not args.name:
        raise UsageError("--again needs the player's name")
    if not args.list and args.revoke is None:
        _make(args, folder)
        return 0
    if not os.path.isdir(folder):
        raise FileError(folder, "", "is no server's folder; name that with --data")
    invitations = _invitations_in(folder)
    found = invitations.all() if args.list else invitations.revoke(args.revoke)
    if args.json:
        print(json.dumps([_fields(invitation) for invitation in found]))
    else:
        lines = [_line(it) if args.list else f"Revoked: {_line(it)}" for it in found]
        print("\n".join(lines) or "There are no invitations.")
    return 0


def _invitations_in(folder: Path) -> Invitations:
    """Root becomes the folder's owner first, or the server could not read what is written."""
    os.umask(0o077)
    if hasattr(os, "geteuid") and os.geteuid() == 0 and os.path.isdir(folder) and folder.stat().st_uid:
        owner = folder.stat()
        os.chdir(folder)  # Its owner may have no way to it from outside.
        os.setgroups([])
        os.setgid(owner.st_gid)
        os.setuid(owner.st_uid)
        folder = Path()
    return Invitations(folder, Names(folder, Limits().names))


def _make(args: argparse.Namespace, folder: Path) -> None:
    address = public_address(args.web_url) if args.web_url else kept_address(folder)
    if not address:
        raise UsageError(
            f"no server has served browsers from {plain(str(folder))}. "
            "Start `crawler serve --web PORT` first, or name its folder with --data, or give --web-url"
        )
    try:
        name = "" if args.name is None else name_of(args.name)
    except Refusal as refusal:
        raise UsageError(str(refusal)) from None
    invitation, token = _invitations_in(folder).make(name, args.again)
    link = f"{address}#invite={token}"
    print(json.dumps(_fields(invitation) | {"link": link}) if args.json else link)


def _fields(invitation: Invitation) -> dict[str, str | None]:
    name, used = invitation.name or None, invitation.used or None
    return {"id": invitation.id, "name": name, "made": invitation.made, "used": used}


def _line(invitation: Invitation) -> str:
    state = f"used {invitation.used[:10]}" if invitation.used else "not used yet"
    return plain(
        f"{invitation.id}  {invitation.name or '(any name)':24}  made {invitation.made[:10]}, {state}"
    )
