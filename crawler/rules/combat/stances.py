"""Rules 6.12, 6.14 and 10.10: the traits that a figure has only for a while, stances and brands."""

from crawler.catalog.cards import Boon
from crawler.model.events.figures import (
    Alerted,
    BoonsChanged,
    Exposed,
    StancesChanged,
    TraitFired,
)
from crawler.model.figure import Figure
from crawler.rules.engine.game import Game


def alert(game: Game, figure: Figure) -> None:
    if figure.unaware and game.in_play(figure):
        game.emit(Alerted(figure.id))


def expose(game: Game, monster: Figure) -> None:
    """Rule 10.10: one whose traits keep it safe while it is composed is not, for the party's turn."""
    abilities = game.rules.abilities(monster.all_traits, "attacked")
    if game.in_play(monster) and any("composed" in ability.conditions for _, ability in abilities):
        game.emit(Exposed(monster.id, 2 if game.is_dungeons_turn else 1))


def take_stance(game: Game, figure: Figure, trait: str) -> None:
    game.emit(StancesChanged(figure.id, (*figure.turn.stances, trait)))


def brand(game: Game, figure: Figure, mark: str | None) -> None:
    """What an attack leaves on its target. It is kept among its boons, and ends when those do."""
    if mark and game.in_play(figure) and not figure.has(mark):
        game.emit(TraitFired(figure.id, mark))
        game.emit(BoonsChanged(figure.id, (*figure.boons, Boon(brand=mark))))


def cleanse(game: Game, figure: Figure) -> None:
    if figure.is_branded:
        game.emit(BoonsChanged(figure.id, tuple(boon for boon in figure.boons if not boon.brand)))
