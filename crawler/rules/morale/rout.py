"""Rules 11.3 and 11.4: morale, rout and rally."""

from typing import Literal

from crawler.catalog.traits import PINNED
from crawler.geometry.grid import Tile
from crawler.model.events.figures import MoraleChecked, RallyChecked, Routed
from crawler.model.figure import Figure
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.stances import alert
from crawler.rules.engine.game import Game
from crawler.rules.morale.flight import flee, flight_of
from crawler.rules.morale.leadership import in_command
from crawler.rules.rooms.fixtures import courage


def can_be_routed(figure: Figure) -> bool:
    """Not the fearless, the warded, or one that the quest needs; nor one that has run."""
    stands_firm = figure.fearless or figure.is_needed or figure.is_warded
    return figure.morale in ("untested", "tested") and not stands_firm


def cause_to_check(figure: Figure, dead: int, group: int) -> Literal["wounds", "losses"] | None:
    """A figure checks once: at half its Body or less, or with half its group dead."""
    if figure.morale != "untested" or figure.is_senseless or not can_be_routed(figure):
        return None
    if 2 * figure.body <= figure.max_body:
        return "wounds"
    return "losses" if group and 2 * dead >= group else None


def review_morale(game: Game) -> None:
    for monster in game.scene.monsters:
        group = next((group for group in game.secrets.groups if monster.id in group), ())
        why = cause_to_check(monster, len(game.secrets.dead.intersection(group)), len(group))
        if why and game.in_play(monster):
            check_morale(game, monster, why)


def check_morale(game: Game, monster: Figure, why: Literal["wounds", "losses", "fear"]) -> None:
    total, bonus = _roll(game, monster)
    game.emit(MoraleChecked(monster.id, why, total, game.rules.morale_target, bonus))
    if total < game.rules.morale_target:
        rout(game, monster)


def rout(game: Game, monster: Figure) -> None:
    """It runs at once. In the dungeon's own turn it has had its move, and runs in its next."""
    alert(game, monster)
    game.emit(Routed(monster.id))
    game.party_reacts("routs", monster)
    if game.in_play(monster) and not (monster.helpless or game.is_dungeons_turn or monster.has(PINNED)):
        flee(game, monster, flight_of(game.scene, game.rules, monster, monster.movement_score))


def rally(game: Game, monster: Figure) -> None:
    """As a routed monster's turn begins. One that has got into an unexplored area does not come back."""
    if switch(game.rules, monster, "never-rally"):
        return
    if in_command(game.scene, monster) and game.scene.ground.board[monster.at] is not Tile.DARK:
        total, bonus = _roll(game, monster)
        game.emit(RallyChecked(monster.id, total, game.rules.morale_target, bonus))


def _roll(game: Game, monster: Figure) -> tuple[int, int]:
    """The total, and the bonus in it."""
    leadership = game.scene.leadership if in_command(game.scene, monster) else 0
    bonus = monster.level + leadership + courage(game, monster)
    return game.dice.roll(20) + bonus, bonus
