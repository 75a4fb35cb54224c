"""What the party knows of each kind of monster that it has met."""

from collections import Counter
from typing import NamedTuple

from crawler.catalog.cards import Monster
from crawler.narration.figures import figure_lines
from crawler.narration.rooms import lair_lines
from crawler.view.sample_monster import as_met
from crawler.view.view import View


class KindMet(NamedTuple):
    card: Monster
    body: int
    """In this dungeon, and against this party."""
    slain: int
    rules: list[str]


def kinds_met(view: View) -> list[KindMet]:
    """The latest first."""
    slain = Counter(kind for member in view.state.roster.values() for kind in member.kills)
    kinds = []
    for kind in reversed(view.state.met):
        card = view.catalog.monsters[kind]
        figure = as_met(view, card)
        rules = [*figure_lines(figure, view.rules, rank=view.scene.rank), *lair_lines(view.catalog, kind)]
        kinds.append(KindMet(card, figure.max_body, slain[kind], rules))
    return kinds
