"""The three ways through a door, and taking positions before it."""

from msgspec.structs import replace

from crawler.geometry.grid import Tile
from crawler.geometry.sight import seen_from
from crawler.geometry.squares import Square, beside, direction_of, distance
from crawler.model.commands import Burst, EndRound, Knock, LieInWait, March, Step
from crawler.model.features import Coming
from crawler.model.figure import Figure, Turn
from crawler.orders.errands import go_to
from crawler.orders.travel import Order, act, best_route, if_allowed, safe_stops, step_along, walking
from crawler.rules.combat.reach import in_reach
from crawler.view.doors import ambush_chance, heard_at, likely_count
from crawler.view.legal import allows
from crawler.view.odds import typical_harm
from crawler.view.view import View

FIT_BODY = 4
"""With less, a hero opens a door only if nobody is fitter."""


def front_of(view: View, door: Square, hero: Figure) -> Square:
    """The square before the door, on the party's side."""
    return walking(view, [hero.at], through_traps=True).nearest(beside(door)) or hero.at


def _able_to_walk(view: View) -> list[Figure]:
    """Or all the heroes, if none is."""
    return [hero for hero in view.scene.heroes if hero.movement_score] or view.scene.heroes


def best_opener(view: View, door: Square) -> Figure:
    """The one for whom the chance of an ambush, and of not living through it, is least."""

    def peril(hero: Figure) -> tuple[bool, float, int]:
        harm = typical_harm(view.rules, hero)
        chance = ambush_chance(view, door, hero).chance
        return hero.body < FIT_BODY, chance * (1 + likely_count(view, door) * harm / hero.body), -hero.body

    heroes = _able_to_walk(view)
    return min([hero for hero in heroes if hero.side == "hero"] or heroes, key=peril)


def sturdiest(view: View) -> Figure:
    def endurance(hero: Figure) -> float:
        return hero.body / typical_harm(view.rules, hero)

    return max(_able_to_walk(view), key=endurance)


def best_knocker(view: View) -> Figure:
    """Whoever knocks cannot lie in wait as well, so it is the one whose blow is missed least."""
    heroes = _able_to_walk(view)
    return min(heroes, key=lambda hero: (max(it.dice for it in hero.attacks_left), hero.body))


def take_positions(view: View, door: Square, first: Figure) -> Order:
    """That hero stands before the door, fighters close about it, and shooters where they can see it."""
    front = front_of(view, door, first)
    yield from go_to(view, first, [front])
    others = sorted(
        (it for it in view.scene.heroes if it is not first), key=lambda it: bool(it.ranged_attacks)
    )
    for hero in others:
        if view.scene.fighting or first.at != front:
            return
        rested = replace(hero, turn=Turn())
        scene = replace(view.scene, figures=view.scene.figures | {hero.id: rested})
        if path := _way_to_post(View(replace(view.state, scene=scene), view.catalog), rested, door, front):
            if hero.movement_left < len(path):
                yield from if_allowed(view, EndRound())
            if not view.scene.fighting:
                yield from step_along(view, hero, path)


def _way_to_post(view: View, hero: Figure, door: Square, front: Square) -> tuple[Square, ...]:
    scene, board = view.scene, view.scene.ground.board
    seen = seen_from(board, door, view.rules.sight)

    def rank(square: Square) -> tuple[int, ...]:
        gap = distance(square, door)
        is_off = square not in seen or gap < 2 if hero.ranged_attacks else not in_reach(square, front)
        return square in (front, *board.doors), is_off, gap

    stops = safe_stops(view, hero)
    # Nobody is sent where they might open a door, or tread on floor that has not been searched.
    open_doors = {at for at in board.doors if board[at] is Tile.OPEN}
    searched = scene.checked | open_doors if front in scene.checked else board.walkable
    known = {sq: way for sq, way in stops.items() if all(step in searched for step in way.path)}
    return best_route(known, rank).path


def ease(view: View, hero: Figure, door: Square) -> Order:
    yield from go_to(view, hero, [front_of(view, door, hero)])
    if door in beside(hero.at):
        yield from if_allowed(view, March(hero.id, direction_of(hero.at, door)))


def ease_from_positions(view: View, hero: Figure, door: Square) -> Order:
    """The hero who stands at the door opens it, and nobody else stirs."""
    return act(view, Step(hero.id, direction_of(hero.at, door)))


def burst_in(view: View, hero: Figure, door: Square) -> Order:
    yield from go_to(view, hero, [front_of(view, door, hero)])
    if door in beside(hero.at):
        yield from act(view, Burst(hero.id, direction_of(hero.at, door)))


def draw_out(view: View, knocker: Figure, door: Square) -> Order:
    """The knocker gets out of the way, and the rest lie in wait, if anybody is heard coming."""
    yield from knock_at(view, knocker, door)
    if knocker.turn.acted and _is_answered(view, door):
        yield from hold_blows(view)


def _is_answered(view: View, door: Square) -> bool:
    coming = view.scene.ground.find(door, Coming)
    return bool(coming) and heard_at(view, door).occupied is not False


def knock_at(view: View, knocker: Figure, door: Square) -> Order:
    """At the start of a round, so that the rest still have their actions."""
    yield from go_to(view, knocker, [front := front_of(view, door, knocker)])
    if view.scene.fighting or knocker.at != front:
        return
    if any(hero.turn.over or hero.turn.acted for hero in view.scene.heroes) or knocker.turn.left:
        yield from if_allowed(view, EndRound())
    if view.scene.fighting or not allows(view, knock := Knock(knocker.id, direction_of(front, door))):
        return
    yield knock
    if _is_answered(view, door):
        yield from stand_aside(view, knocker, door)


def stand_aside(view: View, hero: Figure, door: Square) -> Order:
    """From the square before it."""
    return step_along(view, hero, _way_to_post(view, hero, door, hero.at))


def all_pass_by(view: View) -> bool:
    """Only a warband is in sight, and a held blow would make it stay."""
    return bool(view.scene.monsters) and all(monster.bound_for for monster in view.scene.monsters)


def hold_blows(view: View) -> Order:
    """All who have not acted do, and the round ends. One in mid-turn goes first, or would lose the chance."""
    heroes = sorted(view.scene.heroes, key=lambda hero: hero.id != view.scene.active)
    if not all_pass_by(view):
        yield from if_allowed(view, *(LieInWait(hero.id) for hero in heroes))
    yield from if_allowed(view, EndRound())
