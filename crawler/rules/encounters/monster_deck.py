"""Rule 2.3: how many monster cards an encounter draws, and which."""

from msgspec.structs import replace

from crawler.catalog.rule_settings import Rules
from crawler.dungeon.dealing.encounters import monster_deck
from crawler.model.events.secrets import CardTaken, Hid, Mustered, Reshuffled
from crawler.model.figure import Figure
from crawler.model.level import Marker, Spawn
from crawler.model.run import Fugitive
from crawler.rules.engine.game import Game
from crawler.rules.noise.alarm import times_brought

FOR_GOOD = 10**9
"""The round until which a monster stays that is back among its own."""


def card_share(rules: Rules, rank: int, is_in_campaign: bool) -> float:
    """Rule 12.8: the size of an encounter, as a share of one in a delve."""
    return (rules.campaign_cards if is_in_campaign else 1) * (1 + rank * rules.cards_per_level)


def encounter_size(rules: Rules, party_size: int, depth: int, share: float) -> int:
    """A smaller party draws fewer cards, and a deeper level more. Hirelings do not count."""
    return int(party_size * rules.cards_per_hero * share + (depth - 1) * rules.cards_per_depth + 0.5)


def usual_cards(game: Game) -> int:
    share = card_share(game.rules, game.quest.rank, bool(game.run.campaign) and not game.quest.level)
    return encounter_size(game.rules, game.run.party_size, game.scene.depth, share)


def cards_to_draw(game: Game, marker: Marker) -> int:
    """Only an area that holds somebody anyway may draw none."""
    if marker.draws is None:
        return 0
    return max(usual_cards(game) + marker.draws, 0 if marker.monsters else 1)


def top_card(game: Game) -> Spawn | Figure:
    if not game.secrets.deck:
        seed, shuffles = game.setup.seed, game.secrets.shuffles + 1
        game.emit(Reshuffled(monster_deck(seed, game.quest, game.scene.depth, game.catalog, shuffles)))
    card = game.secrets.deck[0]
    game.emit(CardTaken())
    return card if isinstance(card, Figure) else Spawn(card, (0, 0))


def share_of_cards(game: Game, share: float) -> int:
    return int(usual_cards(game) * share + 0.5)


def guards_due(game: Game, marker: Marker) -> int:
    """The cards that the alarm adds to the area of the foe, or of the level's goal."""
    is_goal = (
        any(it.foe for it in marker.monsters) or game.secrets.goal in game.secrets.areas[marker.area].squares
    )
    if not is_goal:
        return 0
    return times_brought(game.scene, game.rules, "guard") * share_of_cards(game, game.rules.guard_share)


def muster(game: Game, area: int) -> Marker:
    """Draw an unexplored area's cards now, so that what is heard or lured is what is there."""
    marker = game.secrets.markers[area]
    if marker.draws is None:
        return marker
    cards = [top_card(game) for _ in range(cards_to_draw(game, marker))]
    for returning in (card for card in cards if isinstance(card, Figure)):
        game.emit(Hid(Fugitive(returning, area, FOR_GOOD)))
    fresh = (card for card in cards if isinstance(card, Spawn))
    game.emit(Mustered(replace(marker, monsters=(*marker.monsters, *fresh), draws=None)))
    return game.secrets.markers[area]
