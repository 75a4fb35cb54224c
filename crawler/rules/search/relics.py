"""Rule 14.1: claiming a relic."""

from msgspec.structs import replace

from crawler.model.commands import Claim
from crawler.model.events.company import Claimed
from crawler.model.features import Reliquary
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.reach import in_reach
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require
from crawler.rules.engine.turns import require_own_square
from crawler.rules.movement.visibility import refresh


def check_claim(scene: Scene, hero: Figure, command: Claim) -> None:
    reliquary = scene.ground.find(command.at, Reliquary)
    if reliquary is None or not in_reach(hero.at, command.at):
        raise Refused("There is no reliquary in reach there.")
    if command.relic is None:
        require(not reliquary.declined, "The party has turned these down already.")
    else:
        require(command.relic in reliquary.relics, "That relic is not among these.")
        require(not any(it.has(command.relic) for it in scene.heroes), "The party has that already.")
    require(not scene.fighting, "Not with monsters about.")
    gold = sum(it.gold for it in scene.heroes)
    require(gold >= reliquary.price, f"That costs {reliquary.price} gold, and the party carries {gold}.")
    require_own_square(scene, hero)


def claim(game: Game, command: Claim) -> None:
    reliquary = game.scene.ground.find(command.at, Reliquary)
    assert reliquary
    if command.relic is None:
        game.put(command.at, replace(reliquary, declined=True))
        refresh(game, [command.at])
        return
    game.remove(command.at, Reliquary)
    refresh(game, [command.at])
    game.emit(Claimed(command.relic, reliquary.price))
