"""Carrying out a command that `checking` has passed."""

from typing import assert_never

from crawler.board.squares import toward
from crawler.model import commands as do
from crawler.model.events.secrets import Rolled
from crawler.model.events.turns import Checkpointed, Ended, Undone
from crawler.rules import doors, fighting, marching, moving
from crawler.rules.game import Game
from crawler.rules.rounds import end_round, settle
from crawler.rules.surprise import place
from crawler.rules.turns import end_active_turn, take_turn


def play(game: Game, command: do.Command) -> None:
    match command:
        case do.AcceptPlacing() | do.Place():
            place(game, command)
        case do.EndRound():
            end_round(game)
        case do.Undo():
            game.emit(Undone())
        case do.Leave():
            game.emit(Ended("left"))
        case _:
            _obey(game, command)
    settle(game)
    if game.dice.position != game.run.dice:
        game.emit(Rolled(game.dice.position))


def _obey(game: Game, command: do.HeroOrder) -> None:
    hero = game.scene.figures[command.who]
    square = toward(hero.at, command.dir) if isinstance(command, do.Directed) else hero.at
    if isinstance(command, do.March):
        marching.march(game, hero, square)
        return
    if isinstance(command, do.Step | do.Swap):
        game.emit(Checkpointed())
    take_turn(game, hero)
    match command:
        case do.Step():
            moving.step(game, hero, square)
        case do.Swap():
            moving.swap(game, hero, square, game.rules.swap_cost)
        case do.CloseDoor():
            doors.close_door(game, hero, square)
        case do.Listen():
            doors.listen(game, hero, square)
        case do.PickLock():
            doors.pick_lock(game, hero, square)
        case do.ForceLock():
            doors.force_lock(game, hero, square)
        case do.Strike():
            fighting.strike(game, hero, command)
        case do.Reload():
            fighting.reload(game, hero)
        case do.EndTurn():
            end_active_turn(game)
        case _:
            assert_never(command)
