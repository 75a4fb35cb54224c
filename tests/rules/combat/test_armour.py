"""Chapter 7."""

import pytest
from msgspec.structs import replace

from crawler.catalog.cards import Attack
from crawler.model.events.reports import Attacked
from crawler.rules.combat.armour import armour_steps, hero_defence
from tests.boards import board, catalog_with

TABLE = [
    ("", None, 6),
    ("shield", 6, 5),
    *((light, 6, 5) for light in ("leather", "chainmail", "light")),
    *((f"{light} shield", 5, 4) for light in ("leather", "chainmail", "light")),
    *((heavy, 5, 4) for heavy in ("heavy", "plate")),
    ("heavy shield", 4, 3),
    ("plate great", 4, 3),
]


def blow(gear, rules="", combat="s", d6=1, **attack):
    """The game after one blow at a hero of toughness 2 in this gear, and that blow."""
    game = board(
        "#Ko#", rules, K={"gear": tuple(gear.split())}, o={"attacks": (Attack("blow", 1, **attack),)}
    )
    return game, game.load(combat, d6=[d6]).end_round().one(Attacked)


@pytest.mark.parametrize(("gear", "on_foot", "mounted"), TABLE)
def test_the_table_of_saves(gear, on_foot, mounted):
    catalog = catalog_with("armour=saves")
    worn = [catalog.items[item] for item in gear.split()]

    def save(**mount):
        return hero_defence(2, worn, armour_steps(worn, **mount), Attack("blow", 1), catalog.rules).save

    assert blow(gear)[1].save_needed == save() == save(barding=True) == on_foot
    assert (save(mounted=True), save(mounted=True, barding=True)) == (mounted, mounted - 1)


@pytest.mark.parametrize("roll", range(1, 7))
def test_a_save_is_a_roll_of_at_least_the_number(roll):
    assert blow("heavy shield", combat="s bb", d6=roll)[1].damage == (roll < 4)


@pytest.mark.parametrize(
    ("gear", "saves"),
    [
        ("light", [6, None, None, None]),
        ("great", [6, 6, None, None]),
        ("plate", [5, 5, 6, None]),
        ("heavy shield", [4, 5, 6, None]),
        ("plate shield", [4, 4, 5, 6]),
        ("plate great", [4, 4, 4, 5]),
    ],
)
def test_force_raises_the_save_and_buffer_points_cancel_the_rise(gear, saves):
    assert [blow(gear, force=force)[1].save_needed for force in (1, 2, 3, 4)] == saves


def test_buffer_points_never_improve_the_save(catalog):
    worn = [replace(catalog.items["light"], buffer=3)]
    assert hero_defence(2, worn, armour_steps(worn), Attack("blow", 1), catalog.rules).save == 6


@pytest.mark.parametrize(
    ("combat", "roll", "ruined"), [("s bb", 1, True), ("s wb", 1, False), ("s bb", 2, False)]
)
def test_leather_is_ruined_when_its_save_is_a_one_and_the_blow_wounds(combat, roll, ruined):
    game, _ = blow("leather shield", combat=combat, d6=roll)
    assert [item.id for item in game["K"].worn] == (["shield"] if ruined else ["leather", "shield"])


@pytest.mark.parametrize("gear", ["chainmail", "light", "heavy", "plate"])
def test_no_other_armour_is_ruined(gear):
    assert [item.id for item in blow(gear, combat="s bb")[0]["K"].worn] == [gear]


def test_a_helm_adds_toughness_and_no_save(catalog):
    _, attacked = blow("iron-cap")
    assert attacked.save_needed is None
    assert len(attacked.toughness) == 2 + catalog.items["iron-cap"].toughness > 2


@pytest.mark.parametrize("option", ["saves", "toughness"])
def test_an_attack_that_ignores_armour_meets_only_the_heros_own_toughness(option):
    _, attacked = blow("plate great iron-cap", f"armour={option}", ignores_armour=True)
    assert (attacked.save_needed, len(attacked.toughness)) == (None, 2)


@pytest.mark.parametrize("option", ["saves", "toughness"])
def test_nobody_is_proof_against_the_weakest_blow(option):
    assert blow("plate great iron-cap", f"armour={option}", combat="s" + "b" * 20)[1].damage == 1


@pytest.mark.parametrize("force", [1, 4])
@pytest.mark.parametrize(
    ("gear", "more"),
    [
        ("", 0),
        ("shield", 1),
        ("light", 1),
        ("light shield", 2),
        ("heavy", 2),
        ("plate", 3),
        ("plate great", 5),
    ],
)
def test_the_old_way_each_step_and_buffer_point_adds_toughness(gear, more, force):
    _, attacked = blow(gear, "armour=toughness", force=force)
    assert (attacked.save_needed, len(attacked.toughness)) == (None, 2 + more)
