"""How a room's monsters keep watch.

Sentries watch its doors, and are aware without a roll. Sleepers are asleep until a noise reaches them.
"""

from collections.abc import Collection, Iterable
from typing import Literal

from crawler.model.events.figures import Recovered
from crawler.model.features import Concealed, Hatch
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.model.level import Marker
from crawler.rules.engine.game import Game


def is_unexpected(ground: Ground, hero: Figure) -> bool:
    """Whether the hero has come in by a secret door, in the wall or in the floor."""
    return bool(ground.find(hero.at, Concealed) or ground.find(hero.at, Hatch))


def are_watching(ground: Ground, marker: Marker, hero: Figure) -> bool:
    return bool(ground.rule_at(marker.at, "sentries")) and not is_unexpected(ground, hero)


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


def manner_of(game: Game, occupied: Iterable[int]) -> Literal["sleepers", "sentries"] | None:
    """What a listener at a door learns of it: snores, or a sentry's tread."""
    secrets = game.secrets
    for marker in (secrets.markers[area] for area in occupied):
        if game.scene.ground.rule_at(marker.at, "sentries"):
            return "sentries"
        if marker.area not in secrets.alerted and are_asleep(game, marker):
            return "sleepers"
    return None
