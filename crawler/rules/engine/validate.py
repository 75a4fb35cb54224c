"""Whether a command may be given. This is pure, and reads nothing that the view lacks."""

from typing import assert_never

from crawler.catalog.rule_settings import Rules
from crawler.geometry.squares import toward
from crawler.model import commands as do
from crawler.model.features import Winch
from crawler.model.state import Scene, State
from crawler.rules.abilities import manoeuvres
from crawler.rules.campaign.commands import check_campaign
from crawler.rules.campaign.sharing import exchange
from crawler.rules.combat import fighting, helpless, loot, powers
from crawler.rules.encounters import bursting, listening, lures
from crawler.rules.encounters.surprise import check_placing
from crawler.rules.engine.objectives import check_leave
from crawler.rules.engine.refusal import Refused, require
from crawler.rules.engine.turns import as_turn_passes, require_turn
from crawler.rules.hazards import disarming, fountain, turning_room
from crawler.rules.hazards.blocks import check_leap
from crawler.rules.movement import doors, marching, stairs, steps
from crawler.rules.rooms import fixtures
from crawler.rules.search import searching, secret_doors
from crawler.rules.search.relics import check_claim


def check(state: State, rules: Rules, command: do.Command) -> None:
    """Raise `Refused`, with the reason, unless the command is legal."""
    scene = state.scene
    require(state.outcome is None, "The run is over.")
    require(
        scene.question is None or isinstance(command, do.Answer), "The open question must be answered first."
    )
    if isinstance(command, do.CampaignCommand):
        check_campaign(state, rules, command)
        return
    require(
        not state.is_between_quests or isinstance(command, do.Give | do.Equip), "The party is not on a quest."
    )
    match command:
        case do.AcceptPlacing() | do.Place():
            check_placing(scene, command)
        case do.Leap():
            check_leap(scene, command)
        case do.EndRound():
            pass
        case do.Undo():
            require(
                scene.checkpoints, "Only a step that rolled, revealed and woke nothing can be taken back."
            )
        case do.Leave():
            check_leave(scene)
        case do.Give() if state.is_between_quests and exchange(scene, command):
            pass
        case do.March():
            _check_order(scene, rules, command)
        case _:
            _check_order(as_turn_passes(scene, command.who), rules, command)


def _check_order(scene: Scene, rules: Rules, command: do.HeroOrder) -> None:
    hero = scene.figures.get(command.who)
    if hero is None or hero.is_monster:
        raise Refused("There is no such hero on the board.")
    square = toward(hero.at, command.dir) if isinstance(command, do.Directed) else hero.at
    match command:
        case do.March():
            marching.check_march(scene, hero, square)
        case do.Step():
            steps.check_step(scene, hero, square)
        case do.Swap():
            steps.check_swap(scene, rules, hero, command)
        case do.CloseDoor():
            doors.check_close(scene, hero, square)
        case do.Listen():
            listening.check_listen(scene, hero, square)
        case do.Knock():
            lures.check_knock(scene, hero, square)
        case do.Burst():
            bursting.check_burst(scene, hero, square)
        case do.PickLock() | do.ForceLock():
            doors.check_lock(scene, hero, square)
        case do.Unlock():
            doors.check_key(scene, hero, square)
        case do.WedgeDoor():
            doors.check_wedge(scene, hero, square)
        case do.Jump():
            disarming.check_jump(scene, hero, square)
        case do.Disarm():
            disarming.check_disarm(scene, hero, command.at)
        case do.SearchTreasure():
            searching.check_treasure(scene, rules, hero, command.at)
        case do.SearchRoom():
            searching.check_room(scene, rules, hero)
        case do.SearchDoors():
            secret_doors.check_doors(scene, rules, hero, command)
        case do.SearchTraps():
            searching.check_traps(scene, rules, hero, command.at)
        case do.Work() if scene.ground.find(command.at, Winch):
            turning_room.check_winch(scene, hero, command.at)
        case do.Work():
            fixtures.check_work(scene, hero, command.at)
        case do.Drink():
            fountain.check_drink(scene, hero, command.at)
        case do.TakeStairs():
            stairs.check_stairs(scene, hero, command)
        case do.Claim():
            check_claim(scene, hero, command)
        case do.Take():
            loot.check_take(scene, hero, command.at)
        case do.Give():
            loot.check_give(scene, hero, command)
        case do.Equip():
            loot.check_equip(scene, hero, command)
        case do.Use() | do.Cast():
            powers.invocation(scene, rules, hero, command)
        case do.Aid():
            helpless.check_aid(scene, hero, command)
        case do.Strike():
            fighting.chosen_shot(scene, rules, hero, command)
        case do.Manoeuvre():
            manoeuvres.check_manoeuvre(scene, rules, hero, command)
        case do.LieInWait():
            fighting.check_waiting(scene, hero)
        case do.Reload():
            fighting.check_reload(scene, hero)
        case do.EndTurn():
            require_turn(hero)
        case _:
            assert_never(command)
