"""Rule 3.1: the party acts, and then the dungeon."""

from functools import partial

from crawler.model.events.secrets import Interrupted
from crawler.model.events.turns import RoundBegan
from crawler.rules.abilities.reactions import round_ends
from crawler.rules.combat.helpless import steady, struggle
from crawler.rules.combat.wounds import the_hardy
from crawler.rules.encounters.activation import wake_roused
from crawler.rules.encounters.ambush import lay_ambush, spring_ambush
from crawler.rules.encounters.listening import listen_at_doors, renew_marks
from crawler.rules.encounters.lures import mind_the_rooms
from crawler.rules.encounters.patrols import bring_patrols, forget_those_come, tick_clock
from crawler.rules.encounters.surprise import ask_placing
from crawler.rules.engine.game import Game
from crawler.rules.engine.turns import end_active_turn
from crawler.rules.hazards import magma
from crawler.rules.hazards.turning_room import grind_back
from crawler.rules.monsters.perform import keep_commitments, meet_newcomers, others_act, scouts_come_out
from crawler.rules.monsters.windups import begin_windups, review_windups
from crawler.rules.morale import flight, hirelings, rout
from crawler.rules.movement.contact import note_contact
from crawler.rules.movement.visibility import look, look_at_what_has_cleared
from crawler.rules.noise.verdicts import lift_silences
from crawler.rules.rooms import fixtures, gong


def end_round(game: Game) -> None:
    end_active_turn(game)
    for hero in game.scene.heroes:
        steady(game, hero)
    note_contact(game)
    review_windups(game)
    game.is_dungeons_turn, game.hardy = True, the_hardy(game.scene, game.rules)
    running = [monster for monster in game.scene.monsters if monster.morale == "routed"]
    done = keep_commitments(game)
    present = set(game.scene.figures)
    for phase in (
        lay_ambush,
        wake_roused,
        bring_patrols,
        note_contact,
        partial(meet_newcomers, present=present),
        partial(others_act, done=done),
        scouts_come_out,
        forget_those_come,
        fixtures.run_down,
        round_ends,
        magma.flow,
        rout.review_morale,
        hirelings.review_hirelings,
        mind_the_rooms,
        look,
        begin_windups,
        partial(flight.escape, running=running),
        hirelings.desert,
        grind_back,
        tick_clock,
    ):
        if not game.run.outcome:
            phase(game)
    game.is_dungeons_turn, game.hardy = False, frozenset()
    if not game.run.outcome:
        begin_round(game)


def begin_round(game: Game) -> None:
    game.emit(RoundBegan(game.scene.round + 1))
    flight.cool_trails(game)
    lift_silences(game)
    for hero in game.scene.heroes:
        struggle(game, hero)
    hirelings.take_own_turns(game)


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
            spring_ambush(game)
            end_round(game)
        else:
            begin_round(game)
    if not game.run.outcome:
        gong.lower_mallets(game)
        forget_those_come(game)
        look(game)
        review_windups(game)
        note_contact(game)
    if game.charts and not (game.run.outcome or game.scene.question):
        look_at_what_has_cleared(game)
        renew_marks(game)
        if not game.scene.fighting:
            listen_at_doors(game)
