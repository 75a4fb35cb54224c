"""Rule 1.5: only a hero's line of sight reveals anything."""

from collections.abc import Iterable

from crawler.board.grid import Tile
from crawler.board.sight import seen_from
from crawler.board.squares import Square
from crawler.catalog.numbers import Rules
from crawler.model.events.secrets import LostSight, Revealed, Sighted
from crawler.model.state import Scene
from crawler.rules.game import Game


def in_sight(scene: Scene, rules: Rules) -> frozenset[Square]:
    """The squares that any hero can see."""
    board = scene.ground.board
    return frozenset[Square]().union(*(seen_from(board, hero.at, rules.sight) for hero in scene.heroes))


def sees(scene: Scene, rules: Rules, watcher: Square, square: Square) -> bool:
    return square in seen_from(scene.ground.board, watcher, rules.sight)


def look(game: Game) -> None:
    """Bring the chart, and the monsters in sight, up to date."""
    squares = in_sight(game.scene, game.rules)
    reveal(game, squares)
    look_for_monsters(game, squares)


def look_for_monsters(game: Game, squares: frozenset[Square] | None = None) -> None:
    squares = in_sight(game.scene, game.rules) if squares is None else squares
    for monster in game.scene.monsters:
        if (monster.at in squares) != (monster.id in game.secrets.sighted):
            game.emit(Sighted(monster.id) if monster.at in squares else LostSight(monster.id))


def reveal(game: Game, squares: Iterable[Square]) -> None:
    """Chart those of these squares that look other than the party remembers them."""
    ground, chart = game.scene.ground, game.secrets.chart
    tiles, charted, rock = ground.board.tiles, chart.board.tiles, Tile.ROCK
    featured = ground.features.keys() | chart.features.keys()
    # Most squares are plain and unchanged, and this runs at every step: so tell those apart cheaply first.
    doubtful = [sq for sq in squares if charted.get(sq) is not tiles.get(sq, rock) or sq in featured]
    changed = [
        square
        for square in doubtful
        if charted.get(square) is not ground.tile_as_seen(square)
        or chart.features.get(square, ()) != ground.features_as_seen(square)
    ]
    if changed:
        game.emit(Revealed(tuple(sorted(changed))))
