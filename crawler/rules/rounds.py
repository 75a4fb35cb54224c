"""Rule 3.1: the party acts, and then the dungeon."""

from crawler.model.events.reports import Decided
from crawler.model.events.secrets import Interrupted
from crawler.model.events.turns import RoundBegan
from crawler.model.figure import Figure
from crawler.rules.activation import wake_roused
from crawler.rules.behaviour import behaviour
from crawler.rules.contact import note_contact
from crawler.rules.evasion import fight_evasively
from crawler.rules.game import Game
from crawler.rules.looking import look
from crawler.rules.placing import lay_ambush
from crawler.rules.surprise import ask_placing
from crawler.rules.tactics import fight_aggressively, fight_neutrally
from crawler.rules.turns import end_active_turn

_TACTICS = {"aggressive": fight_aggressively, "neutral": fight_neutrally, "evasive": fight_evasively}


def end_round(game: Game) -> None:
    end_active_turn(game)
    lay_ambush(game)
    wake_roused(game)
    note_contact(game)
    for monster in game.scene.monsters:
        if game.in_play(monster):
            _monster_turn(game, monster)
    begin_round(game)


def begin_round(game: Game) -> None:
    if not game.run.outcome:
        game.emit(RoundBegan(game.scene.round + 1))


def _monster_turn(game: Game, monster: Figure) -> None:
    if monster.turn.over:
        game.emit(Decided(monster.id, "surprised"))
    else:
        # The behaviour is read once, so a monster finishes its turn as it began it.
        _TACTICS[behaviour(monster)](game, monster)


def settle(game: Game) -> None:
    """After each command: ask what must be asked, then let an activation cut the round short (5.3, 5.4)."""
    note_contact(game)
    if not game.run.outcome and not ask_placing(game) and (interruption := game.secrets.interruption):
        game.emit(Interrupted(None))
        if interruption == "ambush":
            end_round(game)
        else:
            begin_round(game)
    if not game.run.outcome:
        look(game)
        note_contact(game)
