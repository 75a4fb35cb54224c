"""Each relic does what its card says: the same few moves are played without it, and then with it."""

from functools import partial

import pytest

from crawler.catalog.cards import Attack, WindUp
from crawler.model.commands import Burst, Knock, LieInWait, Listen, Manoeuvre, Place
from crawler.model.events.company import Claimed
from crawler.model.events.figures import Afflicted, SpellSpent, Wounded
from crawler.model.events.reports import Attacked, ListenChecked, Noise
from crawler.model.events.turns import AlarmRaised, MovementSpent
from crawler.model.features import Coming, Snare
from crawler.view.doors import heard_at
from tests.boards import board, content

FRAIL, LIGHT = {"body": 1}, {"body": 5}
STILL = {"speed": 0, "attacks": ()}
HEAVY = STILL | {"windup": WindUp("ring", Attack("smash", 4))}
SHOVER = {"manoeuvres": ("shove",)}


def holding(relics, picture, rules="", **figures):
    game = board(picture, rules, **figures)
    for relic in relics:
        game.game.emit(Claimed(relic, 0))
    return game


def hurt(game):
    for hero in game.scene.heroes:
        game.game.emit(Wounded(hero.id, 4, 5))
    return game


def alarmed(game):
    game.game.emit(AlarmRaised(10, "time"))
    game.end_round()
    return game


def dice(events, who="knight-1"):
    return len(events.of(Attacked, who=who)[0].dice)


def stab(start):
    """The knight kills an unaware orc, and an unaware goblin stands near."""
    game = hurt(start("#K+o..g#\n#M#....#", o=FRAIL)).load(d20=[1, 1])
    game.game.emit(AlarmRaised(5, "time"))
    game.step("K", "e")
    game.play(Place("orc-1", (3, 0)), Place("goblin-1", (6, 0)))
    game.load("s").attack("K", "o")
    return game


def slay(start, **rolls):
    """The same, of monsters that are aware. One death in three is too few for a morale check."""
    game = start("#Kog.....z#", o=FRAIL)
    game.load("s", **rolls).attack("K", "o")
    return game


def hit(start, who="K", **rolls):
    game = start(f"#{who}o.....#" if who == "K" else f"#{who}.o....#", o=LIGHT)
    game.load("s", **rolls).attack(who, "o")
    return game


def shove(start, picture="#Ko#", **orc):
    game = start(picture, K=SHOVER, o=LIGHT | orc)
    game.do(Manoeuvre, "K", "shove", "orc-1")
    return game


def rout(start):
    """The orc is cut down to half its Body and breaks. The goblin would too, if it were asked."""
    game = hurt(start("#Ko....g#\n#M.....z#", o={"body": 6}))
    game.game.emit(AlarmRaised(5, "time"))
    game.load("sss", d20=[1, 1]).attack("K", "o")
    return game


def blow_heard(start):
    game = start("#Ko+.#")
    game.attack("K", "o")
    return game.scene.alarm


def bursting(start):
    game = start("#K+.....o#")
    game.do(Burst, "K", "e")
    return game["K"].movement_left, game["K"].can_act


def bounty(start):
    game = start("#KM.+.#").load(chance=[True])
    due = alarmed(game).find((4, 0), Coming).due - game.scene.round
    return game.run.gold, due, game.game.rules.patrol_share


def recalling(start):
    game = start("#W.#")
    for spell in game["W"].spells:
        game.game.emit(SpellSpent("wizard-1", spell.id))
    return len(alarmed(game)["W"].spells)


def bragging(start):
    game = start("#MK+..o#", o=STILL | {"attacks": (Attack("cleaver", 3),)})
    game.step("K", "e")
    game.step("K", "e" * (game["o"].at[0] - 4))
    return game.scene.alarm, game["M"].boons != (), len(game["K"].boons)


def hushed_entrance(start):
    game = start("#K+o#", o=STILL)
    game.step("K", "e")
    return bool(game.attack("K", "o").of(Noise))


def keyhole(start):
    game = start("#K+.o#").load(d20=[1])
    game.do(Listen, "K", "e")
    return heard_at(game.view, (2, 0)).kinds, game.game.rules.listen_target


