"""The box is full, and nothing in it is a copy of something else or out of reach."""

from collections import Counter

import pytest
from msgspec.structs import replace

from crawler.model.figure import Figure
from crawler.narration.figures import figure_lines
from crawler.narration.traits import trait_rule
from tests.boards import content
from tests.calls import ROOT, call, write

BOX = content()
PLAIN = (
    "goblin orc ghoul orc-archer frogman hell-hound hyena zombie knight dwarf ranger wizard gunner marshal"
)


def met_in(theme):
    tables = BOX.tables[theme.tables]
    kinds = {*theme.deck, *theme.foes, *(result.monster for result in (*tables.events, *tables.wandering))}
    kinds -= {None}
    kinds |= {kind for it in kinds for kind in (BOX.monsters[it].leaves, BOX.monsters[it].brood) if kind}
    return [BOX.monsters[kind] for kind in sorted(kinds)]


def test_the_box_is_full():
    things = [it for it in BOX.items.values() if it.price and not it.is_stabled]
    unnamed = [replace(it, attacks=tuple(replace(a, name="") for a in it.attacks)) for it in things]
    distinct = {replace(it, id="", name="", text="", price=0, common=0) for it in unnamed}
    assert sum(not monster.named for monster in BOX.monsters.values()) >= 40
    assert len(distinct) >= 60 and len(BOX.heroes) >= 8 and len(BOX.spells) >= 20 and len(BOX.themes) >= 5


def test_no_two_monsters_differ_only_in_their_numbers():
    def problem(card):
        attacks = [
            (bool(a.range), bool(a.uses), a.firearm, a.loud, a.ignores_armour, a.harms, a.inflicts, a.brands)
            for a in card.attacks
        ]
        return (
            frozenset(card.traits),
            tuple(attacks),
            card.fearless,
            bool(card.difficult),
            card.leaves,
            card.brood,
        )

    ordinary = [card for card in BOX.monsters.values() if not card.named]
    counts = Counter(map(problem, ordinary))
    assert {card.id for card in ordinary if counts[problem(card)] > 1} == {"goblin", "orc", "bog-goblin"}


@pytest.mark.parametrize("theme", BOX.themes.values(), ids=lambda theme: theme.id)
def test_a_theme_has_three_foes_monsters_for_every_depth_and_a_letter_for_each(theme):
    assert len(theme.foes) == 3 and all(BOX.monsters[foe].named for foe in theme.foes)
    assert {BOX.monsters[kind].level for kind in theme.deck} == {1, 2, 3, 4, 5, 6}
    letters = Counter(monster.glyph for monster in met_in(theme))
    assert [monster.id for monster in met_in(theme) if letters[monster.glyph] > 1] == []


def test_each_theme_has_its_own_look_and_tables_and_the_crypt_the_standard_ones():
    themes = BOX.themes.values()
    assert len({(it.wall, it.floor) for it in themes}) == len({it.tables for it in themes}) == len(themes)
    assert BOX.themes["crypt"].tables == "standard"


def test_the_cards_that_scripts_rely_on_follow_the_plain_rules():
    for card in map(BOX.creature, PLAIN.split()):
        gear = [BOX.items[item] for item in getattr(card, "gear", ())]
        attacks = [*getattr(card, "attacks", ()), *(attack for item in gear for attack in item.attacks)]
        assert not any(it.traits for it in (card, *gear)), card.id
        assert not any(attack.brands or attack.quiet for attack in attacks), card.id


@pytest.mark.parametrize("trait", BOX.traits)
def test_a_trait_is_on_some_card_in_the_look_panel_and_in_the_manual(trait):
    assert f"'{trait}'" in str((BOX.monsters, BOX.heroes, BOX.items, BOX.spells))
    lines = figure_lines(Figure("", "", "", "monster", (0, 0), 1, 1, 0, 0, traits=(trait,)), BOX.rules)
    assert any(trait_rule(BOX.rules, trait) in line for line in lines)
    assert (
        f"`{trait}` | {trait_rule(BOX.rules, trait)} |".lower()
        in (ROOT / "docs" / "traits.md").read_text().lower()
    )


@pytest.mark.parametrize(
    ("deck", "card", "cause"),
    [
        ("monsters", 'like = "orc"\ntraits = ["thorn"]', "thorns"),
        ("monsters", 'like = "orc"\ntraits = ["buds"]', "'buds' needs a brood"),
        ("monsters", 'like = "orc"\nbrood = "nobody"', "mine.brood"),
        ("heroes", 'like = "knight"\ntraits = ["bursts"]', "mine.traits"),
        ("items", 'like = "spike"\ntraits = ["thorns"]', "worn or wielded"),
        ("themes", 'like = "crypt"\nwall = "壁"', "one column wide"),
        ("themes", 'like = "crypt"\nfloor_ascii = "·"', "ASCII"),
    ],
)
def test_a_bad_card_is_refused_with_its_cause(tmp_path, deck, card, cause):
    write(tmp_path / "mine" / f"{deck}.toml", f"[mine]\n{card}\n")
    status, _, err = call("check", tmp_path / "mine")
    assert status == 1 and f"{deck}.toml" in err and cause in err


@pytest.mark.parametrize("theme", BOX.themes.values(), ids=lambda theme: theme.id)
def test_no_deck_holds_two_of_a_monster_that_leaves_a_hero_helpless(theme):
    """Every die counts against the helpless, so a group of them kills from full Body in one ambush."""
    floorers = [kind for kind in theme.deck if any(attack.inflicts for attack in BOX.monsters[kind].attacks)]
    assert [kind for kind in floorers if theme.deck[kind] > 1] == []
