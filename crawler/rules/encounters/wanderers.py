"""Rule 9.3: monsters that walk in."""

from collections.abc import Callable
from functools import partial

from crawler.catalog.cards import Result
from crawler.geometry.grid import Tile
from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square, distance, grid_steps, reading_order
from crawler.model.events.secrets import Drawn, Grouped
from crawler.model.figure import Figure
from crawler.model.level import Spawn
from crawler.model.run import PendingSpawn
from crawler.rules.encounters.ambush import lay_ambush
from crawler.rules.encounters.monster_deck import top_card
from crawler.rules.encounters.spawning import monster_from
from crawler.rules.engine.game import Game


def call_wanderers(game: Game, hero: Figure, announce: Callable[[str], None]) -> None:
    """Roll on the wandering table. If its monsters have a way to the hero, its text is announced first."""
    result = game.tables.wandering[game.dice.roll() - 1]
    if result.monster and (come := way_to_bring(game, hero, result)):
        announce(result.text)
        come()


def ways_near(game: Game, hero: Figure) -> tuple[int, list[Square]]:
    """The hero's area and its ways out, the nearest first."""
    layout, board = game.layout, game.scene.ground.board
    touching = (area for area in layout.areas_touching(hero.at) if area in game.secrets.explored)
    if (area := next(touching, None)) is None:
        return 0, []
    ways = [way.squares[0] for way in layout.ways_out[area] if board[way.squares[0]] is not Tile.SECRET]
    return area, sorted(ways, key=lambda square: (grid_steps(square, hero.at), reading_order(square)))


def way_to_bring(game: Game, hero: Figure, result: Result) -> Callable[[], None] | None:
    """Wanderers come by the way out that is nearest the hero. A warband needs two, to pass through."""
    area, ways = ways_near(game, hero)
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


def bring(
    game: Game, result: Result, area: int, entrance: Square, bound_for: Square | None = None, cards: int = 0
) -> None:
    """So many `cards` from the monster deck come with them."""
    dice, sides, plus = result.count
    count = plus + sum(game.dice.roll(sides) for _ in range(dice))
    comers: list[Spawn | Figure] = [Spawn(result.monster, entrance)] * count if result.monster else []
    group = []
    for card in (*comers, *(top_card(game) for _ in range(cards))):
        monster = monster_from(game, card)
        monster.bound_for = bound_for
        returning = isinstance(card, Figure)
        game.emit(Drawn(PendingSpawn(monster, area, entrance, walks_in=True, returning=returning)))
        group.append(monster.id)
    game.emit(Grouped(tuple(group)))
    lay_ambush(game)
