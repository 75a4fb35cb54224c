"""An alarm: the first hero at its room starts it, and it raises a clamour unless it is stopped in time."""

from crawler.geometry.squares import Square
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.rules.engine.game import Game
from crawler.rules.movement.visibility import reveal
from crawler.rules.rooms.telling import tell


def start_alarm(game: Game, hero: Figure) -> None:
    """After a hero's step."""
    ground = game.scene.ground
    if (rule := ground.rule_about(hero.at, "alarm")) is None:
        return
    for area in game.layout.areas_touching(hero.at):
        for at in game.secrets.areas[area].squares if area in game.secrets.explored else ():
            if ground.find(at, Fixture) == Fixture("alarm"):
                game.put(at, Fixture("alarm", due=game.scene.round + rule.number - 1))
                # Its noise gives it away, even behind a pillar.
                reveal(game, [at])
                tell(game, "alarm-set", at)


def stop(game: Game, hero: Figure, at: Square) -> None:
    game.put(at, Fixture("alarm", spent=True))
    tell(game, "alarm-stopped", at, hero)
