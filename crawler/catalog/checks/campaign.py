"""The ids that a campaign's cards name exist, and its outdoor maps can be fought on."""

from collections.abc import Iterable
from typing import Any

from crawler.catalog.campaign import Field, Hazard, Story, Talent, Town
from crawler.catalog.cards import Card
from crawler.catalog.catalog import Catalog
from crawler.catalog.checks.outdoor_maps import field_fault
from crawler.catalog.checks.unused_fields import given
from crawler.catalog.document import Document

STABLED = "mounts and barding come only from a stable"
_OF_THE_FILE = ("theme", "foe", "aim", "prize", "level", "depth")


def check_campaign_card(catalog: Catalog, card: Card, document: Document) -> None:
    def named(what: str, ids: Iterable[str | None], deck: dict[str, Any], field: str) -> list[Any]:
        found = [document.look_up(what, one, deck, f"{card.id}.{field}") for one in ids if one]
        return [one for one in found if one]

    def require(holds: object, field: str, cause: str) -> None:
        if not holds:
            document.note(f"{card.id}.{field}", cause)

    def check_gift(item_id: str | None, field: str) -> None:
        for item in named("item", [item_id], catalog.items, field):
            require(not item.is_stabled, field, STABLED)
            require(not item.prize, field, f"'{item.id}' is a prize, which nobody keeps after a quest")

    match card:
        case Talent():
            named("hero", card.heroes, catalog.heroes, "heroes")
            named("spell", card.spells, catalog.spells, "spells")
        case Town():
            named("item", card.wares, catalog.items, "wares")
        case Field():
            if fault := field_fault(card.rows, {piece.mark for piece in catalog.furniture.values()}):
                document.note(f"{card.id}.map", *fault)
        case Hazard():
            named("field", [card.field], catalog.fields, "field")
            named("monster", card.monsters, catalog.monsters, "monsters")
            check_gift(card.item, "item")
        case Story():
            named("town", [card.town], catalog.towns, "town")
            for alms in named("item", [card.alms], catalog.items, "alms"):
                require(alms.slot == "melee", "alms", "must be a melee weapon")
            for number, chapter in enumerate(card.chapters):
                for index, errand in enumerate(chapter.quests):
                    place = f"chapters[{number}].quests[{index}]"
                    for idle in given(errand, _OF_THE_FILE if errand.file else (), "its file says that"):
                        document.note(f"{card.id}.{place}.{idle.field}", idle.cause)
                    named("theme", [errand.theme], catalog.themes, f"{place}.theme")
                    named("monster", [errand.foe], catalog.monsters, f"{place}.foe")
                    named("town", [errand.town], catalog.towns, f"{place}.town")
                    check_gift(errand.item, f"{place}.item")
                    for prize in named("item", [errand.prize], catalog.items, f"{place}.prize"):
                        require(prize.prize, f"{place}.prize", "needs prize = true on its own card")
