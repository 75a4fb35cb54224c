"""The careful bot uses what is in the box, and respects the traits that punish a careless attack."""

from itertools import islice

import pytest

from crawler.bots.fighting import Fighter
from crawler.bots.habits import CAREFUL
from crawler.model.commands import Aid
from crawler.model.events.figures import Afflicted
from crawler.model.events.reports import Attacked, Invoked
from crawler.model.level import Spawn
from crawler.orders.equip import benefit
from crawler.rules.encounters.spawning import hero_of
from tests.boards import board, content

BOX = content()
IN_A_FIGHT = ("attack", "dread", "heal", "boon", "spur", "swap")
POWERS = [it for it in (BOX.spells | BOX.items).values() if it.power and it.power.effect in IN_A_FIGHT]
GEAR = [it for it in BOX.items.values() if it.slot and it.price > 150 and not it.is_stabled]


def played(game):
    for command in islice(Fighter(game.view, CAREFUL).round(), 60):
        game.play(command)
        yield command


def a_round(game):
    return game.follow(islice(Fighter(game.view, CAREFUL).round(), 60))


@pytest.mark.parametrize("card", POWERS, ids=lambda card: card.id)
def test_each_power_is_used_in_some_hard_fight(card):
    is_spell = card.id in BOX.spells
    kit = {"spells": (card.id,) * is_spell, "gear": ("staff", *[card.id] * (not is_spell)), "body": 20}
    used = []
    for picture in ("#WKo#", "#W..oo#\n#..Koo#", "#zWK..#\n#zz...#", "#W....oo#\n#K....oo#"):
        foes = {"named": True, "toughness": 0, "speed": 0}
        game = board(picture, W=kit, K={"spells": ()}, o=foes | {"mind": 1}, z=foes | {"mind": 0})
        for state in (game.run, game.view.state):
            state.scene.figures["knight-1"].body = 2
        for _ in range(2):
            used += a_round(game).of(Invoked, name=card.name)
    assert used


@pytest.mark.parametrize("item", GEAR, ids=lambda item: item.id)
def test_each_dear_piece_of_gear_betters_some_hero_or_begins_with_one(item):
    view = board("#K#").view
    view.catalog, heroes = BOX, [hero_of(card, BOX, Spawn(card.id, (0, 0))) for card in BOX.heroes.values()]
    assert any(item in hero.worn or benefit(view, hero, item) > 0 for hero in heroes)


@pytest.mark.parametrize("trait", ["ripens", "broods", "cries", "banner", "linchpin"])
def test_what_gets_worse_is_killed_first(trait):
    same = {"attacks": board("#Ko#")["o"].attacks, "toughness": 2, "brood": "zombie"}
    game = board("#oKg#", K={"spells": ()}, o=same, g=same | {"traits": (trait,)})
    assert a_round(game).of(Attacked)[0].target == "goblin-1"


@pytest.mark.parametrize("trait", ["bursts", "spores", "thorns"])
def test_what_punishes_a_blade_is_passed_over_for_another(trait):
    same = {"attacks": board("#Ko#")["o"].attacks, "body": 1}
    game = board("#gKo#", K={"spells": ()}, o=same, g=same | {"traits": (trait,)})
    assert a_round(game).of(Attacked)[0].target == "orc-1"


def test_a_hero_does_not_die_to_pop_a_keg():
    game = board("#Kg#", K={"spells": (), "body": 2}, g={"traits": ("bursts",), "body": 1})
    assert not a_round(game).of(Attacked, who="knight-1")


def test_a_hero_with_nobody_to_attack_goes_to_a_friend_who_is_held():
    game = board("#K...D.........o#", K={"spells": ()}, o={"speed": 0})
    game.game.emit(Afflicted("dwarf-1", "held"))
    assert Aid("knight-1", "dwarf-1") in played(game)
