"""Rule 11.7: the morale of hirelings, what they do out of command, and desertion.

Command is checked as each round of a fight begins. One who is out of command or routed then takes their
turn at once, so the player is only ever offered those who will obey.
"""

from crawler.geometry.paths import Steps
from crawler.geometry.squares import Square, around, reading_order
from crawler.model.events.company import Quit, Strayed
from crawler.model.events.figures import Routed
from crawler.model.events.turns import TurnEnded
from crawler.model.figure import Figure
from crawler.rules.combat.fighting import melee, shoot
from crawler.rules.combat.reach import best_shot, enemies_in_reach, weakest
from crawler.rules.engine.game import Game
from crawler.rules.engine.turns import step_back
from crawler.rules.morale.leadership import commander, commander_of, is_marshalled, obeys
from crawler.rules.morale.rout import cause_to_check, roll_to_rally, stands_firm
from crawler.rules.movement.routes import Routes
from crawler.rules.movement.steps import step
from crawler.rules.movement.visibility import look, sees


def review_hirelings(game: Game) -> None:
    """They are one group, and each checks morale once a quest. Nobody runs with no fight to run from."""
    if not game.scene.fighting:
        return
    for hireling in game.scene.hirelings:
        group = [game.run.roster[who] for who in game.run.company if game.run.roster[who].side == "hireling"]
        why = cause_to_check(hireling, sum(bool(member.killed_by) for member in group), len(group))
        if why and game.in_play(hireling) and not stands_firm(game, hireling, why, _bonus(game, hireling)):
            game.emit(Routed(hireling.id))
            if hireling.helpless:
                _finish(game, hireling)
            else:
                _flee(game, hireling)


def take_own_turns(game: Game) -> None:
    """As a round of a fight begins."""
    if not game.scene.fighting:
        return
    for hireling in game.scene.hirelings:
        if not game.in_play(hireling):
            continue
        if hireling.helpless:
            # A friend may free them in this round, which must not put them in the player's hands.
            if not obeys(game.scene, game.rules, hireling):
                _finish(game, hireling)
            continue
        commanded = commander_of(game.scene, game.rules, hireling)
        if hireling.morale == "routed" and commanded:
            roll_to_rally(game, hireling, _bonus(game, hireling))
        if hireling.morale == "routed":
            _flee(game, hireling)
        elif not commanded:
            _stray(game, hireling)


def desert(game: Game) -> None:
    """When the dungeon's turn ends: every routed hireling whom no hero can see, or who is at the way out."""
    scene = game.scene
    for hireling in scene.hirelings:
        if hireling.morale != "routed" or hireling.helpless:
            continue
        watchers = [hero for hero in scene.heroes if hero.side == "hero"]
        if hireling.at == scene.entrance or not any(
            sees(scene, game.rules, hero.at, hireling.at) for hero in watchers
        ):
            game.emit(Quit(hireling.id, "deserted"))
            look(game)


def _bonus(game: Game, hireling: Figure) -> int:
    leader = commander_of(game.scene, game.rules, hireling)
    effect = game.rules.marshal_morale if is_marshalled(game.scene, game.rules, hireling) else 0
    return hireling.level + (leader.level if leader else 0) + effect


def _flee(game: Game, hireling: Figure) -> None:
    path = _path_toward(game, hireling, [game.scene.entrance], hireling.movement_score)
    game.emit(Strayed(hireling.id, "flee" if path else "cower"))
    _walk(game, hireling, path)
    _finish(game, hireling)


def _stray(game: Game, hireling: Figure) -> None:
    """It rushes the nearest enemy that it sees, or else moves a little, toward its commander."""
    scene = game.scene
    seen = [monster for monster in scene.monsters if sees(scene, game.rules, hireling.at, monster.at)]
    game.emit(Strayed(hireling.id, "rush" if seen else "rejoin"))
    if seen:
        steps = Steps(scene.ground.board, [hireling.at])
        target = min(seen, key=lambda monster: (steps[monster.at], monster.body, reading_order(monster.at)))
        if not enemies_in_reach(scene, hireling):
            _walk(game, hireling, _path_toward(game, hireling, [*around(target.at)], hireling.movement_left))
        _strike(game, hireling, target)
    elif leader := commander(scene):
        _walk(game, hireling, _path_toward(game, hireling, [leader.at], game.rules.unruly_steps))
    _finish(game, hireling)


def _strike(game: Game, hireling: Figure, target: Figure) -> None:
    if not (game.in_play(hireling) and hireling.can_act):
        return
    if near := enemies_in_reach(game.scene, hireling):
        melee(game, hireling, target if target in near else weakest(near))
    elif game.in_play(target) and (
        shot := best_shot(game.scene, game.rules, hireling, hireling.at, target.at)
    ):
        shoot(game, hireling, target, shot)


def _path_toward(game: Game, hireling: Figure, goals: list[Square], movement: int) -> tuple[Square, ...]:
    board = game.scene.ground.board
    stops = Routes(game.scene, game.rules, hireling, movement).stops
    steps = Steps(board, [goal for goal in goals if goal in board.walkable], doors=True)
    best = min(stops, key=lambda sq: (steps[sq], stops[sq].cost, reading_order(sq)), default=None)
    return stops[best].path if best else ()


def _walk(game: Game, hireling: Figure, path: tuple[Square, ...]) -> None:
    """It sets off no trap, since nobody could be asked which way it leaps."""
    for square in path:
        is_clear = all(monster.at != square for monster in game.scene.monsters)
        if not (is_clear and game.in_play(hireling) and step(game, hireling, square, wary=True)):
            break
    if game.in_play(hireling):
        step_back(game, hireling)


def _finish(game: Game, hireling: Figure) -> None:
    if game.in_play(hireling):
        game.emit(TurnEnded(hireling.id))
