"""Rule 5.5: what is heard through a door. The better the roll, the more."""

from msgspec.structs import replace

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, beside, beyond
from crawler.model.dice import Dice
from crawler.model.events.ground import Listened
from crawler.model.events.turns import Acted
from crawler.model.features import Overheard
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.model.level import Spawn
from crawler.model.state import Scene
from crawler.rules.encounters.activation import on_junctions_of
from crawler.rules.encounters.monster_deck import guards_due, muster
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.engine.turns import require_action
from crawler.rules.movement.visibility import refresh
from crawler.rules.rooms.watch import is_on_edge, manner_of

WHETHER, HOW_MANY, WHAT_KIND, HOW_WATCHFUL = 1, 2, 3, 4
"""Each clarity tells this, and all before it."""


def listen_at_doors(game: Game) -> None:
    """Out of contact, coming to a door listens at it, with the party's best ears and for nothing."""
    scene = game.scene
    board = scene.ground.board
    for hero in scene.heroes:
        for door in board.doors.intersection(beside(hero.at)):
            if not scene.ground.find(door, Overheard) and _dark_behind(scene.ground, door):
                # Its own dice, so that a door says the same however the party came to it.
                dice = Dice(game.setup.seed, "door", scene.depth, *door)
                _listen(game, max(scene.heroes, key=lambda it: it.hearing), door, dice.roll(20))


def check_listen(scene: Scene, hero: Figure, door: Square) -> None:
    require(scene.ground.can_be_listened_at(door), "There is no closed door there.")
    heard = scene.ground.find(door, Overheard)
    require(not (heard and heard.pressed), "The party has already listened at this door.")
    require_action(scene, hero)


def listen(game: Game, hero: Figure, door: Square) -> None:
    """For an action, once at each door. The better of the two rolls counts."""
    game.emit(Acted(hero.id))
    _listen(game, hero, door, game.dice.roll(20), beyond(hero.at, door))


def hear_everything(game: Game, door: Square) -> None:
    if behind := _dark_behind(game.scene.ground, door):
        _write(game, door, _overheard(game, behind, HOW_WATCHFUL))


def hear_somebody(game: Game, door: Square) -> None:
    """Monsters that answer a lure give themselves away, however badly the party had listened."""
    ground = game.scene.ground
    old = ground.find(door, Overheard) or Overheard()
    if not old.occupied and (behind := _dark_behind(ground, door)):
        _write(game, door, _renewed(game, behind, old))


def renew_marks(game: Game) -> None:
    """The party keeps an ear on the monsters that it has heard, so no mark says what is no longer so."""
    if game.has_only_walked:
        return
    ground, game.has_only_walked = game.scene.ground, True
    for door, old in ground.every(Overheard):
        if old.occupied and (behind := _dark_behind(ground, door)):
            new = _renewed(game, behind, old)
            if new != old:
                _write(game, door, new)


def _renewed(game: Game, behind: Square, old: Overheard) -> Overheard:
    return replace(_overheard(game, behind, max(WHETHER, old.clarity)), pressed=old.pressed)


def _listen(game: Game, hero: Figure, door: Square, roll: int, pressed_toward: Square | None = None) -> None:
    ground, rules, total = game.scene.ground, game.rules, roll + hero.hearing
    clarity = sum(total >= rules.door_listen_target + tier * rules.door_listen_step for tier in range(4))
    clarity = max(clarity, (ground.find(door, Overheard) or Overheard()).clarity)
    behind = pressed_toward or _dark_behind(ground, door)
    heard = _overheard(game, behind, clarity) if behind and clarity else Overheard()
    heard = replace(heard, pressed=bool(pressed_toward))
    game.emit(Listened(hero.id, door, total, rules.door_listen_target, heard))
    _write(game, door, heard)


def _write(game: Game, door: Square, heard: Overheard) -> None:
    """On both leaves of a double door."""
    ground = game.scene.ground
    leaves = [leaf for leaf in (door, *beside(door)) if ground.can_be_listened_at(leaf)]
    for leaf in leaves:
        if ground.find(leaf, Overheard) != heard:
            game.put(leaf, heard)
    refresh(game, leaves)


def _dark_behind(ground: Ground, door: Square) -> Square | None:
    tiles, dark = ground.board.tiles, Tile.DARK
    if ground.can_be_listened_at(door):
        for side in beside(door):
            if tiles.get(side) is dark:
                return side
    return None


def _overheard(game: Game, behind: Square, clarity: int) -> Overheard:
    """A door onto a junction has two corridors behind it; the one with monsters in it is the one heard."""
    layout, secrets = game.layout, game.secrets
    areas = layout.areas_at(behind)
    occupied = [area for area in areas if area in secrets.markers]
    standing = [it for it in game.scene.monsters if set(areas) & set(layout.areas_at(it.at))]
    dead_end = any(layout.is_dead_end(area) for area in occupied or areas)
    posted = [it for area in areas for other, it in on_junctions_of(game, area) if other not in areas]
    heard = Overheard(bool(occupied or standing or posted), dead_end, clarity=clarity)
    if not occupied:
        return heard
    marker = muster(game, occupied[0]) if clarity >= HOW_MANY else secrets.markers[occupied[0]]
    hiding = [it.figure for it in secrets.fugitives if it.area == marker.area]
    within: list[Spawn | Figure] = [*marker.monsters, *hiding, *posted]
    heard = replace(heard, on_edge=is_on_edge(game, marker.area), knocked=marker.area in secrets.sorties)
    if clarity >= HOW_MANY:
        heard = replace(heard, count=len(within) + guards_due(game, marker))
    if clarity >= WHAT_KIND:
        cards = game.catalog.monsters
        ears = tuple(cards[it.kind].listen if it.listen is None else it.listen for it in within)
        names = tuple(it.name if isinstance(it, Spawn) else None for it in within)
        heard = replace(heard, kinds=tuple(it.kind for it in within), ears=ears)
        heard = replace(heard, names=names) if any(names) else heard
    # A room that is put on guard is heard arming, however badly the party listened.
    manner = manner_of(game, marker)
    return replace(heard, manner=manner) if clarity >= HOW_WATCHFUL or manner == "guard" else heard
