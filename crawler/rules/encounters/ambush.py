"""Rule 5.3: an aware group lays its ambush."""

from crawler.catalog.traits import AMBUSHING
from crawler.geometry.squares import OFFSETS, Square, around, distance, grid_steps, reading_order, toward
from crawler.model.events.secrets import Placed, Posting
from crawler.model.figure import Behaviour, Figure
from crawler.model.ground import Ground
from crawler.model.run import PendingSpawn
from crawler.rules.combat.reach import CHARGE_STEPS, has_shot, in_reach
from crawler.rules.combat.stances import take_stance
from crawler.rules.engine.game import Game
from crawler.rules.monsters.behaviour import behaviour
from crawler.rules.movement.terrain import is_sound, step_cost
from crawler.rules.movement.visibility import in_sight
from crawler.rules.noise.verdicts import make_noise

ORDER: tuple[Behaviour, ...] = ("neutral", "aggressive", "evasive")


def lay_ambush(game: Game) -> None:
    """Place every aware monster that is waiting. Any that don't fit go on waiting."""
    aware = [arrival for arrival in game.secrets.waiting if arrival.aware]
    seen = in_sight(game.scene, game.rules) if aware else frozenset()
    for arrival in sorted(aware, key=lambda it: (it.post is None, ORDER.index(behaviour(it.figure)))):
        if free := free_squares(game, arrival):
            square, why = _post(game, arrival, free)
            game.emit(Placed(arrival.figure.id, arrival.figure.kind, square, why, square in seen))


def spring_ambush(game: Game) -> None:
    """They fall on the party with a shout, and strike as hard as a hero strikes the unaware."""
    if monsters := [monster for monster in game.scene.monsters if monster.threatens]:
        make_noise(game, monsters[0].at, "the ambush", game.rules.alarm_burst)
    for monster in monsters:
        take_stance(game, monster, AMBUSHING)


def free_squares(game: Game, arrival: PendingSpawn) -> list[Square]:
    """An ambush leaves its entrance clear, unless the area has no other square to stand on."""
    taken = {figure.at for figure in game.scene.figures.values()}
    floor = [sq for sq in game.secrets.areas[arrival.area].squares if is_sound(game.scene.ground, sq)]
    if not arrival.walks_in and len(floor) > 1:
        taken.add(arrival.entrance)
    if arrival.figure.bound_for:
        # A warband set down in a hero's reach would have to fight.
        taken.update(square for hero in game.scene.heroes for square in around(hero.at))
    return [square for square in floor if square not in taken]


def _post(game: Game, arrival: PendingSpawn, free: list[Square]) -> tuple[Square, Posting]:
    monster, entrance = arrival.figure, arrival.entrance

    def nearness(square: Square) -> tuple[int, int, Square]:
        return distance(square, entrance), grid_steps(square, entrance), reading_order(square)

    def farness(square: Square) -> tuple[int, int, Square]:
        return -distance(square, entrance), -grid_steps(square, entrance), reading_order(square)

    if arrival.post is not None and arrival.post in free:
        return arrival.post, "written"
    if arrival.walks_in:
        return min(free, key=nearness), "walk-in"
    match behaviour(monster):
        case "neutral":
            if lanes := _charge_squares(game.scene.ground, monster, entrance, set(free)):
                return min(lanes, key=farness), "lane"
        case "aggressive":
            # Every charge lane runs straight from the entrance, which leaves its diagonals.
            if flanks := [sq for sq in free if in_reach(sq, entrance) and grid_steps(sq, entrance) == 2]:
                return min(flanks, key=nearness), "flank"
        case "evasive":
            shot = max(monster.attacks_left, key=lambda attack: attack.range)
            if posts := [sq for sq in free if has_shot(game.scene, game.rules, shot, sq, entrance)]:
                return min(posts, key=farness), "range"
            return min(free, key=farness), "farthest"
    return min(free, key=nearness), "nearest"


def _charge_squares(ground: Ground, monster: Figure, entrance: Square, free: set[Square]) -> list[Square]:
    """The squares straight opposite the entrance, with a clear lane, from which it can be charged."""
    squares = []
    for direction in OFFSETS:
        square, steps, cost = toward(entrance, direction), 0, 0
        while square in free and cost <= monster.movement_score:
            if steps >= CHARGE_STEPS:
                squares.append(square)
            behind = toward(square, direction)
            square, steps, cost = behind, steps + 1, cost + step_cost(ground, monster, behind, square)
    return squares
