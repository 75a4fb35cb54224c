"""What the board foretells and warns of is true, is said once, and names the right figure."""

import re

import pytest

from crawler.catalog.relics import Relic
from crawler.model.events.figures import Wounded
from crawler.model.features import Coming, Overheard
from crawler.narration.events import narrate
from crawler.narration.figures import figure_lines
from crawler.narration.traits import trait_rule
from crawler.ui.board.describe.exits import exits
from crawler.ui.board.describe.lines import Listener, noise_line
from tests.ui.board.player import Player, staged

HALL = """
    ###############
    #.........#...#
    #.........+...#
    #.........#...#
    #.........#####
    ###########
"""
CORNER = """
    ###########
    #.........#
    ####.######
    ####.######
    ####.######
    ###########
"""
NOOK = """
    ###########
    #.........#
    ######.####
    ###########
"""
CARDS = """
    [cards.monsters.brute]
    name = "Brute"
    glyph = "b"
    body = 30
    toughness = 2
    mind = 1
    attacks = [{ name = "fist", dice = 9 }]
    [cards.monsters.bomb]
    like = "brute"
    name = "Bomb"
    traits = ["bursts"]
"""


def fight(*monsters, hero="knight", body=40, size=(80, 24), picture=HALL, at=(2, 2)):
    listed = ", ".join(f'{{ kind = "{kind}", at = {list(square)} }}' for kind, square in monsters)
    keys = f"""
    start = {list(at)}
    heroes = [{{ kind = "{hero}", at = {list(at)}, body = {body} }}]
    monsters = [{listed}]
    """
    return Player(staged(picture, keys + CARDS), size)


def panel(screen):
    return " ".join(" ".join(line.partition("│")[2] for line in screen.split("\n")).split())


def alter(player, who, **fields):
    for view in (player.view, player.controller.animator.view):
        for name, value in fields.items():
            setattr(view.scene.figures[who], name, value)


@pytest.mark.parametrize(
    ("coming", "outlook"), [(None, "will wake"), ("scouts", "will wake"), ("woken", "already woken")]
)
def test_a_room_that_has_woken_is_not_said_to_be_about_to(coming, outlook):
    view = fight(("brute", (3, 2))).view
    view.scene.ground.put((10, 2), Overheard(True, True))
    if coming:
        view.scene.ground.put((10, 2), Coming(coming, 2))
    assert noise_line(view, (2, 2)).listeners == [Listener("door", "east", outlook)]


def test_a_noise_may_wake_a_room_only_until_it_has_been_made():
    player = fight(("brute", (3, 2)))
    assert player.press("a").count("may wake") == 2
    screen = player.press("enter")
    assert "))) reached" in screen and "may wake" not in screen


@pytest.mark.parametrize("state", ["asleep", "held"])
def test_the_intents_give_a_monsters_state_once(state):
    player = fight(("brute", (6, 2)))
    alter(player, "brute-1", helpless=state)
    intents = panel(player.press("tab")).partition("If the round ends now")[2]
    assert intents.count(state) == 1 and "does nothing" in intents


def test_a_cleave_names_the_monster_whose_death_would_hurt():
    player = fight(("brute", (3, 2)), ("bomb", (2, 1)), hero="fury")
    assert "If Bomb dies here, you lose 2 Body" in panel(player.press("right"))
    assert "If it dies here, you lose 2 Body" in panel(player.press("escape", "up"))


@pytest.mark.parametrize(("morale", "offered"), [(None, "brute-1"), ("routed", "brute-2")])
def test_a_routed_monster_is_offered_after_one_that_still_fights(morale, offered):
    player = fight(("brute", (5, 2)), ("brute", (7, 3)))
    alter(player, "brute-1", body=1, **({"morale": morale} if morale else {}))
    player.press("a")
    assert player.controller.mode.subject.id == offered


def test_no_hero_is_called_it():
    player = fight(("brute", (3, 2)))
    rules = player.view.rules
    for who, whom in ("knight-1", "the hero"), ("brute-1", "it"):
        alter(player, who, traits=("marked",))
        card = figure_lines(player.view.scene.figures[who], rules)
        assert f"Marked: weapons gain a die against {whom}" in card
    relics = [trait_rule(rules, it.id) for it in rules.traits.values() if isinstance(it, Relic)]
    assert not [rule for rule in relics if re.search(r"(against|wound) it\b", rule)]
    assert "(weapons gain 2 dice against it)" in trait_rule(rules, "hook", of_hero=True)


