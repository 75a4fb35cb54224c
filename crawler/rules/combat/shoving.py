"""Rule 6.13: a monster that is shoved or hauled meets whatever the room has in its way."""

from typing import NamedTuple

from crawler.catalog.rule_settings import Rules
from crawler.geometry.grid import Board, Tile
from crawler.geometry.squares import Square, heading
from crawler.model.events.reports import Collided, Impact
from crawler.model.events.turns import Shifted
from crawler.model.features import (
    Ceiling,
    Feature,
    Fixture,
    Fountain,
    Furnishing,
    Magma,
    Pit,
    Snare,
    Suspicious,
    Trap,
)
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.model.state import Scene
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.helpless import afflict
from crawler.rules.combat.reach import in_reach
from crawler.rules.combat.stances import alert, expose
from crawler.rules.combat.wounds import hurt, kill
from crawler.rules.engine.game import Game
from crawler.rules.hazards.fountain import ACID_BODY
from crawler.rules.movement.visibility import look, refresh
from crawler.rules.rooms.chasm import would_fall
from crawler.rules.rooms.kegs import burst


class Throw(NamedTuple):
    to: Square
    into: Impact | None = None
    at: Square = (0, 0)
    """The square of what it meets."""
    is_blind: bool = False
    """On the party's chart: what lies beyond `to` has not been seen, so it may go farther or hit anything."""


def is_big(rules: Rules, monster: Figure) -> bool:
    """It gives only one square, and keeps its feet."""
    return monster.max_body >= rules.big_body


def thrown(scene: Scene, rules: Rules, by: Square, monster: Figure, squares: int, hauled: bool) -> Throw:
    """Straight away from that square or, if it is hauled, toward it and into its reach."""
    here, away = monster.at, heading(by, monster.at)
    for _ in range(1 if is_big(rules, monster) else squares):
        if hauled and in_reach(here, by):
            break
        dx, dy = heading(here, by) if hauled else away
        there = here[0] + dx, here[1] + dy
        if other := scene.figure_at(there):
            return Throw(here, "monster", there) if other.is_monster else Throw(here)
        if _is_uncharted(scene.ground.board, here, there):
            return Throw(here, is_blind=True)
        if obstacle := _obstacle(scene.ground, here, there):
            return Throw(here, obstacle, there)
        here = there
        for feature, hazard in _UNDERFOOT.items():
            if scene.ground.find(here, feature):
                return Throw(here, hazard, here)
    return Throw(here)


_UNDERFOOT: dict[type[Feature], Impact] = {Pit: "pit", Trap: "trap", Suspicious: "trap", Snare: "snare"}
_WALLS = (Tile.ROCK, Tile.SECRET, Tile.CLOSED)


def _corners(here: Square, there: Square) -> tuple[Square, Square]:
    return (here[0], there[1]), (there[0], here[1])


def _is_uncharted(board: Board, here: Square, there: Square) -> bool:
    """Whether what comes of that step depends on a square that the party has not seen."""
    if not board.is_chart or board.tiles.get(there) in _WALLS:
        return False
    corners = _corners(here, there)
    if all(board[corner] in _WALLS for corner in corners):
        return any(corner not in board.tiles for corner in corners)
    return there not in board.tiles


def _obstacle(ground: Ground, here: Square, there: Square) -> Impact | None:
    board, piece = ground.board, ground.find(there, Furnishing)
    if all(board[corner] in _WALLS for corner in _corners(here, there)):
        return "wall"
    if piece:
        chasm, fixture = ground.rule_at(there, "chasm"), ground.find(there, Fixture)
        if chasm and piece.kind == chasm.furniture:
            return "chasm"
        return "keg" if fixture and fixture.kind == "kegs" and not fixture.spent else "furniture"
    if (magma := ground.find(there, Magma)) and magma.stage == "molten":
        return "magma"
    return None if board.is_clear(there) and not ground.find(there, Ceiling) else "wall"


def throw(game: Game, by: Figure, monster: Figure, way: Throw) -> None:
    if way.to != monster.at:
        game.emit(Shifted(monster.id, way.to))
        look(game)
    if way.into:
        _collide(game, by, monster, way.into, way.at)
    alert(game, monster)


def _collide(game: Game, by: Figure, monster: Figure, into: Impact, at: Square) -> None:
    scene = game.scene
    other, piece = scene.figure_at(at, besides=monster), scene.ground.find(at, Furnishing)
    card = game.rules.furniture[piece.kind] if piece else None
    is_acid = not other and bool(scene.ground.find(at, Fountain))
    name = other.name if other else "the acid" if is_acid else f"the {card.name if card else into}"
    game.emit(Collided(monster.id, into, at, name))
    if into in ("chasm", "magma") and would_fall(monster):
        kill(game, monster, "a long fall" if into == "chasm" else "magma", by.id)
    elif into == "keg":
        burst(game, at, by.id)
    elif into == "snare":
        spring_snare(game, monster)
    else:
        body = (card.harm if card else 1) + (ACID_BODY if is_acid else 0)
        if into in ("pit", "trap"):
            body = _spring(game, at)
        hurt(game, monster, body, name, by=by.id)
        if other:
            hurt(game, other, 1, monster.name, by=by.id)
        trips = into not in ("wall", "monster") and not (card and card.tall)
        if trips:
            expose(game, monster)
        trips = trips or bool(switch(game.rules, by, "domino"))
        if trips and game.in_play(monster) and not is_big(game.rules, monster):
            afflict(game, monster, "prone")
        game.credit("catches", by.id, monster)


def _spring(game: Game, at: Square) -> int:
    """The Body that the pit or the trap there costs. A trap is spent, and one that was a pit stays open."""
    ground = game.scene.ground
    if ground.find(at, Pit):
        return game.rules.pit_body
    if ground.find(at, Trap) == Trap("pit"):
        game.put(at, Pit())
    game.remove(at, Trap, Suspicious)
    refresh(game, [at])
    return game.rules.trap_body


def spring_snare(game: Game, monster: Figure) -> None:
    if snare := game.scene.ground.find(monster.at, Snare):
        game.remove(monster.at, Snare)
        refresh(game, [monster.at])
        hurt(game, monster, snare.body, "a snare", by=snare.by)
        expose(game, monster)
        game.credit("catches", snare.by, monster)
