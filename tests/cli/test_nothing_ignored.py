"""What a quest, a mod or a flag asks for is honoured or refused, and no other kind of file is replaced."""

import json
import os

import pytest
from msgspec import to_builtins

from crawler.bots.sim import trial
from crawler.catalog.loading import load_catalog
from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.quest import deal_quest, set_up
from crawler.dungeon.quest_file.reader import read_quest
from crawler.model.dice import parse_seed
from crawler.rules.engine.arrival import begin
from crawler.rules.engine.execute import new_game
from tests.calls import DEAD_END, ORC, ROOT, call, document, toml, write

THEMES = ("crypt", "warren", "cistern", "foundry", "hive")
ONE_RUN = ("sim", "--runs", 1, "--jobs", 1, "--bot", "random")
NOT_UTF_8 = os.fsdecode(b"caf\xe9")


def tables(card_id, like="standard"):
    return f'[cards.tables.{card_id}]\nlike = "{like}"\nname = "Mine"\n'


def rolled_on(tmp_path, catalog, text):
    game = new_game(set_up(1, catalog, (), read_quest(write(tmp_path / "q.toml", DEAD_END + text), catalog)))
    begin(game)
    return game.tables


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("card_id", ["standard", "warren", "mine"])
def test_a_quest_rolls_on_its_own_tables_under_any_theme(tmp_path, catalog, theme, card_id):
    assert rolled_on(tmp_path, catalog, f'theme = "{theme}"\n' + tables(card_id)).name == "Mine"


def test_a_quest_with_other_cards_keeps_the_tables_of_its_theme(tmp_path, catalog):
    assert rolled_on(tmp_path, catalog, 'theme = "hive"\n[cards.monsters.imp]\nlike = "orc"').id == "hive"


def test_tables_may_serve_only_as_a_model(tmp_path, catalog):
    assert rolled_on(tmp_path, catalog, tables("standard") + tables("second")).id == "second"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (tables("one") + tables("two"), "cards.tables.two: is not used"),
        (
            '[cards.themes.crypt]\nlike = "crypt"\ntables = "hive"\n' + tables("one"),
            "tables.one: is not used",
        ),
        ('[cards.themes.mine]\nlike = "hive"', 'write theme = "mine"'),
        ('deck = ["orc"]', "line 11, deck: only 'encounters' draw"),
        ('[cards.monsters.imp]\nlike = "orc"\nid = "devil"', "line 13, cards.monsters.imp.id"),
        ('[cards.hirelings.x]\nlike = "poacher"\nretinue = ["poacher"]', "x.retinue: does nothing here"),
    ],
    ids=range(6),
)
def test_what_a_quest_would_never_use_is_refused(tmp_path, text, fault):
    called = call("check", write(tmp_path / "q.toml", DEAD_END + text))
    assert called.status == 1 and fault in called.err


BOLT = {"effect": "attack", "target": "monster", "attack": {"name": "bolt", "dice": 2, "loud": True}}


@pytest.mark.parametrize(
    ("deck", "card", "field"),
    [
        ("items", {"toughness": 1}, "toughness"),
        ("items", {"movement": 1}, "movement"),
        ("items", {"attacks": [{"name": "poke", "dice": 1}]}, "attacks"),
        ("items", {"prize": True, "stealth": -2}, "stealth"),
        ("spells", {"like": "hush", "price": 5}, "price"),
        ("spells", {"power": {"effect": "boon", "amount": 2}}, "power.amount"),
        ("spells", {"power": {"effect": "heal", "boon": {"dice": 1}}}, "power.boon"),
        ("spells", {"power": {"effect": "detect", "radius": 3}}, "power.radius"),
        ("spells", {"power": {"effect": "silence", "range": 5}}, "power.range"),
        ("spells", {"power": BOLT}, "power.attack.loud"),
        (
            "tables",
            {"like": "standard", "events": [{"effect": "pit", "text": "Down.", "gold": 5}] * 6},
            "events[0].gold",
        ),
    ],
)
def test_a_field_that_no_rule_would_read_is_refused(tmp_path, deck, card, field):
    write(tmp_path / f"{deck}.toml", document({"mine": {"name": "Mine"} | card}))
    called = call("check", tmp_path)
    assert called.status == 1 and f"mine.{field}: does nothing here" in called.err


def test_no_card_of_a_mod_is_lost_to_another_of_the_same_mod(tmp_path):
    write(tmp_path / "monsters/a.toml", '[imp]\nlike = "orc"\nbody = 9')
    write(tmp_path / "monsters/b.toml", '[imp]\nlike = "orc"')
    assert f"b.toml: line 1, imp: is also in {tmp_path}/monsters/a.toml" in call("check", tmp_path).err
    write(tmp_path / "monsters/b.toml", '[imp]\nlike = "imp"\nspeed = 1')
    imp = load_catalog([tmp_path]).monsters["imp"]
    assert (imp.body, imp.speed) == (9, 1)


