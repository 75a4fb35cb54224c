"""A warband from the search tables, which is only passing through."""

from crawler.catalog.rule_settings import Rules
from crawler.geometry.squares import reading_order
from crawler.model.events.figures import Halted
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.reach import threats
from crawler.rules.engine.game import Game
from crawler.rules.monsters.intent import Intent
from crawler.rules.monsters.tactics import fight_neutrally
from crawler.rules.movement.routes import Routes
from crawler.rules.movement.terrain import monster_steps


def provoke(game: Game) -> None:
    """Once one of them is hurt or has stopped to fight, they all stay."""
    figures = game.scene.figures
    for group in game.secrets.groups:
        present = [figures[who] for who in group if who in figures]
        if game.secrets.dead.intersection(group) or any(
            m.body < m.max_body or not m.bound_for for m in present
        ):
            for monster in present:
                if monster.bound_for:
                    game.emit(Halted(monster.id))


def pass_through(scene: Scene, rules: Rules, monster: Figure, heroes: list[Figure]) -> Intent:
    """It makes for its way out, and fights only if heroes keep it from that."""
    assert monster.bound_for
    routes = Routes(scene, rules, monster, monster.movement_left)
    steps = monster_steps(scene.ground, [monster.bound_for])
    # Whoever stops in a hero's reach cannot leave it again, so it stops short of that while it can.
    nearer = [sq for sq in routes.stops if steps[sq] < steps[monster.at]]
    clear = [sq for sq in nearer if steps[sq] <= 1 or not threats(scene, monster, sq)]
    square = min(clear or routes.stops, key=lambda sq: (steps[sq], routes.stops[sq].cost, reading_order(sq)))
    queuing = any(other.bound_for and steps[other.at] < steps[monster.at] for other in scene.monsters)
    if steps[square] > 1 and square == monster.at and (threats(scene, monster) or not queuing):
        return fight_neutrally(scene, rules, monster, heroes)._replace(halts=True)
    return Intent("leave" if steps[square] <= 1 else "move", "pass", routes.stops[square].path)
