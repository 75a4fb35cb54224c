"""The key for leaving: with the prize, without it, or away from a fight on the road."""

from functools import partial

from crawler.model.commands import EndRound, Leave
from crawler.orders.travel import Order, travel, walking
from crawler.rules.engine.objectives import carries_prize
from crawler.ui.board.controller import BoardController, FollowUp
from crawler.ui.board.modes.choose import ask
from crawler.ui.board.modes.traps import blocked
from crawler.ui.core.keys import YES
from crawler.ui.core.menu import Choice
from crawler.view.legal import allows, refusal
from crawler.view.view import View


def leave(controller: BoardController, stuck: FollowUp = None) -> None:
    """Walk back to the entrance first, if need be. `stuck` is for a party that cannot even set out."""
    view = controller.view
    if not (reason := refusal(view, Leave())):
        _confirm(controller)
    elif view.scene.fighting and view.scene.outdoors:
        go, note = partial(controller.give, _retreat(view)), "Fleeing costs part of the purse"
        run = Choice(YES, "Make for the road", go, note, squares=[view.scene.entrance])
        ask(controller, "All must reach the road.", Choice("n", "Stand and fight"), run)
    elif view.scene.fighting:
        controller.complaint = reason
    else:
        home = travel(view, controller.hero, view.scene.entrance, controller.pace.careful)
        stuck, arrived = stuck or partial(blocked, controller), partial(_confirm, controller)
        controller.give(home, stoppable=True, idle=stuck, then=arrived)


def _retreat(view: View) -> Order:
    """A round of it, the nearest first; and away, if that brings everybody there."""
    scene, steps = view.scene, walking(view, [view.scene.entrance])
    for hero in sorted(scene.heroes, key=lambda hero: steps[hero.at]):
        if hero.id in scene.figures:
            yield from travel(view, hero, scene.entrance)
    if allows(view, Leave()):
        yield Leave()
    elif allows(view, EndRound()):
        yield EndRound()


def _confirm(controller: BoardController) -> None:
    state = controller.view.state
    if not allows(controller.view, Leave()):
        return
    stay, go = Choice("n", "Stay"), Choice(YES, "Leave", partial(controller.give, [Leave()]))
    if state.scene.outdoors:
        ask(controller, "Ride away, and drop part of the purse?", stay, go)
    elif carries_prize(state):
        ask(controller, "Leave, and win the quest?", go, stay)
    else:
        then = "go back to town" if state.campaign else "end this run"
        ask(controller, f"Give up the quest, and {then}?", stay, go)
