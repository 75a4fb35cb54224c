"""Rules 11.1 to 11.4: command, morale, rout and rally."""

from typing import Literal

from crawler.board.grid import Tile
from crawler.model.events.figures import MoraleChecked, RallyChecked, Routed
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.flight import flee
from crawler.rules.game import Game
from crawler.rules.powers import can_be_routed
from crawler.rules.rooms.banner import courage


def in_command(scene: Scene, monster: Figure) -> bool:
    """The dungeon commands its monsters wherever they stand, if its leadership is up to them."""
    return scene.leadership >= monster.difficult


def review_morale(game: Game) -> None:
    """Each monster checks once: at half its Body or less, or with half its group dead."""
    for monster in game.scene.monsters:
        can_check = monster.morale == "untested" and monster.helpless not in ("asleep", "unconscious")
        if (
            game.in_play(monster)
            and can_check
            and can_be_routed(monster)
            and (why := _shaken_by(game, monster))
        ):
            total = _roll(game, monster)
            game.emit(MoraleChecked(monster.id, why, total, game.rules.morale_target))
            if total < game.rules.morale_target:
                rout(game, monster)


def rout(game: Game, monster: Figure) -> None:
    """It runs at once."""
    game.emit(Routed(monster.id))
    if not monster.helpless:
        flee(game, monster, monster.movement_score)


def rallies(game: Game, monster: Figure) -> bool:
    """As a routed monster's turn begins. One that has got into an unexplored area does not come back."""
    if monster.pack and monster.has("thief"):
        return False
    if in_command(game.scene, monster) and game.scene.ground.board[monster.at] is not Tile.DARK:
        game.emit(RallyChecked(monster.id, _roll(game, monster), game.rules.morale_target))
    return monster.morale != "routed"


def shaken_by(figure: Figure, dead: int, group: int) -> Literal["wounds", "losses"] | None:
    """Why a figure must check morale, with so many of its group dead."""
    if 2 * figure.body <= figure.max_body:
        return "wounds"
    return "losses" if group and 2 * dead >= group else None


def _shaken_by(game: Game, monster: Figure) -> Literal["wounds", "losses"] | None:
    group = next((group for group in game.secrets.groups if monster.id in group), ())
    return shaken_by(monster, len(game.secrets.dead.intersection(group)), len(group))


def _roll(game: Game, monster: Figure) -> int:
    leadership = game.scene.leadership if in_command(game.scene, monster) else 0
    return game.dice.roll(20) + monster.level + leadership + courage(game, monster)
