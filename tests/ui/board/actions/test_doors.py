"""The three ways through a door, and taking positions at it."""

import pytest

from crawler.geometry.grid import Tile
from crawler.model.features import Overheard
from crawler.narration.phrases import percent
from crawler.orders.doors import take_positions
from crawler.ui.board.modes.door import AtDoor
from crawler.ui.board.modes.powers import invoke
from crawler.ui.text.dialogue import Dialogue
from crawler.view.alarm import is_awaited
from crawler.view.door_odds import odds_of_ambush, odds_of_drawing_out
from crawler.view.doors import ambush_chance
from tests.ui.board.player import Player, staged
from tests.ui.board.test_rooms import panel
from tests.ui.board.test_tactics import CARDS, hints, said

ROOMS = """
    ###############
    #.....#.......#
    #.....#.......#
    #.....+.......#
    #.....#.......#
    #.....#.......#
    ###############
"""
DOOR = (6, 3)


def at_the_door(ears, party_ears=99, rule="", rooms=ROOMS):
    keys = f"""
    start = [1, 1]
    heroes = [
      {{ kind = "knight", at = [3, 3], body = 40, items = ["tin-rattle"] }},
      {{ kind = "dwarf", at = [2, 3], body = 40, listen = -99 }},
      {{ kind = "ranger", at = [1, 3], body = 40, listen = {party_ears} }},
    ]
    monsters = [{{ kind = "brute", at = [10, 3], listen = {ears} }}]
    {rule}
    """
    player = Player(staged(rooms, keys + CARDS))
    player.press("o")
    assert isinstance(player.controller.mode, AtDoor)
    return player


def first_way(player):
    return player.controller.mode.menu.current.label


def test_the_deaf_are_crept_up_on_by_exploring_twice_and_die_quietly():
    player = at_the_door(-99)
    assert player.controller.mode.question.startswith("Brute, at ease, in a dead end")
    assert first_way(player) == "Ease: 0% ambush"
    player.press("o", "enter", "a")
    assert "caught unawares" in player.log and "Quiet if it kills" in said(player)


def test_exploring_stops_to_listen_at_an_archway_which_can_only_be_eased_through():
    player = at_the_door(-99, rooms=ROOMS.replace("+", ":"))
    assert player.controller.mode.question.startswith("Brute, at ease, in a dead end")
    labels = [choice.label for choice in player.controller.mode.menu.choices]
    assert labels == ["Ease: 0% ambush", "Take positions"]
    player.press("o")
    assert "caught unawares" in player.log


def test_each_opener_shows_their_own_odds_and_the_chosen_one_opens():
    player = at_the_door(0)
    labels = {}
    for _ in range(3):
        player.press("tab")
        opener = player.controller.mode.opener
        labels[opener.name] = first_way(player)
        assert percent(ambush_chance(player.view, DOOR, opener).chance) in first_way(player)
    assert len(labels) == 3 and labels["Knight"] != labels["Ranger"]
    player.press("n")
    assert f"heard {opener.name}" in player.log


def test_a_door_that_told_nothing_gives_rough_odds_and_one_more_listen():
    player = at_the_door(0)
    player.controller.view.scene.ground.set_features(DOOR, (Overheard(),))
    player.press("escape", "o")
    assert "Ease: about " in " ".join(choice.label for choice in player.controller.mode.menu.choices)
    player.press("e")
    assert player.log.count("Ranger listens") == 2 and player.controller.mode.question.startswith("Brute")


def test_sharp_ears_are_drawn_out_and_one_key_lies_in_wait():
    player = at_the_door(99)
    assert first_way(player) == "Draw out: 100%"
    player.press("o")
    assert player.view.scene.alarm == player.view.rules.alarm_knock
    assert hints(player)["wait"] == "all lie in wait"
    player.press(".")
    assert "comes out to look" in player.log and "(lying in wait" in player.log


def test_sentries_are_burst_in_on_and_the_rush_goes_where_it_showed():
    player = at_the_door(99, rule='rooms = [{ at = [10, 3], name = "Post", rule = { kind = "sentries" } }]')
    label = first_way(player)
    player.press("o")
    assert label == f"Burst in: alarm +{player.view.scene.alarm}" and hints(player)["attack"] == "rush in"
    number = player.view.scene.round
    player.press("a")
    stops = {who: path[-1] for who, path in player.controller.mode.menu.current.moves}
    player.press("a")
    assert player.view.scene.round == number + 1 and len(stops) > 1
    assert all(player.view.scene.figures[who].at == at != DOOR for who, at in stops.items())


