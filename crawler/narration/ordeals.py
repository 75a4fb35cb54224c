"""The steps of the ladder, in words."""

from crawler.catalog.catalog import Catalog


def step_name(catalog: Catalog, step: int) -> str:
    """A mod may give a step several cards, or none."""
    names = [card.name for card in catalog.ordeals.values() if card.step == step]
    return ", ".join(names) or "Plain"


def step_text(catalog: Catalog, step: int) -> str:
    texts = [card.text for card in catalog.ordeals.values() if card.step == step]
    return " ".join(texts) or "No rule is added."


def in_force_line(catalog: Catalog) -> str:
    names = ", ".join(card.name for card in catalog.ordeals_in_force)
    return f"In force: {names}." if names else ""


def ordeal_lines(catalog: Catalog) -> list[str]:
    """Nothing, for the plain game."""
    rules = [f"{card.name}: {card.text}" for card in catalog.ordeals_in_force]
    return [f"This is ordeal {catalog.settings.ordeal}.", *rules] if rules else []
