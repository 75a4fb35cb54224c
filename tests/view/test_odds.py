"""The odds that the player is shown, against every way that the dice of a real attack can fall."""

from collections import Counter
from fractions import Fraction

import pytest

from crawler.catalog.cards import Attack
from crawler.model.dice import Dice
from crawler.model.figure import Turn
from crawler.rules.combat.fighting import melee
from crawler.view.odds import at_least, attack_chances, expected
from tests.boards import board


class EveryFall(Dice):
    """Follows a script of draws, and shows the lowest side once that runs out."""

    def __init__(self, script):
        self.script, self.position = script, 0

    def below(self, limit):
        assert limit == 6
        if self.position == len(self.script):
            self.script.append(0)
        self.position += 1
        return self.script[self.position - 1]


def enumerated(game, attacker, target, trodden=()):
    chances, script, worn = Counter(), [], target.worn
    while True:
        game.game.dice, attacker.turn = EveryFall(script), Turn(left=trodden)
        target.body, target.worn = target.max_body, worn
        melee(game.game, attacker, target)
        chances[target.max_body - target.body] += Fraction(1, 6 ** len(script))
        while script and script[-1] == 5:
            script.pop()
        if not script:
            target.worn = worn
            return [float(chances[lost]) for lost in range(max(chances) + 1)]
        script[-1] += 1


@pytest.mark.parametrize(
    ("rules", "gear", "attacks"),
    [
        ("", (), [Attack("blow", 3)]),
        ("", ("heavy", "shield"), [Attack("blow", 2)]),
        ("", ("plate", "great"), [Attack("blow", 2, force=4)]),
        ("", ("light", "iron-cap"), [Attack("blow", 1)]),
        ("", ("light",), [Attack("blow", 2, force=2)]),
        ("", ("plate", "iron-cap"), [Attack("blow", 2, ignores_armour=True)]),
        ("", (), [Attack("claw", 1), Attack("claw", 1)]),
        ("armour=toughness", ("light",), [Attack("blow", 2)]),
    ],
)
def test_the_odds_against_a_hero_are_exact(rules, gear, attacks):
    game = board("#Kz#", rules, K={"gear": gear, "toughness": 1}, z={"attacks": tuple(attacks)})
    shown = attack_chances(game.rules, attacks, game["K"])
    assert list(shown) == pytest.approx(enumerated(game, game["z"], game["K"]))


@pytest.mark.parametrize("trodden", [(), ((1, 0), (2, 0))], ids=["standing", "charging"])
def test_the_odds_against_a_monster_are_exact(trodden):
    game = board("#..Wz#")
    shown = attack_chances(game.rules, game["W"].melee_attacks, game["z"], charge=bool(trodden))
    assert list(shown) == pytest.approx(enumerated(game, game["W"], game["z"], trodden))


def test_the_chance_to_kill_and_the_mean_loss_stop_at_the_targets_body():
    chances = (0.5, 0.25, 0.125, 0.125)
    assert (at_least(chances, 2), expected(chances, 2)) == (0.25, 0.75)
