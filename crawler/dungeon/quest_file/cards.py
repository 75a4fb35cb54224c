"""The cards of a quest file. Its own theme and search tables are put to use, or refused."""

from msgspec.structs import replace

from crawler.catalog.catalog import Catalog, OwnCards
from crawler.catalog.document import Document
from crawler.catalog.loading import own_cards
from crawler.dungeon.quest_file.keys import QuestFile


def quest_cards(document: Document, file: QuestFile, catalog: Catalog) -> OwnCards:
    """Its own tables take the place of its theme's, unless its own card of the theme names others."""
    own = own_cards(document, file.cards, catalog)
    theme = document.require("theme", file.theme, catalog.themes | own.themes, "theme")
    for other in _final(file, "themes"):
        if other != theme.id:
            cause = (
                f'is not used, since the theme is "{theme.id}"; write theme = "{other}" among the plain keys'
            )
            raise document.fault(f"cards.themes.{other}", cause)
    tables = _final(file, "tables")
    is_named = any("tables" in written for written in file.cards.get("themes", {}).values())
    if tables and theme.tables not in tables and not is_named:
        theme = replace(theme, tables=tables[0])
        own = replace(own, themes=own.themes | {theme.id: theme})
    for other in tables:
        if other != theme.tables:
            cause = f"is not used, since the quest rolls on the tables '{theme.tables}'"
            raise document.fault(f"cards.tables.{other}", cause)
    return own


def _final(file: QuestFile, deck: str) -> list[str]:
    """The ids of its cards in that deck, but for those that another of them is `like`."""
    written = file.cards.get(deck, {})
    models = {fields.get("like") for card_id, fields in written.items() if fields.get("like") != card_id}
    return [card_id for card_id in written if card_id not in models]
