"""Rule 10.10: a named foe's guard, and its second phase."""

import pytest

from crawler.catalog.cards import Attack, WindUp
from crawler.model.commands import Manoeuvre
from crawler.model.events.figures import TraitFired
from crawler.model.events.reports import Attacked
from crawler.model.features import Snare
from tests.boards import board, content, dealt

FOE = {"traits": ("composed",), "speed": 0, "attacks": (), "body": 20}
HEAVY = FOE | {"windup": WindUp("ring", Attack("smash", 1))}
SHOVER = {"manoeuvres": ("shove",)}
PHASES = ("runs-amok", "calls-its-brood", "calls-the-watch", "takes-cover", "catches-fire", "grows-spines")


def cost_of_a_blow(game, who="K"):
    before = game["o"].body
    dice = game.load("ssss").attack(who, "o").one(Attacked).dice
    return before - game["o"].body, len(dice)


def test_no_blow_costs_the_composed_more_than_one_body():
    assert cost_of_a_blow(board("#Ko#", o=FOE)) == (1, 3)


def test_a_wind_up_that_catches_no_hero_exposes_it_for_the_partys_next_turn():
    game = board("#.Ko#", o=HEAVY)
    game.end_round()
    game.step("K", "w")
    game.end_round()
    game.step("K", "e")
    assert cost_of_a_blow(game) == (4, 4)
    game.end_round()
    assert cost_of_a_blow(game) == (1, 3)


def test_a_wind_up_that_catches_a_hero_does_not():
    game = board("#Ko#", o=HEAVY)
    game.end_round()
    game.end_round()
    assert cost_of_a_blow(game) == (1, 3)


def test_an_interrupted_wind_up_exposes_it_until_the_round_ends():
    game = board("#Ko..#\n#.M..#", o=HEAVY, K=SHOVER)
    game.end_round()
    game.do(Manoeuvre, "K", "shove", "orc-1")
    assert cost_of_a_blow(game, "M") == (4, 4)
    game.end_round()
    assert not game["o"].has("exposed")


@pytest.mark.parametrize(("behind", "exposed"), [("=", True), ("^", True), ("|", False), ("#", False)])
def test_what_would_trip_it_exposes_it(behind, exposed):
    game = board(f"#Ko{behind}#", o=FOE, K=SHOVER)
    game.do(Manoeuvre, "K", "shove", "orc-1")
    assert game["o"].has("exposed") == exposed


def test_a_snare_exposes_it():
    game = board("#K..o#", o={"traits": ("composed",)})
    game.game.put((2, 0), Snare(2, "knight-1"))
    game.end_round()
    assert cost_of_a_blow(game) == (4, 4)


def test_an_ordinary_monster_is_never_exposed():
    game = board("#Ko=#", K=SHOVER)
    game.do(Manoeuvre, "K", "shove", "orc-1")
    assert not game["o"].has("exposed")


@pytest.mark.parametrize(
    ("phase", "has_begun"),
    [
        ("runs-amok", lambda game: game["o"].has("cleaves") and [it.dice for it in game["o"].boons] == [1]),
        ("calls-its-brood", lambda game: [it.kind for it in game.scene.monsters].count("goblin") == 2),
        ("calls-the-watch", lambda game: len(game.scene.monsters) > 1),
        ("takes-cover", lambda game: game["o"].has("stalker") and game["o"].at[0] > 5),
        ("catches-fire", lambda game: game["o"].has("scorches")),
        ("grows-spines", lambda game: game["o"].has("thorns") and game["K"].at == (1, 0)),
    ],
)
def test_a_second_phase_begins_at_half_body_and_only_once(phase, has_begun):
    card = FOE | {"traits": (phase,), "body": 8, "brood": "goblin", "fearless": True}
    game = board("#..Ko.....+.#\n#...R.....###", o=card)
    game.load("sss").attack("K", "o")
    assert not has_begun(game)
    game.end_round()
    game.load("s").attack("K", "o")
    assert has_begun(game)
    game.load("s").attack("R", "o")
    assert game["o"].body == 3 and len(game.events.of(TraitFired, trait=phase)) == 1


def test_every_named_foe_has_a_second_phase_or_leaves_one():
    named = [card for card in content().monsters.values() if card.named]
    assert [card.id for card in named if not (card.leaves or set(card.traits) & set(PHASES))] == []


def test_the_party_hears_of_the_foe_on_coming_to_its_level():
    near, far = (dealt(1, rules=f"levels_min={depth} levels_max={depth}") for depth in (1, 2))
    assert near.game.quest.foe in near.view.state.met and far.game.quest.foe not in far.view.state.met
