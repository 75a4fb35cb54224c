"""Rule 8.6: the leap from under a falling block, and whom the block then cuts off."""

from msgspec.structs import replace

from crawler.geometry.grid import Tile
from crawler.geometry.paths import FAR, Steps
from crawler.geometry.squares import Square, beside, beyond, distance, grid_steps, reading_order
from crawler.model.commands import Leap
from crawler.model.events.reports import Stirred
from crawler.model.events.turns import Answered, Asked, Shifted
from crawler.model.features import Furnishing, Hatch, Magma, Pile, Stairs, Winch
from crawler.model.figure import Figure
from crawler.model.state import LeapQuestion, Scene
from crawler.rules.combat.wounds import drop, kill
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.movement.terrain import is_sound, nearest_free
from crawler.rules.movement.visibility import look, reveal

BLOCK = Furnishing("fallen-block", tall=True)


def ask_leap(game: Game, hero: Figure) -> None:
    """Each leap is to the nearest free square on its side. With neither, the hero is crushed."""
    scene, at = game.scene, hero.at
    if game.in_play(hero):
        last = hero.turn.left[-1] if hero.turn.left else scene.entrance
        came = min(beside(at), key=lambda side: grid_steps(side, last))
        onward = sorted(
            (side for side in beside(at) if side != came), key=lambda side: side != beyond(came, at)
        )
        back, ahead = _landing(scene, [came], at), _landing(scene, onward, at)
        if back or ahead:
            game.emit(Asked(LeapQuestion(hero.id, back, ahead)))
            return
        kill(game, hero, "a falling block")
    _land_block(game, at)


def _landing(scene: Scene, sides: list[Square], block: Square) -> Square | None:
    for side in sides:
        if side in scene.ground.board.walkable and scene.ground.board[side] not in (Tile.CLOSED, Tile.DARK):
            free = nearest_free(scene, side, avoiding=block)
            if free:
                return free[0]
    return None


def check_leap(scene: Scene, answer: Leap) -> None:
    require(isinstance(scene.question, LeapQuestion), "No block is falling.")
    require(getattr(scene.question, answer.to), "There is no room to leap that way.")


def leap(game: Game, answer: Leap) -> Figure:
    question = game.scene.question
    assert isinstance(question, LeapQuestion)
    hero = game.scene.figures[question.who]
    at = hero.at
    game.emit(Answered())
    game.emit(Shifted(hero.id, getattr(question, answer.to), "leap"))
    _land_block(game, at)
    return hero


def _land_block(game: Game, at: Square) -> None:
    if game.run.outcome:
        return
    game.put(at, BLOCK)
    reveal(game, [at])
    outside = _joined_to(game, _ways_out(game))
    for hero in game.scene.heroes:
        if outside[hero.at] == FAR and game.in_play(hero):
            game.emit(Stirred("left-behind", hero.at, hero.name))
            kill(game, hero, "a fallen block")
    if not game.run.outcome:
        _keep_objective(game, _joined_to(game, [hero.at for hero in game.scene.heroes]), at)
        look(game)


def _ways_out(game: Game) -> list[Square]:
    """The entrance, and a goal that ends the level."""
    ground, goal = game.scene.ground, game.secrets.goal
    ends_level = goal and (game.run.objective.kind == "slay" or ground.find(goal, Stairs))
    return [game.scene.entrance, *([goal] if goal and ends_level else [])]


def _joined_to(game: Game, exits: list[Square]) -> Steps:
    """Steps from those squares, by any way that the party could open."""
    ground = game.scene.ground
    costs = {square: 1 for square, _ in ground.every(Magma) if not ground.find(square, Furnishing)}
    costs |= {door: 1 for _, winch in ground.every(Winch) for door in winch.home}
    steps = Steps(ground.board, exits, doors=True, dark=True, costs=costs)
    hatches = [square for square, hatch in ground.every(Hatch) if hatch.found and steps[hatch.to] < FAR]
    return Steps(ground.board, exits + hatches, doors=True, dark=True, costs=costs) if hatches else steps


def _keep_objective(game: Game, outside: Steps, block: Square) -> None:
    """A block never walls up what the quest is about: that comes through the gap at its side."""
    scene = game.scene
    free = [sq for sq in outside.reached() if scene.is_free(sq) and is_sound(scene.ground, sq)]
    free = [square for square in free if scene.ground.board[square] is not Tile.DARK]
    free.sort(key=lambda square: (distance(square, block), reading_order(square)), reverse=True)
    for monster in scene.monsters:
        if monster.is_needed and outside[monster.at] == FAR and free:
            game.emit(Shifted(monster.id, free.pop()))
            game.emit(Stirred("squeezed", monster.at, monster.name))
    for square, pile in scene.ground.every(Pile):
        prizes = tuple(item for item in pile.items if item.belongs_to_the_quest)
        if prizes and outside[square] == FAR and free:
            game.put(square, replace(pile, items=tuple(item for item in pile.items if item not in prizes)))
            reveal(game, [square])
            drop(game, free[-1], prizes)
            game.emit(Stirred("squeezed", free[-1], prizes[0].name))
