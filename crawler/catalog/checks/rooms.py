"""What the types of rooms and furniture cannot say: their maps are sound, and their glyphs can be drawn."""

from rich.cells import cell_len

from crawler.catalog.catalog import Catalog
from crawler.catalog.checks.room_maps import shape_fault
from crawler.catalog.document import Document
from crawler.catalog.rooms import Furniture, Shape


def check_room_card(
    catalog: Catalog, deck: str, card: Furniture | Shape, document: Document, place: str
) -> None:
    def require(holds: object, field: str, cause: str) -> None:
        if not holds:
            document.note(f"{place}.{field}", cause)

    match card:
        case Furniture():
            require(card.mark.isascii() and card.mark.isalpha(), "mark", "must be a letter from A to Z")
            twins = [other.id for other in catalog.furniture.values() if other.mark == card.mark]
            require(len(twins) == 1, "mark", f"is shared by {' and '.join(twins)}")
            require(is_narrow(card.glyph), "glyph", "must be one column wide")
            require(card.ascii.isascii(), "ascii", "must be an ASCII character")
        case Shape():
            marks = {piece.mark for piece in catalog.furniture.values()}
            require(deck == "rooms" or not card.role, "role", "only a room has a role")
            if fault := shape_fault(card.rows, "." if deck == "rooms" else ",", marks):
                document.note(f"{place}.map", *fault)
            for theme in card.themes:
                document.look_up("theme", theme, catalog.themes, f"{place}.themes")
            if card.foe:
                foe = document.look_up("monster", card.foe, catalog.monsters, f"{place}.foe")
                require(not foe or foe.named, "foe", f"'{card.foe}' needs named = true on its own card")
                require(card.role == "objective", "foe", 'a foe\'s own room needs role = "objective"')
            if card.rule:
                require(deck == "rooms", "rule", "only a room has a rule")
                require(card.role != "entrance", "rule", "the first room is empty and safe, and has no rule")
                pieces = [piece.id for piece in catalog.furniture.values() if piece.mark in card.map]
                if cause := card.rule.fault(pieces):
                    document.note(f"{place}.rule", cause)


def is_narrow(glyph: str) -> bool:
    return glyph.isprintable() and cell_len(glyph) == 1
