"""The box is full, and nothing in it is a copy of something else or out of reach."""

from collections import Counter

import pytest
from msgspec.structs import replace

from crawler.catalog.traits import AMBUSHING, EXPOSED, STARTLED, UNAWARE, WAITING, WARDED
from crawler.model.figure import Figure
from crawler.model.level import Spawn
from crawler.narration.figures import figure_lines
from crawler.narration.traits import trait_rule
from crawler.orders.equip import benefit
from crawler.rules.encounters.spawning import hero_of
from tests.boards import content, dealt
from tests.calls import ROOT, call, write

BOX = content()
PLAIN = (
    "goblin orc ghoul orc-archer frogman hell-hound hyena zombie knight dwarf ranger wizard gunner marshal"
)


def met_in(theme):
    tables = BOX.tables[theme.tables]
    kinds = {*theme.deck, *theme.foes, *(result.monster for result in (*tables.events, *tables.wandering))}
    kinds -= {None}
    kinds |= {kind for it in kinds for kind in (BOX.monsters[it].leaves, BOX.monsters[it].brood) if kind}
    return [BOX.monsters[kind] for kind in sorted(kinds)]


def test_the_box_is_full():
    things = [it for it in BOX.items.values() if it.price and not it.is_stabled]
    unnamed = [replace(it, attacks=tuple(replace(a, name="") for a in it.attacks)) for it in things]
    distinct = {replace(it, id="", name="", text="", price=0, common=0) for it in unnamed}
    assert sum(not monster.named for monster in BOX.monsters.values()) >= 40
    assert len(distinct) >= 60 and len(BOX.heroes) >= 8 and len(BOX.spells) >= 20 and len(BOX.themes) >= 5


def test_no_two_monsters_differ_only_in_their_numbers():
    def problem(card):
        attacks = [
            (bool(a.range), bool(a.uses), a.firearm, a.loud, a.ignores_armour, a.harms, a.inflicts, a.brands)
            for a in card.attacks
        ]
        return (
            frozenset(card.traits),
            tuple(attacks),
            card.fearless,
            bool(card.difficult),
            card.leaves,
            card.brood,
            card.windup and (card.windup.shape, card.windup.attack.inflicts, card.windup.attack.harms),
        )

    ordinary = [card for card in BOX.monsters.values() if not card.named]
    counts = Counter(map(problem, ordinary))
    assert {card.id for card in ordinary if counts[problem(card)] > 1} <= {"goblin", "orc", "bog-goblin"}


@pytest.mark.parametrize("theme", BOX.themes.values(), ids=lambda theme: theme.id)
def test_a_theme_has_three_foes_monsters_for_every_depth_and_a_letter_for_each(theme):
    assert len(theme.foes) == 3 and all(BOX.monsters[foe].named for foe in theme.foes)
    assert {BOX.monsters[kind].level for kind in theme.deck} == {1, 2, 3, 4, 5, 6}
    letters = Counter(monster.glyph for monster in met_in(theme))
    assert [monster.id for monster in met_in(theme) if letters[monster.glyph] > 1] == []


def test_each_theme_has_its_own_look_and_tables_and_the_crypt_the_standard_ones():
    themes = BOX.themes.values()
    assert len({(it.wall, it.floor) for it in themes}) == len({it.tables for it in themes}) == len(themes)
    assert BOX.themes["crypt"].tables == "standard"


def test_the_cards_that_scripts_rely_on_follow_the_plain_rules():
    for card in map(BOX.creature, PLAIN.split()):
        gear = [BOX.items[item] for item in getattr(card, "gear", ())]
        attacks = [*getattr(card, "attacks", ()), *(attack for item in gear for attack in item.attacks)]
        assert not any(it.traits for it in (card, *gear)), card.id
        assert not any(attack.brands or attack.quiet for attack in attacks), card.id


def test_every_trait_is_on_some_card_or_is_given_out():
    cards = str((BOX.monsters, BOX.heroes, BOX.items, BOX.spells, BOX.talents, BOX.routes))
    given = {it.trait for trait in BOX.traits.values() for ability in trait.abilities for it in ability.do}
    given |= {AMBUSHING, STARTLED, UNAWARE, WAITING, EXPOSED, WARDED}
    unused = {trait for trait in BOX.traits if f"'{trait}'" not in cards} - given
    # The walking keg of a run that was saved in format 1 has a fuse.
    assert unused <= {"fused"}


