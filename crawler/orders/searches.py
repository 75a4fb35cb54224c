"""The searches that make sense where the party stands, and carrying each out."""

from collections.abc import Iterable

from crawler.geometry.grid import Tile
from crawler.geometry.paths import FAR
from crawler.geometry.squares import (
    OFFSETS,
    Direction,
    Square,
    around,
    beside,
    grid_steps,
    reading_order,
    toward,
)
from crawler.model.commands import SearchDoors, SearchTraps, SearchTreasure
from crawler.model.features import BlindDoor, Furnishing, Patch, Pile, Suspicious, Swept
from crawler.model.figure import Figure
from crawler.orders.errands import at_thing, go_to
from crawler.orders.travel import Order, act, walking
from crawler.rules.combat.loot import has_loot
from crawler.rules.movement.terrain import is_sound
from crawler.view.view import View

NEAR = 14
"""In steps: how far the party looks for something to search or to take."""


def here(view: View, hero: Figure) -> list[Square]:
    return place_of(view, hero.at)


def place_of(view: View, at: Square) -> list[Square]:
    """The floor of the room or the corridors around the square, as far as it is charted and near."""
    board = view.scene.ground.board
    floor = [at]
    if at in board.doors:
        floor = [side for side in beside(at) if side in board.walkable]
    seen, tiles, floors = set(floor), board.tiles, (Tile.ROOM, Tile.CORRIDOR)
    for square in floor:
        for side in beside(square):
            if side not in seen and tiles.get(side) in floors and len(floor) < 400:
                seen.add(side)
                floor.append(side)
    return floor


def nearest_first(view: View, hero: Figure, squares: list[Square], within: int = NEAR) -> list[Square]:
    """Those that the hero could get within reach of in so many steps."""
    # Reach spares two steps at the most.
    if not (squares := [square for square in squares if grid_steps(hero.at, square) - 2 <= within]):
        return []
    steps = walking(view, [hero.at], through_traps=True)
    ranked = [(min(steps[near] for near in (sq, *around(sq))), reading_order(sq), sq) for sq in squares]
    return [square for count, _, square in sorted(ranked) if count <= min(within, FAR - 1)]


def objects(view: View, hero: Figure, within: int = NEAR) -> list[Square]:
    """Of a piece with several squares, the nearest."""
    unsearched = [square for square, piece in view.scene.ground.every(Furnishing) if piece.search == "open"]
    pieces: dict[tuple[Square, ...], Square] = {}
    for square in nearest_first(view, hero, unsearched, within):
        pieces.setdefault(view.scene.ground.piece_at(square), square)
    return list(pieces.values())


def likeliest_first(view: View, squares: Iterable[Square]) -> list[Square]:
    """These objects, by their chance of hiding something."""
    kinds = {at: view.catalog.furniture[piece.kind] for at, piece in view.scene.ground.every(Furnishing)}
    return sorted(squares, key=lambda at: (-kinds[at].hides, at))


def patches(view: View, hero: Figure, within: int = NEAR) -> list[tuple[Square, ...]]:
    ground = view.scene.ground
    marked = nearest_first(view, hero, [square for square, _ in ground.every(Patch)], within)
    return list(dict.fromkeys(patch.squares for square in marked if (patch := ground.find(square, Patch))))


def known_loot(view: View) -> list[Square]:
    return [square for square, pile in view.scene.ground.every(Pile) if has_loot(pile)]


def loot(view: View, hero: Figure, within: int = NEAR) -> list[Square]:
    return nearest_first(view, hero, known_loot(view), within)


def unswept(view: View, hero: Figure, side: Direction) -> list[Square]:
    """The sections of wall on that side of this place that have not been searched."""
    ground = view.scene.ground
    walls = [toward(square, side) for square in here(view, hero) if is_sound(ground, square)]
    return [wall for wall in walls if ground.board.tiles.get(wall) is Tile.ROCK and is_unswept(view, wall)]


def is_unswept(view: View, wall: Square) -> bool:
    ground = view.scene.ground
    return ground.board[wall] is Tile.ROCK and not (ground.find(wall, Swept) or ground.find(wall, BlindDoor))


def search_object(view: View, hero: Figure, at: Square, wary: bool, careful: bool = False) -> Order:
    """If `wary`, it is searched for traps first, and left alone if it has one. `careful` is the pace."""
    if wary and at not in view.scene.checked:
        yield from at_thing(view, hero, at, SearchTraps, careful)
        if view.scene.fighting or view.scene.ground.find(at, Suspicious):
            return
    yield from at_thing(view, hero, at, SearchTreasure, careful)


def search_patch(view: View, hero: Figure, patch: tuple[Square, ...], careful: bool) -> Order:
    """Square by square, until it gives up its secret."""
    ground = view.scene.ground
    for square in nearest_first(view, hero, list(patch), FAR):
        if ground.find(square, Patch):
            yield from at_thing(view, hero, square, SearchTreasure, careful)
            if view.scene.fighting or ground.find(square, Patch):
                return


def sweep(view: View, hero: Figure, side: Direction, careful: bool) -> Order:
    """A whole wall, over as many rounds as it takes. Ends when it finds a door."""
    walls, doors = unswept(view, hero, side), len(view.scene.ground.board.doors)
    back = next(way for way in OFFSETS if toward(toward(hero.at, side), way) == hero.at)
    along: Direction = "e" if side in "ns" else "s"
    while (left := [wall for wall in walls if is_unswept(view, wall)]) and not view.scene.fighting:
        post = toward(min(left, key=reading_order) if along == "e" else min(left), back)
        yield from go_to(view, hero, [post], careful)
        if hero.at == post and not view.scene.fighting:
            yield from act(view, SearchDoors(hero.id, side, along))
        if is_unswept(view, toward(post, side)) or len(view.scene.ground.board.doors) > doors:
            return
