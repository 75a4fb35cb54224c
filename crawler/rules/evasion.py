"""Rule 10.4: an evasive monster keeps out of striking distance, and shoots."""

from crawler.board.squares import Square, distance, reading_order
from crawler.model.events.reports import Decided, Reason
from crawler.model.figure import Figure
from crawler.rules.fighting import melee, reload, shoot, weakest
from crawler.rules.game import Game
from crawler.rules.reach import best_shot, provoked_by_shot, threats
from crawler.rules.routes import Routes
from crawler.rules.striking_distance import strikers
from crawler.rules.tactics import approach, steps_from, walk
from crawler.rules.traits.lures import quarry, singled_out


def fight_evasively(game: Game, monster: Figure) -> None:
    """A nimble one is never caught in reach."""
    if (holders := threats(game.scene, monster)) and monster.melee_attacks and not monster.has("nimble"):
        holders, _ = singled_out(monster, holders)
        game.emit(Decided(monster.id, "cornered", weakest(holders).id))
        melee(game, monster, weakest(holders))
    elif not monster.ranged_attacks:
        reload(game, monster)
        _move_away(game, monster)
    elif _shoot(game, monster):
        _move_away(game, monster)
    else:
        _seek_shot(game, monster)


def _targets(game: Game, monster: Figure, at: Square) -> list[Figure]:
    return [
        hero
        for hero in quarry(game.scene, monster)
        if best_shot(game.scene, game.rules, monster, at, hero.at)
    ]


def _shoot(game: Game, monster: Figure) -> bool:
    """Shoot the nearest hero that it can, the weakest among equals; False if there is no shot."""
    would_provoke = provoked_by_shot(game.scene, monster) and not monster.fearless
    if would_provoke or not (targets := _targets(game, monster, monster.at)):
        return False
    targets, lure = singled_out(monster, targets)
    if lure:
        game.emit(Decided(monster.id, lure))
    nearest = min(distance(monster.at, hero.at) for hero in targets)
    target = weakest(hero for hero in targets if distance(monster.at, hero.at) == nearest)
    shot = best_shot(game.scene, game.rules, monster, monster.at, target.at)
    assert shot
    shoot(game, monster, target, shot)
    return True


def _move_away(game: Game, monster: Figure) -> None:
    if not game.in_play(monster):
        return
    stops, danger = Routes(game.scene, monster, monster.movement_left).stops, strikers(game.scene, monster)

    def safety(square: Square) -> tuple[int, int, int, Square]:
        # One safe square is as good as another. Among unsafe ones, the farthest from any hero is best.
        gap = min(distance(square, hero.at) for hero in game.scene.heroes) if danger[square] else 0
        return danger[square], -gap, len(stops[square].path), reading_order(square)

    square = min(stops, key=safety)
    why: Reason = "least-danger" if danger[square] else "back-off" if square != monster.at else "stand-off"
    game.emit(Decided(monster.id, why))
    walk(game, monster, stops[square])


def _seek_shot(game: Game, monster: Figure) -> None:
    routes, danger = Routes(game.scene, monster, monster.movement_left), strikers(game.scene, monster)
    stops = {sq: route for sq, route in routes.stops.items() if not threats(game.scene, monster, sq)}
    if posts := [square for square in stops if _targets(game, monster, square)]:
        square = min(
            posts, key=lambda square: (danger[square], len(stops[square].path), reading_order(square))
        )
        walk(game, monster, stops[square])
        if game.in_play(monster):
            game.emit(Decided(monster.id, "seek-shot"))
            _shoot(game, monster)
        return
    # With no shot to be had it edges nearer, safely while it can: it never waits for ever round a corner.
    steps = steps_from(game, [hero.at for hero in quarry(game.scene, monster)])
    if nearer := [square for square in stops if steps[square] < steps[monster.at]]:
        square = min(nearer, key=lambda sq: (danger[sq], steps[sq], len(stops[sq].path), reading_order(sq)))
        game.emit(Decided(monster.id, "edge-closer"))
        walk(game, monster, stops[square])
    else:
        approach(game, monster, routes)
