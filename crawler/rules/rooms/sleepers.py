"""Sleepers: a room's monsters are asleep unless a noise has reached them, and any noise wakes them."""

from collections.abc import Collection

from crawler.model.events.figures import Recovered
from crawler.model.figure import Figure
from crawler.model.level import Marker
from crawler.rules.engine.game import Game


def are_asleep(game: Game, marker: Marker) -> bool:
    """Of an area that no noise has woken outright. A monster that has fled there has roused the rest."""
    secrets = game.secrets
    is_disturbed = marker.area in secrets.unsure or any(f.area == marker.area for f in secrets.fugitives)
    return bool(game.scene.ground.rule_at(marker.at, "sleepers")) and not is_disturbed


def sleepers(game: Game) -> list[Figure]:
    ground = game.scene.ground
    return [m for m in game.scene.monsters if m.helpless == "asleep" and ground.rule_at(m.at, "sleepers")]


def wake_sleepers(game: Game, hearing: Collection[int]) -> None:
    """Those in the areas that hear a noise."""
    for monster in sleepers(game):
        if any(area in hearing for area in game.layout.areas_at(monster.at)):
            game.emit(Recovered(monster.id, "asleep"))
