"""Each talent does what its card says: the same few moves are played without it, and then with it."""

from functools import partial

import pytest

from crawler.catalog.cards import Attack, WindUp
from crawler.model.commands import Burst, Cast, LieInWait, Manoeuvre
from crawler.model.events.company import Learned
from crawler.model.events.figures import SpellSpent, Wounded
from crawler.model.events.reports import Attacked
from crawler.rules.encounters.spawning import with_talent
from tests.boards import board, content, id_of

STILL = {"speed": 0, "attacks": ()}
HEAVY = STILL | {"windup": WindUp("blast", Attack("smash", 4, range=6, inflicts="prone"))}
GUN = {"gear": ("staff", "hand-cannon")}


def learning(talents, picture, **figures):
    """The first hero has learnt them."""
    game = board(picture, **figures)
    for talent in (game.catalog.talents[it] for it in talents):
        learned = Learned(talent, with_talent(game.scene.heroes[0], talent, game.catalog))
        game.game.emit(learned)
    return game


def hurt(game, body=2):
    for hero in game.scene.heroes:
        game.game.emit(Wounded(hero.id, hero.body - body, body))
    return game


def dice(events, who="K"):
    return len(events.of(Attacked, who=id_of(who))[0].dice)


def blow(picture, steps="", target="o", **figures):
    """The dice of the first hero's attack, after those steps."""

    def play(start):
        game = start(picture, **figures)
        who = game.scene.heroes[0].id
        game.step(who, steps)
        return dice(game.attack(who, target), who)

    return play


def hit(start, picture="#Ko....#", combat="s", **figures):
    game = hurt(start(picture, **figures))
    game.load(combat).attack(game.scene.heroes[0].id, "o")
    return game


def made(start, manoeuvre, picture, target="o", **figures):
    game = hurt(start(picture, K={"manoeuvres": (manoeuvre,)}, **figures))
    game.do(Manoeuvre, "K", manoeuvre, id_of(target) if target else None)
    return game


def cast(start, spell, picture="#Ko.g#", target=None, combat="s"):
    """The game as it was, if the knight does not know the spell."""
    game, aim = start(picture), id_of(target) if target else None
    if not game.refuses(Cast, "K", spell, aim):
        game.load(combat).do(Cast, "K", spell, aim)
    return game


def waited(start, picture):
    game = hurt(start(picture))
    game.do(LieInWait, "K")
    return game


def after_round(game, combat=""):
    game.load(combat).end_round()
    return game


def answered(start, picture):
    """The knight's blows in the dungeon's turn."""
    return len(start(picture).end_round().of(Attacked, who="knight-1"))


def struck(game):
    return game.end_round().one(Attacked, who="orc-1")


def meeting(start):
    game = hurt(start("#K+.o#", o=STILL))
    game.step("K", "e")
    return game["K"].body


def bursting(start):
    game = start("#K+.....o#")
    game.do(Burst, "K", "e")
    return game["K"].can_act


def smashed(start):
    game = after_round(start("#K.o#", o=HEAVY))
    game.load("ssss").end_round()
    return game["K"].shaken


def shot_while_winding(start):
    game = after_round(start("#R..o#", o=HEAVY))
    game.load("s").attack("R", "o")
    return bool(game["o"].winding)


def fleeing(start):
    return len(start("#..Ko#").step("K", "w").of(Attacked))


def reloaded(start):
    game = start("#G..o#", o=STILL)
    game.attack("G", "o")
    return not after_round(game)["G"].unloaded


def flashed(start):
    game = start("#K.o..#", K=GUN | {"manoeuvres": ("flash",)})
    game.attack("K", "o")
    game.end_round()
    game.do(Manoeuvre, "K", "flash", None)
    return not game["K"].unloaded, game["K"].has("shielded")


def spurred(start):
    game = start("#KMo#")
    game.attack("M", "o")
    if not game.refuses(Cast, "K", "once-more", "marshal-1"):
        game.do(Cast, "K", "once-more", "marshal-1")
    return game["M"].can_act


def recalled(start):
    game = start("#Wo.z#", o={"body": 1})
    for spell in game["W"].spells:
        game.game.emit(SpellSpent("wizard-1", spell.id))
    game.load("s").attack("W", "o")
    return len(game["W"].spells)


def friends_blow(start):
    return dice(start("#K.Mo#").attack("M", "o"), "M")


