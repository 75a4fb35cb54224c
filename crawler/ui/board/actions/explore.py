"""The keys that move the quest on: explore, and the stairs."""

from functools import partial

from crawler.geometry.grid import Tile
from crawler.geometry.paths import FAR
from crawler.geometry.squares import Square, beside, toward
from crawler.model import commands as do
from crawler.model.features import Coming, Hatch, Lock, Pile, Suspicious, Wedge
from crawler.narration.events import whereabouts
from crawler.narration.phrases import capital
from crawler.narration.sentence import Sentence
from crawler.orders.doors import FIT_BODY
from crawler.orders.errands import (
    and_back,
    best_picker,
    disarm,
    go_to,
    is_deft,
    take_stairs,
    turned_winch,
    unwind,
)
from crawler.orders.escape import is_flooding
from crawler.orders.explore import (
    door_ahead,
    finds,
    frontiers,
    is_more_of_the_same,
    objective_at,
    trap_in_the_way,
    way_on,
)
from crawler.orders.explore import explore as explore_order
from crawler.orders.leads import likely_walls, post_to_read, search_walls
from crawler.orders.searches import NEAR, nearest_first
from crawler.orders.travel import Order, march_along
from crawler.rules.engine.objectives import carries_prize
from crawler.rules.rooms.kegs import burning
from crawler.ui.board.actions import bump, confirm_hazard, doors, relics
from crawler.ui.board.actions.leave import leave
from crawler.ui.board.actions.mop_up import can_mop_up, mop_up
from crawler.ui.board.actions.stairs import descend
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import ask
from crawler.ui.board.modes.door import AtDoor, arrive_at, needs_a_plan, who_is_badly_hurt
from crawler.ui.board.modes.traps import blocked, deal_with, traps_ahead
from crawler.ui.core.keys import key_for
from crawler.ui.core.menu import Choice
from crawler.view.legal import allows
from crawler.view.view import View


def explore(controller: BoardController) -> None:
    view, hero = controller.view, controller.hero
    if is_flooding(view.scene.ground) and not view.scene.monsters:
        if view.scene.fighting:
            confirm_hazard.flee(controller)
        else:
            controller.give(_wait_for_cooling(controller), stoppable=True)
    elif can_mop_up(view):
        controller.give(mop_up(view), stoppable=True)
    elif view.scene.fighting:
        controller.complaint = _why_not(view)
    elif door := controller.selector.posted_at:
        controller.mode = AtDoor(controller, door)
    elif (winch := turned_winch(view)) and not objective(controller):
        wind = partial(controller.give, unwind(view), stoppable=True)
        choices = [Choice("w", "Wind it back", wind, "Until its doors are where they were", squares=[winch])]
        if frontiers(view, hero):
            choices.append(Choice("o", "Explore as it lies", partial(_explore_on, controller)))
        ask(controller, "A room is turned.", *choices)
    else:
        _explore_on(controller)


def objective(controller: BoardController) -> Square | None:
    """Where the key leads before anywhere else. The hints ask at every frame."""
    view, hero = controller.view, controller.hero
    return view.kept(("objective", hero.id), partial(objective_at, view, hero))


def _explore_on(controller: BoardController) -> None:
    if not (goal := objective(controller)):
        _look_further(controller)
    elif carries_prize(controller.view.state):
        leave(controller, stuck=partial(_held_up, controller))
    elif controller.view.state.objective.kind == "escape":
        descend(controller)
    else:
        bump.fetch(controller, goal, stuck=partial(_held_up, controller))


def _held_up(controller: BoardController) -> None:
    """On the way to the objective. If it is by no trap, exploring may find another way."""
    if traps_ahead(controller):
        blocked(controller)
    else:
        _look_further(controller)


def _look_further(controller: BoardController) -> None:
    view, hero, ground = controller.view, controller.hero, controller.view.scene.ground
    ahead = frontiers(view, hero)
    if reliquary := relics.unvisited(controller, NEAR if ahead else FAR):
        relics.visit(controller, reliquary, partial(_look_further, controller))
    elif post := post_to_read(view, hero, NEAR if ahead else FAR - 1):
        order = go_to(view, hero, [post], controller.pace.careful)
        controller.give(order, stoppable=True, idle=partial(blocked, controller))
    elif not ahead:
        _nothing_left(controller)
    elif (door := door_ahead(view, hero)) == ahead[0] and ground.find(ahead[0], Lock):
        doors.unlock(controller, ahead[0])
    elif door and door == ahead[0] and ground.find(door, Wedge):
        enter = Choice("o", "Open it", partial(_open, controller, door), squares=[door])
        ask(controller, "Only a wedged door is left.", enter, Choice("", "Leave it"))
    elif door and ground.find(door, Suspicious) and not ground.find(door, Lock):
        _get_past(controller, door)
    elif door and needs_a_plan(view, door) and not (ground.find(door, Lock) or ground.find(door, Wedge)):
        controller.mode = AtDoor(controller, door)
    elif door and ground.board[door] is Tile.CLOSED and (hurt := who_is_badly_hurt(view)):
        enter = Choice("", "Open it", partial(_explore_past_traps, controller), squares=[door])
        ask(controller, f"{hurt} Any door may be trapped.", enter, Choice("", "Not yet"))
    else:
        _explore_past_traps(controller)


def _why_not(view: View) -> str:
    if view.scene.monsters:
        return f"Not with monsters about. {key_for('attack')} attacks them."
    if any(view.scene.ground.every(Coming)):
        return f"Monsters are coming. {key_for('wait')} lies in wait for them."
    return "Not while a fuse burns." if burning(view.scene.ground) else "Not with monsters about."


