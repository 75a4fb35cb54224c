"""What to do about a trap or a pit that is in the way."""

from crawler.board.squares import Square, beside, direction_of
from crawler.model import commands as do
from crawler.model.features import Pit, Suspicious
from crawler.orders.errands import best_picker, disarm
from crawler.orders.travel import act
from crawler.rules.disarming import is_underfoot
from crawler.rules.doors import deft_roll
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.menu import Choice
from crawler.words.phrases import d6_odds


def traps_ahead(desk: Desk) -> list[Square]:
    ground = desk.view.scene.ground
    return [sq for sq in beside(desk.hero.at) if ground.find(sq, Suspicious) and sq in ground.board.walkable]


def blocked(desk: Desk) -> None:
    """When an order could not even begin."""
    if traps := traps_ahead(desk):
        deal_with(desk, traps[0])
    else:
        desk.complaint = f"{desk.hero.name} cannot get there just now."


def deftness(desk: Desk) -> str:
    picker = best_picker(desk.view, desk.hero)
    return f"{picker.name}, {d6_odds(deft_roll(picker))}; failing sets it off"


def deal_with(desk: Desk, at: Square, *others: Choice) -> None:
    view, hero, ground = desk.view, desk.hero, desk.view.scene.ground
    way, is_pit = direction_of(hero.at, at), bool(ground.find(at, Pit))
    walk = do.Step(hero.id, way) if view.scene.fighting else do.March(hero.id, way)
    choices = []
    if not is_pit:
        choices.append(
            Choice(
                "d",
                "Disarm it",
                lambda: desk.give(disarm(view, best_picker(view, hero), at)),
                deftness(desk),
            )
        )
    if is_underfoot(ground, at):
        choices.append(
            Choice(
                "p", "Jump it", lambda: desk.give(act(view, do.Jump(hero.id, way))), f"{hero.name} alone, 50%"
            )
        )
    label = "Climb in" if is_pit else "Step on it" if is_underfoot(ground, at) else "Open it anyway"
    choices.insert(
        0 if is_pit else 9, Choice("s", label, lambda: desk.give([walk]), "3 movement, no harm" * is_pit)
    )
    desk.mode = Choosing(
        desk,
        "A pit." if is_pit else "That looks suspicious.",
        [*choices, *others],
        {c.label: [at] for c in choices},
    )
