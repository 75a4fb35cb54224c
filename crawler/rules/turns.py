"""Rules 3.1 and 3.2: whose turn it is, and what they have left."""

from crawler.model.events.turns import Shifted, TurnBegan, TurnEnded
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.game import Game
from crawler.rules.looking import look
from crawler.rules.refusal import require


def require_turn(hero: Figure) -> None:
    require(not hero.turn.over, f"{hero.name}'s turn is over for this round.")


def require_own_square(scene: Scene, hero: Figure) -> None:
    require(not scene.figure_at(hero.at, besides=hero), f"{hero.name} must step off a friend's square first.")


def require_action(scene: Scene, hero: Figure) -> None:
    require_turn(hero)
    require(not hero.turn.acted, f"{hero.name} has already acted this round.")
    require_own_square(scene, hero)


def require_movement(hero: Figure, cost: int) -> None:
    require_turn(hero)
    require(not hero.turn.halted, f"{hero.name} has moved and then acted, and cannot move again this round.")
    require(hero.movement_left >= cost, f"{hero.name} has too little movement left.")


def take_turn(game: Game, hero: Figure) -> None:
    """A figure's turn ends when another moves or acts."""
    if game.scene.active != hero.id:
        end_active_turn(game)
        game.emit(TurnBegan(hero.id))


def end_active_turn(game: Game) -> None:
    """A hero whose turn ends on a friend's square goes back to their last free one."""
    scene = game.scene
    if scene.active is None:
        return
    hero = scene.figures[scene.active]
    if scene.figure_at(hero.at, besides=hero):
        game.emit(
            Shifted(hero.id, next(square for square in reversed(hero.turn.left) if scene.is_free(square)))
        )
        look(game)
    game.emit(TurnEnded(hero.id))
