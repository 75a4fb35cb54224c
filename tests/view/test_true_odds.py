"""On random boards: the odds that are shown equal what the rules then roll, over every fall of the dice."""

import random
from collections import Counter
from copy import copy
from math import comb

import pytest

from crawler.catalog.cards import Attack
from crawler.model.commands import Strike
from crawler.model.dice import COMBAT_DIE, Dice
from crawler.model.events.figures import Afflicted, Wounded
from crawler.model.events.reports import Attacked
from crawler.orders.attack import plans
from crawler.rules.combat import fighting
from crawler.rules.monsters import perform
from crawler.rules.movement import steps
from crawler.view.odds import at_least, costs_body
from crawler.view.threats import threat
from tests.boards import board

HALL = "#########\n#.......#\n#.......#\n#.......#\n#########"
FLOOR = [(x, y) for x in range(1, 8) for y in range(1, 4)]
EDGES = ("pack", "frenzy", "stalker", "marksman", "lancer", "first-blood", "giant-killer", "nimble")
WARDS = ("pavise", "stolid", "guardian", "banner")
ARMOUR = ((), ("light",), ("heavy", "shield"), ("plate", "great"), ("chainmail", "iron-cap"))


class Branching(Dice):
    """Follows a script of outcomes, and takes the first of each once that runs out.

    A throw of combat dice has one outcome for each count of the face that matters.
    """

    def __init__(self, script, shield):
        self.script, self.position, self.chance_of_all = script, 0, 1.0
        self.shield, self.defends = shield, False

    def branch(self, chances):
        if self.position == len(self.script):
            self.script.append([0, len(chances)])
        outcome = self.script[self.position][0]
        self.position += 1
        self.chance_of_all *= chances[outcome]
        return outcome

    def combat(self, count):
        face, other = (self.shield, "skull") if self.defends else ("skull", self.shield)
        self.defends, p = True, COMBAT_DIE.count(face) / 6
        shown = self.branch([comb(count, n) * p**n * (1 - p) ** (count - n) for n in range(count + 1)])
        return (face,) * shown + (other,) * (count - shown)

    def roll(self, sides=6):
        assert sides == 6
        return 1 + self.branch([1 / 6] * 6)


def rolled(game, target, act):
    """The chance of each loss of Body by the target when the rules do that; None if they never attack."""
    scene, chances, script, attacks = game.scene, Counter(), [], 0
    figures, shield = scene.figures, "black" if target.is_monster else "white"
    while True:
        scene.figures = {who: copy(figure) for who, figure in figures.items()}
        dice, events = Branching(script, shield), []
        game.game.dice = dice

        def hear(event, dice=dice, events=events):
            events.append(event)
            if isinstance(event, Attacked):
                dice.defends = False

        game.game.listener = hear
        act()
        attacks += any(isinstance(it, Attacked) and it.target == target.id for it in events)
        lost = sum(it.lost for it in events if isinstance(it, Wounded) and it.who == target.id)
        chances[lost] += dice.chance_of_all
        while script and script[-1][0] == script[-1][1] - 1:
            script.pop()
        if not script:
            assert sum(chances.values()) == pytest.approx(1)
            return chances if attacks else None
        script[-1][0] += 1


def some(rng, choices, most):
    return tuple(rng.sample(choices, rng.randint(0, most)))


def weapons(rng):
    def blow(name, **fields):
        return Attack(
            name,
            rng.randint(1, 2),
            force=rng.randint(1, 3),
            ignores_armour=rng.random() < 0.2,
            inflicts=rng.choice([None, None, "prone"]),
            **fields,
        )

    attacks = [blow(f"blow {number}") for number in range(rng.randint(1, 2))]
    if len(attacks) > 1 and rng.random() < 0.3:
        attacks[0] = Attack("net", 1, harms="nothing", inflicts="held")
    shots = [blow(f"shot {number}", range=rng.randint(2, 6)) for number in range(rng.choice([0, 0, 1, 2]))]
    return (*attacks, *shots)


def skirmish(seed):
    """A knight and an orc with random cards, and on some boards a friend of either."""
    rng = random.Random(seed)
    squares = rng.sample(FLOOR, 4)
    cards = {
        "K": {"gear": rng.choice(ARMOUR), "traits": some(rng, EDGES, 2) + some(rng, WARDS, 1)},
        "o": {"attacks": weapons(rng), "traits": some(rng, EDGES, 2) + some(rng, (*WARDS, "swarm"), 1)},
    }
    cards["o"] |= {"speed": rng.choice([0, 2, 6]), "difficult": rng.choice([0, 0, 0, 5])}
    cards |= {letter: {"traits": some(rng, WARDS, 1)} for letter in some(rng, "Dz", 2)}
    for fields, square in zip(cards.values(), squares, strict=False):
        fields |= {"at": square, "body": 40, "toughness": rng.randint(0, 1)}
    game = board(HALL, f"noise=off armour={rng.choice(['saves', 'saves', 'toughness'])}", **cards)
    attacks = weapons(rng)
    for scene in (game.scene, game.view.scene):
        scene.figures["knight-1"].attacks = attacks
    return game, rng


def afflict(game, who, condition):
    event = Afflicted(game[who].id, condition)
    game.game.emit(event)
    game.view.update(event)


@pytest.mark.parametrize("first", range(0, 120, 20))
def test_the_odds_beside_a_monster_are_those_of_its_next_turn(first):
    compared = 0
    for seed in range(first, first + 20):
        game, rng = skirmish(seed)
        if rng.random() < 0.15:
            afflict(game, "o", "prone")
        seen = game.view.scene.figures
        shown = {hero.id: threat(game.view, seen["orc-1"], hero, hero.at) for hero in game.view.scene.heroes}
        knight = game["K"]
        chances = rolled(game, knight, lambda game=game: perform._take_turn(game.game, game["o"]))
        if chances and shown[knight.id].wounds:
            compared += 1
            assert shown[knight.id].chance == pytest.approx(1 - chances[0]), seed
        if chances or len(shown) == 1:
            assert shown[knight.id].imminent == bool(chances), seed
    assert compared >= 5


@pytest.mark.parametrize("first", range(200, 320, 20))
def test_the_odds_of_a_heros_attack_are_those_that_it_rolls(first):
    compared = 0
    for seed in range(first, first + 20):
        game, rng = skirmish(seed)
        if condition := rng.choice([None, None, "asleep", "held"]):
            afflict(game, "o", condition)
        seen = game.view.scene.figures
        safe = [it for it in plans(game.view, seen["knight-1"], [seen["orc-1"]])["orc-1"] if not it.provoked]
        if not safe or not costs_body((plan := rng.choice(safe)).attacks):
            continue

        def carry_out(game=game, plan=plan):
            for square in plan.path:
                steps.step(game.game, game["K"], square)
            using = plan.attacks[0].name if plan.attacks[0].range else None
            fighting.strike(game.game, game["K"], Strike("knight-1", "orc-1", using))

        chances, compared = rolled(game, game["o"], carry_out), compared + 1
        for body in range(1, 12):
            real = sum(chance for lost, chance in chances.items() if lost >= body)
            assert at_least(plan.chances, body) == pytest.approx(real), (seed, body)
    assert compared >= 5


def test_a_monster_one_step_away_keeps_all_its_blows():
    game = board("#K.u#")
    knight, ghoul = game.view.scene.figures.values()
    near, beside = threat(game.view, ghoul, knight, knight.at), threat(game.view, ghoul, knight, (2, 0))
    assert near == beside and near.imminent
