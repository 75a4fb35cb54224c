"""Our room and corridor decks, and what a user's own may say."""

import re
from typing import get_args

import pytest
from msgspec.structs import replace

from crawler.catalog.errors import FileError
from crawler.catalog.loading import load_catalog
from crawler.catalog.rooms import FIXTURES, RuleKind
from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.quest import deal_quest
from crawler.geometry.grid import Board
from crawler.geometry.squares import beside
from crawler.model.features import Arch, Fixture, Furnishing, Lock, Trap
from tests.boards import content
from tests.calls import ROOT, call, document, write

MANUAL = (ROOT / "docs/players/rooms.md").read_text()


def levels(theme, catalog, count=6):
    return [level_of(s, replace(deal_quest(s, content()), theme=theme), 1, catalog) for s in range(count)]


def test_the_decks_are_full_and_a_third_of_the_rooms_have_a_rule():
    rooms = content().rooms.values()
    assert len(rooms) >= 60 and len(content().corridors) >= 16
    assert 3 * sum(bool(room.rule) for room in rooms) >= len(rooms)
    assert {room.rule.kind for room in rooms if room.rule} == set(get_args(RuleKind))


def test_every_entrance_holds_a_company_of_six_with_room_to_move():
    assert min(room.map.count(".") for room in content().rooms.values() if room.role == "entrance") >= 12


@pytest.mark.parametrize("theme", content().themes)
def test_a_theme_is_dealt_from_its_own_rooms_and_those_for_any(theme):
    for level in levels(theme, content()):
        rooms = [content().rooms[card] for card in level.cards if card in content().rooms]
        assert all(theme in room.themes or room.foe or not (room.themes or room.role) for room in rooms)
        occupied, features = {marker.area for marker in level.markers}, set(level.features)
        for label in (label for label in level.labels if label.rule):
            assert label.area in occupied or not label.rule.needs_monsters
            if label.rule.kind in FIXTURES:
                assert any(
                    (sq, Fixture(label.rule.kind)) in features for sq in level.areas[label.area].squares
                )


def test_double_doors_are_dealt_and_are_never_locked_trapped_or_secret():
    leaves = 0
    for level in levels("warren", content(), 12):
        board = Board(level.rows)
        barred = {square for square, feature in level.features if isinstance(feature, Lock | Trap)}
        for door in (door for door in board.doors if board.doors.intersection(beside(door))):
            leaves += 1
            assert board[door] == "+" and door not in barred
    assert leaves > 24


def test_a_theme_with_no_rooms_of_its_own_is_dealt(tmp_path):
    write(tmp_path / "themes.toml", document({"mine": {"like": "crypt"}}))
    assert all(level.goal for level in levels("mine", load_catalog([tmp_path]), 3))


@pytest.mark.parametrize(
    ("deck", "card", "fault"),
    [
        ("rooms", {"like": "cell", "rule": {"kind": "gong"}}, "odd.rule: .* needs the furniture 'gong'"),
        ("rooms", {"like": "cell", "rule": {"kind": "ecko"}}, "odd.rule.kind: .*echo"),
        ("rooms", {"like": "cell", "rule": {"kind": "echo", "amount": 2}}, "odd.rule: .* has no amount"),
        ("rooms", {"like": "cell", "rule": {"kind": "mire", "piece": "cot"}}, "odd.rule: .* has no piece"),
        ("rooms", {"like": "cell", "themes": ["crpyt"]}, "odd.themes: .*crypt"),
        ("rooms", {"like": "gatehouse", "rule": {"kind": "echo"}}, "odd.rule: the first room"),
        ("corridors", {"like": "bend", "rule": {"kind": "echo"}}, "odd.rule: only a room"),
    ],
)
def test_a_bad_rule_is_named(tmp_path, deck, card, fault):
    write(tmp_path / f"{deck}.toml", document({"odd": card}))
    with pytest.raises(FileError, match=fault):
        load_catalog([tmp_path])


def test_the_manual_has_every_kind_and_its_example_loads(tmp_path):
    assert [kind for kind in get_args(RuleKind) if f"| `{kind}` |" not in MANUAL] == []
    cards = (ROOT / "docs/authors/content.md").read_text()
    write(tmp_path / "rooms.toml", re.search(r"```toml\n(# rooms.toml.*?)```", cards, re.S)[1])
    assert load_catalog([tmp_path]).rooms["belfry"].rule.furniture == "bell"


@pytest.mark.parametrize(
    ("kind", "verdict", "reason"),
    [
        ("echo", "woken", "hears the echo"),
        ("gloom", "unheard", "Two light"),
        ("muffled", "unheard", "muffled"),
    ],
)
def test_crawler_noise_allows_for_a_rule(tmp_path, kind, verdict, reason):
    quest = f"""format = 1
        map = "#..+..+..#"
        start = [1, 0]
        encounters = [[8, 0]]
        explored = [[4, 0]]
        rooms = [{{ at = [1, 0], name = "Hall", rule = {{ kind = "{kind}" }} }}]
    """
    last = call("noise", write(tmp_path / "q.toml", quest), "--json").objects[0]["areas"][-1]
    assert last["verdict"] == verdict and reason in last["reason"]


def test_a_room_card_may_have_archways_and_furniture_of_several_squares():
    rooms = {key: replace(room, archways=True, joined=True) for key, room in content().rooms.items()}
    pieces = 0
    for level in levels("warren", replace(content(), rooms=rooms), 4):
        board, arches = Board(level.rows), {at for at, it in level.features if isinstance(it, Arch)}
        barred = {at for at, it in level.features if isinstance(it, Lock | Trap)}
        assert arches and {board[at] for at in arches} == {"/"} and not arches & barred
        furniture = {at: it for at, it in level.features if isinstance(it, Furnishing)}
        for piece in furniture.values():
            pieces += bool(piece.squares)
            assert all(furniture[at] == piece for at in piece.squares)
    assert pieces
