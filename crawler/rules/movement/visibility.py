"""Rule 1.5: only a hero's line of sight reveals anything."""

from collections.abc import Iterable
from functools import lru_cache

from crawler.catalog.rooms import RoomRule
from crawler.catalog.rule_settings import Rules
from crawler.geometry.sight import cleared, seen_from
from crawler.geometry.squares import Square, around
from crawler.model.events.reports import ClueFound
from crawler.model.events.rooms import RuleLearned
from crawler.model.events.secrets import LostSight, Revealed, Sighted
from crawler.model.features import Clue, Patch
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.engine.game import Game


def in_sight(scene: Scene, rules: Rules) -> frozenset[Square]:
    """The squares that any hero can see."""
    board = scene.ground.board
    return _together(*[seen_from(board, hero.at, rules.sight) for hero in scene.heroes])


@lru_cache(maxsize=4)
def _together(*fields: frozenset[Square]) -> frozenset[Square]:
    """The map, its legend and the forecast all ask, for one frame."""
    return frozenset[Square]().union(*fields)


def sees(scene: Scene, rules: Rules, watcher: Square, square: Square) -> bool:
    return square in seen_from(scene.ground.board, watcher, rules.sight)


def look(game: Game) -> None:
    """Bring the chart, and the monsters in sight, up to date."""
    if game.charts:
        _chart_what_is_seen(game)
    look_for_monsters(game)


def _chart_what_is_seen(game: Game) -> None:
    scene, reach = game.scene, game.rules.sight
    fresh: set[Square] = set()
    for hero in scene.heroes:
        if (seen := seen_from(scene.ground.board, hero.at, reach)) is not game.looked_over.get(hero.id):
            game.looked_over[hero.id] = seen
            fresh |= seen - game.looked_at
    if fresh:
        game.looked_at |= fresh
        reveal(game, fresh)
        for square in sorted(fresh.intersection(game.scene.ground.features)):
            if (clue := game.scene.ground.find(square, Clue)) and clue.kind != "map":
                follow_clue(game, square, clue)


def look_at_what_has_cleared(game: Game) -> None:
    """A shut door, or darkness, is seen from more squares than the floor that it has become.

    Whoever would still see it sees that it has gone. Otherwise the chart would offer a target that the rules
    refuse.
    """
    chart = game.secrets.chart.board
    for square in cleared(chart, game.scene.ground.board):
        if any(square in seen_from(chart, hero.at, game.rules.sight) for hero in game.scene.heroes):
            reveal(game, [square])


def follow_clue(game: Game, at: Square, clue: Clue) -> None:
    """Rule 8.4: a clue marks a small patch to search."""
    game.remove(at, Clue)
    for square in clue.patch:
        game.put(square, Patch(clue.patch))
    game.emit(ClueFound(clue.kind, clue.patch[len(clue.patch) // 2]))
    reveal(game, clue.patch)


def close_patch(game: Game, at: Square) -> None:
    """What lay hidden at that square is found, so its patch and any unseen clue have nothing left to tell."""
    if patch := game.scene.ground.find(at, Patch):
        for square in patch.squares:
            game.remove(square, Patch)
        refresh(game, patch.squares)
    for square, clue in game.scene.ground.every(Clue):
        if at in clue.patch:
            game.remove(square, Clue)


def reveal_area(game: Game, area: int) -> None:
    squares = game.secrets.areas[area].squares
    reveal(game, {near for square in squares for near in (square, *around(square)) if min(near) >= 0})


def refresh(game: Game, squares: Iterable[Square]) -> None:
    """Bring up to date those of these squares that are on the chart, in sight or not."""
    reveal(game, [square for square in squares if square in game.secrets.chart.board.tiles])


def look_for_monsters(game: Game) -> None:
    scene = game.scene
    if monsters := scene.monsters:
        fields = [seen_from(scene.ground.board, hero.at, game.rules.sight) for hero in scene.heroes]
        unseen = {monster.at for monster in monsters}.difference(*fields)
        for monster in monsters:
            if (seen := monster.at not in unseen) != (monster.id in game.secrets.sighted):
                game.emit(Sighted(monster.id) if seen else LostSight(monster.id))


def lose_sight(game: Game, monster: Figure) -> None:
    """Before it leaves the board alive, since the view keeps only the monsters in sight."""
    if monster.id in game.secrets.sighted:
        game.emit(LostSight(monster.id))


def reveal(game: Game, squares: Iterable[Square]) -> None:
    """Chart those of these squares that look other than the party remembers them."""
    if not game.charts:
        return
    ground, chart = game.scene.ground, game.secrets.chart
    charted = chart.board.tiles
    changed = [
        square
        for square in squares
        if square not in charted
        or charted[square] is not ground.tile_as_seen(square)
        or chart.features.get(square, ())
        != (ground.features_as_seen(square) if square in ground.features else ())
    ]
    if changed:
        ruled = {game.layout.areas_at(square)[0] for square in changed if square in ground.rules}
        unknown = [area for area in sorted(ruled) if not _rule_known(game, area)]
        game.emit(Revealed(tuple(sorted(changed))))
        for area in unknown:
            if rule := _rule_known(game, area):
                game.emit(RuleLearned(rule))
                if rule.kind == "gong":
                    # Monsters plan on the chart, and must find their gong on it.
                    reveal_area(game, area)


def _rule_known(game: Game, area: int) -> RoomRule | None:
    rules = game.secrets.chart.rules
    return next((rules[square] for square in game.secrets.areas[area].squares if square in rules), None)
