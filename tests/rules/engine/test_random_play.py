"""Random legal commands break nothing. `tests.audit` says what must hold."""

from itertools import islice

import pytest

from crawler.model.dice import Dice
from tests.audit import audit
from tests.boards import at_random, board, content, dealt, fitfully

GAUNTLET = """
    ##################
    #C.C.C#C.C.C#.g.p#
    #..KD.+...O.+..h.#
    #C.RW.#C.^.C#.o..#
    #..O..#..X..S.C..#
    #C.^.C#C...C###+##
    ###+#####+#####,##
    #,X,,,O,,,,,^,,,X#
    #,##+#######L###,#
    #,#.a.g.C#.?...#,#
    ###C..o..+..C.C###
    ##################
"""
AIMS = (
    {"slay": "hell-hound"},
    {"steal": "saints-jaw", "at": (8, 1)},
    {"rescue": "novice", "at": (10, 1)},
    {"escape": (16, 4)},
    None,
)
EAGER = {"SearchTreasure": 30, "Leap": 5, "Take": 5, "Work": 3, "Jump": 4, "EndRound": 2, "Step": 14}
PERILOUS = (
    "floor_traps=20 trapped_doors=0.4 trapped_objects=0.3 stash_scale=0.2 objects_per_room=6 caches=3"
    " hatch_share=1 morale_target=19 wander_rounds=4 rooms_min=5 rooms_max=8"
)


def gauntlet(seed):
    dice, aim = Dice(seed, "gauntlet"), AIMS[seed % len(AIMS)]
    quest = {
        "hatches": [{"at": (1, 2), "to": (13, 9)}],
        "caches": [{"at": (0, 2), "gold": 30, "items": ["net"]}],
        "clues": [{"at": (2, 2), "patch": [(1, 2), (2, 3)]}, {"at": (2, 3), "patch": [(0, 2), (0, 4)]}],
        "deck": ["hexer", "lull-moth", "ettercap", "hyena", "ogre"],
    }
    cards = {letter: {"body": dice.pick((2, 4, 12, 20))} for letter in "KDRW"}
    cards |= {letter: {"body": dice.pick((1, 2, 4))} for letter in "goahp"}
    rules = f"morale_target=18 wander_rounds=5 noise={dice.pick(('certain', 'loud', 'off'))}"
    game = board(GAUNTLET, rules, seed, quest | ({"objective": aim} if aim else {}), **cards)
    game.game.dice = Dice(seed, "dice")
    return game


BARRACKS = """
    ###################
    #.?.#.?..#..?.#.?.#
    #...#....S....#...#
    ##+###++###L####+##
    #,,,,,KD,,,,,,,,,,#
    #,,,,,RW,,,,,,,,,,#
    #,##+######+#####,#
    #,#.?.^.+..?.O.+,,#
    ###.....#......####
    ###################
"""
KNOCKING = {"Knock": 25, "Burst": 4, "Use": 3, "Cast": 2, "Manoeuvre": 5, "LieInWait": 2, "EndRound": 8}


def barracks(seed):
    """Many doors, rattles to throw at them, and an alarm that rises fast."""
    dice, box = Dice(seed, "barracks"), content()
    cards = {
        letter: {
            "body": dice.pick((4, 20)),
            "manoeuvres": dice.pick(list(box.heroes.values())).manoeuvres,
            "gear": (dice.pick(("longsword", "longbow")), "hanger", "tin-rattle", "spike"),
            "spells": ("far-knock", "long-ear"),
        }
        for letter in "KDRW"
    }
    rules = f"alarm_step={dice.pick((3, 8, 50))} warning_rounds={dice.below(3)} cards_per_hero=0.6"
    game = board(BARRACKS, rules, seed, {"theme": dice.pick(list(box.themes))}, **cards)
    game.game.dice = Dice(seed, "dice")
    return game


@pytest.mark.parametrize("seed", range(4))
def test_play_with_knocks_rattles_and_patrols(seed):
    game = barracks(seed)
    audit(game, islice((fitfully if seed % 2 else at_random)(game, seed, **KNOCKING), 100))


@pytest.mark.parametrize("seed", range(3))
def test_random_play_among_traps_and_chests(seed):
    game = gauntlet(seed)
    audit(game, islice(at_random(game, seed, **EAGER), 120))


@pytest.mark.parametrize("seed", range(7, 10))
def test_fitful_play_among_traps_and_chests(seed):
    game = gauntlet(seed)
    audit(game, islice(fitfully(game, seed, **EAGER), 150))


@pytest.mark.parametrize("seed", range(2))
def test_fitful_play_of_a_perilous_delve(seed):
    game = dealt(seed, rules=PERILOUS)
    audit(game, islice(fitfully(game, seed, **EAGER), 200))
