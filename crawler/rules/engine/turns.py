"""Rules 3.1 and 3.2: whose turn it is, and what they have left."""

from msgspec.structs import replace

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square
from crawler.model.events.turns import Shifted, TurnBegan, TurnEnded
from crawler.model.features import Pit
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.movement.terrain import nearest_free
from crawler.rules.movement.visibility import look


def require_turn(hero: Figure) -> None:
    require(not hero.helpless, f"{hero.name} is {hero.helpless}.")
    require(not hero.turn.over, f"{hero.name}'s turn is over for this round.")


def is_crowded(scene: Scene, figure: Figure) -> bool:
    """Whether it shares a square with another, outside a pit."""
    return bool(scene.figure_at(figure.at, besides=figure)) and not scene.ground.find(figure.at, Pit)


def require_own_square(scene: Scene, hero: Figure) -> None:
    require(not is_crowded(scene, hero), f"{hero.name} must step off a friend's square first.")


def require_action(scene: Scene, hero: Figure) -> None:
    require_turn(hero)
    require(not hero.turn.acted, f"{hero.name} has already acted this round.")
    require_own_square(scene, hero)


def require_movement(hero: Figure, cost: int) -> None:
    require_turn(hero)
    require(not hero.turn.halted, f"{hero.name} has moved and then acted, and cannot move again this round.")
    require(hero.movement_left >= cost, f"{hero.name} has too little movement left.")


def take_turn(game: Game, hero: Figure) -> None:
    """A figure's turn ends when another moves or acts, unless it has done only what is free."""
    scene = game.scene
    if scene.active != hero.id:
        if scene.active and has_used_turn(scene.figures[scene.active]):
            end_active_turn(game)
        game.emit(TurnBegan(hero.id))


def has_used_turn(hero: Figure) -> bool:
    return bool(hero.turn.left) or hero.turn.acted


def end_active_turn(game: Game) -> None:
    if who := game.scene.active:
        step_back(game, game.scene.figures[who])
        game.emit(TurnEnded(who))


def step_back(game: Game, figure: Figure) -> None:
    """A figure whose move ends on a friend's square goes back to its last free one."""
    if is_crowded(game.scene, figure):
        game.emit(Shifted(figure.id, _last_free_square(game.scene, figure), "crowded"))
        look(game)


def as_turn_passes(scene: Scene, who: str) -> Scene:
    """The scene in which that hero's command would be carried out: with any other's turn ended."""
    if scene.active is None or scene.active == who:
        return scene
    hero = scene.figures[scene.active]
    if not has_used_turn(hero):
        return replace(scene, active=None)
    at = _last_free_square(scene, hero) if is_crowded(scene, hero) else hero.at
    ended = replace(hero, at=at, turn=replace(hero.turn, over=True))
    return replace(scene, figures=scene.figures | {hero.id: ended}, active=None)


def _last_free_square(scene: Scene, figure: Figure) -> Square:
    board, held = scene.ground.board, {enemy.at for enemy in scene.enemies_of(figure)}
    standing = [sq for sq in figure.turn.left if sq in board.walkable and board[sq] is not Tile.CLOSED]
    trodden = (
        sq
        for sq in reversed(standing)
        if scene.is_free(sq) or (scene.ground.find(sq, Pit) and sq not in held)
    )
    return next(trodden, None) or nearest_free(scene, figure.at)[0]


def cut_short(game: Game, hero: Figure) -> None:
    """A trap ends the hero's turn."""
    if game.in_play(hero):
        game.emit(TurnEnded(hero.id))


def require_hands(scene: Scene, hero: Figure) -> None:
    """For what is free at any point of the move."""
    require_turn(hero)
    require_own_square(scene, hero)
