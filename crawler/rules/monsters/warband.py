"""A warband from the search tables, which is only passing through."""

from crawler.geometry.squares import reading_order
from crawler.model.events.figures import Halted
from crawler.model.events.reports import Decided
from crawler.model.events.secrets import Departed
from crawler.model.figure import Figure
from crawler.rules.combat.reach import threats
from crawler.rules.engine.game import Game
from crawler.rules.engine.objectives import judge
from crawler.rules.monsters.tactics import fight_neutrally, steps_from, walk
from crawler.rules.movement.routes import Routes
from crawler.rules.movement.visibility import lose_sight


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


def pass_through(game: Game, monster: Figure) -> None:
    """It makes for its way out, and fights only if heroes keep it from that."""
    scene = game.scene
    assert monster.bound_for
    routes, steps = Routes(scene, monster, monster.movement_left), steps_from(game, [monster.bound_for])
    # Whoever stops in a hero's reach cannot leave it again, so it stops short of that while it can.
    nearer = [sq for sq in routes.stops if steps[sq] < steps[monster.at]]
    clear = [sq for sq in nearer if steps[sq] <= 1 or not threats(scene, monster, sq)]
    square = min(clear or routes.stops, key=lambda sq: (steps[sq], routes.stops[sq].cost, reading_order(sq)))
    queuing = any(other.bound_for and steps[other.at] < steps[monster.at] for other in scene.monsters)
    if steps[square] > 1 and square == monster.at and (threats(scene, monster) or not queuing):
        game.emit(Decided(monster.id, "in-the-way"))
        game.emit(Halted(monster.id))
        fight_neutrally(game, monster)
        return
    game.emit(Decided(monster.id, "pass"))
    walk(game, monster, routes.stops[square])
    if steps[square] <= 1 and game.in_play(monster):
        lose_sight(game, monster)
        game.emit(Departed(monster.id))
        judge(game)
