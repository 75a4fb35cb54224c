"""`crawler play`: straight onto the board."""

import argparse
from hashlib import blake2b

import msgspec

from crawler.catalog.errors import UsageError
from crawler.cli import options, starting
from crawler.cli.screen import require_terminal, show
from crawler.runs.saves.earlier_releases import earlier_slot_of
from crawler.runs.saves.resuming import latest_unfinished, open_slot
from crawler.runs.saves.slots import Slot, fresh_slot
from crawler.runs.scores.daily import open_daily
from crawler.runs.scores.daily_seeds import today
from crawler.runs.session import Session
from crawler.runs.shelf import IMPORTED


def add_arguments(parser: argparse.ArgumentParser) -> None:
    starting.add_arguments(parser)
    parser.add_argument("--daily", action="store_true", help="play today's daily delve")
    parser.add_argument("--text", action="store_true", help="play in plain lines, for a screen reader")
    options.add_ascii(parser)


def run(args: argparse.Namespace) -> int:
    if args.daily and any(rule.startswith("ordeal=") for rule in args.rule):
        raise UsageError("--daily is always ordeal 0, the same for everyone, so it takes no --ordeal")
    if args.daily and (args.slot is not None or starting.asks_for_a_run(args)):
        raise UsageError(
            "--daily is the same for everyone, so it takes no seed, party, quest, campaign, rule or slot"
        )
    if args.text:
        from crawler.ui.text.loop import converse  # The board has no use for it, and starts sooner without.

        converse(_session(args))
        return 0
    try:
        require_terminal()
    except Exception:
        # A fault in the arguments is the more useful thing to hear about.
        if args.slot is not None:
            Slot(args.slot)
        starting.setup_of(args)
        raise
    return show(args, _session(args))


def _session(args: argparse.Namespace) -> Session:
    """With no slot named, the same call resumes the same run, and a bare one the latest."""
    if args.daily:
        return open_daily(today())
    if args.slot is not None:
        return starting.open_named_slot(args)
    if not starting.asks_for_a_run(args):
        saved, faults = latest_unfinished()
        session = open_slot(saved.slot if saved else fresh_slot(), lambda: starting.setup_of(args))
        session.notices += faults
        return session
    setup = starting.setup_of(args)
    adventure = setup.story or (args.quest and setup.quest)
    asked = args.seed, setup.party, adventure, sorted(args.rule), list(map(str, args.content))
    digest = blake2b(msgspec.msgpack.encode(asked), digest_size=3).hexdigest()
    stem = "delve" if args.seed is None else f"seed-{args.seed}"
    if args.campaign or args.quest:
        stem = "campaign" if args.campaign else "quest"
    slot = Slot(f"{stem}-{digest}")
    if args.quest and not slot.stamp():
        slot = earlier_slot_of(setup, args.seed, f"{stem}-") or slot
    session = starting.open_as_asked(slot, args, lambda: setup)
    if args.quest and args.quest.suffix.lower() in (".xml", ".json") and not session.past:
        session.notices.append(IMPORTED)
    return session
