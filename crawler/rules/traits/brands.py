"""Brands: what an attack leaves on its target. They are kept among its boons, and end when those do."""

from crawler.catalog.cards import Boon
from crawler.catalog.traits import Brand
from crawler.model.events.figures import BoonsChanged, TraitFired
from crawler.model.figure import Figure
from crawler.rules.engine.game import Game


def brand(game: Game, figure: Figure, mark: Brand | None) -> None:
    if mark and game.in_play(figure) and not figure.has(mark):
        game.emit(TraitFired(figure.id, mark))
        game.emit(BoonsChanged(figure.id, (*figure.boons, Boon(brand=mark))))


def cleanse(game: Game, figure: Figure) -> None:
    if figure.is_branded:
        game.emit(BoonsChanged(figure.id, tuple(boon for boon in figure.boons if not boon.brand)))
