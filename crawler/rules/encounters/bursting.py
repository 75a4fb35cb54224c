"""Rule 5.8: bursting in at a door."""

from crawler.catalog.traits import STARTLED
from crawler.geometry.squares import Square
from crawler.model.events.reports import Stirred
from crawler.model.events.secrets import Interrupted
from crawler.model.events.turns import OpportunityTaken, Rushed
from crawler.model.features import Lock
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.stances import take_stance
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.engine.turns import require_action
from crawler.rules.movement.doors import require_closed, require_yielding
from crawler.rules.movement.steps import step
from crawler.rules.noise.verdicts import make_noise
from crawler.rules.rooms.watch import put_on_guard


def check_burst(scene: Scene, hero: Figure, door: Square) -> None:
    require_closed(scene, door)
    require_yielding(scene, door)
    require(not scene.fighting, "There is no time for a run at it, with monsters about.")
    require_action(scene, hero)


def burst(game: Game, hero: Figure, door: Square) -> None:
    """No lock holds. They are aware, but too startled for free blows or for their best."""
    game.emit(Stirred("burst-in", door, hero.name))
    game.remove(door, Lock)
    put_on_guard(game, door)
    step(game, hero, door, cost=1)
    make_noise(game, door, f"{hero.name}'s shoulder", game.rules.alarm_burst)
    if game.secrets.interruption and not game.run.outcome:
        game.emit(Interrupted(None))
        for monster in game.scene.monsters:
            game.emit(OpportunityTaken(monster.id))
            take_stance(game, monster, STARTLED)
        for friend in game.scene.heroes:
            game.emit(Rushed(friend.id, game.rules.burst_steps, bool(switch(game.rules, friend, "eager"))))
