"""A monster that is on no board, for a bestiary or a shop's odds."""

from msgspec.structs import asdict, replace

from crawler.catalog.cards import Monster
from crawler.model.figure import Figure
from crawler.rules.encounters.spawning import attacks_at, body_at
from crawler.view.view import View


def specimen(card: Monster) -> Figure:
    """One of its kind, unhurt: every number that a figure has from its card."""
    numbers = {name: value for name, value in asdict(card).items() if name in Figure.__struct_fields__}
    return Figure(kind=card.id, side="monster", at=(0, 0), max_body=card.body, max_mind=card.mind, **numbers)


def as_met(view: View, card: Monster) -> Figure:
    """With the numbers of one that is in sight; or else those that it has in this dungeon, for this party."""
    if seen := next((monster for monster in view.scene.monsters if monster.kind == card.id), None):
        body, speed, attacks = seen.max_body, seen.speed, seen.attacks
    else:
        rank = _rank(view)
        body = body_at(card, view.rules, rank, max(1, view.state.party_size))
        speed, attacks = card.speed, attacks_at(card, view.rules, rank)
    return replace(specimen(card), body=body, max_body=body, speed=speed, attacks=attacks)


def _rank(view: View) -> int:
    """The dungeon's levels above the first. In town, those of the last one."""
    campaign = view.state.campaign
    errand = campaign and (campaign.errand or (campaign.deeds[-1].errand if campaign.deeds else None))
    if not errand:
        return view.scene.rank
    return 0 if errand.file else errand.level - 1
