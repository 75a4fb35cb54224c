"""What to do about a trap or a pit that is in the way."""

from functools import partial

from crawler.geometry.squares import Square, beside, direction_of
from crawler.model import commands as do
from crawler.model.features import Pit, Suspicious
from crawler.narration.phrases import d6_odds
from crawler.orders.errands import best_picker, disarm
from crawler.orders.travel import act
from crawler.rules.hazards.disarming import is_underfoot
from crawler.rules.movement.doors import deft_roll
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import ask
from crawler.ui.core.menu import Choice


def traps_ahead(controller: BoardController) -> list[Square]:
    ground, near = controller.view.scene.ground, beside(controller.hero.at)
    return [square for square in near if ground.find(square, Suspicious) and square in ground.board.walkable]


def blocked(controller: BoardController) -> None:
    """When an order could not even begin."""
    if traps := traps_ahead(controller):
        deal_with(controller, traps[0])
    else:
        controller.complaint = f"{controller.hero.name} cannot get there just now."


def deftness(controller: BoardController) -> str:
    picker = best_picker(controller.view, controller.hero)
    return f"{picker.name}, {d6_odds(deft_roll(picker))}; failing sets it off"


def deal_with(controller: BoardController, at: Square, *others: Choice) -> None:
    view, hero, ground = controller.view, controller.hero, controller.view.scene.ground
    way, is_in_floor = direction_of(hero.at, at), is_underfoot(ground, at)
    walk = partial(controller.give, [(do.Step if view.scene.fighting else do.March)(hero.id, way)])
    if ground.find(at, Pit):
        question, choices = "A pit.", [Choice("s", "Climb in", walk, "3 movement, no harm")]
    else:
        try_it = partial(controller.give, disarm(view, best_picker(view, hero), at))
        question, choices = "That looks suspicious.", [Choice("d", "Disarm it", try_it, deftness(controller))]
    if is_in_floor:
        jump = partial(controller.give, act(view, do.Jump(hero.id, way)))
        choices.append(Choice("p", "Jump it", jump, f"{hero.name} alone, 50%"))
    if not ground.find(at, Pit):
        choices.append(Choice("s", "Step on it" if is_in_floor else "Open it anyway", walk))
    ask(controller, question, *(choice._replace(squares=[at]) for choice in choices), *others)
