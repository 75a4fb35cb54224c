"""Traits that change the dice of an attack: what is rolled, what is shown, and what the log says."""

import pytest

from crawler.catalog.cards import Attack
from crawler.model.events.figures import Wounded
from crawler.model.events.reports import Attacked, Noise
from crawler.orders.attack import carry_out, plans
from crawler.rules.abilities.foresight import backlashes
from crawler.rules.combat.armour import defence
from crawler.rules.combat.reach import dice_of
from crawler.view.odds import at_least, attack_chances
from crawler.view.threats import threat
from tests.boards import board, id_of


def with_(*traits, **more):
    return {"traits": traits, **more}


def planned(game, who, target, ranged=False):
    hero, monster = (game.view.scene.figures[id_of(letter)] for letter in (who, target))
    options = plans(game.view, hero, [monster])[monster.id]
    return hero, next(plan for plan in options if bool(plan.attacks[0].range) == ranged)


def warned(game, who, target, ranged=False):
    hero, plan = planned(game, who, target, ranged)
    return tuple(backlash.trait for backlash in backlashes(plan.bout(game.view, hero)))


def dice(game, who, target, ranged=False):
    """Those of the first blow, which must be the number that the plan showed."""
    hero, plan = planned(game, who, target, ranged)
    rolled = len(game.follow(carry_out(game.view, hero, plan)).of(Attacked, who=hero.id)[0].dice)
    assert rolled == dice_of(game.rules, plan.attacks[0], plan.charge, plan.bonus)
    return rolled


@pytest.mark.parametrize(
    ("picture", "cards", "expected"),
    [
        ("#Ko#", {"K": with_("pack")}, 3),
        ("#KoD#", {"K": with_("pack")}, 4),
        ("#KoD#\n#RW.#", {"K": with_("pack")}, 5),
        ("#K..o#", {"K": with_("lancer")}, 6),
        ("#Ko#", {"K": with_("lancer")}, 3),
        ("#Ko.g#", {"K": with_("stalker")}, 5),
        ("#Kog#", {"K": with_("stalker")}, 3),
        ("#Ko#", {"K": with_("first-blood")}, 5),
        ("#Ko#", {"K": with_("giant-killer"), "o": {"level": 3}}, 5),
        ("#Ko#", {"K": with_("giant-killer"), "o": {"level": 2}}, 3),
        ("#Ko#", {"K": with_("hallowed"), "o": {"mind": 0}}, 5),
        ("#Ko#", {"K": with_("hallowed")}, 3),
        ("#Kog#", {"g": with_("guardian")}, 2),
        ("#Kogg#\n#..g.#", {"g": with_("guardian")}, 2),
        ("#Ko.g#", {"g": with_("guardian")}, 3),
        ("#Ko#", {"o": with_("guardian")}, 3),
        ("#D..Ko#", {"D": with_("banner")}, 4),
        ("#D...Ko#", {"D": with_("banner")}, 3),
        ("#Ko#", {"K": with_("banner")}, 3),
    ],
)
def test_the_dice_of_a_sword(picture, cards, expected):
    game = board(picture, **cards)
    assert dice(game, "K", "o") == expected
    (trait,) = next(iter(cards.values()))["traits"]
    assert (f"({trait.replace('-', ' ')} " in game.log()) == (expected != 3)


@pytest.mark.parametrize(("trait", "hurt", "lost", "expected"), [
    ("frenzy", "K", 4, 3), ("frenzy", "K", 5, 5), ("first-blood", "o", 1, 3),
])  # fmt: skip
def test_wounds_begin_a_frenzy_and_end_first_blood(trait, hurt, lost, expected):
    game = board("#Ko#", K=with_(trait), o={"fearless": True})
    game.game.emit(Wounded(id_of(hurt), lost, 9 - lost))
    assert dice(game, "K", "o") == expected


def test_an_edge_holds_for_every_blow_of_the_attack():
    game = board("#Ro#", R=with_("first-blood"))
    assert [len(blow.dice) for blow in game.load("s").attack("R", "o").of(Attacked)] == [4, 3]


def test_a_marksman_must_not_have_moved():
    assert dice(board("#.R...o#", R=with_("marksman")), "R", "o", ranged=True) == 3
    game = board("#.R...o#", R=with_("marksman"))
    game.step("R", "w")
    assert dice(game, "R", "o", ranged=True) == 2


def test_a_guardian_that_the_shooter_cannot_see_does_not_count():
    picture = """
        ##########
        #R......o#
        ########g#
    """
    game = board(picture, g=with_("guardian"))
    assert "goblin-1" not in game.view.scene.figures
    assert dice(game, "R", "o", ranged=True) == 2


def test_the_danger_shown_counts_a_monsters_traits():
    game = board("#gKo#", o=with_("pack"))
    orc, knight = (game.view.scene.figures[who] for who in ("orc-1", "knight-1"))
    shown = threat(game.view, orc, knight, knight.at).chance
    rolled = len(game.end_round().one(Attacked, who="orc-1").dice)
    assert rolled == 4
    assert shown == at_least(attack_chances(game.rules, [Attack("blow", rolled)], knight), 1)


def test_a_pavise_stops_shots_and_not_blades():
    game = board("#R.Ko#", o=with_("pavise"))
    assert len(game.load("s").attack("R", "o").one(Attacked).toughness) == 5
    assert len(game.load("s").attack("K", "o").one(Attacked).toughness) == 2
    assert game.log().count("(pavise)") == 1


def test_no_blow_costs_a_swarm_more_than_one_body():
    game, plain = board("#Ko#", o=with_("swarm")), board("#Ko#")
    chances, usual = (planned(it, "K", "o")[1].chances for it in (game, plain))
    assert (at_least(chances, 2), chances[1]) == (0, pytest.approx(at_least(usual, 1)))
    assert game.load("sss").attack("K", "o").one(Wounded).lost == 1


def test_worn_things_give_their_traits_and_packed_ones_do_not():
    assert board("#Ko#", K={"gear": ("halberd", "great-axe")})["K"].all_traits == ("braced",)


def test_a_quiet_blade_makes_no_noise():
    game = board("#Ko#", K={"gear": ("stiletto",)})
    assert not planned(game, "K", "o")[1].loud and not game.attack("K", "o").of(Noise)


def test_nobody_is_proof_against_a_goblin_whatever_they_have():
    gear = ("longsword", "bell-plate", "companion-shield", "great-helm", "bear-fur")
    game = board(
        "#DKg#", K=with_("pavise", gear=gear), D=with_("guardian"), g={"attacks": (Attack("pin", 1),)}
    )
    goblin, knight = (game.view.scene.figures[who] for who in ("goblin-1", "knight-1"))
    assert defence(knight, goblin.attacks[0], game.rules).save == 4
    assert threat(game.view, goblin, knight, knight.at).chance > 0
