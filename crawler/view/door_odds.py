"""The odds at a door as the player is shown them: allowing for an empty room, and for how it keeps watch."""

from typing import NamedTuple

from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, around
from crawler.model.figure import Figure
from crawler.rules.combat.reach import in_reach
from crawler.rules.encounters.listening import HOW_WATCHFUL
from crawler.rules.noise.alarm import times_brought
from crawler.view.doors import ambush_chance, heard_at, is_watched, lure_chance
from crawler.view.noise_preview import earshot
from crawler.view.view import View

SENTRIES, SLEEPERS = 0.08, 0.09
"""Roughly the share of a dealt level's occupied places that have each."""
LONE_FOE = 0.1
"""On the last level: the allowance for a monster that is not made out being the foe, who is never fooled."""


class Odds(NamedTuple):
    chance: float
    is_exact: bool


def odds_of_ambush(view: View, door: Square, hero: Figure) -> Odds:
    """If this hero eases it open."""
    heard, (chance, is_exact) = heard_at(view, door), ambush_chance(view, door, hero)
    if not (_is_manner_known(view, door) or is_watched(view, door)):
        is_roused = heard.on_edge or times_brought(view.scene, view.rules, "wake")
        asleep = 0 if is_roused else SLEEPERS
        chance = SENTRIES + (1 - SENTRIES - asleep) * chance
    return Odds(_occupied(view, door) * chance, is_exact and heard.occupied is not None)


def odds_of_drawing_out(view: View, door: Square) -> Odds:
    """That anybody comes to a knock. Sentries never do, even at a secret door."""
    heard, chance = heard_at(view, door), lure_chance(view, door)
    if not chance or heard.manner in ("sentries", "guard"):
        return Odds(0, is_exact=True)
    if not _is_manner_known(view, door):
        chance *= 1 - SENTRIES
    if not heard.kinds and heard.count in (None, 1) and view.scene.depth == view.state.objective.depth:
        chance *= 1 - LONE_FOE
    return Odds(_occupied(view, door) * chance, heard.clarity >= HOW_WATCHFUL and bool(heard.kinds))


def is_heard_elsewhere(view: View, door: Square) -> bool:
    """Whether a noise at the door reaches other unexplored places than the one that may show through it."""
    tiles, behind = view.scene.ground.board.tiles, [door]
    for square in behind:
        behind += [it for it in around(square) if tiles.get(it) is Tile.DARK and it not in behind]
    return any(ear.at not in behind and not in_reach(ear.at, door) for ear in earshot(view, door).ears)


def _occupied(view: View, door: Square) -> float:
    occupied = heard_at(view, door).occupied
    return view.rules.occupied_share if occupied is None else float(occupied)


def _is_manner_known(view: View, door: Square) -> bool:
    heard = heard_at(view, door)
    return heard.clarity >= HOW_WATCHFUL or heard.manner is not None
