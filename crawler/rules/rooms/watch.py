"""How a room's monsters keep watch.

Sentries watch its doors, and are aware without a roll. Sleepers are asleep until a noise reaches them.
"""

from collections.abc import Collection

from crawler.geometry.squares import Square
from crawler.model.events.figures import Recovered
from crawler.model.events.secrets import Alarmed
from crawler.model.features import Concealed, Hatch, Manner
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.model.level import Marker
from crawler.rules.engine.game import Game
from crawler.rules.noise.alarm import times_brought


def is_unexpected(ground: Ground, hero: Figure) -> bool:
    """Whether the hero has come in by a secret door, in the wall or in the floor."""
    return bool(ground.find(hero.at, Concealed) or ground.find(hero.at, Hatch))


def are_watching(ground: Ground, marker: Marker, hero: Figure) -> bool:
    return bool(ground.rule_at(marker.at, "sentries")) and not is_unexpected(ground, hero)


def is_on_edge(game: Game, area: int) -> bool:
    """Its monsters have heard a noise, or the alarm has woken the level."""
    return area in game.secrets.unsure or bool(times_brought(game.scene, game.rules, "wake"))


def is_on_guard(game: Game, area: int) -> bool:
    """Its monsters will be aware without a roll."""
    return area in game.secrets.alerted or bool(times_brought(game.scene, game.rules, "watch"))


def put_on_guard(game: Game, door: Square) -> None:
    """Rule 5.2: the areas on both its sides."""
    for area in game.layout.areas_touching(door):
        game.emit(Alarmed(area))


def are_asleep(game: Game, marker: Marker) -> bool:
    """Of an area that no noise has woken outright. A monster that has fled there has roused the rest."""
    secrets = game.secrets
    is_disturbed = is_on_edge(game, marker.area) or any(f.area == marker.area for f in secrets.fugitives)
    return bool(game.scene.ground.rule_at(marker.at, "sleepers")) and not is_disturbed


def sleepers(game: Game) -> list[Figure]:
    ground = game.scene.ground
    return [m for m in game.scene.monsters if m.helpless == "asleep" and ground.rule_at(m.at, "sleepers")]


def wake_sleepers(game: Game, hearing: Collection[int]) -> None:
    """Those in the areas that hear a noise."""
    for monster in sleepers(game):
        if any(area in hearing for area in game.layout.areas_at(monster.at)):
            game.emit(Recovered(monster.id, "asleep"))


def manner_of(game: Game, marker: Marker) -> Manner | None:
    if is_on_guard(game, marker.area):
        return "guard"
    if game.scene.ground.rule_at(marker.at, "sentries"):
        return "sentries"
    return "sleepers" if are_asleep(game, marker) else None
