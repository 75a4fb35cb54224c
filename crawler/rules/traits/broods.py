"""Traits that put another monster on the board."""

from msgspec.structs import replace

from crawler.catalog.cards import MAX_GROUP
from crawler.catalog.traits import AnyTrait
from crawler.geometry.squares import Square, distance
from crawler.model.events.figures import TraitFired
from crawler.model.events.secrets import Departed, Drawn, Placed
from crawler.model.figure import Figure
from crawler.model.level import Spawn
from crawler.model.run import PendingSpawn
from crawler.rules.encounters.spawning import muster_monster
from crawler.rules.engine.game import Game
from crawler.rules.movement.terrain import nearest_free
from crawler.rules.movement.visibility import in_sight, lose_sight

BROOD_RANGE = 2


def set_down(game: Game, monster: Figure, at: Square) -> None:
    """If the square is taken, it comes in as squares come free."""
    game.emit(Drawn(PendingSpawn(monster, game.layout.areas_touching(at)[0], at)))
    if not game.scene.figure_at(at):
        game.emit(Placed(monster.id, monster.kind, at, "written", at in in_sight(game.scene, game.rules)))


def bear(game: Game, parent: Figure, trait: AnyTrait) -> bool:
    """One of its brood appears on the nearest free square. False if there is none close by."""
    free = [sq for sq in nearest_free(game.scene, parent.at)[:1] if distance(sq, parent.at) <= BROOD_RANGE]
    if not free or len(game.scene.monsters) >= MAX_GROUP:
        return False
    young = _young(game, parent)
    game.emit(TraitFired(parent.id, trait, young.name))
    set_down(game, young, free[0])
    return True


def become(game: Game, monster: Figure) -> None:
    """Its brood takes its place, its loot and its part in the quest."""
    grown = replace(_young(game, monster), foe=monster.foe, pack=monster.pack, gold=monster.gold)
    game.emit(TraitFired(monster.id, "ripens", grown.name))
    lose_sight(game, monster)
    game.emit(Departed(monster.id))
    set_down(game, grown, monster.at)


def _young(game: Game, parent: Figure) -> Figure:
    kind = game.catalog.monsters[parent.kind].brood
    assert kind
    return muster_monster(game, Spawn(kind, parent.at))
