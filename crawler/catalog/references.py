"""What a card's types cannot say: the ids that it names exist, and its glyphs can be drawn."""

import unicodedata

from crawler.catalog.cards import Card, Creature, Furniture, Hero, Monster, Shape, Theme
from crawler.catalog.catalog import Catalog
from crawler.catalog.document import Document
from crawler.catalog.shapes import shape_fault


def check_card(catalog: Catalog, deck: str, card: Card, document: Document) -> None:
    def require(holds: object, field: str, cause: str) -> None:
        if not holds:
            raise document.fault(f"{card.id}.{field}", cause)

    if isinstance(card, Creature):
        require(card.glyph.isascii() and card.glyph.isalpha(), "glyph", "must be a letter from A to Z")
    match card:
        case Hero():
            gear = [document.require("item", item, catalog.items, f"{card.id}.gear") for item in card.gear]
            require(any(item.slot == "melee" for item in gear), "gear", "a hero needs a melee weapon")
            require(card.id not in catalog.monsters, "name", "a monster has the same id")
        case Monster():
            require(any(not attack.range for attack in card.attacks), "attacks", "needs a melee attack")
            require(card.id not in catalog.heroes, "name", "a hero has the same id")
        case Furniture():
            require(card.mark.isascii() and card.mark.isalpha(), "mark", "must be a letter from A to Z")
            twins = [other.id for other in catalog.furniture.values() if other.mark == card.mark]
            require(len(twins) == 1, "mark", f"is shared by {' and '.join(twins)}")
            require(_is_narrow(card.glyph), "glyph", "must be one column wide")
            require(card.ascii.isascii(), "ascii", "must be an ASCII character")
        case Shape():
            marks = {piece.mark for piece in catalog.furniture.values()}
            fault = shape_fault(card.rows, "." if deck == "rooms" else ",", marks)
            require(not fault, "map", fault)
        case Theme():
            for field, kinds in (("foes", card.foes), ("deck", card.deck)):
                for kind in kinds:
                    document.require("monster", kind, catalog.monsters, f"{card.id}.{field}")
            require(any(card.deck.values()), "deck", "holds no cards")


def _is_narrow(glyph: str) -> bool:
    return unicodedata.east_asian_width(glyph) not in "WF" and unicodedata.category(glyph)[0] not in "MC"
