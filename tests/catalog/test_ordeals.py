"""Rule 14.3, and the checks on the cards that change rules."""

import pytest
from msgspec.structs import asdict

from crawler.catalog.loading import load_catalog
from tests.boards import catalog_with, content
from tests.calls import call, write

STEPS = {card.step: card for card in content().ordeals.values()}


def changed(catalog):
    plain = asdict(content().settings) | {"ordeal": catalog.settings.ordeal}
    return {key: getattr(catalog.rules, key) for key in plain if getattr(catalog.rules, key) != plain[key]}


def test_each_step_adds_its_rule_to_those_below():
    so_far = {}
    assert changed(content()) == {}
    for step in range(1, 11):
        before, so_far = so_far, so_far | STEPS[step].rules
        assert changed(catalog_with(f"ordeal={step}")) == so_far != before


def test_the_gentle_one_stands_alone():
    assert changed(catalog_with("ordeal=-1")) == STEPS[-1].rules


def test_a_rule_that_is_set_by_hand_wins_over_the_ordeal():
    key, *_ = STEPS[1].rules
    usual = getattr(content().rules, key)
    catalog = load_catalog(settings=[f"{key.upper().replace('_', '-')}={usual}", "ordeal=2"])
    assert getattr(catalog.rules, key) == usual and changed(catalog) == STEPS[2].rules


def test_a_relic_wins_over_a_route_and_a_route_over_the_ordeal():
    catalog, key = catalog_with("ordeal=10"), "morale_target"
    route, relic = catalog.routes["oath-hall"], catalog.relics["death-mask"]
    assert catalog.rules_with((), route.id).morale_target == route.rules[key] != catalog.rules.morale_target
    assert catalog.rules_with((relic.id,), route.id).morale_target == relic.rules[key]


@pytest.mark.parametrize(
    ("deck", "card", "cause"),
    [
        ("relics", 'name = "X"\nrules = { sight = 3 }', "does"),
        ("relics", 'name = "X"\ndoes = "x"\nrules = { sihgt = 3 }', "sihgt"),
        ("relics", 'name = "X"\ndoes = "x"\nrules = { sight = "far" }', "sight"),
        ("relics", 'name = "X"\ndoes = "x"\nrules = { ordeal = 3 }', "ordeal"),
        ("routes", 'name = "X"\ndanger = "x"', "prize"),
        ("routes", 'name = "X"\ndanger = "x"\nitems = ["nett"]', "nett"),
        ("routes", 'name = "X"\ndanger = "x"\ngold = 1\ntraits = ["pakc"]', "pakc"),
        ("routes", 'name = "X"\ndanger = "x"\ngold = 1\ntraits = ["buds"]', "buds"),
        ("ordeals", 'name = "X"\ntext = "x"\nstep = 0', "plain game"),
    ],
)
def test_a_bad_card_is_refused_with_its_cause(tmp_path, deck, card, cause):
    write(tmp_path / "mine" / f"{deck}.toml", f"[mine]\n{card}\n")
    status, _, err = call("check", tmp_path / "mine")
    assert status == 1 and f"{deck}.toml" in err and cause in err
