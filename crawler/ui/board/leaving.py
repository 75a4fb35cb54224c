"""The key for leaving: with the prize, without it, or away from a fight on the road."""

from functools import partial

from crawler.model.commands import EndRound, Leave
from crawler.orders.travel import Order, travel, walking
from crawler.rules.objectives import carries_prize
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.board.trapwork import blocked
from crawler.ui.keys import YES
from crawler.ui.menu import Choice
from crawler.view.legal import allows, refusal
from crawler.view.view import View


def leave(desk: Desk) -> None:
    """Walk back to the entrance first, if need be."""
    view = desk.view
    if not (reason := refusal(view, Leave())):
        _confirm(desk)
    elif view.scene.fighting and view.scene.outdoors:
        run = Choice(
            YES, "Make for the road", partial(desk.give, _retreat(view)), "Fleeing costs part of the purse"
        )
        choices = [Choice("n", "Stand and fight", desk.rest), run]
        desk.mode = Choosing(desk, "All must reach the road.", choices, {run.label: [view.scene.entrance]})
    elif view.scene.fighting:
        desk.complaint = reason
    else:
        home = travel(view, desk.hero, view.scene.entrance, desk.pace.careful)
        desk.give(home, True, partial(blocked, desk), partial(_confirm, desk))


def _retreat(view: View) -> Order:
    """A round of it, the nearest first; and away, if that brings everybody there."""
    scene, steps = view.scene, walking(view, [view.scene.entrance])
    for hero in sorted(scene.heroes, key=lambda hero: steps[hero.at]):
        if hero.id in scene.figures:
            yield from travel(view, hero, scene.entrance)
    yield from [command for command in (Leave(), EndRound()) if allows(view, command)][:1]


def _confirm(desk: Desk) -> None:
    state = desk.view.state
    if not allows(desk.view, Leave()):
        return
    stay, go = Choice("n", "Stay", desk.rest), Choice(YES, "Leave", partial(desk.give, [Leave()]))
    if state.scene.outdoors:
        desk.mode = Choosing(desk, "Ride away, and drop part of the purse?", [stay, go])
    elif carries_prize(state):
        desk.mode = Choosing(desk, "Leave, and win the quest?", [go, stay])
    else:
        then = "go back to town" if state.campaign else "end this run"
        desk.mode = Choosing(desk, f"Give up the quest, and {then}?", [stay, go])