# For each: what is played and looked at, what that gives without the talent, and what with it.
TALENTS = {
    "thick-skin": (meeting, 2, 4),
    "long-stride": (bursting, False, True),
    "soft-foot": (lambda start: struck(waited(start, "#KoM#")).target, "knight-1", "marshal-1"),
    "iron-will": (smashed, True, False),
    "field-surgeon": (lambda start: waited(start, "#KM..o#")["M"].body, 2, 3),
    "weathered": (lambda start: len(struck(waited(start, "#Ko#").load("s")).toughness), 2, 6),
    "heavy-hand": (lambda start: hit(start, "#gKo.z#", o={"body": 1})["g"].has("cowed"), False, True),
    "dead-eye": (shot_while_winding, True, False),
    "ox-heart": (lambda start: after_round(after_round(hurt(start("#K.o#", o=STILL), 1)))["K"].body, 1, 5),
    "lance-rest": (blow("#K..o#", "ee"), 4, 6),
    "shield-brother": (lambda start: len(struck(start("#KMo#")).dice), 3, 2),
    "challenge": (lambda start: struck(start("#.K.Mo#\n#.....#\n#.....#")).target, "marshal-1", "knight-1"),
    "counterstroke": (lambda start: answered(start, "#Ko#"), 0, 1),
    "vow": (lambda start: after_round(cast(start, "blackthorn", "#Ko#"), "sss bbb")["o"].body, 9, 8),
    "great-sweep": (lambda start: len(start("#gKo#").attack("K", "o").of(Attacked)), 1, 2),
    "rooted": (smashed, True, False),
    "old-grudge": (blow("#Ko#", o={"level": 3}), 3, 5),
    "doorkeeper": (lambda start: answered(start, "#K..o#"), 0, 1),
    "shoulder": (lambda start: hit(start)["o"].at, (2, 0), (4, 0)),
    "still-hand": (blow("#R..o#"), 2, 3),
    "slip": (fleeing, 1, 0),
    "herb-lore": (lambda start: cast(start, "briar-snare", "#K.o#", "o")["o"].helpless, None, "held"),
    "straggler": (blow("#Ko#"), 3, 5),
    "second-wind": (lambda start: after_round(after_round(hurt(start("#K.o#", o=STILL))))["K"].body, 2, 4),
    "fire-lore": (lambda start: cast(start, "cinder-cloak", "#K..o#", "K")["K"].has("scorches"), False, True),
    "clock-lore": (lambda start: cast(start, "leaden-hour", target="o")["o"].has("slowed"), False, True),
    "star-lore": (recalled, 0, 1),
    "the-last-page": (lambda start: cast(start, "starfall", "#K...o#", "o", "ssssss")["o"].body, 9, 3),
    "drill": (reloaded, False, True),
    "powder-burns": (
        lambda start: len(start("#K........a#").load("s").end_round().one(Attacked).toughness),
        2,
        5,
    ),
    "double-charge": (lambda start: hit(start, "#G.o...#", o={"body": 5})["o"].at, (3, 0), (5, 0)),
    "at-the-double": (spurred, False, True),
    "marching-song": (lambda start: cast(start, "reaping-song", "#KM.o#")["M"].has("cleaves"), False, True),
    "colours": (friends_blow, 3, 4),
    "red-thirst": (lambda start: hit(start)["K"].body, 2, 3),
    "many-hands": (blow("#KoM#"), 3, 4),
    "back-door": (lambda start: cast(start, "bad-penny", "#K.o#", "o")["o"].has("poisoned"), False, True),
    "last-rites": (blow("#Kz#", target="z"), 3, 5),
    "hard-shoulder": (lambda start: made(start, "shove", "#Ko...#")["o"].has("cowed"), False, True),
    "barbed-hook": (lambda start: made(start, "hook", "#K..o#")["o"].body, 9, 8),
    "through-the-foot": (lambda start: made(start, "pinning-shot", "#K..o#")["o"].body, 9, 8),
    "following-wind": (lambda start: made(start, "gust", "#K.o....#", o={"body": 5})["o"].at, (4, 0), (6, 0)),
    "quick-hands": (flashed, (False, False), (True, True)),
    "steady-the-line": (lambda start: made(start, "shield-wall", "#KM..o#", None)["M"].body, 2, 3),
    "fighting-words": (
        lambda start: ((game := made(start, "taunt", "#Ko#", None))["K"].body, game["o"].has("off-balance")),
        (2, False),
        (3, True),
    ),
    "gone-again": (lambda start: made(start, "takedown", "#KoM#")["K"].can_act, False, True),
    "benefit-of-clergy": (lambda start: made(start, "sanctuary", "#KM..o#", "M")["M"].body, 2, 3),
}


@pytest.mark.parametrize("talent", content().talents)
def test_a_talent_does_what_its_card_says(talent):
    play, without, with_it = TALENTS[talent]
    assert (play(partial(learning, ())), play(partial(learning, (talent,)))) == (without, with_it)


def test_no_talent_is_only_numbers_or_more_of_what_a_hero_has():
    box = content()

    def is_new_to(hero, talent):
        return set(talent.traits) - set(hero.traits) or set(talent.spells) - set(hero.spells)

    learners = [(it, box.heroes[kind]) for it in box.talents.values() for kind in it.heroes or box.heroes]
    assert [(talent.id, hero.id) for talent, hero in learners if not is_new_to(hero, talent)] == []
