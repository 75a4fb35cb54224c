"""Rules 8.1, 8.2, 8.4, 8.5 and 8.10: searching for treasure and for traps."""

from collections.abc import Iterable

from msgspec.structs import replace

from crawler.catalog.rule_settings import Rules
from crawler.geometry.grid import Tile
from crawler.geometry.sight import seen_from
from crawler.geometry.squares import Square
from crawler.model.events.ground import Retiled
from crawler.model.events.reports import Searched
from crawler.model.events.turns import Acted, RoomSearched, TrapsSought
from crawler.model.features import Clue, Concealed, Furnishing, Hatch, Patch, Stash, Suspicious, Trap
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.loot import gain
from crawler.rules.combat.reach import in_reach
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.engine.turns import require_action
from crawler.rules.hazards.disarming import is_underfoot
from crawler.rules.hazards.traps import spring
from crawler.rules.movement.visibility import close_patch, follow_clue, refresh, reveal_area, sees
from crawler.rules.quests.notes import read_out
from crawler.rules.quests.triggers import on_searching, on_searching_room
from crawler.rules.search.tables import release_held_over, roll_on_tables


def require_search(scene: Scene, rules: Rules, hero: Figure) -> None:
    require_action(scene, hero)
    watched = any(sees(scene, rules, hero.at, monster.at) for monster in scene.monsters)
    require(not watched, "Nobody searches with a monster in sight.")


def check_treasure(scene: Scene, rules: Rules, hero: Figure, at: Square) -> None:
    piece = scene.ground.find(at, Furnishing)
    require(not piece or piece.search != "done", "That has been searched already.")
    require((piece and piece.search) or scene.ground.find(at, Patch), "There is nothing to search there.")
    require(in_reach(hero.at, at), "That is out of reach.")
    require_search(scene, rules, hero)


def search_treasure(game: Game, hero: Figure, at: Square) -> None:
    ground = game.scene.ground
    game.emit(Acted(hero.id))
    piece = ground.find(at, Furnishing)
    if not (piece and piece.search):
        _search_patch(game, hero, at)
        return
    name, squares = game.catalog.furniture[piece.kind].name, ground.piece_at(at)
    if ground.find(at, Trap):
        game.emit(Searched(hero.id, name, "trap", at))
        spring(game, hero, at)
        return
    for square in squares:
        game.put(square, replace(piece, search="done"))
    refresh(game, (square for square in squares if square != at))
    stashes = {square: stash for square in squares if (stash := ground.find(square, Stash))}
    clues = {square: clue for square in squares if (clue := ground.find(square, Clue))}
    hides = on_searching(game, hero, squares) or bool(stashes or clues)
    game.emit(Searched(hero.id, name, "stash" if hides else "tables", at))
    read_out(game, squares)
    for square, stash in stashes.items():
        game.remove(square, Stash)
        gain(game, hero, stash.items, stash.gold, "stash")
    for square, clue in clues.items():
        follow_clue(game, square, clue)
    held_over = game.run.held_over
    if not hides:
        roll_on_tables(game, hero, at)
    release_held_over(game, hero, at, held_over)


def is_room_to_search(scene: Scene, at: Square) -> bool:
    return scene.ground.board[at] is Tile.ROOM and not scene.outdoors and at not in scene.searched


def check_room(scene: Scene, rules: Rules, hero: Figure) -> None:
    require(hero.at not in scene.searched, "This room has been searched already.")
    require(is_room_to_search(scene, hero.at), f"{hero.name} is not in a room.")
    require_search(scene, rules, hero)


def search_room(game: Game, hero: Figure) -> None:
    """Rule 8.10. It finds nothing that lies in an object, nor any door, cache or trap."""
    room = game.area_at(hero.at)
    game.emit(Acted(hero.id))
    reveal_area(game, room.id)
    game.emit(RoomSearched(hero.id, room.squares))
    if not on_searching_room(game, hero):
        roll_on_tables(game, hero, hero.at)


def _search_patch(game: Game, hero: Figure, at: Square) -> None:
    ground = game.scene.ground
    target = "floor" if at in ground.board.walkable else "wall"
    stash, hatch = ground.find(at, Stash), ground.find(at, Hatch)
    if ground.board[at] is Tile.SECRET:
        uncover_door(game, hero, at)
    elif hatch:
        game.put(at, replace(hatch, found=True))
        game.emit(Searched(hero.id, target, "hatch", at))
        close_patch(game, at)
    elif stash:
        game.remove(at, Stash)
        game.emit(Searched(hero.id, target, "stash", at))
        gain(game, hero, stash.items, stash.gold, "stash")
        close_patch(game, at)
    else:
        game.remove(at, Patch)
        game.emit(Searched(hero.id, target, "nothing", at))


def uncover_door(game: Game, hero: Figure, door: Square) -> None:
    game.emit(Retiled(door, Tile.CLOSED))
    game.put(door, Concealed())
    game.emit(Searched(hero.id, "wall", "door", door))
    close_patch(game, door)


def check_traps(scene: Scene, rules: Rules, hero: Figure, at: Square | None) -> None:
    if at:
        piece = scene.ground.find(at, Furnishing)
        is_object = (piece and piece.search == "open") or scene.ground.board[at] is Tile.CLOSED
        require(is_object and in_reach(hero.at, at), "There is no object or closed door in reach there.")
        require(at not in scene.checked, "That has been searched for traps already.")
    require_search(scene, rules, hero)


def search_traps(game: Game, hero: Figure, at: Square | None) -> None:
    ground, layout = game.scene.ground, game.layout
    game.emit(Acted(hero.id))
    if at:
        piece = ground.find(at, Furnishing)
        mark_traps(
            game, hero, ground.piece_at(at), game.catalog.furniture[piece.kind].name if piece else "door"
        )
    else:
        here = layout.floor_of(layout.areas_touching(hero.at))
        seen = here & seen_from(ground.board, hero.at, game.rules.sight)
        mark_traps(
            game, hero, (sq for sq in seen if is_underfoot(ground, sq) and ground.board[sq] is not Tile.DARK)
        )


def mark_traps(game: Game, hero: Figure, squares: Iterable[Square], target: str = "") -> None:
    fresh = sorted(set(squares) - game.scene.checked)
    trapped = [square for square in fresh if game.scene.ground.find(square, Trap)]
    for square in trapped:
        game.put(square, Suspicious())
    refresh(game, (square for square in trapped if len(game.scene.ground.piece_at(square)) > 1))
    game.emit(TrapsSought(hero.id, tuple(fresh), len(trapped), target))
