"""Chapter 14: the reliquaries of a dealt level, and the routes down from it. All follow from the seed."""

from collections import defaultdict
from itertools import cycle, islice, zip_longest

from crawler.catalog.catalog import Catalog
from crawler.catalog.relics import Route
from crawler.dungeon.builder import LevelBuilder
from crawler.dungeon.quest import Quest
from crawler.geometry.paths import FAR, Steps
from crawler.geometry.squares import Square, grid_steps
from crawler.model.dice import Dice
from crawler.model.features import Pile, Reliquary

OFFER = 3
_PLACES = ("start", "vault", "shrine", "lair")


def routes_to(seed: int, depth: int, catalog: Catalog) -> tuple[str, ...]:
    """The two ways down to that depth. No route is offered twice until all have been."""
    routes = Dice(seed, "routes").shuffled(catalog.routes)
    return tuple(dict.fromkeys(islice(cycle(routes), 2 * (depth - 2), 2 * (depth - 1))))


def lay_relics(
    builder: LevelBuilder, seed: int, quest: Quest, depth: int, catalog: Catalog, route: Route | None
) -> None:
    """At the start; in an occupied dead end; for gold, in an empty room; and by the stairs or the prize."""
    dice, layout = Dice(seed, "reliquaries", quest.title, depth), builder.layout
    start, lair = (layout.areas_at(square)[0] for square in (builder.start, builder.goal or builder.start))
    steps = Steps(builder.ground.board, [builder.start], doors=True)
    rooms = [it.id for it in builder.areas if it.kind == "room" and it.id not in (start, lair)]
    rooms = [area for area in dice.shuffled(rooms) if steps.nearest(builder.areas[area].squares)]
    quest_goes_on = depth < quest.objective.depth or quest.objective.kind in ("steal", "rescue")
    areas = {
        "start": [start] if depth == 1 or (route and route.relic) else [],
        "vault": [area for area in rooms if area in builder.markers and layout.is_dead_end(area)],
        "shrine": [area for area in rooms if area not in builder.markers],
        "lair": [lair] if quest_goes_on else [],
    }
    for index, place in enumerate(_PLACES):
        relics = _offer(seed, quest, len(_PLACES) * (depth - 1) + index, catalog)
        if relics and areas[place] and (at := _spot(builder, areas[place][0], steps)):
            builder.ground.put(at, Reliquary(relics, catalog.rules.relic_price if place == "shrine" else 0))
    if route and (route.gold or route.items) and (at := _spot(builder, start, steps)):
        builder.ground.put(at, Pile(tuple(catalog.items[item] for item in route.items), gold=route.gold))


def _spot(builder: LevelBuilder, area: int, steps: Steps) -> Square | None:
    middle = builder.areas[area].middle
    squares = [square for square in builder.hiding_places(area) if steps[square] < FAR]
    return min(squares, key=lambda square: grid_steps(square, middle), default=None)


def _offer(seed: int, quest: Quest, number: int, catalog: Catalog) -> tuple[str, ...]:
    """The relics are dealt round from the builds in turn, so that each offer is of three different ones."""
    dice, piles = Dice(seed, "relics", quest.title), defaultdict(list)
    for relic in dice.shuffled(catalog.relics.values()):
        piles[relic.build].append(relic.id)
    dealt = [relic for one_of_each in zip_longest(*piles.values()) for relic in one_of_each if relic]
    return tuple(dict.fromkeys(islice(cycle(dealt), OFFER * number, OFFER * (number + 1))))
