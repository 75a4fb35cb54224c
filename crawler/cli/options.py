"""The options that several commands share."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from crawler.catalog.campaign import DEFAULT_STORY
from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import UsageError, quoted
from crawler.catalog.loading import load_catalog
from crawler.catalog.relics import GENTLEST, HARDEST
from crawler.model.dice import parse_seed


def add_content(parser: argparse.ArgumentParser) -> None:
    add = partial(parser.add_argument, action="append", default=[])
    add("--rule", metavar="KEY=VALUE", help="set an option or a number; repeatable")
    add("--content", type=Path, metavar="DIR", help="lay your own cards over ours")


def heroes_in(party: str) -> tuple[str, ...]:
    return tuple(party.lower().replace(",", " ").split())


def add_adventure(parser: argparse.ArgumentParser) -> None:
    """What to play, if not a dealt delve."""
    add = parser.add_mutually_exclusive_group().add_argument
    add(
        "--quest",
        type=Path,
        metavar="FILE",
        help="play this quest file or foreign dungeon, or a quest by name",
    )
    about = "play a whole campaign (default: ours)"
    add("--campaign", nargs="?", const=DEFAULT_STORY, type=_story, metavar="STORY", help=about)


def _story(text: str) -> str:
    return text.strip().lower() or DEFAULT_STORY


def add_ordeal(parser: argparse.ArgumentParser) -> None:
    """It is short for `--rule ordeal=N`, and is kept among the rules."""
    about = f"the difficulty, from {GENTLEST} to {HARDEST}; each step above 0 adds a rule (default: 0)"
    add = partial(parser.add_argument, dest="rule", action="append", default=[])
    add("--ordeal", type=_ordeal_rule, metavar="N", help=about)


def _ordeal_rule(text: str) -> str:
    return f"ordeal={whole(GENTLEST, HARDEST)(text)}"


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_ascii(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII characters only")


def catalog_of(args: argparse.Namespace) -> Catalog:
    return load_catalog(args.content, args.rule)


def seed(text: str) -> int:
    try:
        return parse_seed(text)
    except UsageError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def seed_fields(seed: int | None) -> dict[str, object]:
    """For JSON. jq and JavaScript round a number above 2^53, and leave its text alone."""
    return {"seed": seed, "seed_text": None if seed is None else str(seed)}


def whole(low: int, high: int | None = None) -> Callable[[str], int]:
    def read(text: str) -> int:
        with suppress(ValueError):
            if low <= (number := int(text)) <= (high or number):
                return number
        span = f"from {low} to {high}" if high else f"of at least {low}"
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number {span}")

    return read
