from itertools import islice

from hypothesis import given
from hypothesis import strategies as st

from crawler.model.dice import Dice
from crawler.model.events.reports import Attacked, Noise
from crawler.orders.attack import carry_out, close_in, has_options, plans
from tests.boards import board


def options(game):
    """The first hero's plans against the first monster."""
    hero, target = game.view.scene.heroes[0], game.view.scene.monsters[0]
    return plans(game.view, hero, [target])[target.id]


def assault(game, plan):
    return game.follow(carry_out(game.view, game.view.scene.heroes[0], plan))


def test_closing_in_finds_the_charge():
    game = board("""
        K....
        ....z
    """)
    assert assault(game, options(game)[0]).one(Attacked).charge


def test_a_hero_does_not_provoke_for_the_sake_of_a_charge():
    game = board("#...Kz#")
    assert assault(game, options(game)[0]).one(Attacked).who == "knight-1"


def test_an_archer_shoots_from_where_she_stands():
    game = board("#R....z#")
    assert assault(game, options(game)[0]).one(Attacked).ranged
    assert game["R"].at == (1, 0)


def test_a_target_too_far_off_is_approached_and_the_turn_ends():
    game = board("#K..........z#")
    hero = game.view.scene.heroes[0]
    assert not options(game)
    game.follow(close_in(game.view, hero, game.view.scene.monsters[0]))
    assert game["K"].at == (8, 0)
    assert not has_options(game.view, hero)


@given(st.integers(0, 2**32))
def test_a_plan_foretells_what_really_happens(seed):
    glyphs = iter(Dice(seed).shuffled("RWzzz==" + "." * 23))
    picture = "\n".join("".join(islice(glyphs, 6)) for _ in range(5))
    for plan in options(board(picture)):
        events = assault(board(picture), plan)
        blows = events.of(Attacked, who="ranger-1", target=plan.target.id)
        assert blows.each("attack") == [attack.name for attack in plan.attacks]
        assert blows[0].charge == plan.charge
        assert set(events.of(Attacked, opportunity=True).each("who")) == plan.provoked
        assert bool(events.of(Noise, at=plan.stand)) == plan.loud