def test_positions_are_adjusted_hero_by_hero_and_kept_as_the_door_opens():
    player = at_the_door(-99)
    player.press("v", "tab")
    mover, posts = player.controller.hero, {it.id: it.at for it in player.view.scene.heroes}
    player.press("left")
    posts[mover.id] = (posts[mover.id][0] - 1, posts[mover.id][1])
    assert {it.id: it.at for it in player.view.scene.heroes} == posts
    player.press("o", "n")
    assert player.view.scene.question
    assert {it.id: it.at for it in player.view.scene.heroes if it.at != DOOR}.items() < posts.items()


def test_exploring_opens_no_door_on_a_badly_hurt_party_but_enter_does():
    player = at_the_door(-99)
    player.view.scene.figures["dwarf-1"].body = 2
    assert "Dwarf is badly hurt!" in player.screen and hints(player)["confirm"] == "go ahead"
    assert "Press enter or n to go in." in player.press("o", "o") and not player.view.scene.monsters
    player.press("enter")
    assert "caught unawares" in player.log


def test_exploring_does_not_ease_into_a_likely_ambush_but_the_ways_own_key_does():
    player = at_the_door(99)
    assert "An ambush is likely!" in player.press("down", "o")
    assert isinstance(player.controller.mode, AtDoor)
    player.press("n")
    assert player.view.scene.monsters


def test_text_mode_warns_at_a_door_too():
    player = at_the_door(-99)
    player.view.scene.figures["dwarf-1"].body = 2
    talk = Dialogue(player.controller.session)
    talk.begin()
    assert "badly hurt" in " ".join(talk.answer("explore"))
    assert "Type ease or burst" in " ".join(talk.answer("explore")) and not player.view.scene.monsters
    talk.answer("ease")
    assert player.view.scene.question


def test_a_burst_that_may_add_nothing_says_when():
    player = at_the_door(0)
    player.view.scene.ground.set_features(DOOR, (Overheard(),))
    player.press("escape", "o", "down")
    assert first_way(player) == f"Burst in: alarm up to +{player.view.rules.alarm_burst}"
    assert "No alarm unless another room hears" in panel(player.screen)


def test_falling_in_goes_back_to_marching():
    player = at_the_door(-99)
    player.press("v", "escape")
    assert hints(player)["arrows"] == "march"


def test_a_rattle_shows_whom_it_would_draw():
    player = at_the_door(99)
    knight = player.view.scene.figures["knight-1"]
    invoke(player.controller, knight, knight.packed("tin-rattle"), False)
    assert "East door: draws Brute, 100%" in said(player)
    player.press("enter")
    assert "coming to look" in player.log


def test_positions_taken_for_a_knock_lead_to_the_knock_and_then_to_a_hero_who_can_act():
    player = at_the_door(-99)
    player.press("down", "down", "v", "o")
    assert first_way(player) == "Draw out: 100%"
    player.press("o")
    assert "knocks" in player.log and player.controller.hero.can_act


PASSAGE = """
    ###############
    #....#####....#
    #..../,,,+....#
    #....#####....#
    ###############
"""


def in_a_searched_passage(*squares):
    heroes = zip(("knight", "dwarf", "wizard"), squares, strict=True)
    keys = f"""
    start = [1, 1]
    heroes = [{", ".join(f'{{ kind = "{kind}", at = [{x}, {y}] }}' for kind, (x, y) in heroes)}]
    monsters = [{{ kind = "brute", at = [12, 2], listen = -99 }}]
    """
    player = Player(staged(PASSAGE, keys + CARDS))
    board = player.view.scene.ground.board
    player.view.scene.checked.update(board.walkable - board.doors)
    return player


def test_the_knocker_falls_back_through_an_open_door_rather_than_block_a_passage():
    player = in_a_searched_passage((8, 2), (7, 2), (6, 2))
    assert "Wizard knocks." in player.press("o", "d")
    assert player.view.scene.figures["wizard-1"].at[0] < 5


def test_a_hero_comes_through_an_open_door_to_take_a_position():
    player = in_a_searched_passage((8, 2), (4, 2), (3, 2))
    for command in take_positions(player.view, (9, 2), player.controller.hero):
        player.controller.session.play(command)
    assert player.view.scene.figures["dwarf-1"].at == (7, 2)


