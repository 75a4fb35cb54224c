"""Rule 6.10: every spell, and every item that is used or worn. Their numbers are read from the cards."""

import pytest

from crawler.catalog.cards import Attack
from crawler.model import commands as do
from crawler.model.events.figures import Afflicted, Dazed, Routed, Wounded
from crawler.model.events.reports import Attacked, Muffled, Noise, TrapSprung, Woken
from crawler.model.events.secrets import Placed
from crawler.model.features import Lock, Overheard, Suspicious
from crawler.rules.combat.armour import defence, stealth
from tests.boards import board, content

CARDS = {id: card for id, card in (content().spells | content().items).items() if card.power}
STILL = {"speed": 0, "attacks": ()}


def each(*effects):
    return pytest.mark.parametrize(
        "card", [c for c in CARDS.values() if c.power.effect in effects], ids=lambda c: c.id
    )


def armed(picture, card, **more):
    is_spell = card.id in content().spells
    own = {"spells": (card.id,) * is_spell, "gear": ("staff", *[card.id] * (not is_spell))}
    return board(picture, W=own, **more)


def invoke(game, card, target=None, at=None):
    """It is good once, takes the action unless it is free, and is quiet unless it is marked loud."""
    kind, power = do.Cast if card.id in content().spells else do.Use, card.power
    events = game.do(kind, "W", card.id, target, at)
    assert (game["W"].spells, game["W"].pack, game["W"].can_act) == ((), (), power.free)
    assert bool(events.of(Noise)) == (power.loud or power.effect == "din")
    assert card.name in game.log()
    return events


@each("attack")
def test_an_attack_does_what_its_card_says_to_all_in_its_radius(card):
    attack, radius = card.power.attack, card.power.radius
    tough = {"body": 30, "mind": 1, "toughness": 0}
    game = armed("#W.o" + "g" * (radius + 1) + "#", card, o=tough, g=tough)
    game.load(("s" * attack.dice + "w" * attack.by_mind) * (radius + 1))
    assert len(invoke(game, card, "orc-1").of(Attacked)) == radius + 1
    expected = (
        30 - attack.dice * (attack.harms == "body"),
        "unconscious" if attack.harms == "mind" else attack.inflicts,
    )
    states = [(monster.body, monster.helpless) for monster in game.scene.monsters]
    assert states == [expected] * (radius + 1) + [(30, None)]


@each("attack", "dread")
def test_an_attack_needs_its_range_and_shields_resist_it(card):
    kind = do.Cast if card.id in content().spells else do.Use
    gap = "." * (card.power.range - 1)
    assert "range" in armed(f"#W.{gap}o#", card).refuses(kind, "W", card.id, "orc-1")
    game = armed(f"#W{gap}o#", card, o={"mind": 1, "toughness": 1})
    game.load("s".ljust(card.power.attack.dice, "w") + "b")
    assert not invoke(game, card, "orc-1").of(Wounded | Dazed | Afflicted | Routed)


@pytest.mark.parametrize(("name", "caught"), [("thunderclap", True), ("drowse", False)])
def test_only_a_power_that_wounds_catches_friends(name, caught):
    events = invoke(armed("#W.Ko#", CARDS[name]), CARDS[name], "orc-1")
    assert bool(events.of(Attacked, target="knight-1")) == caught


def test_the_mindless_cannot_be_put_to_sleep():
    game = armed("#W.z#", CARDS["drowse"], z={"mind": 0})
    game.load("sss").do(do.Cast, "W", "drowse", "zombie-1")
    assert not game["z"].helpless


def test_casting_while_threatened_provokes():
    game = armed("#Wo#", CARDS["hush"])
    assert game.do(do.Cast, "W", "hush").one(Attacked).opportunity


@each("dread")
def test_dread_routs_all_but_the_fearless(card):
    game = armed("#W.oz#", card, z={"mind": 1, "fearless": True}, o={"mind": 1})
    game.load(("s" * card.power.attack.dice + "w") * 2)
    assert invoke(game, card, "orc-1").of(Routed).each("who") == ["orc-1"]


@each("heal")
@pytest.mark.parametrize("lost", [1, 20])
def test_healing_restores_body_up_to_the_maximum(card, lost):
    game = armed("#WK#", card, K={"body": 30})
    game.game.emit(Wounded("knight-1", lost, 30 - lost))
    invoke(game, card, "knight-1" if card.power.target == "friend" else None)
    assert game["K"].body == min(30, 30 - lost + card.power.amount)


@each("revive")
def test_reviving_restores_mind_and_wakes(card):
    game = armed("#WK.z#", card, K={"mind": 9})
    game.game.emit(Dazed("knight-1", 0))
    game.game.emit(Afflicted("knight-1", "unconscious"))
    invoke(game, card, "knight-1" if card.power.target == "friend" else None)
    assert (game["K"].mind, game["K"].can_act) == (card.power.amount, True)


