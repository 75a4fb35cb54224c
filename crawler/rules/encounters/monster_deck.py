"""Rule 2.3: how many monster cards an encounter draws, and which."""

from crawler.dungeon.dealing.encounters import monster_deck
from crawler.model.events.secrets import CardTaken, Reshuffled
from crawler.model.figure import Figure
from crawler.model.level import Marker, Spawn
from crawler.rules.engine.game import Game


def usual_cards(game: Game) -> int:
    """A smaller party draws fewer, and a dungeon of a higher level more. Hirelings do not count."""
    rules = game.rules
    deeper = (game.scene.depth - 1) * rules.cards_per_depth
    harder = 1 + game.quest.rank * rules.cards_per_level
    return int(game.run.party_size * rules.cards_per_hero * harder + deeper + 0.5)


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
