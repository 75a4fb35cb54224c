"""Deciding is pure, runs on the view, and is what the monster then does."""

from itertools import islice

import pytest

from crawler.model.encoding import to_data
from crawler.model.events.reports import Attacked
from crawler.model.events.turns import Stepped
from crawler.rules.monsters.decide import decide
from crawler.rules.monsters.intent import Intent
from tests.boards import board, fitfully
from tests.rules.abilities.test_menagerie import motley


@pytest.mark.parametrize("seed", [1, 3])
def test_any_monster_in_sight_can_be_asked_and_that_changes_nothing(seed):
    game, asked = motley(seed), 0
    for command in islice(fitfully(game, seed), 60):
        game.play(command)
        if monsters := game.view.scene.monsters:
            before = to_data(game.view.state)
            asked += len([decide(game.view.scene, game.rules, monster) for monster in monsters])
            assert to_data(game.view.state) == before
    assert asked


def test_an_intent_on_the_view_gives_the_path_the_action_the_target_and_the_reason():
    game = board("#K...o#")
    intent = decide(game.view.scene, game.rules, game.view.scene.figures["orc-1"])
    assert intent == Intent("attack", "closest-hero", ((4, 0), (3, 0), (2, 0)), "knight-1")
    events = game.end_round()
    assert tuple(events.of(Stepped).each("to")) == intent.path
    assert events.one(Attacked).target == intent.target
