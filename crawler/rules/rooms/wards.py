"""Wards: a named foe is warded until the last in its room is broken, and each that breaks exposes it."""

from msgspec.structs import replace

from crawler.catalog.cards import Boon
from crawler.catalog.traits import WARDED
from crawler.geometry.squares import Square
from crawler.model.events.figures import BoonsChanged
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.rules.combat.stances import expose
from crawler.rules.engine.game import Game
from crawler.rules.movement.visibility import reveal

WARD = Fixture("ward")
_BOON = Boon(traits=(WARDED,))


def _standing(game: Game, area: int) -> list[Square]:
    return [at for at in game.secrets.areas[area].squares if game.scene.ground.find(at, Fixture) == WARD]


def under_wards(game: Game, monster: Figure, area: int) -> Figure:
    """The monster as it is met in that area. It stays warded wherever it goes, and its wards show."""
    if monster.is_warded or not game.catalog.monsters[monster.kind].named:
        return monster
    if not (wards := _standing(game, area)):
        return monster
    reveal(game, wards)
    return replace(monster, boons=(*monster.boons, _BOON))


def break_ward(game: Game, hero: Figure, at: Square) -> None:
    game.put(at, Fixture("ward", spent=True))
    is_last = not _standing(game, game.area_at(at).id)
    game.tell("last-ward-broken" if is_last else "ward-broken", at, hero)
    for monster in [it for it in game.scene.monsters if it.is_warded]:
        expose(game, monster)
        if is_last:
            game.emit(BoonsChanged(monster.id, tuple(boon for boon in monster.boons if boon != _BOON)))
