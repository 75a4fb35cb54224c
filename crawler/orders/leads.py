"""What is left to try when there is nothing left to explore: notes, and walls that may hide a door."""

from itertools import count, takewhile

from crawler.geometry.grid import Tile
from crawler.geometry.paths import FAR
from crawler.geometry.squares import OFFSETS, Direction, Square, reading_order, toward
from crawler.model.commands import SearchDoors
from crawler.model.figure import Figure
from crawler.orders.errands import go_to
from crawler.orders.searches import is_unswept
from crawler.orders.travel import Order, act, walking
from crawler.rules.movement.terrain import is_sound
from crawler.rules.quests.notes import reading_posts, unread_notes
from crawler.view.view import View

Section = tuple[Square, Direction]
"""A section of wall: the floor from which it is searched, and the side that it is on."""


def post_to_read(view: View, hero: Figure, within: int = FAR - 1) -> Square | None:
    """The nearest square at which a note would be read out, with no trap on the way."""
    ground = view.scene.ground
    if not (posts := [post for at in unread_notes(ground) for post in reading_posts(ground, at)]):
        return None
    steps = walking(view, [hero.at])
    return steps.nearest(post for post in posts if 0 < steps[post] <= within)


def likely_walls(view: View, hero: Figure) -> list[Section]:
    """Those not searched yet, with nothing known behind them. The nearest come first."""
    ground, steps = view.scene.ground, walking(view, [hero.at], through_traps=True)
    tiles = ground.board.tiles
    posts = [
        at for at in steps.reached() if tiles.get(at) in (Tile.ROOM, Tile.CORRIDOR) and is_sound(ground, at)
    ]
    return [
        (post, side)
        for post in sorted(posts, key=lambda at: (steps[at], reading_order(at)))
        for side in OFFSETS
        if toward(post, side) in tiles
        and is_unswept(view, toward(post, side))
        and (behind := toward(post, side, 2)) not in tiles
        and min(behind) >= 0
    ]


def search_walls(view: View, hero: Figure, careful: bool = False) -> Order:
    """Every likely wall, until one has a door in it or anything else happens."""
    scene, doors = view.scene, len(view.scene.ground.board.doors)
    while not scene.fighting and len(scene.ground.board.doors) == doors and hero.id in scene.figures:
        if not (walls := likely_walls(view, hero)):
            return
        post, side, along = _next_stretch(walls)
        yield from go_to(view, hero, [post], careful)
        if hero.at == post and not scene.fighting:
            yield from act(view, SearchDoors(hero.id, side, along))
        if is_unswept(view, toward(post, side)):
            return


def _next_stretch(walls: list[Section]) -> tuple[Square, Direction, Direction]:
    """The nearer end of the nearest stretch, its side, and the way along it."""
    (post, side), left = walls[0], set(walls)

    def length(way: Direction) -> int:
        return sum(1 for _ in takewhile(lambda steps: (toward(post, way, steps), side) in left, count(1)))

    ways: tuple[Direction, Direction] = ("e", "w") if side in "ns" else ("s", "n")
    short, long = sorted(ways, key=length)
    return toward(post, short, length(short)), side, long
