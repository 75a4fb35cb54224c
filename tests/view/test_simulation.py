"""A simulation plays the real rules on what the party knows, and touches nothing outside itself."""

from contextlib import suppress
from itertools import islice

import pytest

from crawler.catalog.cards import Attack
from crawler.geometry.grid import Tile
from crawler.model.commands import EndRound, Leave, SearchTreasure, Strike
from crawler.model.dice import Dice
from crawler.model.encoding import to_data
from crawler.model.events.reports import Attacked
from crawler.rules.engine.refusal import Refused
from crawler.view.legal import legal
from crawler.view.simulation import simulate
from tests.boards import Events, board, dealt, fitfully
from tests.rules.abilities.test_menagerie import motley


def try_out(simulation, dice, count):
    for _ in range(count):
        if choices := [it for it in legal(simulation.view) if not isinstance(it, Leave)]:
            with suppress(Refused):
                simulation.play(EndRound() if dice.chance(0.2) else dice.pick(choices))


@pytest.mark.parametrize("seed", range(2))
def test_a_clone_never_changes_its_parent_and_a_simulation_never_its_view(seed):
    game, dice, rounds = motley(seed) if seed % 2 else dealt(seed), Dice(seed), 0
    for index, command in enumerate(islice(fitfully(game, seed), 150)):
        game.play(command)
        if index % 15 or game.run.outcome:
            continue
        shown, parent = to_data(game.view.state), simulate(game.view)
        try_out(parent, dice, 3)
        before, clone = to_data(parent.view.state), parent.clone(seed)
        try_out(clone, dice, 8)
        rounds += clone.view.scene.round - parent.view.scene.round
        assert to_data(parent.view.state) == before
        after = to_data(clone.view.state)
        try_out(parent, dice, 3)
        assert to_data(clone.view.state) == after
        assert to_data(game.view.state) == shown
    assert rounds


def test_the_real_game_goes_on_without_changing_a_simulation():
    game = board("#K+..o#")
    simulation = simulate(game.view)
    before = to_data(simulation.view.state)
    game.step("K", "e")
    assert game.charted((2, 0)) is Tile.OPEN and to_data(simulation.view.state) == before


def test_it_knows_no_secret_and_has_dice_of_its_own():
    lurking, empty = board("#K.o+..z#", seed=1), board("#K.o+...#", seed=2)
    tried = [simulate(game.view, 7) for game in (lurking, empty)]
    for simulation in tried:
        simulation.play(EndRound())
    assert tried[0].events == tried[1].events and Events(tried[0].events).of(Attacked, who="orc-1")


def test_a_clone_rolls_as_its_parent_would_unless_it_is_given_a_seed():
    parent, rolls = simulate(board("#Ko#", o={"attacks": (Attack("maul", 12),)}).view), []
    for clone in (parent.clone(), parent.clone(), parent.clone(5)):
        clone.play(EndRound())
        rolls.append(Events(clone.events).one(Attacked).dice)
    assert rolls[0] == rolls[1] != rolls[2]


def test_killing_all_in_sight_wins_nothing_and_a_search_cannot_be_foreseen():
    game = board("#CKo#", o={"body": 1, "toughness": 0}, K={"traits": ("first-blood",)})
    simulation = simulate(game.view)
    simulation.play(Strike("knight-1", "orc-1"))
    assert not simulation.view.scene.monsters and not simulation.view.state.outcome
    with pytest.raises(Refused, match="Nobody can tell"):
        simulation.play(SearchTreasure("knight-1", (1, 0)))
