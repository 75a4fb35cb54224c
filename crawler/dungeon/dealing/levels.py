"""A whole dealt level: the cards as laid, furnished and stocked.

It follows from the seed, the quest, the depth, the route and the content alone.
"""

from crawler.catalog.catalog import Catalog
from crawler.dungeon.builder import LevelBuilder, furnished
from crawler.dungeon.dealing.dealer import lay_cards
from crawler.dungeon.dealing.encounters import lay_markers, lock_doors, monster_deck
from crawler.dungeon.dealing.placement import Placement
from crawler.dungeon.dealing.relics import lay_relics, routes_to
from crawler.dungeon.dealing.traps import set_traps
from crawler.dungeon.dealing.treasure import Hider
from crawler.dungeon.quest import Quest
from crawler.geometry.squares import Square, grid_steps
from crawler.model.dice import Dice
from crawler.model.features import Stairs
from crawler.model.level import Level, Marker, Spawn


def level_of(seed: int, quest: Quest, depth: int, catalog: Catalog, route: str = "") -> Level:
    """Below the first depth, each route has a level of its own. Without one it is that of the first."""
    if quest.level:
        return quest.levels[depth - 1]
    first = next(iter(routes_to(seed, depth, catalog)), "") if depth > 1 else ""
    route = route or first
    key = (seed, "layout", quest.title, depth)
    dice = Dice(*key) if route == first else Dice(*key, route)
    table = lay_cards(catalog, quest.theme, dice, quest.foe if depth >= quest.objective.depth else "")
    builder, areas = _laid_out(table, catalog)
    lair = next(area for area, laid in zip(areas, table.laid, strict=True) if laid.card.role == "objective")
    builder.start, builder.goal = _middle(builder, areas[0]), _middle(builder, lair)
    builder.explored.add(areas[0])
    builder.ground.put(builder.start, Stairs("up"))
    _set_goal(builder, lair, builder.goal, quest, depth, catalog)
    if depth < quest.objective.depth:
        builder.ground.put(builder.goal, Stairs("down", routes_to(seed, depth + 1, catalog)))
    lay_markers(builder, catalog.rules, dice)
    hider = Hider(builder, catalog, dice)
    hider.hide_doors()
    lock_doors(builder, catalog.rules, dice)
    hider.fill_objects()
    hider.bury_caches()
    hider.cut_hatch()
    set_traps(builder, catalog.rules, dice)
    lay_relics(builder, seed, quest, depth, catalog, catalog.routes.get(route))
    deck = monster_deck(seed, quest, depth, catalog)
    return builder.level(deck, (laid.card.id for laid in table.laid))


def _set_goal(
    builder: LevelBuilder, lair: int, goal: Square, quest: Quest, depth: int, catalog: Catalog
) -> None:
    """Guarded stairs down or, on the last level, the objective with the named foe beside it."""
    aim = quest.objective.kind
    if depth < quest.objective.depth:
        builder.markers[lair] = Marker(lair, goal, draws=0)
        return
    # The foe stands in for one card. In a room of its own, its wards stand in for another.
    draws = -2 if catalog.lairs_of(quest.foe) else -1
    builder.markers[lair] = Marker(lair, goal, (Spawn(quest.foe, goal, foe=aim == "slay"),), draws=draws)
    if aim == "escape":
        builder.ground.put(goal, Stairs("out"))
    elif quest.prize:
        builder.lay_prize(goal, catalog.items[quest.prize], chained=aim == "rescue")


def _laid_out(table: Placement, catalog: Catalog) -> tuple[LevelBuilder, list[int]]:
    """The laid cards moved to the top left, and an area of each."""
    left, top = min(x for x, _ in table.glyphs), min(y for _, y in table.glyphs)
    glyphs = {(x - left, y - top): glyph for (x, y), glyph in table.glyphs.items()}
    builder = furnished(glyphs, catalog)
    corners = (laid.floor[0] for laid in table.laid)
    areas = [builder.layout.areas_at((x - left, y - top))[0] for x, y in corners]
    for area, laid in zip(areas, table.laid, strict=True):
        if laid.card.archways:
            builder.cut_archways([(x - left, y - top) for x, y in laid.floor])
        if laid.card.joined:
            builder.join_furniture(area)
        if laid.is_room or laid.card.text:
            builder.label(area, laid.card.name, laid.card.text, laid.card.rule)
    return builder, areas


def _middle(builder: LevelBuilder, area_id: int) -> Square:
    """The spare square nearest the middle of the area."""
    area = builder.areas[area_id]
    centre = area.middle
    squares = builder.spare_squares(area) or [sq for sq in area.squares if sq not in builder.ground.features]
    return min(squares, key=lambda square: grid_steps(square, centre))
