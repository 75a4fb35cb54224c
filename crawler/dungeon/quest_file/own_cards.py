"""The cards and the rules that a quest file brings with it."""

from collections.abc import Collection

from msgspec.structs import replace

from crawler.catalog.catalog import Catalog, OwnCards
from crawler.catalog.checks.cards import check_rule_changes
from crawler.catalog.document import Document
from crawler.catalog.loading import own_cards
from crawler.dungeon.quest_file.keys import QuestFile


def cards_and_rules(
    document: Document, file: QuestFile, catalog: Catalog, set_by_hand: Collection[str]
) -> OwnCards | None:
    """A quest leaves alone the rules that the player has `set_by_hand`."""
    own = _with_its_tables(document, file, catalog) if file.cards else OwnCards()
    if file.rules and (settings := check_rule_changes(catalog, file.rules, document, "rules")):
        own = replace(
            own, rules={key: getattr(settings, key) for key in file.rules if key not in set_by_hand}
        )
    return own if file.cards or own.rules else None


def _with_its_tables(document: Document, file: QuestFile, catalog: Catalog) -> OwnCards:
    """Its own tables take the place of its theme's, unless its own card of the theme names others."""
    own = own_cards(document, file.cards, catalog)
    if not (theme := (catalog.themes | own.themes).get(file.theme)):
        return own
    for other in _final(file, "themes"):
        if other != theme.id:
            advice = f'write theme = "{other}" among the plain keys'
            document.note(f"cards.themes.{other}", f'is not used, since the theme is "{theme.id}"; {advice}')
    tables = _final(file, "tables")
    is_named = any("tables" in written for written in _written(file, "themes").values())
    if tables and theme.tables not in tables and not is_named:
        theme = replace(theme, tables=tables[0])
        own = replace(own, themes=own.themes | {theme.id: theme})
    for other in tables:
        if other != theme.tables:
            cause = f"is not used, since the quest rolls on the tables '{theme.tables}'"
            document.note(f"cards.tables.{other}", cause)
    return own


def _written(file: QuestFile, deck: str) -> dict[str, dict[str, object]]:
    return {
        card_id: fields for card_id, fields in file.cards.get(deck, {}).items() if isinstance(fields, dict)
    }


def _final(file: QuestFile, deck: str) -> list[str]:
    """The ids of its cards in that deck, but for those that another of them is `like`."""
    written = _written(file, deck)
    models = [fields.get("like") for card_id, fields in written.items() if fields.get("like") != card_id]
    return [card_id for card_id in written if card_id not in models]
