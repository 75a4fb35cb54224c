"""Rule 6.9: wounds and death."""

from crawler.model.events.figures import Died, Wounded
from crawler.model.events.ground import Piled
from crawler.model.features import Pile
from crawler.model.figure import Figure
from crawler.rules.game import Game
from crawler.rules.looking import look
from crawler.rules.objectives import judge


def wound(game: Game, figure: Figure, damage: int, cause: str, by: str | None = None) -> None:
    if not damage:
        return
    game.emit(Wounded(figure.id, min(damage, figure.body), max(0, figure.body - damage)))
    if figure.body == 0:
        game.emit(Died(figure.id, cause, by))
        if not figure.is_monster:
            pile = game.scene.ground.find(figure.at, Pile) or Pile()
            game.emit(Piled(figure.at, Pile((*pile.items, *figure.worn, *figure.pack), figure.name)))
        judge(game)
        # When the last hero falls, the board stays as they last saw it.
        if game.scene.heroes:
            look(game)
