"""Where a figure lands that is moved without stepping: pushed, pulled, or jumping clear."""

from crawler.geometry.squares import Square, beyond, distance, reading_order
from crawler.model.events.turns import Shifted
from crawler.model.features import Ceiling
from crawler.model.figure import Figure
from crawler.rules.combat.reach import in_reach
from crawler.rules.engine.game import Game
from crawler.rules.movement.terrain import is_sound, nearest_free
from crawler.rules.movement.visibility import look, sees


def pushed_to(game: Game, pusher: Square, figure: Figure, squares: int) -> Square | None:
    """Straight back; from a corner, along the row if there is room, or else the column."""
    x, y = figure.at
    for behind in ((pusher[0], y), (x, pusher[1])):
        way = [behind, figure.at]
        while len(way) < 2 + squares and _can_land(game, ahead := beyond(way[-2], way[-1])):
            way.append(ahead)
        if way[-1] != figure.at:
            return way[-1]
    return None


def pulled_to(game: Game, puller: Square, figure: Figure) -> Square | None:
    if in_reach(puller, figure.at):
        return None
    free = nearest_free(game.scene, figure.at)
    return next((square for square in free if in_reach(square, puller) and _can_land(game, square)), None)


def flits_to(game: Game, monster: Figure, reach: int) -> Square | None:
    """The square in its sight that is farthest from any hero."""
    scene = game.scene

    def gap(square: Square) -> int:
        return min(distance(square, hero.at) for hero in scene.heroes)

    near = [square for square in nearest_free(scene, monster.at) if distance(square, monster.at) <= reach]
    safer = [sq for sq in near if gap(sq) > gap(monster.at) and sees(scene, game.rules, monster.at, sq)]
    sound = [square for square in safer if _can_land(game, square)]
    return min(sound, key=lambda square: (-gap(square), reading_order(square)), default=None)


def move(game: Game, figure: Figure, to: Square) -> None:
    game.emit(Shifted(figure.id, to))
    look(game)


def _can_land(game: Game, square: Square) -> bool:
    """Nobody is thrown where they would explore anything, or be harmed by the ground."""
    ground = game.scene.ground
    return (
        game.scene.is_free(square)
        and is_sound(ground, square)
        and not ground.find(square, Ceiling)
        and game.is_explored(square)
    )
