"""What the party has to show for a quest, or for a fight on the road."""

from crawler.geometry.squares import reading_order
from crawler.model.events.campaign import Account, Paid
from crawler.model.events.figures import Gained, Pooled
from crawler.model.features import Lock, Pile
from crawler.rules.combat.loot import has_loot, take
from crawler.rules.engine.game import Game
from crawler.rules.engine.objectives import bearer
from crawler.rules.movement.visibility import in_sight, refresh


def gather_up(game: Game) -> None:
    """The winning blow ends a quest at once, so the victors are taken to pick up what they can see."""
    ground = game.scene.ground
    piles = [sq for sq, pile in ground.every(Pile) if has_loot(pile) and not ground.find(sq, Lock)]
    for square in sorted(in_sight(game.scene, game.rules).intersection(piles), key=reading_order):
        take(game, bearer(game), square)
        refresh(game, [square])


def pool_gold(game: Game) -> None:
    if gold := game.run.gold:
        for hero in game.scene.heroes:
            if hero.gold:
                game.emit(Pooled(hero.id))
        game.emit(Paid(gold, "finds"))


def award(game: Game, gold: int, item: str | None, account: Account) -> None:
    if gold:
        game.emit(Paid(gold, account))
    if item:
        game.emit(Gained(bearer(game).id, (game.catalog.items[item],), 0, "gift"))
