"""Rule 6.13: what a monster meets when it is shoved two squares."""

import pytest

from crawler.model.commands import Manoeuvre
from crawler.model.events.reports import Collided, Noise
from crawler.model.features import Fountain, Magma, Pit, Snare, Suspicious, Trap
from crawler.rules.combat.shoving import throw, thrown
from tests.boards import board
from tests.rules.rooms.test_rooms import deeds, ruled

LIGHT = {"body": 5}


def shove(game):
    """Returns what the orc met, and where and how it ended up; or None for that, if it is dead."""
    knight, orc, met = game["K"], game["o"], []
    game.game.listener = met.append
    throw(game.game, knight, orc, thrown(game.scene, game.rules, knight.at, orc, 2, False))
    into = next((event.into for event in met if isinstance(event, Collided)), None)
    return into, (orc.at[0], orc.body, orc.helpless) if "o" in game else None


@pytest.mark.parametrize(
    ("picture", "into", "ending"),
    [
        ("#Ko...#", None, (4, 5, None)),
        ("#Ko.#", "wall", (3, 4, None)),
        ("#Ko+.#", "wall", (2, 4, None)),
        ("#Ko.M.#", None, (3, 5, None)),
        ("#KoO..#", "trap", (3, 2, "prone")),
        ("#Ko^..#", "trap", (3, 2, "prone")),
    ],
)
def test_open_floor_a_wall_a_door_a_hero_and_a_trap(picture, into, ending):
    assert shove(board(picture, o=LIGHT)) == (into, ending)


def test_a_trap_is_spent_and_one_that_was_a_pit_stays_open():
    spear, pit = board("#Ko^#"), board("#KoO#")
    for game in (spear, pit):
        shove(game)
        assert not (game.find((3, 0), Trap) or game.find((3, 0), Suspicious))
    assert pit.find((3, 0), Pit) and not spear.find((3, 0), Pit)


@pytest.mark.parametrize(
    ("feature", "into", "ending"),
    [
        (Pit(), "pit", (3, 4, "prone")),
        (Snare(2, "knight-1"), "snare", (3, 3, None)),
        (Magma("molten"), "magma", None),
    ],
)
def test_an_open_pit_a_snare_and_magma(feature, into, ending):
    game = board("#Ko..z#", o=LIGHT)
    game.game.put((3, 0), feature)
    assert shove(game) == (into, ending)


@pytest.mark.parametrize(("kind", "helpless"), [("pillar", None), ("table", "prone"), ("brazier", "prone")])
def test_furniture_does_its_own_harm_and_trips_if_it_is_low(kind, helpless):
    game = board("#Ko..#", o=LIGHT, quest={"furniture": [{"kind": kind, "at": (3, 0)}]})
    assert shove(game) == ("furniture", (2, 5 - game.catalog.furniture[kind].harm, helpless))


def test_a_fountain_of_acid_costs_2_body_more():
    game = board("#Ko..#", o=LIGHT, quest={"furniture": [{"kind": "table", "at": (3, 0)}]})
    game.game.put((3, 0), Fountain())
    assert shove(game) == ("furniture", (2, 2, "prone"))


def test_a_monster_that_is_thrown_against_its_friend_hurts_both():
    game = board("#Ko.g.#", o=LIGHT)
    assert shove(game) == ("monster", (3, 4, None)) and game["g"].body == 8


def test_a_chasm_swallows_any_monster_but_the_quests_foe():
    assert shove(ruled("#Ko&.z#", "chasm")) == ("chasm", None)
    game = ruled("#Ko&.z#", "chasm", quest={"objective": {"slay": "orc"}})
    assert shove(game)[1] is not None


def test_a_keg_bursts_at_once():
    game = ruled("#Ko.&g#", "kegs", K={"manoeuvres": ("shove",)}, o=LIGHT)
    events = game.do(Manoeuvre, "K", "shove", "orc-1")
    assert events.one(Collided).into == "keg" and deeds(events) == ["keg-burst"] and events.of(Noise)
    assert game["K"].body == 9 and game["o"].body < 5 and game["g"].body < 9


def test_a_big_monster_gives_one_square_and_keeps_its_feet():
    assert shove(board("#Ko...#", o={"body": 6})) == (None, (3, 6, None))
    assert shove(board("#Ko^..#", o={"body": 6})) == ("trap", (3, 3, None))


def test_nobody_is_thrown_between_two_corners_of_rock():
    assert shove(board("#K..###\n#.o####\n#.#...#\n#.....#", o=LIGHT)) == ("wall", (2, 4, None))


def test_the_steadfast_cannot_be_shoved():
    game = board("#Ko..#", K={"manoeuvres": ("shove",)}, o={"traits": ("stolid",)})
    assert "cannot be moved" in game.refuses(Manoeuvre, "K", "shove", "orc-1")


def test_the_traps_of_a_room_are_shown_with_its_monsters():
    occupied, empty = board("#K+..^.o#"), board("#K+..^..#")
    for game in (occupied, empty):
        game.load(d20=[1]).step("K", "e")
    assert occupied.shown((5, 0), Suspicious) and not empty.shown((5, 0), Suspicious)
