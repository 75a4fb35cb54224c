"""Rule 10.4: an evasive monster keeps out of striking distance, and shoots."""

from collections import Counter

from crawler.catalog.rule_settings import Rules
from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square, distance, reading_order
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.reach import best_shot, provoked_by_shot, threats, weakest
from crawler.rules.monsters.behaviour import singled_out
from crawler.rules.monsters.intent import Intent
from crawler.rules.monsters.tactics import approach
from crawler.rules.movement.routes import Routes
from crawler.rules.movement.terrain import monster_costs, monster_steps


def fight_evasively(scene: Scene, rules: Rules, monster: Figure, heroes: list[Figure]) -> Intent:
    """It fights hand to hand only when it is caught in reach, which a slippery one never is."""
    holders = threats(scene, monster)
    if holders and monster.melee_attacks and not switch(rules, monster, "slippery"):
        holders, _ = singled_out(rules, monster, [hero for hero in holders if hero in heroes] or holders)
        return Intent("attack", "cornered", target=weakest(holders).id)
    if not monster.ranged_attacks:
        return Intent("reload", None, then=_back_off(scene, rules, monster))
    if aim := _take_aim(scene, rules, monster, heroes):
        return aim._replace(then=_back_off(scene, rules, monster))
    return _seek_shot(scene, rules, monster, heroes)


def _back_off(scene: Scene, rules: Rules, monster: Figure) -> Intent:
    """After a shot or a reload."""
    stops, danger = Routes(scene, rules, monster, monster.movement_left).stops, strikers(scene, monster)

    def safety(square: Square) -> tuple[int, int, int, Square]:
        # One safe square is as good as another. Among unsafe ones, the farthest from any hero is best.
        gap = min(distance(square, hero.at) for hero in scene.heroes) if danger[square] else 0
        return danger[square], -gap, len(stops[square].path), reading_order(square)

    square = min(stops, key=safety)
    if danger[square]:
        return Intent("move", "least-danger", stops[square].path)
    return Intent("move", "stand-off" if square == monster.at else "back-off", stops[square].path)


def strikers(scene: Scene, monster: Figure) -> Counter[Square]:
    """Striking distance: for each square, how many heroes could move and hit it there in one turn."""
    costs = monster_costs(scene.ground) | {other.at: 0 for other in scene.monsters if other is not monster}
    count: Counter[Square] = Counter()
    for hero in (hero for hero in scene.heroes if hero.helpless in (None, "prone")):
        stands = Steps(scene.ground.board, [hero.at], costs=costs, limit=hero.movement_score)
        count.update(stands.around_reached())
    return count


def _take_aim(
    scene: Scene, rules: Rules, monster: Figure, heroes: list[Figure], path: tuple[Square, ...] = ()
) -> Intent | None:
    """From the end of the path, at the nearest hero that it can shoot, and the weakest among equals."""
    at = path[-1] if path else monster.at
    shots = {hero.id: shot for hero in heroes if (shot := best_shot(scene, rules, monster, at, hero.at))}
    if not shots or (provoked_by_shot(scene, rules, monster, at) and not monster.fearless):
        return None
    targets, lure = singled_out(rules, monster, [hero for hero in heroes if hero.id in shots])
    nearest = min(distance(at, hero.at) for hero in targets)
    target = weakest(hero for hero in targets if distance(at, hero.at) == nearest)
    return Intent("shoot", lure, path, target.id, shots[target.id])


def _seek_shot(scene: Scene, rules: Rules, monster: Figure, heroes: list[Figure]) -> Intent:
    """To the safest square from which it could shoot, and the nearest among equals."""
    routes, danger = Routes(scene, rules, monster, monster.movement_left), strikers(scene, monster)
    paths = {sq: route.path for sq, route in routes.stops.items() if not threats(scene, monster, sq)}
    for square in sorted(paths, key=lambda sq: (danger[sq], len(paths[sq]), reading_order(sq))):
        if aim := _take_aim(scene, rules, monster, heroes, paths[square]):
            return aim
    # With no shot to be had it edges nearer, safely while it can: it never waits for ever round a corner.
    steps = monster_steps(scene.ground, [hero.at for hero in heroes])
    if nearer := [square for square in paths if steps[square] < steps[monster.at]]:
        square = min(nearer, key=lambda sq: (danger[sq], steps[sq], len(paths[sq]), reading_order(sq)))
        return Intent("move", "edge-closer", paths[square])
    return approach(scene, monster, routes, heroes)