def test_an_attack_that_stops_for_a_new_monster_says_so():
    player = fight(("brute", (8, 1)), ("bomb", (6, 2)), picture=NOOK, at=(1, 1))
    assert len(player.view.scene.monsters) == 1
    screen = player.press("a", "enter")
    assert "Knight stops: Bomb comes into sight." in screen and player.controller.hero.can_act


@pytest.mark.parametrize("key", ["a", "d"])
def test_an_order_goes_on_past_a_new_monster_that_makes_it_no_less_safe(key):
    player = fight(("brute", (8, 1)), ("bomb", (4, 4)), picture=CORNER, at=(1, 1))
    assert len(player.view.scene.monsters) == 1
    assert "Knight stops" not in player.press(key, "enter")
    assert len(player.view.scene.monsters) == 2
    assert ("Knight charges" if key == "a" else "Knight shoves") in player.log


def test_the_cost_and_every_heros_chance_of_an_ambush_fit_the_smallest_screen():
    heroes = enumerate(("knight", "dwarf", "ranger", "wizard"), 1)
    keys = f"""
    start = [1, 1]
    heroes = [{", ".join(f'{{ kind = "{kind}", at = [2, {y}] }}' for y, kind in heroes)}]
    monsters = [{{ kind = "orc", at = [12, 1] }}, {{ kind = "goblin", at = [12, 3] }}]
    """
    shown = panel(Player(staged(HALL, keys)).press("o", "tab"))
    assert "an ambush is loud, and has +2 dice" in shown
    assert re.search(r"Ambush: Knight \d+%, Dwarf \d+%, Ranger \d+%, Wizard \d+%", shown)


@pytest.mark.parametrize(("body", "is_told"), [(5, True), (4, False), (40, False)])
def test_the_panel_says_why_a_hero_cannot_die_this_round(body, is_told):
    shown = panel(fight(("brute", (3, 2)), body=body).screen)
    assert ("With 5 Body or more, Knight survives the monsters' turn" in shown) == is_told


@pytest.mark.parametrize(("before", "after", "is_told"), [(5, 4, True), (9, 5, False), (4, 3, False)])
def test_the_log_says_when_a_hero_stops_being_hardy(before, after, is_told):
    view = fight(("brute", (3, 2)), body=before).view
    sentence = narrate(view, Wounded("knight-1", before - after, after))
    assert (sentence and sentence.text) == ("Under 5 Body, Knight can die in one round." if is_told else None)


@pytest.mark.parametrize(("due", "when"), [(1, "this round"), (2, "next round"), (3, "in 2 rounds")])
def test_the_map_counts_the_rounds_as_the_panel_does(due, when):
    view = fight(("brute", (3, 2))).view
    view.scene.ground.put((10, 2), Coming("woken", due))
    assert exits(view, frozenset(), {})[0].tellings[-1] == when


def test_a_crowded_list_of_intents_still_names_the_monsters():
    player = fight(("bomb", (3, 2)), *(("brute", (x, y)) for x in (8, 9) for y in (1, 2, 3, 4)))
    assert "Bomb hits Knight" in panel(player.screen)


def test_a_key_that_a_list_ignores_says_what_to_press():
    assert "Choose with the arrows and enter, or press esc." in fight(("brute", (3, 2))).press("escape", "o")


def test_a_spell_that_must_wait_for_a_new_round_says_so_if_a_patrol_comes_first():
    picture = """
        #########
        #....+..#
        #....####
        #########
    """
    keys = """
        start = [1, 1]
        objective = { escape = [7, 1] }
        heroes = [{ kind = "wizard", at = [2, 1] }]
        rules = { alarm_step = 1, alarm_track = ["patrol"], wander_rounds = 1, wander_chance = 1.0 }
    """
    player = Player(staged(picture, keys))
    player.press("z", "d", "enter")
    assert "casts Hush" in player.log and not player.view.scene.fighting
    assert "That was not done: the monsters came first." in player.press("z", "g", "enter")
    assert "casts Bark Skin" not in player.log and player.controller.hero.can_act