def test_a_file_too_deep_in_a_deck_is_refused(tmp_path):
    write(tmp_path / "rules.toml", "sight = 9")
    write(tmp_path / "monsters/small/imp.toml", '[imp]\nlike = "orc"')
    assert "imp.toml: lies too deep to be read" in call("check", tmp_path).err


def test_the_text_of_a_corridor_is_told(tmp_path, catalog):
    cards = {card.id: to_builtins(card) | {"text": "It drips."} for card in catalog.corridors.values()}
    write(tmp_path / "corridors.toml", document(cards))
    modded = load_catalog([tmp_path])
    level = level_of(1, deal_quest(1, modded), 1, modded)
    told = [level.areas[label.area].kind for label in level.labels if label.text == "It drips."]
    assert told and set(told) == {"corridor"}


def test_a_warning_finds_its_line_when_the_square_is_in_quotes(tmp_path):
    caches = f"caches = [\n{toml({'at': ['11', '3'], 'gold': '5'})},\n]"
    assert (
        "line 13, caches[0]: warning"
        in call("check", write(tmp_path / "q.toml", DEAD_END + ORC + caches)).err
    )


def test_a_run_is_not_checked_under_other_rules():
    called = call("check", ROOT / "saves/format-1/demo.run", "--rule", "noise=off")
    assert called.status == 2 and "takes no --rule" in called.err


@pytest.mark.parametrize("name", ["mill", "mill.toml.txt", "mill.svg"])
@pytest.mark.parametrize("text", [DEAD_END, "<html><svg/></html>", '<?xml version="1.0" encoding="x"?><a/>'])
def test_a_map_overwrites_no_other_kind_of_file(tmp_path, name, text):
    path = write(tmp_path / name, text)
    called = call("map", "--seed", 1, "--svg", path)
    assert called.status == 2 and "is not an SVG" in called.err
    assert path.read_text() == text


def test_a_map_replaces_an_empty_file_or_an_earlier_map(tmp_path):
    path = write(tmp_path / "map.svg", "")
    for seed in (1, 2):
        assert call("map", "--seed", seed, "--svg", path).status == 0
        assert f"Seed {seed}," in path.read_text()


def test_a_kept_run_replaces_only_a_run(tmp_path):
    path = write(tmp_path / "random-1.run", DEAD_END)
    assert "is not a run" in call(*ONE_RUN, "--record", tmp_path).err
    assert path.read_text() == DEAD_END
    path.unlink()
    assert [call(*ONE_RUN, "--record", tmp_path).status for _ in range(2)] == [0, 0]


def test_every_seed_has_its_text_beside_it(home, monkeypatch):
    seed = parse_seed("marrow")
    assert float(seed) != seed
    monkeypatch.setattr(trial, "MOST_COMMANDS_A_LEVEL", 1)
    stuck = json.loads(call(*ONE_RUN, "--seed", "marrow", "--compare", "noise=off", "--json").out)
    printed = [
        *call("map", "--seed", "marrow", "--json").objects,
        *call("bot", "--seed", "marrow").objects,
        stuck,
        stuck["failures"][0],
        stuck["compare"][0]["failures"][0],
    ]
    assert [(one["seed"], one["seed_text"]) for one in printed] == [(seed, str(seed))] * 5
    assert call("map", "--quest", "low-water", "--json").objects[0]["seed_text"] is None


@pytest.mark.parametrize("variable", ["CRAWLER_HOME", "CRAWLER_SHARED"])
def test_a_folder_in_the_home_of_nobody_is_refused(monkeypatch, variable):
    monkeypatch.setenv(variable, "~nobody-here/x")
    called = call("bot", "--slot", "a")
    assert called.status == 2 and f"{variable}: '~nobody-here/x'" in called.err


@pytest.mark.parametrize("flag", ["--rule", "--compare"])
def test_a_setting_that_is_not_utf_8_is_refused(flag):
    called = call(*ONE_RUN, flag, f"noise={NOT_UTF_8}")
    assert called.status == 2 and f"{flag} noise: 'caf" in called.err


def test_the_name_of_a_file_need_not_be_utf_8(home, tmp_path):
    mod = write(tmp_path / NOT_UTF_8 / "rules.toml", "sight = 9").parent
    quest = write(tmp_path / f"{NOT_UTF_8}.toml", DEAD_END + ORC)
    assert call("check", quest, "--content", mod).status == 0
    assert call("bot", "--quest", quest, "--content", mod, "--slot", "a").objects[0]["ok"]
