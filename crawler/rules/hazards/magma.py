"""Rule 9.5: magma spreads a few squares a round after a warning, and then cools."""

from crawler.geometry.areas import Area
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, distance, grid_steps
from crawler.model.events.reports import Stirred
from crawler.model.features import Lock, Magma
from crawler.rules.combat.wounds import kill
from crawler.rules.engine.game import Game
from crawler.rules.movement.visibility import refresh, reveal_area


def can_flood(game: Game, area: Area) -> bool:
    """Only a room with a door that is standing open, and only one room at a time."""
    ground = game.scene.ground
    has_escape = any(ground.board[way.squares[0]] is Tile.OPEN for way in game.layout.ways_out[area.id])
    has_captive = any(ground.find(square, Lock) for square in area.squares)
    return area.kind == "room" and has_escape and not has_captive and not any(ground.every(Magma))


def crack(game: Game, room: Area, vent: Square, by: str | None = None) -> None:
    for square in room.squares:
        if distance(square, vent) <= 1:
            game.put(square, Magma("crack", by))
    reveal_area(game, room.id)


def flow(game: Game) -> None:
    """On each of the dungeon's turns."""
    ground = game.scene.ground
    if not (magma := dict(sorted(ground.every(Magma)))):
        return
    first = next(iter(magma))
    room = game.area_at(first)
    stages = {spot.stage for spot in magma.values()}
    if stages == {"crack"}:
        game.emit(Stirred("magma-glows", first))
        for square, spot in magma.items():
            game.put(square, Magma("glow", spot.by))
    elif "glow" in stages:
        game.emit(Stirred("magma-floods", first))
        _flood(game, room, magma)
    else:
        game.emit(Stirred("magma-cools", first))
        for square in magma:
            game.remove(square, Magma)
    refresh(game, room.squares)


def _flood(game: Game, room: Area, magma: dict[Square, Magma]) -> None:
    edge = [square for square, spot in magma.items() if spot.stage == "glow"]
    by = magma[edge[0]].by
    for square in edge:
        game.put(square, Magma("molten", by))
    for square in room.squares:
        if square not in magma and any(grid_steps(square, hot) <= game.rules.magma_speed for hot in edge):
            game.put(square, Magma("glow", by))
    # Twice, since a rider whose mount burns lands in it too.
    for _ in range(2):
        for figure in list(game.scene.figures.values()):
            if figure.at in magma and game.in_play(figure):
                kill(game, figure, "magma", by)