@pytest.mark.parametrize("ears", [99, -99])
@pytest.mark.parametrize("length", [8, 30])
def test_monsters_that_are_met_beyond_sight_are_said_to_be(length, ears):
    rock = "#" * length
    passage = f"\n######{rock}\n#...+{',' * length}#\n######{rock}\n"
    keys = f"""
    start = [1, 1]
    heroes = [{{ kind = "knight", at = [2, 1] }}]
    monsters = [{{ kind = "zombie", at = [{length + 4}, 1], listen = {ears}, stays = true }}]
    """
    player = Player(staged(passage, keys))
    player.press("o", "n")
    assert "heard Knight" in player.log
    assert (
        ("None of them is in sight yet." in player.log) == (length == 30) != bool(player.view.scene.monsters)
    )


def test_a_burst_says_who_will_strike_first():
    player = at_the_door(-99)

    def note():
        player.press("escape", "o")
        return next(it.note for it in player.controller.mode.menu.choices if it.key == "r")

    assert "they act" in note()
    player.view.scene.figures["ranger-1"].traits += ("long-stride",)
    assert "; Ranger can strike first;" in note()
    for hero in player.view.scene.heroes:
        hero.traits += ("rams-head",)
    assert "steps and strike first;" in note()


def test_a_rush_that_leads_away_from_the_monsters_says_so_and_why():
    keys = """
    start = [1, 1]
    heroes = [{ kind = "knight", at = [3, 3] }]
    monsters = [{ kind = "brute", at = [7, 3], stays = true }]
    """
    player = Player(staged(ROOMS, keys + CARDS))
    player.press("o", "r")
    assert hints(player)["attack"] == "fall back"
    assert "Fall back Knight backs off, to clear the doorway." in panel(player.press("a"))


def labels(player):
    return [choice.label for choice in player.controller.mode.menu.choices]


@pytest.mark.parametrize(
    ("heard", "odds"),
    [
        (Overheard(True, clarity=4, count=1, kinds=("brute",), ears=(0,)), "100%"),
        (Overheard(True, clarity=3, count=1, kinds=("brute",), ears=(0,)), "about 92%"),
        (Overheard(True, clarity=4, count=1, kinds=("brute",), ears=(0,), manner="sentries"), "0%"),
    ],
)
def test_drawing_out_is_sure_only_if_sentries_are_ruled_out(heard, odds):
    player = at_the_door(0)
    player.view.scene.ground.set_features(DOOR, (heard,))
    player.press("escape", "o")
    assert f"Draw out: {odds}" in labels(player)


EMPTY_ROOM = """
start = [1, 1]
objective = { escape = [13, 5] }
heroes = [{ kind = "knight", at = [3, 3], listen = -99 }]
"""


def at_an_empty_room():
    player = Player(staged(ROOMS, EMPTY_ROOM))
    player.press("o")
    return player


def test_the_odds_allow_for_an_empty_room():
    view = at_an_empty_room().view
    for odds in odds_of_drawing_out(view, DOOR), odds_of_ambush(view, DOOR, view.scene.heroes[0]):
        assert 0 < odds.chance < view.rules.occupied_share and not odds.is_exact


def test_a_knock_that_brings_nobody_says_so_and_is_not_offered_again():
    player = at_an_empty_room()
    assert "Nobody answers." in player.press("d")
    assert "Nobody answered the knock." in player.press("o")
    assert first_way(player) == "Ease: about 0% ambush"
    assert not any(label.startswith("Draw out") for label in labels(player))


def test_the_attack_key_asks_before_it_ends_a_round_in_which_monsters_are_only_heard():
    player = at_the_door(99)
    player.press("d")
    assert is_awaited(player.view)
    assert "None is in sight." in player.press("a", "a") and "lies in wait" not in player.log
    assert "Brute comes out to look" in player.press(".")


def test_a_knock_that_is_answered_is_not_called_unanswered():
    player = at_the_door(99)
    player.press("d")
    assert "Nobody answers" not in player.log


def test_a_room_that_was_glimpsed_through_its_door_is_not_another_that_hears_a_burst():
    player = at_the_door(0)
    for square in (7, 2), (7, 3), (7, 4), (8, 2), (8, 3), (8, 4), (9, 4):
        player.view.scene.ground.board.set_tile(square, Tile.DARK)
    player.view.forget()
    player.press("escape", "o")
    assert "Burst in: alarm +0" in labels(player)
