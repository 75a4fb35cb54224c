"""Every monster, item and spell in the box, thrown together at random, breaks nothing."""

from itertools import islice
from typing import get_args

import pytest

from crawler.catalog.rooms import RoomRule, RuleKind
from crawler.model.dice import Dice
from tests.audit import audit
from tests.boards import board, content, fitfully

ARENA = """
    ###############
    #....#........#
    #.KD./..|.....#
    #.RW.#...O....+.?#
    #....#........#
    ##/#######+####
    #,,,,,,,,,,,,,#
    #############,#
                #,#
                ###
"""
POSTS = [(4, 1), (1, 4), (6, 2), (7, 1), (7, 3), (8, 4), (12, 2)]
BOUTS = 12


def bout(seed, **keys):
    """Each run of `BOUTS` seeds has every monster in it."""
    dice, box = Dice(seed, "menagerie"), content()
    kinds = Dice(seed // BOUTS, "kinds").shuffled(box.monsters)[seed % BOUTS :: BOUTS]
    worn = [item.id for item in box.items.values() if item.slot and not item.is_stabled]
    things = [item.id for item in box.items.values() if item.power]
    heroes = {
        letter: {
            "body": dice.pick((3, 8, 20)),
            "traits": dice.pick(list(box.heroes.values())).traits,
            "gear": (*dice.shuffled(worn)[:5], "hanger", *dice.shuffled(things)[:2]),
            "spells": tuple(dice.shuffled(box.spells)[:4]),
            "manoeuvres": dice.pick(list(box.heroes.values())).manoeuvres,
        }
        for letter in "KDRW"
    }
    squares = dice.shuffled([*POSTS, (10, 4), (12, 4)])
    monsters = [{"kind": kind, "at": at} for kind, at in zip(kinds, squares, strict=False)]
    assert len(monsters) == len(kinds)
    quest = {"monsters": monsters, "theme": dice.pick(list(box.themes))} | keys
    game = board(ARENA, seed=seed, quest=quest, **heroes)
    game.game.dice = Dice(seed, "dice")
    return game


@pytest.mark.parametrize("seed", range(BOUTS))
def test_a_bout(seed):
    game = bout(seed)
    audit(game, islice(fitfully(game, seed), 90))


def motley(seed):
    """With two hirelings, and a rule in the great room. Each run of 12 seeds has every rule."""
    rule = RoomRule(get_args(RuleKind)[seed % len(get_args(RuleKind))])
    hirelings = zip(Dice(seed, "hired").shuffled(content().hirelings), [(1, 2), (1, 3)], strict=False)
    return bout(
        seed,
        hirelings=[{"kind": kind, "at": at} for kind, at in hirelings],
        rooms=[{"at": (6, 1), "name": "Great room", "rule": {"kind": rule.kind}}],
        furniture=[{"kind": rule.furniture or "pillar", "at": at} for at in ((8, 2), (11, 1))],
    )


@pytest.mark.parametrize("seed", range(BOUTS))
def test_a_bout_with_hirelings_under_a_rooms_rule(seed):
    game = motley(seed)
    audit(game, islice(fitfully(game, seed, Work=10), 90))
