"""Reliquaries, routes and a named foe's guard, on the board and in text."""

import pytest
from msgspec.structs import replace

from crawler.catalog.loading import standard_catalog
from crawler.dungeon.quest import set_up
from crawler.model.features import Reliquary, Stairs
from crawler.narration.relics import pause_words, relic_line, route_terms
from crawler.runs.session import Session
from crawler.ui.board.commanding import Commanding
from crawler.ui.board.hero_cards import _rows as company_rows
from crawler.ui.board.mouse import BoardMouse
from crawler.ui.core.mouse import Entry, OnMap
from crawler.ui.text.dialogue import Dialogue
from tests.ui.board.player import Player, letters, staged

HALL = """
    ############
    #..........#
    #..........#
    #..........#
    ############
"""
ALONE = """
    start = [1, 1]
    objective = { escape = [10, 3] }
    heroes = [{ kind = "knight", at = [2, 2] }]
"""
THREE, AT = ("war-drum", "tocsin", "iron-heel"), (7, 2)
ROUTES = ("bell-shaft", "oath-hall")


def scenes(session):
    """The true one, and the one that the player knows. The board then opens on them as they are left."""
    session.hand_over()
    return session._game.scene, session.view.scene


def with_reliquary(relics=THREE, price=0, gold=0):
    session = staged(HALL, ALONE)
    for scene in scenes(session):
        scene.ground.put(AT, Reliquary(relics, price))
        scene.ground.put((10, 3), Stairs("down"))  # A way out would come before any relic.
        scene.heroes[0].gold = gold
    session._game.secrets.chart.put(AT, Reliquary(relics, price))
    return session


def on_the_stairs(hurt=0, has_cast=False):
    session = Session(set_up(3, standard_catalog()))
    for scene in scenes(session):
        scene.ground.put(scene.heroes[0].at, Stairs("down", ROUTES))
        scene.heroes[0].body -= hurt
        if has_cast:
            scene.figures["wizard-1"].spells = scene.figures["wizard-1"].spells[1:]
    return session


def side(screen, part):
    return " ".join(" ".join(line.partition("│")[part] for line in screen.split("\n")).split())


def left(screen):
    return side(screen, 0)


def panel(screen):
    return side(screen, 2)


@pytest.mark.parametrize("keys", [["o"], ["g"], ["right"] * 5])
def test_a_reliquary_is_walked_to_and_one_relic_is_taken(keys):
    player = Player(with_reliquary())
    assert "** reliquary" in player.screen and "o choose a relic" in player.screen
    assert "Take one relic" in player.press(*keys)
    screen = player.press("down", "enter")
    assert player.view.state.relics == ("tocsin",)
    assert "Relics: Tocsin" in screen and "reliquary" not in panel(screen)


def test_a_click_goes_to_a_reliquary_and_another_takes_a_card():
    player = Player(with_reliquary())
    for target in (OnMap(AT), Entry(2)):
        BoardMouse(player.face).click(target)
        while player.controller.tick() is not None:
            pass
    assert player.view.state.relics == ("iron-heel",)


def test_exploring_offers_a_reliquary_once_and_the_loot_key_comes_back_to_it():
    player = Player(with_reliquary())
    screen = player.press("o", "escape")
    assert "g relics" in screen and "choose a relic" not in screen
    assert "War Drum" not in player.press("o")
    assert "War Drum" in player.press("escape", "g") and not player.view.state.relics


def test_a_price_is_shown_and_paid():
    player = Player(with_reliquary(price=60, gold=75))
    assert "Take one for 60 gold? The party has 75." in panel(player.press("o"))
    player.press("enter")
    assert (player.view.state.relics, player.view.state.gold) == (("war-drum",), 15)


def test_what_is_too_dear_can_be_looked_at_but_exploring_passes_it():
    player = Player(with_reliquary(price=60, gold=10))
    assert "choose a relic" not in player.screen and "War Drum" in player.press("g")
    assert "That costs 60 gold" in player.press("enter") and not player.view.state.relics


def test_every_relic_reads_whole_at_80_by_24(catalog):
    view = with_reliquary().view
    by_length = sorted(catalog.relics, key=lambda it: len(relic_line(view, it)))
    for start in range(0, len(by_length), 3):
        relics = tuple(by_length[start : start + 3])
        player = Player(with_reliquary(relics))
        screen = player.press("g")
        for relic in (catalog.relics[it] for it in relics):
            assert f"{relic.name} {relic.build} build {relic_line(view, relic.id)}." in left(screen)
            assert relic.text in left(screen)
            screen = player.press("down")


def test_a_wide_terminal_lays_the_cards_side_by_side():
    lines = Player(with_reliquary(), (160, 50)).press("g").split("\n")
    assert any("War Drum" in line and "Tocsin" in line and "Iron Heel" in line for line in lines)


