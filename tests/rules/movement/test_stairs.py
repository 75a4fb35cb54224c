"""Rule 14.2: the two ways down, and the pause on the stairs."""

import pytest

from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.dealing.relics import routes_to
from crawler.model.commands import TakeStairs
from crawler.model.events.figures import SpellSpent, Wounded
from crawler.model.features import Pile, Reliquary, Stairs
from crawler.model.level import Spawn
from crawler.rules.encounters.spawning import muster_monster
from crawler.view.legal import legal
from tests.boards import content, dealt

RULES = "levels_min=3 levels_max=3 rooms_min=4 rooms_max=5 stairs_heal=3 stairs_spells=2 stairs_alarm=5"
ROUTES = ("bell-shaft", "kennel-stair")


def on_stairs(routes=ROUTES):
    """A wizard with 1 Body and no spell left."""
    game = dealt(1, ("wizard",), RULES)
    game.game.put(game["W"].at, Stairs("down", routes))
    game.game.emit(Wounded("wizard-1", game["W"].body - 1, 1))
    for spell in game["W"].spells:
        game.game.emit(SpellSpent("wizard-1", spell.id))
    game.end_round()
    return game


@pytest.mark.parametrize(
    ("pause", "after"), [("rest", (4, 0, 5)), ("study", (1, 2, 5)), ("press", (1, 0, 0))]
)
def test_a_pause_gives_body_or_spells_and_costs_alarm(pause, after):
    game = on_stairs()
    game.do(TakeStairs, "W", "bell-shaft", pause)
    assert (game["W"].body, len(game["W"].spells), game.scene.alarm) == after


def test_plain_stairs_take_the_first_route_and_rest():
    game = on_stairs()
    game.do(TakeStairs, "W")
    assert (game.scene.depth, game.run.route, game["W"].body) == (2, "bell-shaft", 4)


def test_stairs_that_offer_no_route_still_lead_down():
    game = on_stairs(())
    game.do(TakeStairs, "W")
    assert (game.scene.depth, game.run.route) == (2, "")


def test_each_route_and_pause_is_legal_and_no_other_route():
    game = on_stairs()
    ways = {(it.route, it.pause) for it in legal(game.view) if isinstance(it, TakeStairs) and it.route}
    assert ways == {(route, pause) for route in ROUTES for pause in ("rest", "study", "press")}
    assert game.refuses(TakeStairs, "W", "oath-hall") == "There is no such route from here."


def test_a_danger_holds_for_one_level():
    game = on_stairs()
    game.do(TakeStairs, "W", "bell-shaft")
    assert game.game.rules.alarm_blow == game.view.rules.alarm_blow == 5
    game.game.put(game["W"].at, Stairs("down", ROUTES))
    game.end_round()
    game.do(TakeStairs, "W", "kennel-stair")
    assert game.game.rules.alarm_blow == game.view.rules.alarm_blow == game.rules.alarm_blow
    assert muster_monster(game.game, Spawn("orc", (0, 0))).has("pack")


@pytest.mark.parametrize("route", content().routes.values(), ids=lambda route: route.id)
def test_the_prize_lies_in_the_first_room(route):
    game = on_stairs((route.id,))
    game.do(TakeStairs, "W", route.id)
    (room,) = game.game.layout.areas_at(game.scene.entrance)
    squares = game.run.secrets.areas[room].squares
    piles = [pile for at in squares if (pile := game.find(at, Pile))]
    assert any(game.find(at, Reliquary) for at in squares) == route.relic
    assert sum(pile.gold for pile in piles) == route.gold
    assert tuple(item.id for pile in piles for item in pile.items) == route.items


def test_dealt_stairs_offer_two_routes_to_different_levels_and_none_twice():
    game = dealt(1, rules=RULES)
    ((first, second),) = [it.routes for _, it in game.scene.ground.every(Stairs) if it.way == "down"]
    one, other = (level_of(1, game.game.quest, 2, game.catalog, route) for route in (first, second))
    assert one.rows != other.rows and one == level_of(1, game.game.quest, 2, game.catalog)
    assert len({first, second, *routes_to(1, 3, game.catalog)}) == 4
