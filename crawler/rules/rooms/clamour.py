"""The clamour of a gong or an alarm: all who hear it wake, and somebody always comes."""

from msgspec.structs import replace

from crawler.geometry.squares import Square, distance
from crawler.model.features import Fixture, Furnishing
from crawler.rules.encounters.wanderers import call_wanderers
from crawler.rules.engine.game import Game
from crawler.rules.movement.visibility import refresh
from crawler.rules.noise.verdicts import is_hushed, make_noise
from crawler.rules.rooms.telling import tell


def raise_clamour(game: Game, at: Square) -> None:
    ground = game.scene.ground
    fixture, piece = ground.find(at, Fixture), ground.find(at, Furnishing)
    assert fixture and piece
    game.put(at, replace(fixture, spent=True, due=0))
    refresh(game, [at])
    roused = game.secrets.roused
    make_noise(game, at, f"the {game.catalog.furniture[piece.kind].name}")
    if game.secrets.roused == roused and game.rules.noise != "off" and not is_hushed(game.scene, at):
        hero = min(game.scene.heroes, key=lambda hero: distance(hero.at, at))
        call_wanderers(game, hero, lambda _: tell(game, "answered", at))
