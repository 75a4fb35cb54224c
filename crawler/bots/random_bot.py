"""The random bot."""

from crawler.bots.careful import careful
from crawler.bots.habits import RECKLESS
from crawler.model.dice import Dice
from crawler.orders.travel import Order
from crawler.view.legal import allows, candidates, legal
from crawler.view.view import View

PATIENCE = 300
"""Commands, after which it makes for the entrance, and retires from a campaign."""


def at_random(view: View, dice: Dice) -> Order:
    """Each legal command is as likely as any other. Dice of its own leave the game's alone."""
    for _ in range(PATIENCE):
        if view.state.outcome:
            return
        commands = list(candidates(view))
        while not allows(view, command := commands.pop(dice.below(len(commands)))):
            pass
        yield command
    while not view.state.outcome:
        if view.state.is_between_quests:
            yield legal(view)[-1]
        else:
            yield from careful(view, RECKLESS, homeward=True)
