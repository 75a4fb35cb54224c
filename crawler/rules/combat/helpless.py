"""Rules 6.4 and 6.8: being helpless, Mind, and how each ends.

Prone: the figure stands as its turn begins, for some of its movement. Held and asleep: it rolls as its turn
begins, or a friend helps; a wound ends sleep too. Unconscious: it is revived. All end with the fight.
"""

from crawler.model.commands import Aid
from crawler.model.events.figures import (
    Afflicted,
    BoonsChanged,
    Dazed,
    Healed,
    Recovered,
    Steadied,
    TraitFired,
)
from crawler.model.events.reports import Stirred
from crawler.model.events.turns import Acted, MovementSpent
from crawler.model.figure import Condition, Figure
from crawler.model.state import Scene
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.reach import in_reach
from crawler.rules.combat.stances import cleanse
from crawler.rules.engine.game import Game
from crawler.rules.engine.objectives import judge
from crawler.rules.engine.refusal import Refused, require
from crawler.rules.engine.turns import require_action


def afflict(game: Game, figure: Figure, condition: Condition) -> None:
    """Nobody is made helpless again before having had a turn."""
    if switch(game.rules, figure, "unbowed"):
        return
    if condition != "unconscious" and (trait := switch(game.rules, figure, "steadfast")):
        game.emit(TraitFired(figure.id, trait))
    elif not figure.shaken:
        game.emit(Afflicted(figure.id, condition))


def daze(game: Game, figure: Figure, lost: int) -> None:
    """One who cannot be made helpless just now keeps their last point of Mind."""
    least = 1 if figure.shaken or switch(game.rules, figure, "unbowed") else 0
    if (mind := max(figure.mind - lost, least)) < figure.mind:
        game.emit(Dazed(figure.id, mind))
        if mind == 0:
            afflict(game, figure, "unconscious")
            judge(game)


def recover(game: Game, figure: Figure) -> None:
    if figure.helpless:
        game.emit(Recovered(figure.id, figure.helpless))


def heal(game: Game, figure: Figure, body: int, mind: int = 0) -> None:
    whole = min(figure.max_body, figure.body + body), min(figure.max_mind, figure.mind + mind)
    if whole != (figure.body, figure.mind):
        game.emit(Healed(figure.id, *whole))
    if figure.helpless == "unconscious" and figure.mind:
        recover(game, figure)


def struggle(game: Game, figure: Figure) -> None:
    """As a helpless figure's turn begins. If it is still helpless after this, it loses the turn."""
    if figure.helpless == "prone":
        recover(game, figure)
        game.emit(MovementSpent(figure.id, game.rules.stand_up_cost))
    elif figure.helpless == "held":
        if game.passes(figure, "break-free", game.rules.break_free_roll):
            recover(game, figure)
    elif figure.helpless == "asleep" and game.passes(figure, "wake", game.rules.wake_roll):
        recover(game, figure)


def steady(game: Game, figure: Figure) -> None:
    """As a figure's turn ends."""
    if figure.shaken and not figure.helpless:
        game.emit(Steadied(figure.id))


def all_clear(game: Game) -> None:
    """With no monster left, the helpless recover and boons wear off."""
    if blessed := [hero for hero in game.scene.heroes if hero.boons]:
        game.emit(Stirred("boons-end", blessed[0].at))
    for hero in blessed:
        game.emit(BoonsChanged(hero.id, ()))
    revive_party(game)


def revive_party(game: Game) -> None:
    for hero in game.scene.heroes:
        cleanse(game, hero)
        if hero.helpless:
            heal(game, hero, 0, 1 if hero.helpless == "unconscious" else 0)
            recover(game, hero)


def check_aid(scene: Scene, hero: Figure, command: Aid) -> None:
    friend = scene.figures.get(command.target)
    if friend is None or friend.is_monster or friend.helpless not in ("held", "asleep"):
        raise Refused("Only a friend who is held or asleep can be helped that way.")
    require(in_reach(hero.at, friend.at), f"{friend.name} is out of reach.")
    require_action(scene, hero)


def aid(game: Game, hero: Figure, command: Aid) -> None:
    game.emit(Acted(hero.id))
    recover(game, game.scene.figures[command.target])
