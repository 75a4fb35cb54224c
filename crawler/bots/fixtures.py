"""What a careful party does about a room's rule: it stops alarms and gongs, breaks wards, uses shrines."""

from crawler.bots.positioning import way_unharmed
from crawler.geometry.squares import Square, around
from crawler.model.commands import Work
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.orders.attack import can_attack, carry_out, plans
from crawler.orders.travel import Order, best_route, if_allowed, routes_of, safe_stops, step_along, walking
from crawler.rules.combat.reach import in_reach, threats
from crawler.rules.rooms.wards import WARD
from crawler.view.perils import perils
from crawler.view.view import View


def fixture_errands(view: View) -> list[tuple[Figure, Square]]:
    """Out of contact: who should go and work what, the most pressing first."""
    ground, heroes = view.scene.ground, view.scene.heroes
    alarms, shrines = [], []
    for at, fixture in ground.every(Fixture):
        if fixture.is_ticking:
            alarms.append((max(heroes, key=lambda hero: hero.movement_score), at))
        elif fixture.kind == "shrine" and not fixture.spent:
            worst = max(heroes, key=lambda hero: hero.max_body - hero.body)
            if 2 * (worst.max_body - worst.body) >= ground.rules[at].number:
                shrines.append((worst, at))
    return alarms + shrines


def room_duties(view: View) -> Order:
    """As a round of a fight begins."""
    for at, fixture in view.scene.ground.every(Fixture):
        if fixture.kind == "alarm" and fixture.due:
            yield from _send(view, view.scene.heroes, at)
        elif fixture == Fixture("banner") and (idle := _idle_under_banner(view)):
            yield from _send(view, idle, at)
        elif fixture.kind == "gong" and fixture.due == view.scene.round:
            yield from _stop_striker(view, at)
    yield from _break_a_ward(view)


def _break_a_ward(view: View) -> Order:
    """One at a time, and not while the foe is open to attack anyway, since each is good for one opening."""
    scene = view.scene
    if not any(it.is_warded and not (it.turn.exposed or it.unaware) for it in scene.monsters):
        return
    deadly = perils(view)
    wards = sorted(at for at, fixture in scene.ground.every(Fixture) if fixture == WARD)
    posts = {square: at for at in wards for square in around(at) if square not in deadly}
    able = [hero for hero in scene.heroes if hero.can_act]
    for hero in sorted(able, key=lambda hero: sum(blow.dice for blow in hero.melee_attacks)):
        if (path := way_unharmed(view, hero, posts)) is not None:
            yield from step_along(view, hero, path)
            if hero.at in posts:
                yield from if_allowed(view, Work(hero.id, posts[hero.at]))
            return
    is_alone = len(scene.heroes) == 1
    if posts and (free := [hero for hero in able if is_alone or not threats(scene, hero)]):
        runner, steps = max(free, key=lambda hero: hero.body), walking(view, list(posts))
        # A hero who has nobody to send takes the free blows, since the foe heals what is done to it.
        stops = routes_of(view, runner).stops if is_alone else safe_stops(view, runner)
        route = best_route(stops, lambda square: (square in deadly, steps[square]))
        yield from step_along(view, runner, route.path)
        if is_alone and runner.at in posts:
            yield from if_allowed(view, Work(runner.id, posts[runner.at]))


def _idle_under_banner(view: View) -> list[Figure]:
    """The heroes who can attack nobody in this round, if there is any monster for a banner to hearten."""
    scene = view.scene
    if not any(scene.ground.rule_at(monster.at, "banner") for monster in scene.monsters):
        return []
    return [hero for hero in scene.heroes if not can_attack(view, hero)]


def _send(view: View, heroes: list[Figure], at: Square) -> Order:
    """The hero who is least use in the fight, of those who can get there unharmed."""
    for hero in sorted(heroes, key=lambda hero: hero.max_body):
        if hero.can_act and (path := way_unharmed(view, hero, around(at))) is not None:
            yield from step_along(view, hero, path)
            yield from if_allowed(view, Work(hero.id, at))
            return


def _stop_striker(view: View, gong: Square) -> Order:
    """A hero in its reach stops it. Failing that, it may still be shot down."""
    scene = view.scene
    for hero in sorted(scene.heroes, key=lambda hero: -hero.body):
        at_gong = [monster for monster in scene.monsters if in_reach(monster.at, gong)]
        strikers = [monster for monster in at_gong if monster.threatens and not threats(scene, monster)]
        if strikers and hero.can_act and hero.id in scene.figures:
            found = [plan for kinds in plans(view, hero, strikers).values() for plan in kinds]
            if safe := [plan for plan in found if not plan.provoked]:
                best = max(safe, key=lambda plan: (in_reach(plan.stand, plan.target.at), plan.worth))
                yield from carry_out(view, hero, best)
