"""An intent that is shown as certain comes true, and a hero's risk is what the rules then roll."""

from collections import Counter
from itertools import islice, product

import pytest

from crawler.bots.campaigning import campaigning
from crawler.bots.habits import CAREFUL, PLANNER
from crawler.catalog.cards import Attack, WindUp
from crawler.model.commands import EndRound, LieInWait, Manoeuvre
from crawler.model.dice import COMBAT_DIE, Dice
from crawler.model.events.company import Claimed
from crawler.view.forecast import after_moving, forecast, foresee
from crawler.view.odds import free_blow_chances
from crawler.view.simulation import simulate
from tests.audit import check_intents, shown_intents
from tests.boards import at_random, board, content, dealt, fitfully
from tests.rules.abilities.test_menagerie import bout, motley

TACTICAL = {"Manoeuvre": 10, "LieInWait": 3, "Knock": 4, "Burst": 4, "EndRound": 6, "Strike": 3}
SOFT = {"toughness": 0, "gear": ("longsword",)}


def kept_to(game, order):
    """Play the order, checking the intents as each round ends. Counts the certain and the unsure."""
    counts = Counter()
    for command in order:
        intents = shown_intents(game, command)
        check_intents(game, intents, game.play(command))
        counts.update(intent.certain for intent, _ in intents)
    return counts


def laden(seed):
    """A bout in which the party has five relics."""
    game = bout(seed)
    for relic in Dice(seed, "relics").shuffled(content().relics)[:5]:
        game.game.emit(Claimed(relic, 0))
    return game


@pytest.mark.parametrize("arena", [bout, motley, laden])
def test_certain_intents_come_true_in_the_menagerie(arena):
    counts = Counter()
    for seed in range(24, 30):
        game = arena(seed)
        counts += kept_to(game, islice(at_random(game, seed, **TACTICAL), 40))
    assert counts[True]


def test_certain_intents_come_true_in_fitful_play_of_delves():
    counts = Counter()
    for seed in range(2):
        game = dealt(seed, rules="alarm_step=4")
        counts += kept_to(game, islice(fitfully(game, seed, **TACTICAL), 250))
    assert counts[True]


def test_certain_intents_come_true_as_the_bots_play_and_are_not_rare():
    counts = Counter()
    for seed, habits in product(range(3), (CAREFUL, PLANNER)):
        game = dealt(seed, rules="levels_max=1")
        counts += kept_to(game, islice(campaigning(game.view, habits), 400))
    assert counts[True] / counts.total() >= 0.4


def certain(game):
    return {intent.who: intent.certain for intent in forecast(game.view).intents}


def test_an_intent_is_unsure_once_its_target_may_be_dead():
    assert certain(board("#oKg.M#", K={"body": 4})) == {"orc-1": True, "goblin-1": True}
    assert certain(board("#oKg.M#", K={"body": 3})) == {"orc-1": True, "goblin-1": False}


@pytest.mark.parametrize(("body", "is_certain"), [(30, True), (1, False)])
def test_a_held_blow_casts_doubt_only_if_it_can_kill(body, is_certain):
    game = board("#K..o#", o={"body": body})
    game.do(LieInWait, "K")
    assert certain(game) == {"orc-1": is_certain}


def test_the_forecast_follows_a_move_that_is_only_pointed_at():
    game = board("#K.....o#", o={"speed": 2})
    knight = game.view.scene.figures["knight-1"]
    pointed = foresee(after_moving(game.view.scene, knight, [(2, 0), (3, 0), (4, 0)]), game.rules)
    assert not forecast(game.view).risk(knight).hurt and pointed.risk(knight).hurt
    game.step("K", "eee")
    assert forecast(game.view) == pointed


