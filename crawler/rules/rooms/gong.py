"""A gong: the nearest of its room's monsters runs to it, and strikes it a turn later unless it is stopped."""

from crawler.geometry.squares import Square, around, reading_order
from crawler.model.events.turns import Acted
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.reach import in_reach, threats
from crawler.rules.engine.game import Game
from crawler.rules.monsters.tactics import steps_from, walk
from crawler.rules.morale.leadership import in_command
from crawler.rules.movement.routes import Routes
from crawler.rules.movement.visibility import refresh
from crawler.rules.rooms.clamour import raise_clamour
from crawler.rules.rooms.telling import tell
from crawler.rules.traits.lures import quarry


def strike(game: Game, figure: Figure, at: Square) -> None:
    tell(game, "gong-struck", at, figure)
    raise_clamour(game, at)


def goes_for_gong(game: Game, monster: Figure) -> bool:
    """Whether the monster has spent its turn on a gong."""
    scene = game.scene
    if not scene.ground.rule_at(monster.at, "gong"):
        return False
    room = game.area_at(monster.at).squares
    gongs = {at: gong for at in room if (gong := scene.ground.find(at, Fixture))}
    if not gongs or any(gong.spent or gong.due > scene.round for gong in gongs.values()):
        return False
    at = next(iter(gongs))
    steps = steps_from(game, [square for square in around(at) if square in scene.ground.board.walkable])
    free = [other for other in scene.monsters if other.at in room and _is_free_to_run(game, other)]
    if monster is not min(free, key=lambda other: steps[other.at], default=None):
        return False
    if gongs[at].due == scene.round and in_reach(monster.at, at):
        game.emit(Acted(monster.id))
        strike(game, monster, at)
        return True
    stops = Routes(scene, monster, monster.movement_left).stops
    safe = [square for square in stops if not threats(scene, monster, square)]
    post = min(safe, key=lambda square: (steps[square], stops[square].cost, reading_order(square)))
    if post == monster.at and not in_reach(post, at):
        return False
    walk(game, monster, stops[post])
    if game.in_play(monster) and in_reach(monster.at, at):
        game.put(at, Fixture("gong", due=scene.round + 1))
        refresh(game, [at])
        tell(game, "gong-raised", at, monster)
    elif game.in_play(monster):
        tell(game, "gong-run", at, monster)
    return True


def lower_mallets(game: Game) -> None:
    """A gong is no longer about to sound once nobody beside it is free to strike."""
    scene = game.scene
    for at, gong in scene.ground.every(Fixture):
        if gong.kind == "gong" and gong.due >= scene.round:
            near = [monster for monster in scene.monsters if in_reach(monster.at, at)]
            if not any(_has_free_hands(scene, monster) for monster in near):
                game.put(at, Fixture("gong"))
                refresh(game, [at])


def _has_free_hands(scene: Scene, monster: Figure) -> bool:
    """The quest's foe leaves the gong to its servants, and one in a hero's reach has its hands full."""
    is_able = monster.threatens and monster.speed and not monster.bound_for
    return bool(is_able and in_command(scene, monster)) and not (monster.foe or threats(scene, monster))


def _is_free_to_run(game: Game, monster: Figure) -> bool:
    return (
        not monster.turn.over and _has_free_hands(game.scene, monster) and bool(quarry(game.scene, monster))
    )
