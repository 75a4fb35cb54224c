import re
from xml.etree import ElementTree

import pytest

from crawler.catalog.rooms import RoomRule
from crawler.export.svg import breadth
from crawler.narration.rooms import rule_line
from tests.calls import DEAD_END, KNIGHT, ORC, call, toml, write

SVG = "{http://www.w3.org/2000/svg}"


def printed(*arguments):
    status, out, err = call("map", *arguments, "--svg", "-")
    assert (status, err, out.isascii()) == (0, "", True)
    return ElementTree.fromstring(out)


def part(page, name):
    return page.find(f"*[@id='{name}']")


def words(element):
    return [text.text for text in element.iter(f"{SVG}text")]


def lettering(element, x=0.0, y=0.0, scale=1.0):
    """Each text with its left, right and baseline on the page."""
    move = re.match(
        r"translate\((\S+) (\S+)\)(?: scale\((\S+)\))?", element.get("transform", "translate(0 0)")
    )
    x, y, scale = x + scale * float(move[1]), y + scale * float(move[2]), scale * float(move[3] or 1)
    if element.tag == f"{SVG}text":
        width = breadth(element.text) * float(element.get("font-size")) * scale
        left = x + scale * float(element.get("x"))
        left -= width * {None: 0, "middle": 0.5, "end": 1}[element.get("text-anchor")]
        yield element.text, left, left + width, y + scale * float(element.get("y"))
    for inner in element:
        yield from lettering(inner, x, y, scale)


def assert_fits(page):
    width, height = (int(page.get(side).removesuffix("mm")) for side in ("width", "height"))
    assert sorted((width, height)) == [210, 279]
    for text, left, right, baseline in lettering(page):
        assert left > 8 and right < width - 8 and 8 < baseline < height - 8, text


def test_the_key_lists_only_what_is_on_the_map(tmp_path):
    keys = 'furniture = [{ kind = "chest", at = [1, 1], gold = 40 }]\nlocked = [[4, 2]]\n'
    keys += (
        'traps = [{ kind = "spear", at = [11, 1] }]\nrooms = [{ at = [1, 2], name = "Den", text = "Bones." }]'
    )
    page = printed("--quest", write(tmp_path / "q.toml", DEAD_END + KNIGHT + ORC + keys))
    assert [word for word in words(part(page, "key")) if len(word) > 1] == [
        *("start", "locked door", "open door", "chest", "Knight", "Orc"),
        *("spear trap", "hidden loot", "corridor"),
        *("1. Den", "Bones.", "Orc (listen 99).", "Chest [1,1]: 40 gold.", "2. Room"),
    ]  # fmt: skip
    assert words(part(page, "heading")) == ["A dead end", "Slay every monster. Leadership 1."]


def test_a_sign_stands_on_its_square(tmp_path):
    page = printed("--quest", write(tmp_path / "q.toml", DEAD_END + KNIGHT + ORC))
    moves = {
        word: group.get("transform").split(" scale")[0]
        for group in part(page, "plan")[0].findall(f"{SVG}g")
        for word in words(group)
    }
    assert moves == {"K": "translate(5.50 2.50)", "o": "translate(2.50 2.50)"}


def test_a_users_text_stays_text(tmp_path):
    name = '</text><b a="\'">&amp; é𝔘'
    keys = f"rooms = [{{ at = [1, 1], name = {toml(name + chr(0xFFFF))} }}]\n"
    page = printed("--quest", write(tmp_path / "q.toml", DEAD_END.replace('"A dead end"', toml(name)) + keys))
    assert words(part(page, "heading"))[0] == name
    assert f"1. {name}" in " ".join(words(part(page, "key")))
    assert {element.tag.removeprefix(SVG) for element in page.iter()} <= {
        "svg",
        "g",
        "rect",
        "path",
        "circle",
        "text",
    }


@pytest.mark.parametrize("seed", range(4))
def test_a_dealt_level_fits_the_page_with_every_room_named(seed, catalog):
    page = printed("--seed", seed, "--depth", 2)
    assert_fits(page)
    cards = call("map", "--seed", seed, "--depth", 2, "--json").objects[0]["cards"]
    key = " ".join(words(part(page, "key")))
    assert [
        card for card in cards if card in catalog.rooms and f". {catalog.rooms[card].name}" not in key
    ] == []


