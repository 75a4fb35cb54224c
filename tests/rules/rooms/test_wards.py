"""A named foe's own room, and its wards."""

import pytest
from msgspec.structs import replace

from crawler.catalog.errors import FileError
from crawler.catalog.loading import load_catalog
from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.quest import Quest
from crawler.model.commands import Cast, Work
from crawler.model.events.reports import Attacked
from crawler.model.features import Fixture
from crawler.model.state import Objective
from crawler.ui.text.surroundings import bestiary_lines
from crawler.view.odds import attack_chances
from tests.boards import board, content, dealt
from tests.calls import document, write
from tools.foes import fights, foes_of

FOES = foes_of(content())
WEST, EAST = (1, 1), (6, 1)
ROOM = """
    ########
    #=DKoW=#
    #......#
    ########
"""


def lair(*gifts, picture=ROOM, **card):
    foe = {"named": True, "traits": ("composed", *gifts), "speed": 0, "attacks": (), "body": 20} | card
    room = {"at": (3, 2), "name": "Lair", "rule": {"kind": "ward", "piece": "table"}}
    return board(picture, "foe_body_per_hero=0", quest={"rooms": [room]}, o=foe)


def break_both(game):
    game.do(Work, "D", WEST)
    game.do(Work, "W", EAST)
    game.end_round()


def test_only_a_named_monster_is_warded():
    assert lair()["o"].is_warded and not lair(named=False)["o"].is_warded


def test_the_warded_heal_unless_they_are_exposed():
    game = lair()
    game.do(Work, "D", WEST)
    game.load("ssss").attack("K", "o")
    game.end_round()
    assert game["o"].body == 16
    game.load("ssss").attack("K", "o")
    game.end_round()
    assert game["o"].body == 19


def test_each_ward_is_good_for_one_opening_and_the_last_ends_the_warding():
    game = lair()
    game.do(Work, "D", WEST)
    assert game["o"].has("exposed") and game["o"].is_warded
    game.end_round()
    assert not game["o"].has("exposed") and game.refuses(Work, "D", WEST)
    game.do(Work, "W", EAST)
    assert game["o"].has("exposed") and not game.view.scene.figures["orc-1"].is_warded
    assert "the last of the wards" in game.log()
    game.end_round()
    game.load("s").attack("K", "o")
    game.end_round()
    assert game["o"].body == 19


@pytest.mark.parametrize("spell", ["drowse", "unmind", "waking-dread"])
def test_no_spell_takes_the_warded_out_of_the_fight(spell):
    whole, broken = lair(), lair()
    break_both(broken)
    for game in (whole, broken):
        if not game.refuses(Cast, "W", spell, "orc-1"):
            game.load("sss").do(Cast, "W", spell, "orc-1")
    assert whole["o"].threatens and not broken["o"].threatens


def test_a_blow_that_floors_leaves_the_warded_standing_and_the_odds_know_it():
    game = lair()
    floors = replace(game["K"].melee_attacks[0], inflicts="prone")
    game["K"].worn = (replace(game["K"].worn[0], attacks=(floors,)),)
    game.load("sss").attack("K", "o")
    assert game["o"].body == 19 and not game["o"].helpless
    assert not any(attack_chances(game.rules, [floors, floors], game["o"])[3:])


def _dice_against_a_servant(game):
    return len(game.attack("K", "g").one(Attacked).dice)


def _after_a_round(measure):
    def change(game):
        before = measure(game)
        game.load("s").attack("K", "o")
        game.end_round()
        return measure(game) - before

    return change


@pytest.mark.parametrize(
    ("gift", "measure", "warded", "after"),
    [
        ("teems", _after_a_round(lambda game: len(game.scene.monsters)), 1, 0),
        ("swells", _after_a_round(lambda game: sum(boon.dice for boon in game["o"].boons)), 1, 0),
        ("spites", _after_a_round(lambda game: game["K"].body), -1, 0),
        ("saps", _after_a_round(lambda game: sum(hero.body for hero in game.scene.heroes)), -1, 0),
        ("shelters", _dice_against_a_servant, 2, 3),
    ],
)
def test_a_gift_lasts_as_long_as_the_wards(gift, measure, warded, after):
    picture = ROOM.replace("#......#", "#...g..#")
    whole, broken = (lair(gift, picture=picture, brood="goblin") for _ in range(2))
    break_both(broken)
    assert (measure(whole), measure(broken)) == (warded, after)


@pytest.mark.parametrize("foe", FOES)
def test_a_foe_waits_among_its_wards_and_its_room_is_on_no_other_level(foe):
    quest = Quest("Test", FOES[foe], Objective("slay", "", 2), foe=foe)
    above, below = (level_of(1, quest, depth, content()) for depth in (1, 2))
    (room,) = content().lairs_of(foe)
    (marker,) = (marker for marker in below.markers if marker.monsters)
    wards = {at for at, fixture in below.every(Fixture).items() if fixture.kind == "ward"}
    assert room.id in below.cards and len(wards) == 2 and wards <= set(below.areas[marker.area].squares)
    assert not any(content().rooms[card].foe for card in above.cards if card in content().rooms)


def test_the_party_learns_of_the_room_on_coming_to_its_level():
    game = dealt(1, rules="levels_min=1 levels_max=1")
    (room,) = game.catalog.lairs_of(game.game.quest.foe)
    assert f"warded by each {game.catalog.furniture[room.rule.furniture].name}" in game.log()
    assert room.name in bestiary_lines(game.view)[0] and "never helpless" in bestiary_lines(game.view)[0]


@pytest.mark.parametrize(
    ("card", "fault"),
    [
        ({"like": "sanctum", "foe": "bone-preist"}, "odd.foe: .*bone-priest"),
        ({"like": "sanctum", "foe": "orc"}, "odd.foe: .*named = true"),
        ({"like": "cell", "foe": "bone-priest"}, "odd.foe: .*objective"),
    ],
)
def test_a_bad_foe_is_named(tmp_path, card, fault):
    write(tmp_path / "rooms.toml", document({"odd": card}))
    with pytest.raises(FileError, match=fault):
        load_catalog([tmp_path])


def test_attacking_with_everybody_loses_where_the_planner_wins():
    """One fight for each foe, so it is the count that is held. tools/foes.py measures each by itself."""
    endings = {
        bot: [fights(content(), foe, bot, range(1, 2))[0].ending for foe in FOES]
        for bot in ("all-out", "planner")
    }
    assert endings["all-out"].count("lost") >= 13 and endings["planner"].count("won") >= 13
