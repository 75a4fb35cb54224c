"""What the party knows of a door, and the odds behind it from what they have heard."""

from math import prod
from statistics import fmean
from typing import NamedTuple

from crawler.catalog.cards import Monster
from crawler.geometry.grid import FLOORS, Board, Tile
from crawler.geometry.squares import Square, beside
from crawler.model.features import Coming, Concealed, Overheard
from crawler.model.figure import Figure
from crawler.model.ground import Ground
from crawler.rules.combat.armour import stealth
from crawler.rules.encounters.listening import HOW_WATCHFUL
from crawler.rules.encounters.lures import is_fooled
from crawler.rules.encounters.monster_deck import card_share, encounter_size
from crawler.rules.noise.alarm import times_brought
from crawler.rules.rooms.acoustics import is_hushed
from crawler.view.view import View

_EXPLORED = FLOORS - {Tile.DARK}


class Ambush(NamedTuple):
    chance: float
    """If anybody is there."""
    is_exact: bool


def is_unentered(ground: Ground, square: Square) -> bool:
    """Whether it is a closed door or an archway, with unseen floor on one side."""
    return ground.can_be_listened_at(square) and hides_something(ground.board, square)


def hides_something(board: Board, door: Square) -> bool:
    """Whether the floor on one side of a door is unseen."""
    north, west, east, south = map(board.tiles.get, beside(door))
    return not ((north in _EXPLORED and south in _EXPLORED) or (west in _EXPLORED and east in _EXPLORED))


def heard_at(view: View, door: Square) -> Overheard:
    return view.scene.ground.find(door, Overheard) or Overheard()


def is_watched(view: View, door: Square) -> bool:
    is_coming = view.scene.ground.find(door, Coming)
    is_watching = heard_at(view, door).manner in ("sentries", "guard") and not _is_secret(view, door)
    return bool(is_coming or is_watching or times_brought(view.scene, view.rules, "watch"))


def likely_count(view: View, door: Square) -> int:
    heard, rules = heard_at(view, door), view.rules
    share = card_share(rules, view.scene.rank, bool(view.state.campaign))
    usual = encounter_size(rules, view.state.party_size, view.scene.depth, share)
    return max(1, usual) if heard.count is None else heard.count


def likely_kinds(view: View, door: Square) -> list[Monster]:
    """Those that were heard; or else each card of the theme's deck."""
    deck = view.catalog.themes[view.state.theme].deck
    kinds = heard_at(view, door).kinds or [kind for kind, count in deck.items() for _ in range(count)]
    return [view.catalog.monsters[kind] for kind in kinds]


def ambush_chance(view: View, door: Square, hero: Figure) -> Ambush:
    """If this hero eases it open. Rule 5.2, with the theme's usual monsters for any not made out."""
    heard, rules = heard_at(view, door), view.rules
    if heard.occupied is False or (heard.manner == "sleepers" and not heard.on_edge):
        return Ambush(0, is_exact=True)
    if is_watched(view, door):
        return Ambush(1, is_exact=True)
    needed = rules.listen_target + stealth(hero)
    if _is_secret(view, door):
        needed += rules.secret_stealth
    if heard.on_edge or times_brought(view.scene, rules, "wake"):
        needed -= rules.unsure_bonus
    ears = heard.ears or [card.listen for card in likely_kinds(view, door)]
    misses = [min(1, max(0, (needed - ear - 1) / 20)) for ear in ears]
    unknown = likely_count(view, door) - len(heard.ears or ())
    unheard = prod(misses if heard.ears else ()) * fmean(misses) ** unknown
    return Ambush(1 - unheard, heard.clarity >= HOW_WATCHFUL and not unknown)


def lure_chance(view: View, door: Square) -> float:
    """That anybody comes to a first knock, if anybody is there."""
    heard = heard_at(view, door)
    if heard.occupied is False or heard.knocked or is_watched(view, door) or is_hushed(view.scene, door):
        return 0
    fooled = [is_fooled(card) for card in likely_kinds(view, door)]
    if heard.kinds:
        return 1 if any(fooled) else 0
    return 1 - (1 - fmean(fooled)) ** likely_count(view, door)


def _is_secret(view: View, door: Square) -> bool:
    return bool(view.scene.ground.find(door, Concealed)) and heard_at(view, door).manner != "guard"