def test_the_company_page_gives_a_relics_rule_once():
    player = Player(Session(set_up(3, standard_catalog())))
    player.press("g", "enter")
    page = " ".join(" ".join(map(letters, company_rows(player.view, 78))).split())
    assert page.count(relic_line(player.view, *player.view.state.relics)) == 1


def test_the_stairs_ask_for_a_route_and_then_a_pause():
    player = Player(on_the_stairs(hurt=4, has_cast=True))
    view, screen = player.view, player.press(">")
    for route in ROUTES:
        assert all(term in left(screen) for term in route_terms(view, view.catalog.routes[route]))
    screen = player.press("down", "enter")
    assert all(" ".join(pause_words(view, it)) in panel(screen) for it in ("rest", "study", "press"))
    assert "which route?" in player.press("escape") and view.scene.depth == 1
    screen = player.press("down", "enter", "enter")
    knight = view.scene.figures["knight-1"]
    assert (view.scene.depth, view.state.route, knight.max_body - knight.body) == (2, "oath-hall", 0)
    assert "This level: its monsters hardly ever rout" in panel(screen)


def test_studying_brings_a_spell_back():
    player = Player(on_the_stairs(has_cast=True))
    had = len(player.view.scene.figures["wizard-1"].spells)
    player.press(">", "enter", "s")
    assert len(player.view.scene.figures["wizard-1"].spells) == had + 1


def test_a_fresh_party_is_not_offered_study_and_is_pointed_at_pressing_on():
    screen = Player(on_the_stairs()).press(">", "enter")
    assert "Study" not in screen and "▸p Press on" in screen


def facing_a_foe(exposed):
    session = staged(HALL, ALONE + 'monsters = [{ kind = "orc-warlord", at = [5, 2], listen = 99 }]')
    for scene in scenes(session):
        foe = scene.monsters[0]
        foe.unaware, foe.winding, foe.turn = False, None, replace(foe.turn, exposed=exposed)
    return session


def test_aiming_says_how_little_a_blow_costs_a_composed_foe():
    player = Player(facing_a_foe(exposed=0))
    assert isinstance(player.controller.mode, Commanding) and "composed" in panel(player.screen)
    aim = panel(player.press("a"))
    assert "A blow costs it at most 1 Body until its whirl misses or is interrupted, or it is tripped." in aim
    assert "you wound it" in aim


def test_an_exposed_foe_is_not_called_composed():
    player = Player(facing_a_foe(exposed=1))
    assert "exposed" in panel(player.screen) and "composed" not in panel(player.screen)
    assert "Exposed: strike now!" in player.press("a")


def test_a_relic_is_chosen_in_text():
    talk = Dialogue(session := with_reliquary())
    assert "explore (choose a relic)" in " ".join(talk.begin())
    rule = "At each step of the alarm, regains 2 Body."
    assert f"2. Tocsin. Alarm build. {rule} Bad news, for somebody." in talk.answer("claim")
    talk.answer("2")
    assert session.view.state.relics == ("tocsin",) and f"Tocsin: {rule}" in talk.answer("party")


def test_a_route_and_a_pause_are_chosen_in_text():
    talk = Dialogue(session := on_the_stairs())
    talk.begin()
    assert "1. The Bell Shaft. Danger: each blow there raises the alarm by 5. Prize: a relic." in talk.answer(
        "descend"
    )
    assert any(line.startswith("3. Press on.") for line in talk.answer("1"))
    talk.answer("3")
    assert (session.view.scene.depth, session.view.state.route) == (2, "bell-shaft")
    assert "The Bell Shaft: Each blow there raises the alarm by 5." in talk.answer("party")


def test_a_foes_guard_is_told_in_text():
    talk = Dialogue(facing_a_foe(exposed=0))
    assert ", composed" in " ".join(talk.begin())
    assert "A blow costs it at most 1 Body" in " ".join(talk.answer("attack"))


@pytest.mark.parametrize("keys", [["escape"], ["up", "enter"]])
@pytest.mark.parametrize(("price", "is_remembered"), [(0, True), (60, False)])
def test_a_board_that_opens_afresh_knows_what_was_turned_down(keys, price, is_remembered):
    session = with_reliquary(price=price)
    Player(session).press("g", *keys)
    assert session.view.scene.ground.find(AT, Reliquary).declined == is_remembered
    for scene in scenes(session):
        scene.heroes[0].gold = price
    resumed = Player(session)
    assert ("o choose a relic" not in resumed.screen) == is_remembered
    assert "Take one" in resumed.press("g")


@pytest.mark.parametrize("answer", ["back", "4", "south"])
def test_a_reliquary_is_turned_down_in_text_too(answer):
    text = Dialogue(session := with_reliquary())
    text.begin()
    text.answer("claim")
    text.answer(answer)
    assert session.view.scene.ground.find(AT, Reliquary).declined
