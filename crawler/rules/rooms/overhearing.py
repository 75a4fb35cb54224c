"""What a listener at a door learns of the rule behind it: snores, or a sentry's tread."""

from collections.abc import Iterable
from typing import Literal

from crawler.rules.engine.game import Game
from crawler.rules.rooms.sleepers import are_asleep


def manner_of(game: Game, occupied: Iterable[int]) -> Literal["sleepers", "sentries"] | None:
    secrets = game.secrets
    for marker in (secrets.markers[area] for area in occupied):
        if game.scene.ground.rule_at(marker.at, "sentries"):
            return "sentries"
        if marker.area not in secrets.alerted and are_asleep(game, marker):
            return "sleepers"
    return None
