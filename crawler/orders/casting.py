"""Stepping into range of a spell or a thing, and then casting or using it."""

from collections.abc import Sequence

from crawler.catalog.cards import Power
from crawler.geometry.squares import Square, distance, reading_order
from crawler.model.commands import Cast, Use
from crawler.model.figure import Figure
from crawler.orders.travel import after_walking, routes_of
from crawler.rules.combat.reach import provoked_by_shot, threats
from crawler.rules.movement.routes import Route
from crawler.rules.movement.visibility import sees
from crawler.view.legal import allows
from crawler.view.perils import perils
from crawler.view.view import View


def is_in_range(view: View, power: Power, stand: Square, target: Square) -> bool:
    return distance(stand, target) <= power.range and sees(view.scene, view.rules, stand, target)


def provoked_by_power(view: View, hero: Figure, power: Power, route: Route) -> frozenset[str]:
    """By the walk, and by using it where the walk ends."""
    if power.free or power.effect == "blink":
        return route.provoked
    enemies = provoked_by_shot(view.scene, view.rules, hero, (hero.at, *route.path)[-1])
    return route.provoked | {enemy.id for enemy in enemies}


def approaches(view: View, hero: Figure, power: Power, aims: Sequence[Cast | Use]) -> dict[Cast | Use, Route]:
    """In a fight: the safest walk into range, for each of these that is aimed at a figure out of it."""
    scene = view.scene
    far = {
        aim: target.at
        for aim in aims
        if (target := scene.figures.get(aim.target or ""))
        and not is_in_range(view, power, hero.at, target.at)
    }
    if not (far and scene.fighting):
        return {}
    stops, deadly = routes_of(view, hero).stops, perils(view)

    def rank(square: Square) -> tuple[object, ...]:
        provoked = provoked_by_power(view, hero, power, stops[square])
        exposure = len(threats(scene, hero, square))
        return square in deadly, len(provoked), exposure, stops[square].cost, reading_order(square)

    found, squares = {}, sorted(stops, key=rank)
    for aim, at in far.items():
        routes = (stops[square] for square in squares if is_in_range(view, power, square, at))
        if route := next((it for it in routes if allows(after_walking(view, hero, it.path), aim)), None):
            found[aim] = route
    return found
