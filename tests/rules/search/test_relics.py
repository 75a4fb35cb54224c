"""Rule 14.1: what is offered, claiming it, and how long it lasts."""

from itertools import islice

import pytest
from msgspec.structs import replace

from crawler.bots.campaigning import campaigning
from crawler.dungeon.dealing.levels import level_of
from crawler.dungeon.quest import deal_quest, set_up
from crawler.geometry.grid import Board
from crawler.geometry.layout import Layout
from crawler.model.commands import Claim, Undo
from crawler.model.dice import Dice
from crawler.model.events.company import Claimed
from crawler.model.events.figures import Gained
from crawler.model.features import Reliquary
from crawler.view.legal import legal
from tests.boards import at_random, board, content, dealt
from tests.calls import call
from tests.campaigns import small_campaign
from tests.runs.played import resume, setup_of, start

AT, OFFER = (2, 0), ("tocsin", "death-mask", "iron-heel")


def shrine(picture="#K...M#", price=0, **more):
    game = board(picture, **more)
    game.game.put(AT, Reliquary(OFFER, price))
    game.end_round()
    return game


def offers(seed):
    quest = deal_quest(seed, content())
    levels = [level_of(seed, quest, depth + 1, content()) for depth in range(quest.objective.depth)]
    return levels[0], [reliquary for level in levels for reliquary in level.every(Reliquary).values()]


def test_one_of_three_goes_to_every_hero_for_no_action_and_the_rest_are_gone():
    game = shrine()
    assert [it.relic for it in legal(game.view) if isinstance(it, Claim)] == [*OFFER, None]
    game.do(Claim, "K", AT, "death-mask")
    assert game.run.relics == game.view.state.relics == ("death-mask",)
    assert game["K"].has("death-mask") and game["M"].has("death-mask") and game["K"].can_act
    assert game.game.rules.morale_target == game.view.rules.morale_target == 21
    assert not game.shown(AT, Reliquary) and game.refuses(Claim, "K", AT, "tocsin")
    assert "The party takes the Death Mask" in game.log()


def test_a_claim_cannot_be_undone():
    game = shrine()
    game.step("K", "e")
    game.do(Claim, "K", AT, "tocsin")
    assert game.refuses(Undo)


def test_refusals():
    game = shrine()
    assert "in reach" in game.refuses(Claim, "M", AT, "tocsin")
    assert "in reach" in game.refuses(Claim, "K", (1, 0), "tocsin")
    assert "not among" in game.refuses(Claim, "K", AT, "war-drum")
    assert "not among" in game.refuses(Claim, "K", AT, "no-such-relic")
    game.game.emit(Claimed("tocsin", 0))
    assert "already" in game.refuses(Claim, "K", AT, "tocsin")
    assert "monsters" in shrine("#K....o#", o={"speed": 0}).refuses(Claim, "K", AT, "tocsin")


def test_the_price_comes_from_every_purse_in_the_partys_order():
    game = shrine(price=60)
    game.game.emit(Gained("knight-1", (), 25, "stash"))
    assert game.refuses(Claim, "K", AT, "tocsin") == "That costs 60 gold, and the party carries 25."
    game.game.emit(Gained("marshal-1", (), 50, "stash"))
    game.do(Claim, "K", AT, "tocsin")
    assert (game["K"].gold, game["M"].gold) == (0, 15)


def test_a_delve_has_about_five_offers_of_three_builds_and_the_first_is_free_in_the_first_room():
    counts = []
    for seed in range(8):
        first, found = offers(seed)
        layout, relics = Layout(first.areas, Board(first.rows).doors), content().relics
        room = layout.areas_at(first.start)
        assert [it.price for at, it in first.every(Reliquary).items() if layout.areas_at(at) == room] == [0]
        assert all(len({relics[relic].build for relic in it.relics}) == 3 for it in found)
        assert len({relic for it in found for relic in it.relics}) == 3 * len(found)
        counts.append(len(found))
    assert 4 <= sum(counts) / len(counts) <= 8


def test_offers_depend_on_the_seed_and_not_on_the_party():
    def shown(*how):
        return list(dealt(*how).scene.ground.every(Reliquary))

    assert shown(3) == shown(3, ("wizard",)) != shown(4)


def test_a_relic_is_kept_by_a_save_and_the_run_verifies():
    session = start(setup=setup_of(3))
    for command in islice(campaigning(session.view), 60):
        session.play(command)
    relics, path = session.view.state.relics, session.slot.path
    session.close()
    assert relics and call("replay", path, "--verify").status == 0
    resumed = resume()
    assert resumed.view.state == session.view.state
    assert all(hero.has(relics[0]) for hero in resumed.view.scene.heroes)


def test_the_numbers_that_a_relic_changes_are_in_force_after_resuming():
    only = replace(content(), relics={"death-mask": content().relics["death-mask"]})
    session = start(setup=set_up(3, only))
    for command in islice(campaigning(session.view), 60):
        session.play(command)
    session.close()
    resumed = resume()
    assert resumed.view.rules.morale_target == resumed._game.rules.morale_target == 21


def test_relics_are_left_behind_with_their_quest():
    game = small_campaign()
    game.set_out()
    game.game.emit(Claimed("death-mask", 0))
    game.win()
    game.go_home()
    for _ in ("in town", "on the next quest"):
        assert not any(hero.has("death-mask") for hero in game.scene.heroes)
        assert game.run.relics == game.view.state.relics == ()
        assert game.game.rules.morale_target == game.view.rules.morale_target == game.rules.morale_target
        if not game.campaign.errand:
            game.set_out()


@pytest.mark.parametrize("seed", range(3))
def test_all_the_relics_at_once_survive_random_play(seed):
    game = board(
        """
        ############
        #.K..o.^.g.#
        #.R=..u..a.+..z.#
        #.W..g..o..######
        ############
        """,
        seed=seed,
        o={"body": 4},
        g={"body": 2},
    )
    game.game.dice = Dice(seed)
    for relic in content().relics:
        game.game.emit(Claimed(relic, 0))
    game.follow(islice(at_random(game, seed, Manoeuvre=6, LieInWait=4, EndRound=3), 40))
    assert len(game.scene.monsters) < 6
    assert all(game.scene.figures[it.id].at == it.at for it in game.view.scene.figures.values())
    assert len({it.at for it in game.scene.monsters}) == len(game.scene.monsters)
