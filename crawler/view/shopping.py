"""What a hero's gear and talents come to, by the rules that a fight would use."""

from typing import NamedTuple

from msgspec.structs import replace

from crawler.catalog.cards import Attack
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.conditions import Bout
from crawler.rules.combat.armour import defence, stealth
from crawler.rules.combat.reach import extra_dice
from crawler.view.odds import Chances, at_least, attack_chances
from crawler.view.sample_monster import specimen
from crawler.view.view import View

LIGHT_BLOW, HEAVY_BLOW = Attack("light blow", 2), Attack("heavy blow", 4, force=2)


class Prospects(NamedTuple):
    save: int | None
    mounted_save: int | None
    """None without a mount."""
    light: float
    """The chance that a light blow wounds."""
    heavy: float
    melee: Chances
    """Of the skulls that get through to a typical monster, from all melee attacks together."""
    shot: Chances
    """And from the best shot. Either is empty without a weapon for it."""
    movement: int
    stealth: int
    hearing: int


def typical_monster(view: View) -> Figure:
    """The middle card, by toughness and Body, of the decks of the quests on offer."""
    catalog, campaign = view.catalog, view.state.campaign
    themes = [errand.theme for errand in campaign.visit.offers] if campaign and campaign.visit else []
    decks = [catalog.themes[theme].deck for theme in themes or [view.state.theme]]
    cards = [
        catalog.monsters[kind] for deck in decks for kind, count in deck.items() for _ in range(count or 1)
    ]
    # A trait would make the odds those of that one kind.
    cards = sorted(
        [it for it in cards if not it.traits] or cards, key=lambda it: (it.toughness, it.body, it.id)
    )
    return specimen(cards[len(cards) // 2])


def prospects(view: View, hero: Figure, on_the_road: bool = False) -> Prospects:
    """In a dungeon, or in a fight on the road, where a hero who owns a mount rides it.

    Attacks are those of a hero who stands alone, and has not moved.
    """
    rules, monster = view.rules, typical_monster(view)
    on_foot, mounted = replace(hero, riding=False), replace(hero, riding=True)
    hero = mounted if on_the_road and hero.mount else on_foot
    duel = Scene(figures={hero.id: hero})
    melee, shot = (extra_dice(Bout(duel, rules, hero, hero.at, monster, close)) for close in (True, False))
    shots = [attack_chances(rules, [it], monster, bonus=shot) for it in hero.attacks_left if it.range]
    return Prospects(
        save=defence(on_foot, LIGHT_BLOW, rules).save,
        mounted_save=defence(mounted, LIGHT_BLOW, rules).save if hero.mount else None,
        light=at_least(attack_chances(rules, [LIGHT_BLOW], hero), 1),
        heavy=at_least(attack_chances(rules, [HEAVY_BLOW], hero), 1),
        melee=attack_chances(rules, hero.melee_attacks, monster, bonus=melee) if hero.melee_attacks else (),
        shot=max(shots, key=lambda chances: at_least(chances, 1), default=()),
        movement=hero.movement_score,
        stealth=stealth(hero),
        hearing=hero.hearing,
    )
