"""Rules 2.5, 8.2 and 8.4: what a dealt level hides."""

from functools import cache
from statistics import mean

from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.quest import deal_quest
from crawler.geometry.grid import Board
from crawler.geometry.layout import Layout
from crawler.geometry.squares import around, beside
from crawler.model.features import Clue, Furnishing, Hatch, Lock, Stash, Trap
from crawler.model.ground import Ground
from tests.boards import catalog_with

CROWDED = "floor_traps=30 caches=6 secret_doors=6 hatch_share=1 trapped_doors=0.5 trapped_objects=0.5"


@cache
def levels(rules):
    catalog, found = catalog_with(rules), []
    for seed in range(25):
        level = level_of(seed, deal_quest(seed, catalog), 1, catalog)
        ground = Ground(Board(level.rows))
        for square, feature in level.features:
            ground.put(square, feature)
        found.append((level, ground, Layout(level.areas, ground.board.doors)))
    return found


def every_level():
    return levels("") + levels(CROWDED)


def reached(level, floor):
    found, queue = {level.start}, [level.start]
    for here in queue:
        fresh = floor.intersection(beside(here)) - found
        found |= fresh
        queue += fresh
    return found


def test_each_cache_floor_door_and_vault_lies_in_the_small_patch_of_a_clue_that_can_be_found():
    for level, ground, layout in every_level():
        secret = {door for door in ground.board.doors if ground.board[door] == "S"}
        floor = reached(level, ground.board.walkable | secret)
        secrets = (*ground.every(Stash), *ground.every(Hatch))
        hidden = {sq for sq, _ in secrets if not ground.find(sq, Furnishing)}
        hidden |= {door for door in secret if any(map(layout.is_dead_end, layout.areas_touching(door)))}
        clues = dict(ground.every(Clue))
        assert sorted(sq for clue in clues.values() for sq in hidden.intersection(clue.patch)) == sorted(
            hidden
        )
        for at, clue in clues.items():
            assert len(clue.patch) <= 3
            assert clue.kind != "map" or ground.find(at, Furnishing).search == "open"
            assert all(floor.intersection(around(square)) for square in (at, *clue.patch))


def test_some_short_cuts_have_a_clue_and_some_have_none():
    clued = {
        any(door in clue.patch for _, clue in ground.every(Clue))
        for _, ground, layout in every_level()
        for door in ground.board.doors
        if ground.board[door] == "S" and not any(map(layout.is_dead_end, layout.areas_touching(door)))
    }
    assert clued == {True, False}


def test_the_goal_needs_no_secret_door_and_no_key_with_every_block_down():
    for level, ground, _ in every_level():
        obstacles = (*ground.every(Trap), *ground.every(Lock))
        barred = {sq for sq, f in obstacles if f in (Trap("falling-block"), Lock())}
        assert level.goal in reached(level, ground.board.walkable - barred | {level.goal})


def test_no_trap_is_on_a_junction_beside_a_door_or_in_the_first_room():
    for level, ground, layout in every_level():
        for square, _ in ground.every(Trap):
            assert set(layout.areas_touching(square)).isdisjoint(level.explored)
            assert not layout.is_junction(square) and ground.board.doors.isdisjoint(beside(square))


def test_about_4_in_10_objects_hide_something_and_their_kind_hints_at_it():
    objects = [
        (piece.kind, bool((stash := ground.find(square, Stash)) and stash.items))
        for _, ground, _ in levels("")
        for square, piece in ground.every(Furnishing)
        if piece.search
    ]
    assert 0.3 < mean(hides for _, hides in objects) < 0.5
    assert mean(hides for kind, hides in objects if kind == "chest") > 0.55


def test_levels_hold_every_kind_of_secret():
    features = [feature for level, _, _ in levels("") for _, feature in level.features]
    assert len({f.kind for f in features if isinstance(f, Trap)}) == 6
    assert {f.kind for f in features if isinstance(f, Clue)} >= {"scratches", "draught", "map"}
    assert any(isinstance(feature, Hatch) for feature in features)


def test_delves_have_one_to_three_levels_and_all_four_objectives():
    aims = [deal_quest(seed, catalog_with("")).objective for seed in range(60)]
    assert {aim.kind for aim in aims} == {"slay", "steal", "rescue", "escape"}
    assert {aim.depth for aim in aims} == {1, 2, 3}
