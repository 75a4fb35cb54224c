"""Applying events is the only thing that changes a run."""

from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from crawler.bots.careful import careful
from crawler.model.apply import apply
from crawler.model.encoding import from_data, to_data
from crawler.model.events import Event
from crawler.model.run import Run
from tests.boards import at_random, dealt


def played(seed):
    game = dealt(seed)
    game.follow(islice(careful(game.view), 120))
    game.follow(islice(at_random(game, seed), 60))
    return game


@settings(max_examples=2)
@given(st.integers(0, 2**64 - 1))
def test_the_events_applied_to_a_fresh_run_give_the_run_that_was_played(seed):
    game, run = played(seed), Run()
    for event in game.events:
        apply(run, from_data(to_data(event), Event))
    assert run == game.run == from_data(to_data(run), Run)
    assert run.dice == game.game.dice.position


def test_the_same_seed_and_commands_give_the_same_events():
    assert played(5).events == played(5).events
