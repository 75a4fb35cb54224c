"""Chapter 2, and what chapter 1 asks of every board."""

from collections import Counter
from functools import cache
from statistics import mean

from hypothesis import given
from hypothesis import strategies as st

from crawler.dungeon.dealing.dealer import ShapeDeck
from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.quest import deal_quest
from crawler.geometry.grid import Board
from crawler.geometry.layout import Layout
from crawler.geometry.squares import beside
from crawler.model.dice import Dice
from crawler.model.events.secrets import Dealt
from crawler.model.features import Furnishing, Lock, Trap
from tests.boards import content, dealt

seeds, depths = st.integers(0, 2**64 - 1), st.integers(1, 3)


@cache
def deal(seed, depth=1):
    level = level_of(seed, deal_quest(seed, content()), depth, content())
    board = Board(level.rows)
    return level, board, Layout(level.areas, board.doors)


def sample():
    return [deal(seed) for seed in range(40)]


def squares_with(level, kind):
    return {square for square, feature in level.features if isinstance(feature, kind)}


def reached(level, board, tiles, barred):
    found, queue = {level.start}, [level.start]
    for here in queue:
        fresh = {side for side in beside(here) if board[side] in tiles} - barred - found
        found |= fresh
        queue += fresh
    return found


def occupied_dead_ends(level, layout):
    return [marker.area for marker in level.markers if layout.is_dead_end(marker.area)]


@given(seeds, depths)
def test_the_objective_is_reached_without_a_secret_door_or_a_key(seed, depth):
    level, board, _ = deal(seed, depth)
    blocks = {at for at, feature in level.features if feature == Trap("falling-block")}
    # A captive's chains are a lock on the goal itself.
    found = reached(level, board, ".,+/", {*squares_with(level, Furnishing | Lock), *blocks} - {level.goal})
    assert level.goal in found


@given(seeds, depths)
def test_no_floor_is_sealed_off(seed, depth):
    level, board, _ = deal(seed, depth)
    furniture = squares_with(level, Furnishing)
    floor = {square for area in level.areas for square in area.squares}
    assert floor - furniture <= reached(level, board, ".,+/S", furniture)


@given(seeds, depths)
def test_doors_have_floor_on_two_opposite_sides_and_are_the_only_way_into_a_room(seed, depth):
    _, board, layout = deal(seed, depth)
    for door in board.doors:
        assert [board[side] in ".," for side in beside(door)] in ([1, 0, 0, 1], [0, 1, 1, 0])
        assert len(layout.areas_touching(door)) > 1
    rooms = [square for square, tile in board.tiles.items() if tile == "."]
    assert not any(board[side] == "," for square in rooms for side in beside(square))


@given(seeds, depths)
def test_rooms_are_drawn_without_replacement_with_the_objective_among_the_last(seed, depth):
    level, rules = deal(seed, depth)[0], content().rules
    rooms = [content().rooms[card] for card in level.cards if card in content().rooms]
    assert rules.rooms_min <= len(rooms) <= rules.rooms_max
    assert len(set(rooms)) == len(rooms)
    assert [room.role for room in rooms].index("objective") >= len(rooms) * (1 - rules.objective_share)


@given(seeds, depths)
def test_markers_lie_off_junctions_and_the_first_room_is_empty(seed, depth):
    level, _, layout = deal(seed, depth)
    assert all(layout.areas_at(marker.at) == (marker.area,) for marker in level.markers)
    (first,) = layout.areas_at(level.start)
    assert (level.areas[first].kind, level.explored, level.standing) == ("room", (first,), ())
    assert first not in [marker.area for marker in level.markers]


@given(seeds)
def test_a_level_does_not_depend_on_the_party_or_the_options(seed):
    alone = dealt(seed, ("wizard",), "noise=off armour=toughness")
    assert alone.events.one(Dealt) == dealt(seed, rules="noise=loud").events.one(Dealt)


def test_each_seed_and_depth_has_a_level_of_its_own():
    levels = [level for level, _, _ in (*sample(), deal(0, 2), deal(0, 3))]
    assert len({level.rows for level in levels}) == len({level.deck for level in levels}) == len(levels)


def test_a_level_averages_two_occupied_dead_ends():
    assert mean(len(occupied_dead_ends(level, layout)) for level, _, layout in sample()) >= 2


def test_most_occupied_dead_ends_are_next_to_a_likely_fight():
    next_to_fight = [
        any(marker.area in layout.ways_out[area][0].areas for marker in level.markers if marker.area != area)
        for level, _, layout in sample()
        for area in occupied_dead_ends(level, layout)
    ]
    assert mean(next_to_fight) > 0.5


def test_most_levels_have_a_loop():
    def has_loop(level, board):
        """Some door can be walled up, and both its sides still be reached."""
        return any(
            len(reached(level, board, ".,+/S", {door}) & set(beside(door))) == 2 for door in board.doors
        )

    assert mean(has_loop(level, board) for level, board, _ in sample()) > 0.5


def test_about_half_the_corridors_are_two_wide():
    def is_wide(area):
        (left, top), (right, bottom) = area.squares[0], area.squares[-1]
        return left < right and top < bottom

    wide = Counter(
        is_wide(area) for level, _, _ in sample() for area in level.areas if area.kind == "corridor"
    )
    assert 0.25 < wide[True] / wide.total() < 0.75


def test_a_card_that_is_put_back_goes_underneath_and_a_spent_deck_is_reshuffled():
    deck = ShapeDeck(list("abcde"), Dice(1))
    deck.put_underneath(first := deck.draw())
    rest = [deck.draw() for _ in range(4)]
    assert sorted([first, *rest]) == list("abcde") and deck.draw() == first
    assert sorted(deck.draw() for _ in range(5)) == list("abcde")