@each("boon")
def test_a_boon_adds_to_movement_toughness_and_dice_until_the_fight_ends(card):
    boon, game = (
        card.power.boon,
        armed("#KW.o#", card, o={"body": 3, "fearless": True}, quest={"objective": {"escape": (3, 0)}}),
    )
    invoke(game, card, "wizard-1")
    assert game["W"].movement_left == 7 + boon.movement
    assert bool(game["K"].boons) == bool(card.power.radius)
    assert game["W"].all_traits == boon.traits
    assert len(game.load("s").end_round().one(Attacked).toughness) == 2 + boon.toughness
    game.game.emit(Wounded("orc-1", 2, 1))
    assert len(game.load("s").attack("W", "o").one(Attacked).dice) == 1 + boon.dice
    assert not game["W"].boons


@each("silence")
def test_silence_swallows_noise_within_its_radius_for_its_rounds(card):
    gap = "." * (card.power.radius - 1)
    game = armed(f"#W{gap}KD#\n#.{gap}z.#", card, z=STILL)
    invoke(game, card)
    assert game.attack("D", "z").of(Noise)
    hushed = []
    for _ in range(card.power.amount + 1):
        hushed.append(bool(game.attack("K", "z").of(Muffled)))
        game.end_round()
    assert hushed == [True] * card.power.amount + [False]


@each("din")
def test_a_din_draws_a_scout_to_where_it_lands(card):
    game = armed("#W..+.o+.#", card)
    assert invoke(game, card, at=(4, 0)).one(Noise).at == (4, 0)
    events = game.end_round()
    assert events.one(Placed).why == "scout" and not events.of(Woken)


@each("scry")
def test_scrying_listens_at_every_known_door(card):
    game = armed("#.+.+.W.+o#", card)
    invoke(game, card)
    unknown, empty, occupied = (game.shown((x, 0), Overheard) for x in (2, 4, 8))
    assert (unknown, empty.occupied, empty.dead_end) == (None, False, False)
    assert (occupied.kinds, occupied.dead_end) == (("orc",), True)


@each("detect")
def test_detecting_shows_the_traps_and_secret_doors_in_sight(card):
    game = armed("#.S.W.^.+O#", card)
    invoke(game, card)
    assert (game.charted((2, 0)), game.shown((6, 0), Suspicious)) == ("+", Suspicious())
    assert not game.find((9, 0), Suspicious)


@each("unlock")
def test_unlocking_only_unlocks(card):
    game = armed("#WL.#", card)
    invoke(game, card, at=(2, 0))
    assert (game.shown((2, 0), Lock), game.tile((2, 0))) == (None, "+")


@each("blink")
def test_blinking_provokes_nothing_and_springs_what_it_lands_on(card):
    game = armed("#oW=.^#", card)
    events = invoke(game, card, at=(5, 0))
    assert game["W"].at == (5, 0) and events.one(TrapSprung) and not events.of(Attacked)


WORN = [item for item in content().items.values() if item.slot and not item.is_stabled]


@pytest.mark.parametrize("item", WORN, ids=lambda item: item.id)
def test_an_item_works_once_it_is_worn_and_not_from_the_pack(item):
    start = {"piles": [{"at": (2, 0), "items": [item.id]}]}
    game = board("#W.#", quest=start, W={"gear": ()})
    item, hero, jab = game.catalog.items[item.id], game["W"], Attack("jab", 1, force=1 + item.buffer)
    game.do(do.Take, "W", (2, 0))
    if item.slot not in ("head", "back"):
        assert (hero.movement_score, hero.attacks_left) == (7, [])
        game.do(do.Equip, "W", item.id)
    steps = {"light": 1, "heavy": 2}.get(item.weight, item.slot == "shield")
    assert defence(hero, jab, game.rules)[:2] == (7 - steps if steps else None, 2 + item.toughness)
    assert (hero.movement_score, stealth(hero), hero.hearing) == (
        7 + item.movement,
        item.stealth,
        item.listen,
    )
    assert (tuple(hero.attacks_left), hero.pack, hero.can_act) == (item.attacks, (), True)


def test_a_maul_floors_what_it_wounds():
    game = board("#Ko#", K={"gear": ("maul",)})
    game.load("s").attack("K", "o")
    assert game["o"].helpless == "prone"


def test_in_a_fight_a_gift_needs_reach_and_changing_gear_takes_the_action():
    game = board("#W.KD.o#", K={"gear": ("staff", "longsword", "spike")})
    assert "out of reach" in game.refuses(do.Give, "K", "spike", "wizard-1")
    game.do(do.Give, "K", "spike", "dwarf-1")
    assert game["D"].packed("spike") and game["K"].can_act
    game.do(do.Equip, "K", "longsword")
    assert ([item.id for item in game["K"].pack], game["K"].can_act) == (["staff"], False)
