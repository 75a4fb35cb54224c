"""What a card's types cannot say: the ids that it names exist, and its glyphs can be drawn."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, to_builtins
from msgspec.structs import asdict

from crawler.catalog.cards import Attack, Card, Creature, Hero, Item, Monster, Tables, Theme
from crawler.catalog.catalog import Catalog
from crawler.catalog.checks.campaign import STABLED, check_campaign_card
from crawler.catalog.checks.rooms import check_room_card, is_narrow
from crawler.catalog.checks.traits import needs_a_brood, trait_faults
from crawler.catalog.checks.unused_fields import idle_fields
from crawler.catalog.document import Document
from crawler.catalog.relics import Ordeal, Relic, Route, RuleChanges
from crawler.catalog.rooms import Furniture, Shape
from crawler.catalog.rule_settings import RuleSettings
from crawler.catalog.traits import Effect, Trait

_UNARMED = "needs a melee attack: one with no range and no limit on its uses"
_NOT_FOR_MOUNTS = ("attacks", "weight", "buffer", "toughness", "stealth", "listen", "power")
_PLAIN_KEY = "a key has no slot and no power, and is not common loot"
_TWO_SIDES = "a hero and a hireling have the same id"


def check_card(catalog: Catalog, deck: str, card: Card, document: Document, within: str = "") -> None:
    place = within + card.id

    def require(holds: object, field: str, cause: str) -> None:
        if not holds:
            document.note(f"{place}.{field}", cause)

    check_traits_named(catalog, card, document, place)
    if isinstance(card, Creature):
        require(card.glyph.isascii() and card.glyph.isalpha(), "glyph", "must be a letter from A to Z")
    if isinstance(card, Relic | Route | Ordeal):
        check_rule_changes(catalog, card.rules, document, f"{place}.rules")
    match card:
        case Route():
            for prize in card.items:
                document.look_up("item", prize, catalog.items, f"{place}.items")
            require(card.relic or card.gold or card.items, "name", "a route needs a prize")
        case Ordeal():
            require(card.step, "step", "ordeal 0 is the plain game")
        case Relic() if card.id in catalog.traits or bool(card.rules) != bool(card.does):
            require(card.id not in catalog.traits, "name", "a trait has the same id")
            require(
                bool(card.rules) == bool(card.does), "does", "says what its 'rules' do: give both or neither"
            )
        case Relic() if card.rules and not card.abilities:
            pass
        case Hero():
            gear = [document.look_up("item", item, catalog.items, f"{place}.gear") for item in card.gear]
            require(
                any(not item or item.slot == "melee" for item in gear), "gear", "a hero needs a melee weapon"
            )
            require(card.id not in catalog.monsters, "name", "a monster has the same id")
            require(card.id not in catalog.heroes or card.id not in catalog.hirelings, "name", _TWO_SIDES)
            require(not any(item and item.is_stabled for item in gear), "gear", STABLED)
            for kind in card.retinue:
                document.look_up("hireling", kind, catalog.hirelings, f"{place}.retinue")
            usable = {
                it.id: it for it in catalog.traits.values() if catalog.rules.abilities((it.id,), "used")
            }
            for manoeuvre in card.manoeuvres:
                document.look_up("manoeuvre", manoeuvre, usable, f"{place}.manoeuvres")
            for spell in card.spells:
                document.look_up("spell", spell, catalog.spells, f"{place}.spells")
        case Item():
            require(card.power or deck != "spells", "name", "a spell needs a power")
            require(card.slot != "melee" or _always_armed(card.attacks), "attacks", _UNARMED)
            require(not (card.is_stabled and card.common), "common", STABLED)
            for field in _NOT_FOR_MOUNTS if card.is_stabled else ():
                require(not getattr(card, field), field, "a mount or barding gives only movement and a save")
            require(not (card.key and (card.slot or card.power or card.common)), "key", _PLAIN_KEY)
            require(not (card.prize and card.price), "price", "a prize is not for sale")
            require(card.stocked or card.price, "stocked", "no shop deals in a thing with no price anyway")
            is_worn = card.slot and not card.is_stabled and deck == "items"
            require(is_worn or not card.traits, "traits", "only a thing that is worn or wielded has traits")
            require(not (card.prize and card.common), "common", "a prize cannot be common loot")
            require(
                not (card.prize and (card.slot or card.power)), "prize", "a prize has no slot and no power"
            )
        case Tables():
            for field in ("treasure", "events", "wandering", "traps"):
                for index, result in enumerate(getattr(card, field)):
                    if result.monster:
                        document.look_up(
                            "monster", result.monster, catalog.monsters, f"{place}.{field}[{index}]"
                        )
        case Monster():
            if card.leaves:
                left = document.look_up("monster", card.leaves, catalog.monsters, f"{place}.leaves")
                require(
                    not (left and left.leaves), "leaves", "names a monster that leaves another in its turn"
                )
            if card.brood:
                document.look_up("monster", card.brood, catalog.monsters, f"{place}.brood")
            for trait in card.traits:
                breeds = trait in catalog.traits and needs_a_brood(catalog.traits[trait])
                require(card.brood or not breeds, "traits", f"'{trait}' needs a brood")
            require(_always_armed(card.attacks), "attacks", _UNARMED)
            require(card.id not in catalog.heroes | catalog.hirelings, "name", "a hero has the same id")
        case Trait():
            for fault in trait_faults(card):
                document.note(f"{place}.{fault.field}", fault.cause)
        case Furniture() | Shape():
            check_room_card(catalog, deck, card, document, place)
        case Theme():
            for field, kinds in (("foes", card.foes), ("deck", card.deck)):
                for kind in kinds:
                    document.look_up("monster", kind, catalog.monsters, f"{place}.{field}")
            document.look_up("set of tables", card.tables, catalog.tables, f"{place}.tables")
            for field, prizes in (("prizes", card.prizes), ("captives", card.captives)):
                for prize in prizes:
                    item = document.look_up("item", prize, catalog.items, f"{place}.{field}")
                    require(not item or item.prize, field, f"'{prize}' needs prize = true on its own card")
            require(any(card.deck.values()), "deck", "holds no cards")
            for field in ("wall", "floor"):
                plain = getattr(card, f"{field}_ascii")
                require(is_narrow(getattr(card, field)), field, "must be one column wide")
                require(plain.isascii() and is_narrow(plain), f"{field}_ascii", "must be an ASCII character")
        case _:
            check_campaign_card(catalog, card, document)
    for idle in idle_fields(deck, card):
        document.note(f"{place}.{idle.field}", idle.cause)


def check_rule_changes(
    catalog: Catalog, changes: RuleChanges, document: Document, place: str
) -> RuleSettings | None:
    """The settings with those changes, if they are sound."""
    if "ordeal" in changes:
        document.note(place, "no card changes the ordeal, nor does a quest")
    return document.salvaged(to_builtins(catalog.settings) | changes, RuleSettings, place)


def check_traits_named(catalog: Catalog, entry: Struct, document: Document, place: str) -> None:
    for field, trait_id, holders in _traits_named(entry, place):
        fit = {it.id: it for it in catalog.traits.values() if it.holders in holders}
        document.look_up("brand" if "branded" in holders else "trait", trait_id, fit, field)


def _always_armed(attacks: Iterable[Attack]) -> bool:
    return any(not attack.range and not attack.uses for attack in attacks)


def _traits_named(part: object, place: str) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Each trait on a card: its place, its id, and the `holders` of the traits that may stand there."""
    if isinstance(part, tuple):
        for index, inner in enumerate(part):
            yield from _traits_named(inner, f"{place}[{index}]")
    if not isinstance(part, Struct):
        return
    for field, value in asdict(part).items():
        is_brand = field in ("brand", "brands") or (isinstance(part, Effect) and part.effect == "brand")
        if field == "traits":
            holders = ("anybody", "monsters") if isinstance(part, Monster) else ("anybody",)
            yield from ((f"{place}.traits", trait, holders) for trait in value)
        elif field == "trait" and isinstance(part, Effect) and part.effect == "stance" and value:
            yield f"{place}.trait", value, ("anybody", "stance")
        elif field in ("trait", "brand", "brands") and value:
            yield f"{place}.{field}", value, ("branded",) if is_brand else ("anybody",)
        else:
            yield from _traits_named(value, f"{place}.{field}")
