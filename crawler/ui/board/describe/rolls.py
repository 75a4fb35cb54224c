"""A blow's dice, for the tray."""

from typing import NamedTuple

from crawler.model.dice import Face
from crawler.model.events.reports import Attacked, Blow
from crawler.narration.events import name_of
from crawler.narration.news.blows import blow_outcome
from crawler.view.view import View


class Roll(NamedTuple):
    attacker: str
    target: str
    blow: Blow
    shield: Face
    """The face that stops a skull."""
    outcome: str


def roll_of(view: View, blow: Blow) -> Roll:
    attacker = name_of(view, blow.who) if isinstance(blow, Attacked) else "A trap"
    shield: Face = "white" if blow.target in view.state.roster else "black"
    return Roll(attacker, name_of(view, blow.target), blow, shield, blow_outcome(blow))
