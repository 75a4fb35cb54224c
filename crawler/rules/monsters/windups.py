"""Rule 10.9: heavy moves, which mark squares a round ahead and land on whoever is there."""

from collections.abc import Iterable
from itertools import takewhile

from msgspec.structs import asdict

from crawler.catalog.cards import Attack, WindUp
from crawler.catalog.rule_settings import Rules
from crawler.geometry.sight import seen_from
from crawler.geometry.squares import Square, around, beside, distance, heading, reading_order
from crawler.model.events.figures import Expended, Unwound, WoundUp
from crawler.model.events.reports import Attacked
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.armour import warding
from crawler.rules.combat.blows import land_blow, roll_blow
from crawler.rules.combat.reach import in_reach
from crawler.rules.combat.stances import brand, expose
from crawler.rules.combat.wounds import kill
from crawler.rules.encounters.spawning import attack_at
from crawler.rules.engine.game import Game
from crawler.rules.monsters.behaviour import quarry
from crawler.rules.noise.verdicts import is_loud, make_noise


def heavy_attack(scene: Scene, rules: Rules, monster: Figure) -> Attack:
    return attack_at(rules.windups[monster.kind].attack, rules, scene.rank)


def squares_marked(
    scene: Scene, rules: Rules, windup: WindUp, origin: Square, target: Square
) -> list[Square]:
    """If it is aimed there. Rock, furniture and corners give shelter."""
    reach, board = max(1, windup.attack.range), scene.ground.board
    if distance(origin, target) > reach:
        return []
    seen = seen_from(board, origin, rules.sight)
    squares: Iterable[Square]
    match windup.shape:
        case "arc":
            squares = (sq for sq in seen if distance(sq, origin) <= reach and distance(sq, target) <= reach)
        case "ring":
            squares = (square for square in seen if distance(square, origin) <= reach)
        case "line":
            (x, y), (dx, dy) = origin, heading(origin, target)
            squares = takewhile(
                board.walkable.__contains__, ((x + dx * n, y + dy * n) for n in range(1, reach + 1))
            )
        case "cross":
            squares = (target, *beside(target))
        case "blast":
            squares = (target, *around(target))
    marked = [sq for sq in squares if sq != origin and sq in board.walkable and board.is_clear(sq)]
    return sorted((sq for sq in marked if sq in seen or in_reach(sq, origin)), key=reading_order)


def begin_windups(game: Game) -> None:
    """Once all have acted. It marks as many heroes as it can, and never more of its friends than of them."""
    scene, rules = game.scene, game.rules
    for monster in scene.monsters:
        windup = rules.windups.get(monster.kind)
        if not (windup and monster.id in game.secrets.sighted and _can_wind_up(monster, windup)):
            continue
        best_worth, best = -1, list[Square]()
        for hero in quarry(scene, rules, monster):
            squares = squares_marked(scene, rules, windup, monster.at, hero.at)
            worth = sum(-1 if it.is_monster else 1 for it in scene.figures.values() if it.at in squares)
            if hero.at in squares and (worth > best_worth or (windup.fatal and not best)):
                best_worth, best = worth, squares
        if best:
            game.emit(WoundUp(monster.id, windup.attack.name, tuple(best)))


def _can_wind_up(monster: Figure, windup: WindUp) -> bool:
    is_spent = windup.attack.uses and monster.used.count(windup.attack.name) >= windup.attack.uses
    is_busy = monster.winding or monster.turn.over or monster.turn.resting or monster.bound_for
    return monster.threatens and not (is_spent or is_busy)


def review_windups(game: Game) -> None:
    """One is interrupted if its monster is moved, made helpless, routed, or seen by no hero.

    Sight counts only in the party's turn, so that one hero's fall does not call off the next blow.
    """
    for monster in game.scene.monsters:
        if monster.winding and game.in_play(monster):
            is_steady = monster.at == monster.winding.at and monster.threatens
            if not (is_steady and (game.is_dungeons_turn or monster.id in game.secrets.sighted)):
                interrupt(game, monster)


def interrupt(game: Game, monster: Figure) -> None:
    game.emit(Unwound(monster.id, landed=False, rest=game.rules.windup_rest))
    expose(game, monster)


def caught_by(scene: Scene, monster: Figure) -> list[Figure]:
    """Those on the squares that it has marked, in the order of play."""
    squares = monster.winding.squares if monster.winding else ()
    return [figure for figure in scene.figures.values() if figure.at in squares]


def land(game: Game, monster: Figure) -> None:
    scene, attack = game.scene, heavy_attack(game.scene, game.rules, monster)
    caught = caught_by(scene, monster)
    game.emit(Unwound(monster.id, landed=True, rest=game.rules.windup_rest))
    if attack.uses:
        game.emit(Expended(monster.id, attack.name))
    for target in caught:
        if game.in_play(target) and game.in_play(monster):
            blow, wards = roll_blow(game, target, attack, attack.dice), warding(game.rules, target, attack)
            game.emit(Attacked(**asdict(blow), who=monster.id, traits=wards, heavy=True))
            land_blow(game, blow, attack.inflicts, monster.name, monster.id)
            brand(game, target, attack.brands if blow.damage else None)
    if all(figure.is_monster for figure in caught):
        expose(game, monster)
    if is_loud(attack):
        make_noise(game, monster.at, f"{monster.name}'s {attack.name}", alarm=0)
    if game.rules.windups[monster.kind].fatal and game.in_play(monster):
        kill(game, monster, f"its own {attack.name}")
