"""Rules 8.1, 8.2, 8.4 and 8.5: searching for treasure and for traps."""

from collections.abc import Iterable

from msgspec.structs import replace

from crawler.catalog.rule_settings import Rules
from crawler.geometry.grid import Tile
from crawler.geometry.sight import seen_from
from crawler.geometry.squares import Square
from crawler.model.events.ground import Retiled
from crawler.model.events.reports import Searched
from crawler.model.events.turns import Acted, TrapsSought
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
from crawler.rules.movement.visibility import close_patch, follow_clue, sees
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
    name, stash, clue = game.catalog.furniture[piece.kind].name, ground.find(at, Stash), ground.find(at, Clue)
    if ground.find(at, Trap):
        game.emit(Searched(hero.id, name, "trap", at))
        spring(game, hero, at)
        return
    game.put(at, replace(piece, search="done"))
    game.emit(Searched(hero.id, name, "stash" if stash or clue else "tables", at))
    if stash:
        game.remove(at, Stash)
        gain(game, hero, stash.items, stash.gold, "stash")
    if clue:
        follow_clue(game, at, clue)
    held_over = game.run.held_over
    if not (stash or clue):
        roll_on_tables(game, hero, at)
    release_held_over(game, hero, at, held_over)


def _search_patch(game: Game, hero: Figure, at: Square) -> None:
    ground = game.scene.ground
    target, stash, hatch = (
        "floor" if at in ground.board.walkable else "wall",
        ground.find(at, Stash),
        ground.find(at, Hatch),
    )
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
        mark_traps(game, hero, [at], game.catalog.furniture[piece.kind].name if piece else "door")
    else:
        here = {square for area in layout.areas_touching(hero.at) for square in layout.areas[area].squares}
        seen = here & seen_from(ground.board, hero.at, game.rules.sight)
        mark_traps(
            game, hero, (sq for sq in seen if is_underfoot(ground, sq) and ground.board[sq] is not Tile.DARK)
        )


def mark_traps(game: Game, hero: Figure, squares: Iterable[Square], target: str = "") -> None:
    fresh = sorted(set(squares) - game.scene.checked)
    trapped = [square for square in fresh if game.scene.ground.find(square, Trap)]
    for square in trapped:
        game.put(square, Suspicious())
    game.emit(TrapsSought(hero.id, tuple(fresh), len(trapped), target))
