"""A gong: the nearest of its room's monsters runs to it, and strikes it a turn later unless it is stopped."""

from msgspec.structs import replace

from crawler.catalog.rule_settings import Rules
from crawler.geometry.squares import Square, around, reading_order
from crawler.model.features import Fixture, Furnishing
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.reach import in_reach, threats
from crawler.rules.encounters.wanderers import call_wanderers
from crawler.rules.engine.game import Game
from crawler.rules.monsters.behaviour import quarry
from crawler.rules.monsters.intent import Intent
from crawler.rules.morale.leadership import in_command
from crawler.rules.movement.routes import Routes
from crawler.rules.movement.terrain import monster_steps
from crawler.rules.movement.visibility import refresh
from crawler.rules.noise.verdicts import make_noise
from crawler.rules.rooms.acoustics import is_hushed


def strike(game: Game, figure: Figure, at: Square) -> None:
    game.tell("gong-struck", at, figure)
    raise_clamour(game, at)


def raise_clamour(game: Game, at: Square) -> None:
    """Of a gong or an alarm: all who hear it wake, and somebody always comes."""
    ground = game.scene.ground
    fixture, piece = ground.find(at, Fixture), ground.find(at, Furnishing)
    assert fixture and piece
    game.put(at, replace(fixture, spent=True, due=0))
    refresh(game, [at])
    roused = game.secrets.roused
    make_noise(game, at, f"the {game.catalog.furniture[piece.kind].name}")
    if game.secrets.roused == roused and game.rules.noise != "off" and not is_hushed(game.scene, at):
        call_wanderers(game, game.scene.nearest_hero(at), lambda _: game.tell("answered", at))


def run_for_gong(scene: Scene, rules: Rules, monster: Figure) -> Intent | None:
    """None unless this is the monster that spends its turn on a gong."""
    if not scene.ground.rule_at(monster.at, "gong"):
        return None
    room = scene.ground.ruled_room(monster.at)
    gongs = {at: gong for at in room if (gong := scene.ground.find(at, Fixture))}
    if not gongs or any(gong.spent or gong.due > scene.round for gong in gongs.values()):
        return None
    at = min(gongs, key=reading_order)
    steps = monster_steps(scene.ground, [sq for sq in around(at) if sq in scene.ground.board.walkable])
    free = [other for other in scene.monsters if other.at in room and _is_free_to_run(scene, rules, other)]
    if monster is not min(free, key=lambda other: steps[other.at], default=None):
        return None
    if gongs[at].due == scene.round and in_reach(monster.at, at):
        return Intent("gong", None, at=at)
    stops = Routes(scene, rules, monster, monster.movement_left).stops
    safe = [square for square in stops if not threats(scene, monster, square)]
    post = min(safe, key=lambda square: (steps[square], stops[square].cost, reading_order(square)))
    if in_reach(post, at):
        return Intent("raise-mallet", None, stops[post].path, at=at)
    return Intent("move", None, stops[post].path, at=at) if post != monster.at else None


def come_to(game: Game, monster: Figure, at: Square) -> None:
    """It has run as far toward the gong as it can."""
    if in_reach(monster.at, at):
        game.put(at, Fixture("gong", due=game.scene.round + 1))
        refresh(game, [at])
    game.tell("gong-raised" if in_reach(monster.at, at) else "gong-run", at, monster)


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


def _is_free_to_run(scene: Scene, rules: Rules, monster: Figure) -> bool:
    return not monster.turn.over and _has_free_hands(scene, monster) and bool(quarry(scene, rules, monster))
