"""A monster that is on no board, for a bestiary or a shop's odds."""

from msgspec.structs import asdict

from crawler.catalog.cards import Monster
from crawler.model.figure import Figure


def specimen(card: Monster) -> Figure:
    """One of its kind, unhurt: every number that a figure has from its card."""
    numbers = {name: value for name, value in asdict(card).items() if name in Figure.__struct_fields__}
    return Figure(kind=card.id, side="monster", at=(0, 0), max_body=card.body, max_mind=card.mind, **numbers)
