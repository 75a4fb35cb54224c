"""Rules 3.5, 4.5 and 5.7: shutting a door, wedging it, and its lock."""

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square
from crawler.model.events.figures import PartedWith
from crawler.model.events.ground import DoorClosed, LockTried
from crawler.model.events.reports import Stirred
from crawler.model.events.turns import Acted
from crawler.model.features import Lock, Swung, Wedge
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require
from crawler.rules.engine.turns import require_action, require_hands
from crawler.rules.noise.verdicts import make_noise
from crawler.rules.rooms.watch import put_on_guard

TOOLS, SPIKE = "tools", "spike"


def require_closed(scene: Scene, door: Square) -> None:
    require(scene.ground.board[door] is Tile.CLOSED, "There is no closed door there.")


def require_lock(scene: Scene, at: Square) -> None:
    require(scene.ground.find(at, Lock), "There is no lock there.")


def check_close(scene: Scene, hero: Figure, door: Square) -> None:
    require(scene.ground.board[door] is Tile.OPEN, "There is no open door there.")
    require(scene.ground.has_open_door(door), "An archway has no door to shut.")
    require_hands(scene, hero)
    require(scene.is_free(door), "The door cannot be shut while someone stands in it.")
    require(not scene.ground.find(door, Swung), "A door cannot be shut in the round in which it was opened.")


def close_door(game: Game, hero: Figure, door: Square) -> None:
    game.emit(DoorClosed(hero.id, door))


def check_wedge(scene: Scene, hero: Figure, door: Square) -> None:
    require_closed(scene, door)
    require(not scene.ground.find(door, Wedge), "That door is already wedged.")
    require(hero.packed(SPIKE), f"{hero.name} has no spike.")
    require_action(scene, hero)


def wedge(game: Game, hero: Figure, door: Square) -> None:
    spike = hero.packed(SPIKE)
    assert spike
    game.emit(Acted(hero.id))
    game.emit(PartedWith(hero.id, spike))
    game.put(door, Wedge(game.rules.wedge_rounds))
    game.emit(Stirred("wedged", door, hero.name))


def wedge_holds(game: Game, door: Square) -> bool:
    """Monsters throw themselves at the door. A wedge loses one round of its hold, however many they are."""
    if not (spike := game.scene.ground.find(door, Wedge)):
        return False
    if spike.battered == game.scene.round:
        return True
    if spike.holds:
        game.put(door, Wedge(spike.holds - 1, game.scene.round))
    else:
        game.remove(door, Wedge)
    game.emit(Stirred("battered" if spike.holds else "wedge-broke", door))
    return bool(spike.holds)


def deft_roll(hero: Figure) -> int:
    """Rule 8.7: what a hero needs on a d6 to pick a lock or disarm a trap."""
    if hero.packed(TOOLS):
        return 2 if hero.knack else 3
    return 5 if hero.knack else 6


def check_lock(scene: Scene, hero: Figure, door: Square) -> None:
    require_lock(scene, door)
    require_yielding(scene, door)
    require_action(scene, hero)


def require_yielding(scene: Scene, door: Square) -> None:
    """Rule 5.7: a firm lock gives to nothing but its key, or to the quest's own doing."""
    if (lock := scene.ground.find(door, Lock)) and lock.firm:
        raise Refused("Only its key will open it." if lock.key else "It does not open from here.")


def has_key(scene: Scene, hero: Figure, door: Square) -> bool:
    """Out of contact, anybody's is at hand."""
    lock, bearers = scene.ground.find(door, Lock), [hero] if scene.fighting else scene.heroes
    return bool(lock and lock.key and any(bearer.packed(lock.key) for bearer in bearers))


def check_key(scene: Scene, hero: Figure, door: Square) -> None:
    require_lock(scene, door)
    require(has_key(scene, hero, door), f"{hero.name} has no key to it.")
    require_hands(scene, hero)


def unlock(game: Game, hero: Figure, door: Square) -> None:
    game.remove(door, Lock)
    game.emit(Stirred("key-turned", door, hero.name))


def pick_lock(game: Game, hero: Figure, door: Square) -> None:
    game.emit(Acted(hero.id))
    game.emit(LockTried(hero.id, door, forced=False, roll=game.dice.roll(), needed=deft_roll(hero)))


def force_lock(game: Game, hero: Figure, door: Square) -> None:
    """The noise is made on the door itself, so it starts on both sides."""
    game.emit(Acted(hero.id))
    game.emit(LockTried(hero.id, door, forced=True, roll=game.dice.roll(), needed=game.rules.force_roll))
    put_on_guard(game, door)
    make_noise(game, door, f"{hero.name}'s shoulder")