def test_so_does_a_vast_and_wordy_quest(tmp_path):
    rows = "\n".join([".+" * 100 + "."] + ["#"] * 60 + ["."])
    rooms = [{"at": [x, 0], "name": "W" * 200, "text": "漢字 word " * 40} for x in range(0, 200, 5 * 2)]
    text = f"format = 1\nstart = [0, 0]\nname = '{'M' * 200}'\ntext = '{'漢' * 2000}'\nmap = '''{rows}'''\n"
    assert_fits(printed("--quest", write(tmp_path / "q.toml", f"{text}rooms = {toml(rooms)}")))


def test_several_maps_go_to_a_file_each(tmp_path):
    levels = call("map", "--seed", 7, "--count", 2, "--json", "--svg", tmp_path / "m.svg").objects
    assert [level["svg"] for level in levels] == [str(tmp_path / f"m-{seed}.svg") for seed in (7, 8)]
    assert (tmp_path / "m-8.svg").read_text() == call("map", "--seed", 8, "--svg", "-").out


def test_a_quest_as_text_and_as_json(tmp_path):
    quest = write(tmp_path / "q.toml", DEAD_END + ORC)
    (level,) = call("map", "--quest", quest, "--json").objects
    assert [level[field] for field in ("seed", "start", "objective", "occupied")] == [
        None,
        [7, 2],
        None,
        [[2, 2]],
    ]
    assert "##. m . + . . < . . / , ##" in call("map", "--quest", quest).out


@pytest.mark.parametrize(
    ("status", "arguments", "cause"),
    [
        (2, "--seed 1 --svg - --json", "name a file"),
        (2, "--seed 1 --svg - --count 2", "name a file"),
        (2, "--seed 1 --svg .", "name of a file"),
        (2, "--quest q.toml --svg q.toml", "might overwrite"),
        (2, "--quest q.toml --seed 1", "not allowed with"),
        (2, "--quest q.toml --depth 2", "has 1 level"),
        (2, "--quest q.toml --count 2", "one dungeon"),
        (1, "--seed 1 --svg nowhere/m.svg", "nowhere/m.svg: cannot be written"),
    ],
)
def test_errors(status, arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "q.toml", DEAD_END)
    called = call("map", *arguments.split())
    assert (called.status, called.out, cause in called.err) == (status, "", True)
    assert (tmp_path / "q.toml").read_text() == DEAD_END


def test_a_rooms_own_rule_is_in_the_key(tmp_path, catalog):
    rooms = 'rooms = [{ at = [1, 1], name = "Bog", rule = { kind = "mire", amount = 3 } }]'
    key = " ".join(words(part(printed("--quest", write(tmp_path / "q.toml", DEAD_END + rooms)), "key")))
    assert f"1. Bog {rule_line(RoomRule('mire', 3), catalog)} 2. Room" in key


def test_furniture_without_a_picture_is_lettered(tmp_path):
    loom = 'furniture = [{ kind = "loom", at = [1, 1] }]\n'
    loom += 'cards.furniture.loom = { name = "loom", mark = "Z", glyph = "z", ascii = "z" }'
    page = printed("--quest", write(tmp_path / "q.toml", DEAD_END + loom))
    assert "Z" in words(part(page, "plan")) and "Z loom" in " ".join(words(part(page, "key")))


def test_a_reliquary_is_on_every_kind_of_map(catalog):
    (level,) = call("map", "--seed", 1, "--json").objects
    drawn, key = call("map", "--seed", 1).out.splitlines()[1:], words(part(printed("--seed", 1), "key"))
    assert level["reliquaries"] and "reliquary" in key
    for reliquary in level["reliquaries"]:
        x, y = reliquary["at"]
        assert drawn[y][2 * x] == "*"
        assert all(catalog.relics[relic].name in " ".join(key) for relic in reliquary["relics"])
