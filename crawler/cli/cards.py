"""`crawler list`: the cards of a deck."""

import argparse
import json

from msgspec.structs import fields

from crawler.catalog.cards import Card
from crawler.catalog.catalog import Catalog
from crawler.catalog.errors import UsageError, plain, quoted
from crawler.catalog.loading import DECKS
from crawler.cli import options
from crawler.model.encoding import to_data
from crawler.narration.cards import cards_in, rule_lines, text_of

_NAMED = ", ".join(sorted(DECKS))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("deck", nargs="?", metavar="DECK", help=f"one of {_NAMED}")
    options.add_json(parser)
    options.add_content(parser)


def run(args: argparse.Namespace) -> int:
    if args.deck is None:
        raise UsageError(f"name a deck to list; the decks are {_NAMED}")
    if (deck := args.deck.strip().lower()) not in DECKS:
        raise UsageError(f"unknown deck {quoted(args.deck)}; the decks are {_NAMED}")
    catalog = options.catalog_of(args)
    cards = cards_in(catalog, deck)
    if args.json:
        print(json.dumps([_json(catalog, card) for card in cards]))
        return 0
    width = max((len(card.id) for card in cards), default=0)
    for card in cards:
        print(f"{card.id:<{width}}  {plain(card.name)}")
        for line in filter(None, (text_of(card), *rule_lines(catalog, card))):
            print(f"{'':<{width}}    {plain(line)}")
    return 0


def _json(catalog: Catalog, card: Card) -> dict[str, object]:
    """Every field, under the name that a content file gives it."""
    written = {field.encode_name: to_data(getattr(card, field.name)) for field in fields(card)}
    return written | {"in_words": rule_lines(catalog, card)}
