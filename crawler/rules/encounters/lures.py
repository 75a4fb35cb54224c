"""Rule 5.9: drawing monsters out of a room, and the scouts who come to look."""

from msgspec.structs import replace

from crawler.catalog.cards import Monster
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, direction_of, grid_steps, toward
from crawler.model.events.figures import Alerted, Sent
from crawler.model.events.ground import Retiled
from crawler.model.events.reports import Knocked, Muffled, Noise, Stirred
from crawler.model.events.secrets import Alarmed, Departed, Drawn, Hid, Lured, Mustered, Placed
from crawler.model.events.turns import Acted
from crawler.model.features import Coming, Lock, Wedge
from crawler.model.figure import Figure
from crawler.model.level import Marker, Spawn
from crawler.model.run import Fugitive, PendingSpawn, Sortie
from crawler.model.state import Scene
from crawler.rules.encounters.listening import hear_somebody
from crawler.rules.encounters.monster_deck import FOR_GOOD, muster
from crawler.rules.encounters.spawning import muster_monster
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require
from crawler.rules.engine.turns import require_action
from crawler.rules.movement.doors import require_closed, require_yielding
from crawler.rules.movement.visibility import in_sight, look, lose_sight, refresh
from crawler.rules.noise.alarm import raise_alarm
from crawler.rules.noise.verdicts import areas_hearing, hear_coming, way_through
from crawler.rules.rooms.acoustics import is_hushed
from crawler.rules.rooms.watch import manner_of

STEPS_OUT = 2
"""How far from its door a scout goes to see who knocked."""
STEPS_FOR_A_ROUND = 3
"""A scout is missed a round later for each so many steps that it has to go."""


def check_knock(scene: Scene, hero: Figure, door: Square) -> None:
    require_closed(scene, door)
    require(not scene.ground.find(door, Wedge), "Nobody could come out of a wedged door.")
    require_yielding(scene, door)
    require_action(scene, hero)


def knock(game: Game, hero: Figure, door: Square) -> None:
    game.emit(Acted(hero.id))
    game.emit(Knocked(hero.id, door))
    if is_hushed(game.scene, door):
        game.emit(Muffled(door))
        return
    raise_alarm(game, game.rules.alarm_knock, "knock")
    spot = toward(door, direction_of(door, hero.at), STEPS_OUT)
    for area in game.layout.areas_touching(door):
        _lure(game, area, door, spot if spot in game.scene.ground.board.walkable else hero.at)


def rattle(game: Game, at: Square, cause: str) -> None:
    """A din that sounds like nobody's doing. It wakes no room, but draws scouts from each that hears it."""
    if is_hushed(game.scene, at):
        game.emit(Muffled(at))
        return
    game.emit(Noise(at, cause))
    raise_alarm(game, game.rules.alarm_knock, "knock")
    paths = areas_hearing(game, at)
    for monster in game.scene.monsters:
        if monster.errand and not paths.keys().isdisjoint(game.layout.areas_touching(monster.at)):
            game.emit(Sent(monster.id, (at, monster.errand[-1])))
    for area in sorted(paths.keys() & game.secrets.markers.keys()):
        through = way_through(game.layout, area, paths[area], at)
        if not game.secrets.explored.isdisjoint(game.layout.areas_touching(through)):
            _lure(game, area, through, at, extra_scouts=1)


def is_fooled(card: Monster, spawn: Spawn | None = None) -> bool:
    """Not the mindless, the rooted, the named, or one that carries something for the quest."""
    return bool(card.mind and card.speed) and not (card.named or (spawn and (spawn.foe or spawn.items)))


def _lure(game: Game, area: int, through: Square, spot: Square, extra_scouts: int = 0) -> None:
    """Nobody is fooled twice."""
    if area not in game.secrets.markers:
        return
    marker = muster(game, area)
    hear_somebody(game, through)
    if manner_of(game, marker) in ("sentries", "guard") or area in game.secrets.sorties:
        game.emit(Alarmed(area))
    elif _gullible(game, marker):
        count = game.dice.between(1, game.rules.most_scouts) + extra_scouts
        due = game.scene.round + game.rules.scout_rounds + grid_steps(through, spot) // STEPS_FOR_A_ROUND
        game.emit(Lured(Sortie(area, through, spot, count, due=due)))
        hear_coming(game, through, Coming("scouts", game.scene.round))
        return
    game.emit(Stirred("not-fooled", through))


def _gullible(game: Game, marker: Marker) -> list[Spawn]:
    return [it for it in marker.monsters if is_fooled(game.catalog.monsters[it.kind], it)]


def next_scout(game: Game, area: int) -> Figure | None:
    """It opens its door and stands in it. None once all are out, or the way is blocked."""
    scene, secrets, sortie = game.scene, game.secrets, game.secrets.sorties[area]
    marker, door = secrets.markers.get(area), sortie.through
    if not sortie.count:
        return None
    is_barred = not scene.is_free(door) or scene.ground.find(door, Wedge)
    if is_barred or not marker or area in secrets.alerted or not (fools := _gullible(game, marker)):
        game.emit(Lured(replace(sortie, count=0)))
        return None
    staying = list(marker.monsters)
    staying.remove(fools[0])
    scout = muster_monster(game, fools[0])
    scout.errand = (sortie.spot, door)
    game.emit(Drawn(PendingSpawn(scout, area, door)))
    game.emit(Mustered(replace(marker, monsters=tuple(staying))))
    game.emit(Lured(replace(sortie, count=sortie.count - 1, scouts=(*sortie.scouts, scout.id))))
    if scene.ground.board[door] is Tile.CLOSED:
        game.remove(door, Lock)
        game.emit(Retiled(door, Tile.OPEN))
    game.emit(Placed(scout.id, scout.kind, door, "scout", door in in_sight(scene, game.rules), unaware=True))
    look(game)
    return scene.figures[scout.id]


def go_back_in(game: Game, scout: Figure) -> None:
    """If the party has been in its room meanwhile, there is nothing to go back to."""
    area = next((it.area for it in game.secrets.sorties.values() if scout.id in it.scouts), None)
    if area is None or area in game.secrets.explored:
        game.emit(Alerted(scout.id))
        return
    lose_sight(game, scout)
    game.emit(Departed(scout.id))
    game.emit(Hid(Fugitive(replace(scout, errand=(), unaware=False), area, FOR_GOOD)))


def mind_the_rooms(game: Game) -> None:
    """As the dungeon's turn ends: the scouts' doors swing shut, and those who are overdue are missed."""
    scene, secrets = game.scene, game.secrets
    for sortie in [it for it in secrets.sorties.values() if it.area not in secrets.explored]:
        if scene.ground.has_open_door(sortie.through) and scene.is_free(sortie.through):
            game.emit(Retiled(sortie.through, Tile.CLOSED))
            refresh(game, [sortie.through])
        is_missing = set(sortie.scouts) - {fugitive.figure.id for fugitive in secrets.fugitives}
        is_waiting = sortie.area in secrets.markers and sortie.area not in secrets.alarmed
        if sortie.due <= scene.round and is_missing and is_waiting:
            game.emit(Alarmed(sortie.area))
            game.emit(Stirred("missed", sortie.through))
