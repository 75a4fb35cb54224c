"""Traits that a death sets off."""

from collections.abc import Callable

from crawler.catalog.cards import Boon
from crawler.catalog.traits import AnyTrait
from crawler.geometry.squares import distance
from crawler.model.events.figures import BoonsChanged, TraitFired
from crawler.model.figure import Figure
from crawler.rules.combat.helpless import afflict
from crawler.rules.combat.reach import in_reach
from crawler.rules.engine.game import Game
from crawler.rules.morale.rout import can_be_routed, rout
from crawler.rules.movement.visibility import sees
from crawler.rules.noise.verdicts import make_noise

Hurting = Callable[[Game, Figure, int, str], None]
"""It is handed in, since wounds bring deaths and deaths bring wounds."""

BURST_BODY = 2
FEEDING_RANGE, MOST_MEALS = 6, 3
LAST_ACTS: tuple[AnyTrait, ...] = ("bursts", "spores", "linchpin")


def foretell(game: Game, dying: Figure) -> None:
    """While it is still on the board, and can be seen."""
    for trait in LAST_ACTS:
        if dying.has(trait):
            game.emit(TraitFired(dying.id, trait))


def after_death(game: Game, dead: Figure, hurt: Hurting) -> None:
    """The death that ends a quest sets off nothing."""
    if dead.has("bursts"):
        _burst(game, dead, hurt)
    if dead.has("spores"):
        _shed_spores(game, dead)
    if dead.has("linchpin"):
        _break_ranks(game, dead)
    for monster in game.scene.monsters:
        if monster.has("feeds") and game.in_play(monster):
            _feed(game, monster, dead)


def _burst(game: Game, dead: Figure, hurt: Hurting) -> None:
    cause = f"{dead.name}'s blast"
    make_noise(game, dead.at, cause)
    for figure in [figure for figure in game.scene.figures.values() if in_reach(figure.at, dead.at)]:
        hurt(game, figure, BURST_BODY, cause)


def _shed_spores(game: Game, dead: Figure) -> None:
    for hero in game.scene.heroes:
        if in_reach(hero.at, dead.at) and hero.max_mind and game.in_play(hero):
            afflict(game, hero, "asleep")


def _break_ranks(game: Game, dead: Figure) -> None:
    witnesses = [other for other in game.scene.monsters if sees(game.scene, game.rules, dead.at, other.at)]
    for monster in witnesses:
        if game.in_play(monster) and can_be_routed(monster) and not monster.is_senseless:
            rout(game, monster)


def _feed(game: Game, monster: Figure, dead: Figure) -> None:
    is_hungry = monster.threatens and sum(boon.dice for boon in monster.boons) < MOST_MEALS
    is_near = distance(monster.at, dead.at) <= FEEDING_RANGE
    if is_hungry and is_near and sees(game.scene, game.rules, dead.at, monster.at):
        game.emit(TraitFired(monster.id, "feeds"))
        game.emit(BoonsChanged(monster.id, (*monster.boons, Boon(dice=1))))
