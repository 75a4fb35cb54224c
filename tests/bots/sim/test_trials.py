from collections import Counter

import pytest

from crawler.bots.habits import CAREFUL, PLANNER, RECKLESS, changed
from crawler.bots.sim.summary import difference, paired_share, share, summarise
from crawler.bots.sim.trial import Player, Trial, try_seed
from tests.boards import catalog_with

PARTIES = [(), ("wizard",), ("gunner", "marshal"), ("ranger", "ranger", "ranger")]
VARIANTS = ("stance=doorway", "stance=kite", "doors=burst", "doors=lure")
STYLES = [CAREFUL, RECKLESS, None, PLANNER, *(changed(CAREFUL, [habit]) for habit in VARIANTS)]


@pytest.mark.parametrize(
    ("style", "party"),
    [(style, (style + step) % len(PARTIES)) for style in range(len(STYLES)) for step in (0, 1)],
)
def test_every_bot_brings_a_party_to_an_end(style, party, tmp_path):
    player = Player(catalog_with("levels_max=1"), STYLES[style], PARTIES[party])
    trial = try_seed(player, 10 * style + party, tmp_path / "a.run")
    assert trial.ending in ("won", "lost", "left"), trial.fault
    assert trial.events["ended"] == 1
    assert not (tmp_path / "a.run").exists()


def test_each_rate_is_a_share_of_its_own_whole():
    events = Counter(listen_checked=2, drawn=6, routed=2, escaped=1, entered=2)
    trials = [
        Trial(
            1,
            "won",
            10,
            events,
            ambushes=1,
            returned=1,
            woke_on={1, 2},
            died={"a": True, "b": False},
            deaths=1,
        ),
        Trial(
            2, "lost", 5, events, ambushes=2, returned=1, woke_on={2}, died={"a": True, "b": True}, deaths=2
        ),
    ]
    summary = summarise(trials)
    rates = {"ambush": 0.75, "rout": 0.4, "escaped": 0.2, "returned": 0.2, "woke": 0.75}
    assert rates.items() <= summary.rates.items()
    assert (summary.won, summary.lost, summary.commands, summary.events["drawn"]) == (1, 1, 15, 12)
    assert (summary.deaths, summary.means["deaths"]) == ({"a": 1, "b": 0.5}, 1.5)


@pytest.mark.parametrize(
    ("count", "runs", "low", "high"), [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1)]
)
def test_wilsons_interval(count, runs, low, high):
    estimate = share(count, runs)
    assert (estimate.low, estimate.high) == pytest.approx((low, high), abs=1e-4)


def test_pairing_is_surer_than_the_two_sides_apart():
    base = [Trial(seed, "won" if seed < 50 else "lost") for seed in range(100)]
    other = [Trial(seed, "won" if seed < 60 else "lost") for seed in range(100)]
    gap = difference(base, other).win_rate
    assert share(50, 100).high > share(60, 100).low
    assert (gap.value, gap.low, gap.high) == pytest.approx((0.1, 0.0343, 0.1618), abs=1e-4)


def test_sides_that_agree_on_a_few_seeds_are_not_proved_equal():
    gap = paired_share(0, 0, 5)
    assert gap.low < gap.value == 0 < gap.high
