"""All the content of one game."""

from msgspec import Struct

from crawler.catalog.cards import Furniture, Hero, Item, Monster, Shape, Tables, Theme
from crawler.catalog.numbers import Rules


class Catalog(Struct, frozen=True):
    """Cards by id, in the order of their ids, so that a deal never depends on how files were arranged."""

    rules: Rules
    items: dict[str, Item]
    heroes: dict[str, Hero]
    monsters: dict[str, Monster]
    furniture: dict[str, Furniture]
    rooms: dict[str, Shape]
    corridors: dict[str, Shape]
    themes: dict[str, Theme]
    spells: dict[str, Item]
    tables: dict[str, Tables]
