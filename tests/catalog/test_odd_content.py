"""Content that loads can be dealt and played, however odd it is."""

from itertools import cycle, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.bots.careful import careful
from crawler.catalog.checks.room_maps import shape_fault
from crawler.catalog.errors import FileError
from crawler.catalog.loading import load_catalog
from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.quest import deal_quest, set_up
from crawler.dungeon.quest_file.reader import read_quest
from crawler.runs.session import Session
from tests.calls import DEAD_END, call, document, stumble, write


def every(deck, **fields):
    return {card: {"like": card, **fields} for card in deck}


def redrawn(deck, maps):
    """The cards with these maps, and so without the rules that their furniture served."""
    return {
        card.id: {"name": card.name, "map": drawing} | ({"role": card.role} if card.role else {})
        for card, drawing in zip(deck.values(), cycle(maps))
    }


def folder_of(path, **decks):
    for deck, cards in decks.items():
        write(path / f"{deck}.toml", document(cards))
    return path


def odd_shape(random, floor):
    """A blob of floor and furniture, walled in, with exits wherever they are allowed."""
    while True:
        blob = [(5, 5)]
        for _ in range(random.randint(1, 40)):
            (x, y), (dx, dy) = random.choice(blob), random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
            blob.append((min(9, max(1, x + dx)), min(9, max(1, y + dy))))
        grid = [[" "] * 11 for _ in range(11)]
        for x, y in blob:
            for row in grid[y - 1 : y + 2]:
                row[x - 1 : x + 2] = "###"
        for x, y in blob:
            grid[y][x] = random.choice("CIX") if floor == "." and random.random() < 0.15 else floor
        walls = [(x, y) for y in range(11) for x in range(11) if grid[y][x] == "#"]
        for x, y in random.sample(walls, len(walls))[: random.randint(6, 20)]:
            grid[y][x] = "+"
            grid[y][x] = "#" if shape_fault(list(map("".join, grid)), floor, "CIX") else "+"
        if not shape_fault(rows := list(map("".join, grid)), floor, "CIX"):
            return "\n".join(rows)


@settings(max_examples=6)
@given(st.randoms(use_true_random=True))
def test_odd_shapes_are_dealt_or_refused(tmp_path_factory, catalog, random):
    rooms = redrawn(catalog.rooms, [odd_shape(random, ".") for _ in range(20)])
    corridors = redrawn(catalog.corridors, [odd_shape(random, ",") for _ in range(8)])
    odd = load_catalog([folder_of(tmp_path_factory.mktemp("odd"), rooms=rooms, corridors=corridors)])
    for seed in range(2):
        try:
            level = level_of(seed, deal_quest(seed, odd), 1, odd)
        except FileError as error:
            assert "no level can be dealt" in str(error)
        else:
            assert level.start != level.goal
            stumble(set_up(seed, odd), 10)


def test_a_deck_of_dead_ends_fails_the_check(tmp_path, catalog):
    folder = folder_of(tmp_path / "mine", rooms=redrawn(catalog.rooms, ["#####\n#...+\n#...#\n#####"]))
    status, _, err = call("check", folder)
    assert status == 1
    assert f"{folder}: seed 0" in err
    assert "no level can be dealt" in err


@pytest.mark.parametrize("role", ["entrance", "objective"])
def test_a_level_needs_each_role(tmp_path, catalog, role):
    rooms = {
        id: {"name": "Plain", "map": room.map} for id, room in catalog.rooms.items() if room.role == role
    }
    with pytest.raises(FileError, match=f'mine: rooms: no room card with role = "{role}"'):
        load_catalog([folder_of(tmp_path / "mine", rooms=rooms)])


def test_the_ids_that_the_rules_rely_on_can_be_replaced(tmp_path):
    block = {"name": "cheese", "mark": "X", "glyph": "c", "ascii": "c", "hides": 1.0}
    items = {item: {"name": "turnip"} for item in ("tools", "spike", "plate", "great")}
    folder = folder_of(tmp_path / "mine", furniture={"fallen-block": block}, items=items)
    assert call("odds", "--armour", "plate", "--json", "--content", folder).objects[0]["save"] is None
    odd = load_catalog([folder])
    traps = ", ".join(f'{{ kind = "falling-block", at = [{x}, {y}] }}' for x in (5, 9) for y in (1, 2, 3))
    quest = read_quest(write(tmp_path / "q.toml", f"{DEAD_END}traps = [{traps}]"), odd)
    assert "fallen-block" in str(stumble(set_up(1, odd, (), quest), 150).view.scene.ground.features)


@pytest.mark.parametrize(
    ("monster", "hero"),
    [
        ({"speed": 0, "mind": 0, "toughness": 0, "level": 0}, {"mind": 0, "toughness": 0, "body": 1}),
        ({"speed": 99, "listen": 999, "difficult": 99, "level": 30}, {"body": 9999, "stealth": -999}),
        ({"attacks": [{"name": "stare", "dice": 20, "harms": "mind", "inflicts": "held"}]}, {"listen": -999}),
    ],
)
def test_numbers_at_their_limits_can_be_played(tmp_path, catalog, monster, hero):
    decks = {"monsters": every(catalog.monsters, **monster), "heroes": every(catalog.heroes, **hero)}
    crowded = ["occupied_share=1", "floor_traps=0", "trapped_doors=0", "objects_per_room=0"]
    session = Session(set_up(3, load_catalog([folder_of(tmp_path / "mine", **decks)], crowded)))
    told = {type(p).__name__ for command in islice(careful(session.view), 120) for p in session.play(command)}
    assert "FightBegan" in told
