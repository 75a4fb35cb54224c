"""Rules 11.3 and 11.4: morale, rout and rally."""

from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import PINNED
from crawler.geometry.grid import Tile
from crawler.model.events.figures import MoraleCause, MoraleChecked, RallyChecked, Routed
from crawler.model.figure import Figure
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.stances import alert
from crawler.rules.engine.game import Game
from crawler.rules.morale.flight import flee, flight_of
from crawler.rules.morale.leadership import in_command
from crawler.rules.rooms.fixtures import courage


def can_be_routed(figure: Figure) -> bool:
    """Not the fearless, the warded, or one that the quest needs; nor one that has run."""
    is_proof = figure.fearless or figure.is_needed or figure.is_warded
    return figure.morale in ("untested", "tested") and not is_proof


def cause_to_check(figure: Figure, dead: int, group: int) -> MoraleCause | None:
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


def check_morale(game: Game, monster: Figure, why: MoraleCause) -> None:
    if not stands_firm(game, monster, why, _bonus(game, monster)):
        rout(game, monster)


def stands_firm(game: Game, figure: Figure, why: MoraleCause, bonus: int) -> bool:
    """The morale check of a monster or a hireling."""
    total = game.dice.roll(20) + bonus
    game.emit(MoraleChecked(figure.id, why, total, game.rules.morale_target, bonus))
    return total >= game.rules.morale_target


def roll_to_rally(game: Game, figure: Figure, bonus: int) -> None:
    game.emit(RallyChecked(figure.id, game.dice.roll(20) + bonus, game.rules.morale_target, bonus))


def rout(game: Game, monster: Figure) -> None:
    """It runs at once. In the dungeon's own turn it has had its move, and runs in its next."""
    alert(game, monster)
    game.emit(Routed(monster.id))
    game.party_reacts("routs", monster)
    if game.in_play(monster) and not (monster.helpless or game.is_dungeons_turn or monster.has(PINNED)):
        flee(game, monster, flight_of(game.scene, game.rules, monster, monster.movement_score))


def can_rally(rules: Rules, monster: Figure) -> bool:
    return monster.morale == "routed" and not switch(rules, monster, "never-rally")


def rally(game: Game, monster: Figure) -> None:
    """As a routed monster's turn begins. One that has got into an unexplored area does not come back."""
    if not can_rally(game.rules, monster):
        return
    if in_command(game.scene, monster) and game.scene.ground.board[monster.at] is not Tile.DARK:
        roll_to_rally(game, monster, _bonus(game, monster))


def _bonus(game: Game, monster: Figure) -> int:
    leadership = game.scene.leadership if in_command(game.scene, monster) else 0
    return monster.level + leadership + courage(game, monster)
