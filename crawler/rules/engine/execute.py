"""Carrying out a command that `validate` has passed."""

from typing import assert_never

from crawler.dungeon.quest import Setup
from crawler.geometry.squares import toward
from crawler.model import commands as do
from crawler.model.events.secrets import Rolled
from crawler.model.events.turns import Checkpointed, Undone
from crawler.model.features import Winch
from crawler.model.run import Run
from crawler.rules.abilities import manoeuvres
from crawler.rules.abilities.reactions import react
from crawler.rules.campaign import progression
from crawler.rules.campaign.commands import play_campaign
from crawler.rules.campaign.sharing import share_out
from crawler.rules.combat import fighting, helpless, loot, power_effects
from crawler.rules.encounters import bursting, listening, lures
from crawler.rules.encounters.activation import explore_from
from crawler.rules.encounters.surprise import place
from crawler.rules.engine import arrival
from crawler.rules.engine.game import Game
from crawler.rules.engine.objectives import leave
from crawler.rules.engine.rounds import end_round, settle
from crawler.rules.engine.turns import end_active_turn, take_turn
from crawler.rules.hazards import disarming, fountain, turning_room
from crawler.rules.hazards.blocks import leap
from crawler.rules.movement import doors, marching, stairs, steps
from crawler.rules.quests.effects import run_triggers
from crawler.rules.quests.notes import read_notes
from crawler.rules.rooms import fixtures
from crawler.rules.search import searching, secret_doors
from crawler.rules.search.relics import claim

MOST_IN_A_ROW = 8
"""Batches of triggers that one command carries out, each set off by the one before."""


def new_game(setup: Setup, run: Run | None = None) -> Game:
    return Game(setup, run or Run(), react)


def open_run(game: Game) -> None:
    if game.setup.story:
        progression.begin_campaign(game)
    else:
        arrival.begin(game)
    _go_on(game)


def play(game: Game, command: do.Command) -> None:
    if isinstance(command, do.CampaignCommand):
        play_campaign(game, command)
    elif game.run.is_between_quests:
        assert isinstance(command, do.Give | do.Equip)
        share_out(game, command)
    else:
        _play_on_board(game, command)
    _go_on(game)


def _go_on(game: Game) -> None:
    """Whatever a command has left to do. Triggers that set each other off for ever go on after the next."""
    if not game.run.is_between_quests:
        read_notes(game)
        for _ in range(MOST_IN_A_ROW):
            if not run_triggers(game):
                break
            settle(game)
    if game.run.campaign:
        progression.conclude(game)
    if game.dice.position != game.run.dice:
        game.emit(Rolled(game.dice.position))


def _play_on_board(game: Game, command: do.BoardCommand) -> None:
    match command:
        case do.AcceptPlacing() | do.Place():
            place(game, command)
        case do.Leap():
            if game.in_play(hero := leap(game, command)):
                explore_from(game, hero)
        case do.EndRound():
            end_round(game)
        case do.Undo():
            game.emit(Undone())
        case do.Leave():
            leave(game)
        case _:
            _obey(game, command)
    read_notes(game)
    run_triggers(game)
    settle(game)


def _obey(game: Game, command: do.HeroOrder) -> None:
    hero = game.scene.figures[command.who]
    square = toward(hero.at, command.dir) if isinstance(command, do.Directed) else hero.at
    if isinstance(command, do.March):
        marching.march(game, hero, square)
        return
    if isinstance(command, do.TakeStairs):
        stairs.take_stairs(game, hero, command)
        return
    if isinstance(command, do.Claim):
        claim(game, command)
        return
    if isinstance(command, do.Step | do.Swap):
        game.emit(Checkpointed())
    take_turn(game, hero)
    match command:
        case do.Step():
            steps.step(game, hero, square)
        case do.Swap():
            steps.swap(game, hero, square, game.rules.swap_cost)
        case do.CloseDoor():
            doors.close_door(game, hero, square)
        case do.Listen():
            listening.listen(game, hero, square)
        case do.Knock():
            lures.knock(game, hero, square)
        case do.Burst():
            bursting.burst(game, hero, square)
        case do.PickLock():
            doors.pick_lock(game, hero, square)
        case do.ForceLock():
            doors.force_lock(game, hero, square)
        case do.Unlock():
            doors.unlock(game, hero, square)
        case do.WedgeDoor():
            doors.wedge(game, hero, square)
        case do.Jump():
            disarming.jump(game, hero, square)
        case do.Disarm():
            disarming.disarm(game, hero, command.at)
        case do.SearchTreasure():
            searching.search_treasure(game, hero, command.at)
        case do.SearchRoom():
            searching.search_room(game, hero)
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
            power_effects.invoke(game, hero, command)
        case do.Aid():
            helpless.aid(game, hero, command)
        case do.Strike():
            fighting.strike(game, hero, command)
        case do.Manoeuvre():
            manoeuvres.manoeuvre(game, hero, command)
        case do.LieInWait():
            fighting.lie_in_wait(game, hero)
        case do.Reload():
            fighting.reload(game, hero)
        case do.EndTurn():
            end_active_turn(game)
        case _:
            assert_never(command)
