"""Powder kegs: a hero lights one, and it bursts when the next round ends."""

from crawler.catalog.rule_settings import Rules
from crawler.geometry.squares import Square, distance
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.model.state import Scene
from crawler.rules.combat.wounds import hurt
from crawler.rules.engine.game import Game
from crawler.rules.movement.visibility import refresh, sees
from crawler.rules.noise.verdicts import make_noise

BLAST_RADIUS = 2


def light(game: Game, hero: Figure, at: Square) -> None:
    game.put(at, Fixture("kegs", due=game.scene.round + 1, by=hero.id))
    game.tell("fuse-lit", at, hero)


def burning(ground: Ground) -> list[Square]:
    return [at for at, fixture in ground.every(Fixture) if fixture.kind == "kegs" and fixture.due]


def chain_from(scene: Scene, rules: Rules, first: Square) -> list[Square]:
    """A keg sets off every other in its blast. They burst in this order."""
    kegs = sorted(at for at, it in scene.ground.every(Fixture) if it.kind == "kegs" and not it.spent)
    chain = [first]
    for at in chain:
        chain += [keg for keg in kegs if keg not in chain and is_caught(scene, rules, at, keg)]
    return chain


def burst(game: Game, first: Square, lit_by: str | None) -> None:
    scene = game.scene
    for at in chain_from(scene, game.rules, first):
        if game.run.outcome:
            return
        game.put(at, Fixture("kegs", spent=True))
        refresh(game, [at])
        game.tell("keg-burst", at)
        make_noise(game, at, "the blast")
        for figure in [
            figure for figure in scene.figures.values() if is_caught(scene, game.rules, at, figure.at)
        ]:
            hurt(game, figure, scene.ground.rules[at].number, "the blast", by=lit_by)


def is_caught(scene: Scene, rules: Rules, keg: Square, square: Square) -> bool:
    return distance(square, keg) <= BLAST_RADIUS and sees(scene, rules, keg, square)
