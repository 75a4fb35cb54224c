"""Rule 3.1: the party acts, and then the dungeon."""

from crawler.model.events.reports import Decided
from crawler.model.events.secrets import Interrupted
from crawler.model.events.turns import RoundBegan
from crawler.model.figure import Figure
from crawler.rules.combat.helpless import steady, struggle
from crawler.rules.combat.loot import rob
from crawler.rules.encounters.activation import wake_roused
from crawler.rules.encounters.ambush import lay_ambush
from crawler.rules.encounters.surprise import ask_placing
from crawler.rules.encounters.wanderers import tick_clock
from crawler.rules.engine.game import Game
from crawler.rules.engine.turns import end_active_turn
from crawler.rules.hazards import magma
from crawler.rules.hazards.turning_room import grind_back
from crawler.rules.monsters import warband
from crawler.rules.monsters.behaviour import behaviour
from crawler.rules.monsters.evasion import fight_evasively
from crawler.rules.monsters.tactics import fight_aggressively, fight_neutrally, run_wild
from crawler.rules.morale import flight, hirelings, rout
from crawler.rules.morale.leadership import in_command
from crawler.rules.movement.contact import note_contact
from crawler.rules.movement.visibility import look
from crawler.rules.noise.verdicts import lift_silences
from crawler.rules.rooms import fixtures, gong
from crawler.rules.traits.lures import quarry
from crawler.rules.traits.tides import round_ends

_TACTICS = {"aggressive": fight_aggressively, "neutral": fight_neutrally, "evasive": fight_evasively}


def end_round(game: Game) -> None:
    end_active_turn(game)
    for hero in game.scene.heroes:
        steady(game, hero)
    for phase in (
        lay_ambush,
        wake_roused,
        note_contact,
        _monsters_act,
        fixtures.run_down,
        round_ends,
        magma.flow,
        rout.review_morale,
        hirelings.review_hirelings,
        look,
        flight.escape,
        hirelings.desert,
        grind_back,
        tick_clock,
        begin_round,
    ):
        if not game.run.outcome:
            phase(game)


def begin_round(game: Game) -> None:
    game.emit(RoundBegan(game.scene.round + 1))
    flight.cool_trails(game)
    lift_silences(game)
    for hero in game.scene.heroes:
        struggle(game, hero)
    hirelings.take_own_turns(game)


def _monsters_act(game: Game) -> None:
    for monster in game.scene.monsters:
        if monster.bound_for:
            warband.provoke(game)
        if game.in_play(monster):
            _monster_turn(game, monster)
        if game.in_play(monster):
            rob(game, monster)
            if not monster.turn.over:
                steady(game, monster)


def _monster_turn(game: Game, monster: Figure) -> None:
    if monster.turn.over:
        game.emit(Decided(monster.id, "surprised"))
        return
    struggle(game, monster)
    if monster.helpless:
        game.emit(Decided(monster.id, "helpless"))
    elif monster.morale == "routed" and not rout.rallies(game, monster):
        flight.flee(game, monster, monster.movement_left)
    elif monster.bound_for:
        warband.pass_through(game, monster)
    elif not quarry(game.scene, monster):
        game.emit(Decided(monster.id, "listening"))
    elif not in_command(game.scene, monster):
        run_wild(game, monster)
    elif not gong.goes_for_gong(game, monster):
        # The behaviour is read once, so a monster finishes its turn as it began it.
        _TACTICS[behaviour(monster)](game, monster)


def settle(game: Game) -> None:
    """After each command: morale, any question, and then an activation cuts the round short (5.3, 5.4)."""
    if not game.scene.question:
        rout.review_morale(game)
        hirelings.review_hirelings(game)
    note_contact(game)
    waits = game.run.outcome or game.scene.question or ask_placing(game)
    if not waits and (interruption := game.secrets.interruption):
        game.emit(Interrupted(None))
        if interruption == "ambush":
            end_round(game)
        else:
            begin_round(game)
    if not game.run.outcome:
        gong.lower_mallets(game)
        look(game)
        note_contact(game)
