"""Going to a reliquary."""

from collections.abc import Collection

from crawler.catalog.relics import Relic
from crawler.geometry.paths import FAR
from crawler.geometry.squares import Square
from crawler.model.features import Reliquary
from crawler.model.figure import Figure
from crawler.orders.searches import nearest_first
from crawler.view.view import View


def reliquaries(
    view: View, hero: Figure, within: int = FAR, besides: Collection[Square] = ()
) -> list[Square]:
    """Those that the party can get to and pay for, and that hold something new, the nearest first."""
    known = view.scene.ground.every(Reliquary)
    wanted = [
        at for at, it in known if it.price <= view.state.gold and set(it.relics) - set(view.state.relics)
    ]
    return nearest_first(view, hero, [at for at in wanted if at not in besides], within)


def on_offer(view: View, at: Square) -> list[Relic]:
    reliquary = view.scene.ground.find(at, Reliquary)
    held = view.state.relics
    return [view.catalog.relics[it] for it in (reliquary.relics if reliquary else ()) if it not in held]
