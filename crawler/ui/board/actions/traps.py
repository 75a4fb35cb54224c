"""What to do about a trap or a pit that is in the way."""

from crawler.geometry.squares import Square, beside, direction_of
from crawler.model import commands as do
from crawler.model.features import Pit, Suspicious
from crawler.narration.phrases import d6_odds
from crawler.orders.errands import best_picker, disarm
from crawler.orders.travel import act
from crawler.rules.hazards.disarming import is_underfoot
from crawler.rules.movement.doors import deft_roll
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.core.menu import Choice


def traps_ahead(controller: BoardController) -> list[Square]:
    ground = controller.view.scene.ground
    return [
        sq for sq in beside(controller.hero.at) if ground.find(sq, Suspicious) and sq in ground.board.walkable
    ]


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
    way, is_pit = direction_of(hero.at, at), bool(ground.find(at, Pit))
    walk = do.Step(hero.id, way) if view.scene.fighting else do.March(hero.id, way)
    choices = []
    if not is_pit:
        choices.append(
            Choice(
                "d",
                "Disarm it",
                lambda: controller.give(disarm(view, best_picker(view, hero), at)),
                deftness(controller),
            )
        )
    if is_underfoot(ground, at):
        choices.append(
            Choice(
                "p",
                "Jump it",
                lambda: controller.give(act(view, do.Jump(hero.id, way))),
                f"{hero.name} alone, 50%",
            )
        )
    label = "Climb in" if is_pit else "Step on it" if is_underfoot(ground, at) else "Open it anyway"
    choices.insert(
        0 if is_pit else 9,
        Choice("s", label, lambda: controller.give([walk]), "3 movement, no harm" * is_pit),
    )
    controller.mode = Choosing(
        controller,
        "A pit." if is_pit else "That looks suspicious.",
        [*choices, *others],
        {c.label: [at] for c in choices},
    )
