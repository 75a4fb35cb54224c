"""Stocking a map that has no monsters from our decks: a named foe to slay, encounters, chests and traps."""

from crawler.catalog.catalog import Catalog
from crawler.dungeon.importers.fitting import Entry, Fitting
from crawler.dungeon.importers.floor import nearest
from crawler.dungeon.importers.sketch import SECRET, Thing
from crawler.geometry.areas import Area
from crawler.geometry.squares import Square, flood
from crawler.model.dice import Dice

MOST_ENCOUNTERS, MOST_CHESTS = 4, 6
"""Besides those of the foe. However large the map, there are no stairs to rest on."""
LEAST_LAIR = 9
"""In squares."""


def stock(fitting: Fitting, catalog: Catalog, seed: int) -> Entry:
    """Returns the theme and the objective."""
    dice, lists = Dice(seed, "stocking"), fitting.lists
    theme = dice.pick(list(catalog.themes.values()))
    foe = catalog.monsters[dice.pick(theme.foes)]
    rooms, hidden = _rooms(fitting)
    lair = next(
        (room for room in reversed(rooms) if len(room.squares) >= LEAST_LAIR and room not in hidden), None
    )
    lair = lair or (rooms[-1] if rooms else None)
    post = fitting.floor.take(nearest(lair.squares, lair.middle) if lair else fitting.start, "")
    fitting.add_monster(Thing(foe.id, post))
    others = dice.shuffled(room for room in rooms if room is not lair)
    count = min(MOST_ENCOUNTERS, round(len(others) * catalog.rules.occupied_share))
    lists["encounters"] = sorted(room.squares[0] for room in (*others[:count], *filter(None, [lair])))
    loot = dice.shuffled(item.id for item in catalog.common_loot)
    for room in sorted(dice.shuffled(others), key=lambda room: room not in hidden)[:MOST_CHESTS]:
        if (at := _spot(fitting, room, dice)) and (chest := fitting.add_furniture(Thing("chest", at))):
            chest.update(items=loot[:2], gold=25 * dice.between(1, 6))
            del loot[:2]
    for room in dice.shuffled(others)[: catalog.rules.floor_traps]:
        if at := _spot(fitting, room, dice):
            fitting.add_trap(Thing(dice.pick(("spear", "pit")), at))
    counts = f"encounters: {len(lists['encounters'])}, traps: {len(lists['traps'])}"
    fitting.sketch.report.say(
        f"It has no monsters, so it was stocked by seed {seed} with the theme {theme.id} ({counts}), "
        f"and the objective is to slay {foe.name}."
    )
    return {"theme": theme.id, "objective": {"slay": foe.id}}


def _rooms(fitting: Fitting) -> tuple[list[Area], list[Area]]:
    """All but the first, the nearest first; and those of them that lie behind a secret door."""
    floor, start = fitting.floor, fitting.start
    order = {at: steps for steps, at in enumerate(flood(start, floor.tiles))}
    plain = set(flood(start, {at for at, glyph in floor.tiles.items() if glyph != SECRET}))
    rooms = [area for area in floor.layout.areas if area.kind == "room" and start not in area.squares]
    rooms.sort(key=lambda room: order.get(room.squares[0], len(order)))
    return rooms, [room for room in rooms if room.squares[0] not in plain]


def _spot(fitting: Fitting, room: Area, dice: Dice) -> Square | None:
    free = [at for at in room.squares if fitting.floor.is_free(at) and not fitting.is_by_a_door(at)]
    return dice.pick(free) if free else None