def test_every_trait_is_in_the_look_panel():
    for trait in BOX.traits:
        lines = figure_lines(Figure("", "", "", "monster", (0, 0), 1, 1, 0, 0, traits=(trait,)), BOX.rules)
        assert any(trait_rule(BOX.rules, trait) in line for line in lines), trait


def test_every_trait_is_in_the_manual():
    manual = (ROOT / "docs/players/traits.md").read_text().lower()
    assert [it for it in BOX.traits if f"`{it}` | {trait_rule(BOX.rules, it)} |".lower() not in manual] == []


def test_a_third_of_the_monsters_and_every_named_foe_have_a_wind_up():
    ordinary = [card for card in BOX.monsters.values() if not card.named]
    assert 3 * sum(bool(card.windup) for card in ordinary) >= len(ordinary)
    assert [card.id for card in BOX.monsters.values() if card.named and not card.windup] == []


def test_only_a_wind_up_can_leave_a_hero_helpless():
    """Every die counts against the helpless, so the player must have a round in which to answer."""
    attacks = [(card.id, attack) for card in BOX.monsters.values() for attack in card.attacks]
    assert [kind for kind, attack in attacks if attack.inflicts or attack.harms == "mind"] == []


def test_each_hero_has_two_manoeuvres_that_no_other_has():
    manoeuvres = [manoeuvre for hero in BOX.heroes.values() for manoeuvre in hero.manoeuvres]
    assert len(set(manoeuvres)) == len(manoeuvres) == 2 * len(BOX.heroes)


@pytest.mark.parametrize(
    ("deck", "card", "cause"),
    [
        ("monsters", 'like = "orc"\ntraits = ["thorn"]', "thorns"),
        ("monsters", 'like = "orc"\ntraits = ["buds"]', "'buds' needs a brood"),
        ("monsters", 'like = "orc"\nbrood = "nobody"', "mine.brood"),
        ("heroes", 'like = "knight"\ntraits = ["bursts"]', "mine.traits"),
        ("items", 'like = "spike"\ntraits = ["thorns"]', "worn or wielded"),
        ("themes", 'like = "crypt"\nwall = "壁"', "one column wide"),
        ("themes", 'like = "crypt"\nfloor_ascii = "·"', "ASCII"),
    ],
)
def test_a_bad_card_is_refused_with_its_cause(tmp_path, deck, card, cause):
    write(tmp_path / "mine" / f"{deck}.toml", f"[mine]\n{card}\n")
    status, _, err = call("check", tmp_path / "mine")
    assert status == 1 and f"{deck}.toml" in err and cause in err


def outclasses(one, other):
    """It does all that the other does, and no worse."""

    def merits(item):
        numbers = [item.buffer, item.toughness, item.movement, item.stealth, item.listen, not item.fragile]
        return [*numbers, *(number for it in item.attacks for number in (it.dice, it.range, it.force))]

    def nature(item):
        attacks = [replace(it, name="", dice=1, range=min(it.range, 1), force=1) for it in item.attacks]
        return item.slot, item.weight, item.traits, item.power, attacks

    is_alike = one is not other and (one.slot or one.power) and nature(one) == nature(other)
    return is_alike and all(mine >= its for mine, its in zip(merits(one), merits(other), strict=True))


def test_no_shop_is_dealt_a_thing_when_a_better_one_costs_no_more():
    goods = [item for item in BOX.items.values() if item.price and item.stocked]
    assert [(a.id, b.id) for a in goods for b in goods if outclasses(a, b) and a.price <= b.price] == []


def test_all_gear_that_is_found_or_dealt_to_a_shop_betters_some_hero():
    view, heroes = dealt(1).view, [hero_of(it, BOX, Spawn(it.id, (0, 0))) for it in BOX.heroes.values()]
    gear = [it for it in BOX.items.values() if it.slot and (it.common or (it.price and it.stocked))]
    idle = [it.id for it in gear if not it.is_stabled and all(benefit(view, one, it) <= 0 for one in heroes)]
    assert idle == []