def on_edge(start):
    game = start("#K+.o+.#\n#z######", z=FRAIL)
    game.load("s").attack("K", "z")
    game.end_round()
    return game.load(d20=[1]).step("K", "e").one(ListenChecked).totals[0]


def waiting(start, picture, combat="", **figures):
    game = start(picture, **figures)
    game.do(LieInWait, "K")
    return game.load(combat).end_round()


def knocking(start):
    game = start("#.....K+.oooo#\n#......#######", "scout_rounds=9")
    game.do(Knock, "K", "e")
    game.step("K", "sww")
    game.end_round()
    return game.scene.alarm, bool(game.end_round().of(Attacked))


def tripping(start):
    game = start("#K...o#")
    game.do(LieInWait, "K")
    game.end_round()
    return game["o"].body


def stammering(start):
    game = start("#oKg#", o=HEAVY, g=STILL | FRAIL)
    game.end_round()
    game.load("s").attack("K", "g")
    return bool(game["o"].winding), game.game.rules.windup_rest


def butchering(start):
    game = hurt(start("#Ko.z#", o=FRAIL))
    game.game.emit(Afflicted("orc-1", "prone"))
    game.attack("K", "o")
    return game["K"].body


def getting_up(start):
    game = shove(start, "#Ko=#")
    return game["o"].has("marked"), game.end_round().one(MovementSpent, who="orc-1").cost


def after_round(game, combat=""):
    game.load(combat).end_round()
    return game


def wavering(start):
    game = start("#Ko....#", o={"body": 2})
    game.load("s", d20=[15]).attack("K", "o")
    return game["o"].morale


def tithe(start):
    before = dice(start("#Ko#").attack("K", "o"))
    game = alarmed(start("#Ko#"))
    return before, dice(game.attack("K", "o")), dice(game.end_round(), "orc-1")


def powder(start):
    game = alarmed(start("#Kog.....z#", o=FRAIL | {"speed": 0}, g={"speed": 0}))
    game.load("s").attack("K", "o")
    return slay(start)["g"].body, game["g"].body


def state(figure):
    return figure.at[0], figure.body, figure.helpless


