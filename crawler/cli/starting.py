"""The options that say which run to start, shared by `play` and `bot`."""

import argparse
from collections.abc import Callable, Iterator

from msgspec.structs import asdict, replace

from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import FileError, UsageError
from crawler.catalog.loading import standard_catalog
from crawler.catalog.rule_settings import overridden
from crawler.cli import options
from crawler.dungeon.quest import Setup, random_seed, set_up, set_up_campaign, story_named
from crawler.narration.phrases import listed
from crawler.runs.format.recording import Recording
from crawler.runs.saves.earlier_releases import is_of_an_earlier_release, is_the_same_quest
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from crawler.runs.session import Session
from crawler.runs.shelf import Shelf


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=options.seed, metavar="S", help="a whole number or a word (default: a random one)")
    options.add_adventure(parser)
    add("--party", type=_party, default=(), metavar="A,B,C", help="1 to 4 heroes, the leader first")
    options.add_ordeal(parser)
    add("--slot", metavar="NAME", help="save the run under this name, and resume it if it is unfinished")
    options.add_content(parser)


def _party(text: str) -> tuple[str, ...]:
    if not (party := options.heroes_in(text)):
        raise argparse.ArgumentTypeError("name at least one hero, such as knight,ranger")
    return party


def asks_for_a_run(args: argparse.Namespace) -> bool:
    return args.seed is not None or any((args.quest, args.campaign, args.party, args.rule, args.content))


def catalog_of(args: argparse.Namespace) -> Catalog:
    """The standard one is shared with the journal, which compares every new run with it."""
    return options.catalog_of(args) if args.rule or args.content else standard_catalog()


def setup_of(args: argparse.Namespace) -> Setup:
    return _setup(args, catalog_of(args))


def open_named_slot(args: argparse.Namespace) -> Session:
    return open_as_asked(Slot(args.slot), args, lambda: setup_of(args))


def open_as_asked(slot: Slot, args: argparse.Namespace, new_setup: Callable[[], Setup]) -> Session:
    """An unfinished run goes on as it began. A bad flag is still refused, and one that differs is told."""
    session = open_slot(slot, new_setup)
    try:
        if session.past and (differences := list(_differences(args, session.past))):
            session.notices.append(
                f"Slot '{slot.name}' holds an unfinished run {listed(differences)}: resuming it. "
                "For a new run as asked, name another --slot."
            )
    except (UsageError, FileError):
        session.close()
        raise
    return session


def _setup(args: argparse.Namespace, catalog: Catalog) -> Setup:
    seed = random_seed() if args.seed is None else args.seed
    shelf = Shelf(args.content, args.rule)
    if args.campaign:
        quests = shelf.quests_of(story_named(args.campaign, catalog), catalog)
        return set_up_campaign(seed, catalog, args.party, args.campaign, quests)
    return set_up(
        seed, catalog, args.party, shelf.read(args.quest, catalog, args.seed) if args.quest else None
    )


def _differences(args: argparse.Namespace, past: Recording) -> Iterator[str]:
    """How the run differs from what the flags ask for. What they leave unsaid is as the run has it."""
    if not asks_for_a_run(args):
        return
    run, is_old = past.header.setup, is_of_an_earlier_release(past.records)
    own = replace(run.catalog, settings=overridden(run.catalog.settings, args.rule))
    asked = _setup(args, catalog_of(args) if args.content else own)
    if args.seed not in (None, run.seed):
        yield f"of seed {run.seed}"
    if args.party and args.party != run.party:
        yield f"with the party {','.join(run.party)}"
    if args.campaign and args.campaign != run.story:
        yield f"of the campaign {run.story}" if run.story else "that is no campaign"
    is_same_quest = is_the_same_quest(asked.quest, run.quest) if is_old else asked.quest == run.quest
    if args.quest and (run.story or not is_same_quest):
        yield "of this quest as it was then" if asked.quest.title == run.quest.title else "of another quest"
    # Our own numbers and cards have changed since an old run began, which is no doing of the flags.
    wanted = asdict(own.settings if is_old else asked.catalog.settings)
    yield from (
        f"with {key}={value}" for key, value in asdict(run.catalog.settings).items() if value != wanted[key]
    )
    cards = run.quest.cards.over(asked.catalog) if run.quest.cards else asked.catalog
    if args.content and is_old:
        yield "with the cards that it had in an earlier release"
    elif args.content and replace(cards, settings=run.catalog.settings) != run.catalog:
        yield "with other cards than --content now gives"
