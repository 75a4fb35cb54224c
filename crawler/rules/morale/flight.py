"""Rules 11.4 to 11.6: where a routed monster runs, its escape, and its trail."""

from copy import copy

from crawler.catalog.rule_settings import Rules
from crawler.geometry.grid import Board, Tile
from crawler.geometry.paths import FAR, Steps
from crawler.geometry.squares import Square
from crawler.model.events.ground import DoorClosed
from crawler.model.events.reports import Decided, Stirred
from crawler.model.events.secrets import Escaped, Hid, Restacked, Unhid
from crawler.model.events.turns import Stepped
from crawler.model.features import Lock, Swung, Trail, Wedge
from crawler.model.figure import Figure
from crawler.model.run import Fugitive
from crawler.model.state import Scene
from crawler.rules.engine.game import Game
from crawler.rules.engine.objectives import judge
from crawler.rules.monsters.intent import Intent
from crawler.rules.movement.terrain import step_cost
from crawler.rules.movement.visibility import in_sight, look, lose_sight, refresh
from crawler.rules.noise.alarm import raise_alarm


def way_of_flight(scene: Scene, rules: Rules, monster: Figure) -> list[Square] | None:
    """The path to the nearest hiding place that takes it no closer to a hero; None if there is none."""
    ground = scene.ground
    barred = {door: 0 for door in ground.board.doors if ground.find(door, Lock) or ground.find(door, Wedge)}
    from_heroes = Steps(ground.board, [hero.at for hero in scene.heroes], doors=True, dark=True)
    if (gap := from_heroes[monster.at]) < FAR:
        barred |= dict.fromkeys(from_heroes.reached(max(0, gap - 1)), 0)
    steps = Steps(ground.board, [monster.at], doors=True, dark=True, costs=barred)
    dark = _unexplored(ground.board)
    goal = steps.nearest((dark - in_sight(scene, rules) or dark) if dark else [scene.way_off])
    return steps.path_to(goal) if goal else None


def flight_of(scene: Scene, rules: Rules, monster: Figure, movement: int) -> Intent:
    ground = scene.ground
    if (way := way_of_flight(scene, rules, monster)) is None:
        return Intent("flee", "cower")
    hides = ground.board[way[-1] if way else monster.at] is Tile.DARK
    path = []
    for here, there in zip((monster.at, *way), way, strict=False):
        if (movement := movement - step_cost(ground, monster, here, there)) >= 0:
            path.append(there)
    while path and (scene.figure_at(path[-1]) or ground.board[path[-1]] is Tile.CLOSED):
        path.pop()
    return Intent("flee", "flee" if hides else "flee-entrance", tuple(path))


def flee(game: Game, monster: Figure, intent: Intent) -> None:
    """It slips through closed doors and shuts open ones behind it, so that it reveals nothing."""
    scene, ground = game.scene, game.scene.ground
    game.emit(Decided(monster.id, intent.reason or "flee"))
    for square in intent.path:
        behind = monster.at
        game.emit(Stepped(monster.id, square, 0))
        _leave_trail(game, monster, behind)
        if ground.has_open_door(behind) and scene.is_free(behind) and not ground.find(behind, Swung):
            game.emit(DoorClosed(monster.id, behind))
        look(game)


def escape(game: Game, running: list[Figure]) -> None:
    """When the dungeon's turn ends: of those who were routed before it began."""
    for monster in running:
        if (way := _way_of_escape(game, monster)) is None:
            continue
        lose_sight(game, monster)
        loot = [item.name for item in monster.pack]
        if monster.gold:
            loot.append(f"{monster.gold} gold")
        game.emit(Escaped(monster.id, monster.name, tuple(loot)))
        raise_alarm(game, game.rules.alarm_escape, "escape")
        trail = (monster.at, *way)
        for square in trail:
            _leave_trail(game, monster, square)
        refresh(game, trail)
        if hideout := [area for area in game.layout.areas_at(trail[-1]) if area not in game.secrets.explored]:
            game.emit(Hid(Fugitive(copy(monster), hideout[0], _cold_by(game))))
        else:
            _shuffle_in(game, monster)
        judge(game)


def _way_of_escape(game: Game, monster: Figure) -> list[Square] | None:
    """What is left of a routed monster's way, if it escapes: unseen and not cowering, or at the way off."""
    if monster.morale != "routed" or monster.helpless or not game.in_play(monster):
        return None
    if monster.id not in game.secrets.sighted:
        return way_of_flight(game.scene, game.rules, monster)
    return [] if monster.at == game.scene.way_off and not _unexplored(game.scene.ground.board) else None


def cool_trails(game: Game) -> None:
    """As a round begins."""
    for fugitive in game.secrets.fugitives:
        if fugitive.until <= game.scene.round:
            game.emit(Unhid(fugitive.figure.id))
            game.emit(Stirred("trail-cold", game.scene.heroes[0].at, fugitive.figure.name))
            _shuffle_in(game, fugitive.figure)
    cold = [square for square, trail in game.scene.ground.every(Trail) if trail.until <= game.scene.round]
    for square in cold:
        game.remove(square, Trail)
    refresh(game, cold)


def _unexplored(board: Board) -> set[Square]:
    return {square for square in board.walkable if board[square] is Tile.DARK}


def _cold_by(game: Game) -> int:
    return game.scene.round + 1 + game.rules.trail_rounds


def _leave_trail(game: Game, monster: Figure, square: Square) -> None:
    game.put(square, Trail(monster.name, _cold_by(game)))


def _shuffle_in(game: Game, monster: Figure) -> None:
    deck = game.secrets.deck
    place = game.dice.below(len(deck) + 1)
    game.emit(Restacked((*deck[:place], copy(monster), *deck[place:])))
