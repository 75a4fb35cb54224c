"""The options that say which run to start, shared by `play` and `bot`."""

import argparse

from crawler.catalog.catalog import Catalog
from crawler.cli import options
from crawler.dungeon.quest import Setup, random_seed, set_up, set_up_campaign
from crawler.dungeon.quest_file import read_quest
from crawler.runs.resuming import open_slot
from crawler.runs.session import Session
from crawler.runs.slots import Slot
from crawler.runs.terms import standard_catalog


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=options.seed, metavar="S", help="a whole number or a word (default: a random one)")
    options.add_adventure(parser)
    add("--party", type=_party, default=(), metavar="A,B,C", help="1 to 4 heroes, the leader first")
    add("--slot", metavar="NAME", help="save the run under this name, and resume it if it is unfinished")
    options.add_content(parser)


def _party(text: str) -> tuple[str, ...]:
    if not (party := tuple(text.lower().replace(",", " ").split())):
        raise argparse.ArgumentTypeError("name at least one hero, such as knight,ranger")
    return party


def asks_for_a_run(args: argparse.Namespace) -> bool:
    return args.seed is not None or bool(
        args.quest or args.campaign or args.party or args.rule or args.content
    )


def catalog_of(args: argparse.Namespace) -> Catalog:
    """The standard one is shared with the journal, which compares every new run with it."""
    return options.catalog_of(args) if args.rule or args.content else standard_catalog()


def setup_of(args: argparse.Namespace) -> Setup:
    catalog = catalog_of(args)
    seed = random_seed() if args.seed is None else args.seed
    if args.campaign:
        return set_up_campaign(seed, catalog, args.party, args.campaign)
    return set_up(seed, catalog, args.party, read_quest(args.quest, catalog) if args.quest else None)


def open_named_slot(args: argparse.Namespace) -> Session:
    session = open_slot(Slot(args.slot), lambda: setup_of(args))
    if session.past and args.seed not in (None, session.setup.seed):
        session.notices.append(
            f"Slot '{args.slot}' holds an unfinished run of seed {session.setup.seed}: resuming it."
        )
    return session