class EveryRoll(Dice):
    """Goes through every way that combat dice and d6s can fall, one way in each round that it is used for."""

    def __init__(self):
        super().__init__("every roll")
        self.taken, self.script = [], []

    def _pick(self, ways):
        index = self.script[len(self.taken)] if len(self.taken) < len(self.script) else 0
        self.taken.append((index, ways))
        return ways[index][0]

    def combat(self, count):
        """Only how many show each face matters."""
        falls = Counter(tuple(sorted(fall)) for fall in product(COMBAT_DIE, repeat=count))
        return self._pick([(fall, ways / 6**count) for fall, ways in falls.items()])

    def roll(self, sides=6):
        return self._pick([(face, 1 / 6) for face in range(1, 7)]) if sides == 6 else sides

    def chances_of(self, play):
        chances = Counter()
        while True:
            result, chance = play(), 1
            for index, ways in self.taken:
                chance *= ways[index][1]
            chances[result] += chance
            while self.taken and self.taken[-1][0] == len(self.taken[-1][1]) - 1:
                self.taken.pop()
            if not self.taken:
                return chances
            *same, (last, _) = self.taken
            self.script, self.taken = [*(index for index, _ in same), last + 1], []


def wind_up(game):
    game.end_round()


def close_ranks(game):
    game.do(Manoeuvre, "K", "shield-wall")


def lie_in_wait(game):
    game.do(LieInWait, "K")


SMASH = {"speed": 0, "attacks": (), "windup": WindUp("arc", Attack("smash", 3))}
ONE_DIE = {"attacks": (Attack("shiv", 1),), "body": 1, "toughness": 0}


@pytest.mark.parametrize(
    ("picture", "figures", "prepare"),
    [
        ("#Kg#", {"K": {"body": 2, "toughness": 1}}, None),
        ("#K...g#", {"K": SOFT | {"body": 3}}, None),
        ("#uK.....a#", {"K": SOFT | {"body": 4}}, None),
        ("#Ko#", {"K": SOFT | {"body": 3}, "o": SMASH}, wind_up),
        ("#Kg#", {"K": SOFT | {"body": 2, "manoeuvres": ("shield-wall",)}}, close_ranks),
        ("#K.g#", {"K": SOFT | {"body": 1}, "g": ONE_DIE}, lie_in_wait),
    ],
    ids=["armour", "a charge", "three blows", "a wind-up", "a stance", "a held blow"],
)
def test_the_risk_that_is_shown_is_what_the_rules_roll(picture, figures, prepare):
    game, dice = board(picture, **figures), EveryRoll()
    if prepare:
        prepare(game)
    knight, start = game["K"], simulate(game.view)

    def body_left():
        future = start.clone()
        future._game.dice = dice
        future.play(EndRound())
        return future.view.scene.figures[knight.id].body if knight.id in future.view.scene.figures else 0

    chances, shown = dice.chances_of(body_left), forecast(game.view).risk(knight)
    assert 0 < shown.dies <= shown.hurt < 1
    assert (shown.hurt, shown.dies) == pytest.approx((1 - chances[knight.body], chances[0]))


def test_the_odds_of_a_free_blow_count_the_dice_that_its_traits_add():
    game = board("#oKg#", o={"traits": ("pack",)})
    plain = free_blow_chances(game.view.rules, game["K"], [game["o"]])
    assert len(free_blow_chances(game.view.rules, game["K"], [game["o"]], game.scene)) == len(plain) + 1


def test_a_guardian_who_may_fall_is_not_counted_on_to_keep_a_friend_alive():
    clubs = {mark: {"attacks": (Attack("club", 3),), "speed": 0} for mark in "ozu"}
    guardian = SOFT | {"body": 1, "traits": ("guardian",)}
    game = board("#oKMz.#\n#...u.#", K=guardian, M=SOFT | {"body": 3}, **clubs)
    *_, second, third = forecast(game.view).intents
    assert (second.target, second.dice, second.certain) == (game["M"].id, (2,), True)
    assert (third.target, third.certain) == (game["M"].id, False)


def test_a_monster_that_may_die_only_after_its_blow_is_certain():
    game = board("#oK#", K={"traits": ("thorns",)}, o={"body": 1})
    assert forecast(game.view).intents[0].certain


def test_a_shove_in_answer_leaves_the_far_side_of_the_fight_certain():
    game = board("#..oK..M....z#", z={"speed": 1})
    game.game.emit(Claimed("spring-buckler", 0))
    assert [intent.certain for intent in forecast(game.view).intents] == [False, True]
