"""The squares on which the end of this round will harm whoever stands there."""

from crawler.geometry.squares import Square
from crawler.model.features import Fixture, Magma
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.model.state import Scene
from crawler.rules.rooms.kegs import chain_from, is_caught
from crawler.view.view import View


def floods_now(ground: Ground, square: Square) -> bool:
    """Whether whoever stands there when this round ends will die."""
    magma = ground.find(square, Magma)
    return magma is not None and magma.stage != "crack"


def blast(view: View, keg: Square) -> list[Square]:
    """With those of the kegs that it sets off."""
    scene, rules = view.scene, view.rules
    kegs = chain_from(scene, rules, keg)
    return [sq for sq in scene.ground.board.walkable if any(is_caught(scene, rules, at, sq) for at in kegs)]


def due_now(scene: Scene, kind: str) -> list[Square]:
    """The fixtures of that kind that go off in this round."""
    fixtures = scene.ground.every(Fixture)
    return [at for at, it in fixtures if it.kind == kind and not it.spent and it.due == scene.round]


def perils(view: View) -> dict[Square, str]:
    """What to say of a hero on each."""
    scene = view.scene
    found: dict[Square, str] = {}
    for figure in scene.figures.values():
        if figure.winding:
            attack = view.rules.windups[figure.kind].attack
            found |= dict.fromkeys(figure.winding.squares, f"under the {attack.name}")
    for keg in due_now(scene, "kegs"):
        found |= dict.fromkeys(blast(view, keg), "in the blast")
    for square, _ in scene.ground.every(Magma):
        if floods_now(scene.ground, square):
            found[square] = "in the flood"
    return found


def peril_of(view: View, hero: Figure) -> str | None:
    return perils(view).get(hero.at)


def imperilled(view: View) -> list[Figure]:
    """Those who can still move come first."""
    squares = perils(view)
    heroes = [hero for hero in view.scene.heroes if hero.at in squares]
    return sorted(heroes, key=lambda hero: not hero.movement_left)
