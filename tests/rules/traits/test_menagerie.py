"""Every monster, item and spell in the box, thrown together at random, breaks nothing."""

from itertools import islice

import pytest

from crawler.model.dice import Dice
from tests.audit import audit
from tests.boards import board, content
from tests.rules.test_random_play import fitfully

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


def bout(seed):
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
        }
        for letter in "KDRW"
    }
    squares = dice.shuffled([*POSTS, (10, 4), (12, 4)])
    monsters = [{"kind": kind, "at": at} for kind, at in zip(kinds, squares, strict=False)]
    assert len(monsters) == len(kinds)
    quest = {"monsters": monsters, "theme": dice.pick(list(box.themes))}
    game = board(ARENA, seed=seed, quest=quest, **heroes)
    game.game.dice = Dice(seed, "dice")
    return game


@pytest.mark.parametrize("seed", range(BOUTS))
def test_a_bout(seed):
    game = bout(seed)
    audit(game, islice(fitfully(game, seed), 90))
