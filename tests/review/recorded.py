"""Small boards, played in a slot so that they can be reviewed."""

from crawler.model.commands import EndRound
from crawler.runs.saves.resuming import open_slot
from crawler.runs.saves.slots import Slot
from tests.boards import board

CORNERED = """
    ########
    #Ko+...#
    ########
"""


def recorded(game, name="a", combat=""):
    """The same board in a slot. Its combat dice fall as `combat` says, and after that they all miss."""
    session = open_slot(Slot(name), lambda: game.session.setup)
    session._game.dice = game.load(combat).game.dice
    return session


def cornered(picture=CORNERED, name="a", combat=""):
    """One blow would all but surely kill either of them, and the knight has the first."""
    knight = {"body": 1, "toughness": 0, "gear": ("longsword",), "manoeuvres": ()}
    rules = "noise=off ordeal=0"
    return recorded(board(picture, rules, K=knight, o={"body": 1, "toughness": 0}), name, combat)


def blundered(is_fatal=True):
    """The file of a run in which the knight let the orc strike first."""
    session = cornered(combat="sss" if is_fatal else "")
    session.play(EndRound())
    session.close()
    return session.slot.path