def _open(controller: BoardController, door: Square) -> None:
    if needs_a_plan(controller.view, door):
        controller.mode = AtDoor(controller, door)
    else:
        controller.give(march_along(controller.view, controller.hero, [door]))


def _faced(controller: BoardController) -> set[Square]:
    """The known traps that the player has not chosen to go a long way round."""
    scene = controller.view.scene
    return {
        at for at, _ in scene.ground.every(Suspicious) if (scene.depth, at) not in controller.pace.shunned
    }


def _trap_to_get_past(controller: BoardController) -> Square | None:
    """One beside the leader that exploring has no short way round."""
    view, hero, faced = controller.view, controller.hero, _faced(controller)
    trap = trap_in_the_way(view, hero, faced) if faced and not door_ahead(view, hero) else None
    return trap if trap in beside(hero.at) else None


def _explore_past_traps(controller: BoardController) -> None:
    """A known trap in the way never turns the party round by itself."""
    view, hero, faced = controller.view, controller.hero, _faced(controller)
    if not (trap := _trap_to_get_past(controller)):
        order = explore_order(view, hero, controller.pace.careful, faced, bool(who_is_badly_hurt(view)))
        go_on = partial(_go_on, controller, finds(view), _body(view))
        controller.give(order, stoppable=True, idle=partial(blocked, controller), then=go_on)
    elif trap_in_the_way(view, hero, faced - {trap}) == trap:
        _get_past(controller, trap)
    else:
        _get_past(controller, trap, Choice("g", "Go another way", partial(_shun, controller, trap)))


def _get_past(controller: BoardController, trap: Square, *others: Choice) -> None:
    """A deft hero disarms it, if they could bear a slip. Worse odds are put to the player."""
    view, picker = controller.view, best_picker(controller.view, controller.hero)
    if is_deft(picker) and picker.body >= FIT_BODY:
        order = and_back(view, controller.hero, disarm(view, picker, trap))
        then, stuck = (
            partial(_after_disarming, controller, trap, _body(view)),
            partial(deal_with, controller, trap),
        )
        controller.give(order, stoppable=True, idle=stuck, then=then)
    else:
        deal_with(controller, trap, *others)


def _after_disarming(controller: BoardController, trap: Square, body: int) -> None:
    view = controller.view
    if (
        _body(view) >= body
        and not view.scene.ground.find(trap, Suspicious)
        and frontiers(view, controller.hero)
    ):
        _explore_on(controller)


def _go_on(controller: BoardController, known: set[Square], body: int) -> None:
    """Exploring goes on by itself past traps, empty doors and dull finds, and offers the ways in."""
    view, hero, ground = controller.view, controller.hero, controller.view.scene.ground
    found = finds(view) - known
    traps = {at for at in found if ground.find(at, Suspicious) and at in ground.board.walkable}
    dull = {at for at in found if is_more_of_the_same(view, at, known)}
    if _body(view) < body or is_flooding(ground) or objective(controller) in found:
        return
    if (reliquary := relics.unvisited(controller)) and reliquary in found:
        relics.visit(controller, reliquary)
        return
    if found - traps - dull or not (ahead := frontiers(view, hero)):
        return
    if traps and trap_in_the_way(view, hero, _faced(controller)) not in traps:
        controller.log.add(Sentence("The party leaves it be: it may do for a monster.", "faint"))
    if traps or dull or door_ahead(view, hero) == ahead[0] or _trap_to_get_past(controller):
        _explore_on(controller)
    elif door := door_ahead(view, hero):
        arrive_at(controller, door)


def _body(view: View) -> int:
    return sum(hero.body for hero in view.scene.heroes)


def _shun(controller: BoardController, trap: Square) -> None:
    controller.pace.shunned.add((controller.view.scene.depth, trap))
    _explore_on(controller)


def _wait_for_cooling(controller: BoardController) -> Order:
    view = controller.view
    while is_flooding(view.scene.ground) and not view.scene.fighting and allows(view, do.EndRound()):
        yield do.EndRound()


def _nothing_left(controller: BoardController) -> None:
    view, hero, goal = controller.view, controller.hero, way_on(controller.view)
    if goal and not nearest_first(view, hero, [goal], FAR):
        goal = None
    if carries_prize(controller.view.state):
        leave(controller)
    elif goal and controller.view.scene.ground.find(goal, Pile):
        bump.loot(controller)
    elif goal:
        descend(controller)
    elif choices := _leads(controller):
        is_locked_out = any(lock.firm for _, lock in view.scene.ground.every(Lock))
        question = "Only a locked door is left." if is_locked_out else "Nothing is left to explore."
        ask(controller, question, *choices, Choice("", "Not now"))
    else:
        controller.complaint = "There is nothing left to explore."


def _leads(controller: BoardController) -> list[Choice]:
    """A secret door need have no clue. A door in the floor that has been used comes last."""
    view, hero, choices = controller.view, controller.hero, []
    hatches = dict(view.scene.ground.every(Hatch))
    near = nearest_first(view, hero, list(hatches), FAR)
    choices += [_drop(controller, at, "Door in the floor") for at in near if not hatches[at].used]
    if walls := likely_walls(view, hero):
        order = search_walls(view, hero, controller.pace.careful)
        search = partial(controller.give, order, stoppable=True, idle=partial(blocked, controller))
        squares = [toward(*section) for section in walls]
        choices.append(Choice("w", "Search the walls", search, "Until a door is found", squares=squares))
    return choices + [_drop(controller, at, "Back through the floor") for at in near if hatches[at].used]


def _drop(controller: BoardController, hatch: Square, label: str) -> Choice:
    order = take_stairs(controller.view, controller.hero, hatch, controller.pace.careful)
    drop = partial(controller.give, order, stoppable=True)
    return Choice("", label, drop, capital(whereabouts(controller.view, hatch)), squares=[hatch])
