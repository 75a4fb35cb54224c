"""Rules 3.7 and 9.3: monsters that walk in, and the clock that brings them."""

from collections.abc import Callable
from functools import partial

from crawler.catalog.cards import Result
from crawler.geometry.grid import Tile
from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square, distance, grid_steps, reading_order
from crawler.model.events.reports import Stirred
from crawler.model.events.secrets import ClockReset, Drawn, Grouped
from crawler.model.figure import Figure
from crawler.model.level import Spawn
from crawler.model.run import PendingSpawn
from crawler.rules.encounters.ambush import lay_ambush
from crawler.rules.encounters.spawning import muster_monster
from crawler.rules.engine.game import Game


def tick_clock(game: Game) -> None:
    """Time costs: so many rounds without a wound, and something may come."""
    if game.secrets.calm < game.rules.wander_rounds or game.secrets.bloodied:
        return
    game.emit(ClockReset())
    if game.dice.chance(game.rules.wander_chance):
        hero = game.scene.heroes[0]
        call_wanderers(game, hero, lambda text: game.emit(Stirred("wanderers", hero.at, text)))


def call_wanderers(game: Game, hero: Figure, announce: Callable[[str], None]) -> None:
    """Roll on the wandering table. If its monsters have a way to the hero, its text is announced first."""
    result = game.tables.wandering[game.dice.roll() - 1]
    if result.monster and (come := coming(game, hero, result)):
        announce(result.text)
        come()


def coming(game: Game, hero: Figure, result: Result) -> Callable[[], None] | None:
    """Wanderers come by the way out that is nearest the hero. A warband needs two, to pass through."""
    layout, board = game.layout, game.scene.ground.board
    area = next(area for area in layout.areas_touching(hero.at) if area in game.secrets.explored)
    ways = [way.squares[0] for way in layout.ways_out[area] if board[way.squares[0]] is not Tile.SECRET]
    ways.sort(key=lambda square: (grid_steps(square, hero.at), reading_order(square)))
    if result.effect != "warband":
        return partial(bring, game, result, area, ways[0]) if ways else None
    return partial(bring, game, result, area, *_passage(game, ways)) if len(set(ways)) > 1 else None


def _passage(game: Game, ways: list[Square]) -> tuple[Square, Square]:
    """In by the way farthest from the heroes, and out by the one whose route keeps farthest from them."""

    def gap(square: Square) -> int:
        return min(distance(square, hero.at) for hero in game.scene.heroes)

    way_in = max(ways, key=gap)
    steps = Steps(game.scene.ground.board, [way_in], doors=True)
    others = [way for way in ways if way != way_in]
    return way_in, max(others, key=lambda way: min(map(gap, steps.path_to(way)), default=-1))


def bring(game: Game, result: Result, area: int, entrance: Square, bound_for: Square | None = None) -> None:
    dice, sides, plus = result.count
    group = []
    for _ in range(plus + sum(game.dice.roll(sides) for _ in range(dice))):
        assert result.monster
        monster = muster_monster(game, Spawn(result.monster, entrance))
        monster.bound_for = bound_for
        game.emit(Drawn(PendingSpawn(monster, area, entrance, walks_in=True)))
        group.append(monster.id)
    game.emit(Grouped(tuple(group)))
    lay_ambush(game)