# For each: what is played and looked at, what that gives without the relic, and what with it.
RELICS = {
    "felt-shroud": (lambda start: stab(start)["K"].can_act, False, True),
    "sextons-list": (lambda start: stab(start).scene.alarm, 5, 2),
    "poppy-crown": (lambda start: stab(start)["g"].helpless, None, "asleep"),
    "grave-candle": (lambda start: [hero.body for hero in stab(start).scene.heroes], [5, 5], [6, 5]),
    "held-breath": (hushed_entrance, True, False),
    "thiefs-tithe": (tithe, (3, 3, 3), (5, 3, 3)),
    "keyhole-glass": (keyhole, (None, 19), (("orc",), 16)),
    "moth-dust": (on_edge, 5, 1),
    "wool-bell-rope": (blow_heard, 1, 0),
    "war-drum": (lambda start: dice(alarmed(alarmed(start("#Ko#"))).attack("K", "o")), 3, 5),
    "tocsin": (lambda start: [it.body for it in alarmed(hurt(start("#KM#"))).scene.heroes], [5, 5], [7, 7]),
    "cracked-bell": (recalling, 0, 2),
    "rams-head": (bursting, (4, False), (6, True)),
    "bounty-horn": (bounty, (0, 0, 0.25), (40, 1, 0)),
    "criers-coat": (
        lambda start: (blow_heard(start), dice(alarmed(start("#Ko#")).end_round(), "orc-1")),
        (1, 3),
        (4, 2),
    ),
    "powder-heart": (powder, (9, 9), (9, 8)),
    "braggarts-banner": (bragging, (0, False, 0), (2, True, 1)),
    "thunder-egg": (lambda start: after_round(alarmed(start("#Ko#")))["o"].body < 9, False, True),
    "giants-knuckle": (
        lambda start: (state(orc := shove(start, "#Ko.=#", body=9)["o"]), orc.has("cowed")),
        ((3, 9, None), False),
        ((3, 8, "prone"), True),
    ),
    "box-of-dominoes": (lambda start: shove(start)["o"].helpless, None, "prone"),
    "iron-heel": (lambda start: shove(start)["o"].body, 4, 3),
    "dancing-masters-cane": (lambda start: shove(start)["K"].can_act, False, True),
    "bulls-ring": (lambda start: hit(start)["o"].at, (2, 0), (4, 0)),
    "gale-feather": (lambda start: hit(start, "R")["o"].at, (3, 0), (5, 0)),
    "spring-buckler": (lambda start: after_round(start("#Ko..#"))["o"].at, (2, 0), (3, 0)),
    "butchers-apron": (butchering, 5, 6),
    "pot-of-tar": (getting_up, (False, 3), (True, 9)),
    "wolfs-teeth": (
        lambda start: ((orc := shove(start, "#Ko^#", body=20)["o"]).body, orc.has("poisoned")),
        (17, False),
        (13, True),
    ),
    "gamekeepers-bag": (lambda start: slay(start).find((2, 0), Snare), None, Snare(1, "knight-1")),
    "patient-stone": (lambda start: dice(waiting(start, "#K..o#")), 4, 6),
    "second-string": (
        lambda start: len(waiting(start, "#o.K.g#", "s", o=FRAIL).of(Attacked, who="knight-1")),
        1,
        2,
    ),
    "hunters-blind": (lambda start: dice(waiting(start, "#Ko#"), "orc-1"), 3, 1),
    "birdlime": (lambda start: shove(start)["o"].helpless, None, "held"),
    "wooden-duck": (knocking, (2, True), (1, False)),
    "tripwire": (tripping, 9, 7),
    "caltrop-hem": (lambda start: after_round(start("#Ko#"), "sss bb")["o"].body, 9, 8),
    "death-mask": (wavering, "tested", "routed"),
    "headsmans-hood": (lambda start: slay(start, d20=[1])["g"].morale, "untested", "routed"),
    "hounds-tooth": (lambda start: "o" in rout(start), True, False),
    "cowards-purse": (lambda start: ((game := rout(start)).run.gold, game.scene.alarm), (0, 5), (20, 1)),
    "white-feather": (
        lambda start: (rout(start)["g"].morale, slay(start)["g"].has("cowed")),
        ("untested", False),
        ("routed", True),
    ),
    "grinning-skull": (lambda start: dice(hit(start).end_round(), "orc-1"), 3, 1),
    "laurel-of-backs": (lambda start: [hero.body for hero in rout(start).scene.heroes], [5, 5], [6, 6]),
    "hangmans-knot": (lambda start: hit(start, d20=[1])["o"].morale, "untested", "routed"),
    "stammering-idol": (stammering, (True, 1), (False, 3)),
}


@pytest.mark.parametrize("relic", content().relics)
def test_a_relic_does_what_its_card_says(relic):
    play, without, with_it = RELICS[relic]
    assert (play(partial(holding, ())), play(partial(holding, (relic,)))) == (without, with_it)


def test_a_fresh_turn_comes_only_once_a_round():
    game = shove(partial(holding, ("dancing-masters-cane",)))
    game.do(Manoeuvre, "K", "shove", "orc-1")
    assert not game["K"].can_act


def test_no_step_of_the_alarm_is_taken_back():
    game = alarmed(holding(("cowards-purse",), "#Ko....#", o={"body": 2}))
    game.game.emit(AlarmRaised(1, "time"))
    game.load("s", d20=[1]).attack("K", "o")
    assert game.scene.alarm == 10


def test_a_monster_that_is_held_by_a_snare_strikes_nobody():
    game = holding(("birdlime",), "#K..o#")
    game.game.put((2, 0), Snare(2, "knight-1"))
    assert not game.end_round().of(Attacked) and game["o"].helpless == "held"


def test_a_monster_that_is_thrown_back_by_its_miss_is_still_seen_where_it_is():
    game = holding(("spring-buckler",), "#K..u.#")
    game.end_round()
    assert game.view.scene.figures["ghoul-1"].at == game["u"].at == (3, 0)


def test_the_held_breath_covers_the_first_round_against_the_unaware_and_no_more():
    game = holding(("held-breath",), "#K+o#", o=STILL).load(d20=[1])
    game.step("K", "e")
    game.accept()
    assert not game.attack("K", "o").of(Noise)
    game.end_round()
    assert game.attack("K", "o").of(Noise)
