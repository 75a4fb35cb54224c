"""Carrying out a command that `checking` has passed."""

from typing import assert_never

from crawler.board.squares import toward
from crawler.model import commands as do
from crawler.model.events.secrets import Rolled
from crawler.model.events.turns import Checkpointed, Undone
from crawler.model.features import Winch
from crawler.rules import (
    disarming,
    doors,
    effects,
    fighting,
    fountain,
    helpless,
    loot,
    marching,
    moving,
    opening,
    searching,
    secret_doors,
    stairs,
    turning_room,
)
from crawler.rules.activation import explore_from
from crawler.rules.blocks import leap
from crawler.rules.campaign import course
from crawler.rules.campaign.conduct import play_campaign
from crawler.rules.campaign.sharing import share_out
from crawler.rules.game import Game
from crawler.rules.objectives import leave
from crawler.rules.rooms import fixtures
from crawler.rules.rounds import end_round, settle
from crawler.rules.surprise import place
from crawler.rules.turns import end_active_turn, take_turn


def open_run(game: Game) -> None:
    (course.begin_campaign if game.setup.story else opening.begin)(game)


def play(game: Game, command: do.Command) -> None:
    if isinstance(command, do.CampaignCommand):
        play_campaign(game, command)
    elif game.run.is_between_quests:
        assert isinstance(command, do.Give | do.Equip)
        share_out(game, command)
    else:
        _play_on_board(game, command)
    if game.run.campaign:
        course.conclude(game)
    if game.dice.position != game.run.dice:
        game.emit(Rolled(game.dice.position))


def _play_on_board(game: Game, command: do.BoardCommand) -> None:
    match command:
        case do.AcceptPlacing() | do.Place():
            place(game, command)
        case do.Leap():
            if game.in_play(hero := leap(game, command)):
                explore_from(game, hero, False)
        case do.EndRound():
            end_round(game)
        case do.Undo():
            game.emit(Undone())
        case do.Leave():
            leave(game)
        case _:
            _obey(game, command)
    settle(game)


def _obey(game: Game, command: do.HeroOrder) -> None:
    hero = game.scene.figures[command.who]
    square = toward(hero.at, command.dir) if isinstance(command, do.Directed) else hero.at
    if isinstance(command, do.March):
        marching.march(game, hero, square)
        return
    if isinstance(command, do.TakeStairs):
        stairs.take_stairs(game, hero)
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
        case do.WedgeDoor():
            doors.wedge(game, hero, square)
        case do.Jump():
            disarming.jump(game, hero, square)
        case do.Disarm():
            disarming.disarm(game, hero, command.at)
        case do.SearchTreasure():
            searching.search_treasure(game, hero, command.at)
        case do.SearchDoors():
            secret_doors.search_doors(game, hero, command)
        case do.SearchTraps():
            searching.search_traps(game, hero, command.at)
        case do.Work() if game.scene.ground.find(command.at, Winch):
            turning_room.wind(game, hero, command.at)
        case do.Work():
            fixtures.work(game, hero, command.at)
        case do.Drink():
            fountain.drink(game, hero)
        case do.Take():
            loot.take(game, hero, command.at)
        case do.Give():
            loot.give(game, hero, command)
        case do.Equip():
            loot.equip(game, hero, command)
        case do.Use() | do.Cast():
            effects.invoke(game, hero, command)
        case do.Aid():
            helpless.aid(game, hero, command)
        case do.Strike():
            fighting.strike(game, hero, command)
        case do.Reload():
            fighting.reload(game, hero)
        case do.EndTurn():
            end_active_turn(game)
        case _:
            assert_never(command)
