"""Rules 5.6 and 8.6: what traps do."""

from msgspec.structs import astuple

from crawler.catalog.cards import Attack
from crawler.geometry.squares import Square
from crawler.model.events.figures import Weakened
from crawler.model.events.reports import Test, Tested, TrapSprung, TrapStruck
from crawler.model.features import Pit, Suspicious, Trap
from crawler.model.figure import Figure
from crawler.rules.combat.blows import land_blow, roll_blow
from crawler.rules.combat.reach import in_reach
from crawler.rules.combat.wounds import hurt
from crawler.rules.engine.game import Game
from crawler.rules.engine.turns import cut_short
from crawler.rules.hazards.blocks import ask_leap
from crawler.rules.movement.doors import deft_roll
from crawler.rules.movement.visibility import refresh
from crawler.rules.noise.verdicts import make_noise
from crawler.rules.rooms.watch import put_on_guard

CROSSBOW = Attack("crossbow", 3, range=1)
POISON_ROLL = 5
SPEAR_BODY, BLAST_BODY, BLAST_NEIGHBOUR_BODY = 1, 2, 1


def spring_floor_trap(game: Game, hero: Figure) -> bool:
    """Set off any trap under the hero. One that a friend is already standing on stays as it is."""
    if not game.scene.ground.find(hero.at, Trap) or game.scene.figure_at(hero.at, besides=hero):
        return False
    spring(game, hero, hero.at)
    return True


def spring(game: Game, hero: Figure, at: Square) -> None:
    trap = game.scene.ground.find(at, Trap)
    assert trap
    _clear(game, at)
    game.emit(TrapSprung(hero.id, trap.kind, at))
    if at in game.layout.doors:
        put_on_guard(game, at)
    match trap.kind:
        case "falling-block":
            _falling_block(game, hero)
        case "spear":
            if _too_slow_by(game, hero, "spear") > 0:
                hurt(game, hero, SPEAR_BODY, "a spear")
                cut_short(game, hero)
        case "pit":
            fall_into_pit(game, hero)
        case "crossbow":
            crossbow(game, hero)
        case "poison":
            poison(game, hero)
        case "blast":
            blast(game, hero, at)


def meet_door_trap(game: Game, hero: Figure, door: Square) -> None:
    """Whoever opens a trapped door tries to spot the trap, unless it is known, and then to disarm it."""
    if not game.scene.ground.find(door, Trap):
        return
    if game.scene.ground.find(door, Suspicious) or game.passes(hero, "spot", game.rules.spot_roll):
        try_to_disarm(game, hero, door)
    else:
        spring(game, hero, door)


def try_to_disarm(game: Game, hero: Figure, at: Square) -> None:
    if game.passes(hero, "disarm", deft_roll(hero)):
        _clear(game, at)
    else:
        spring(game, hero, at)


def _clear(game: Game, at: Square) -> None:
    """A large piece of furniture has one trap, on all its squares."""
    squares = game.scene.ground.piece_at(at)
    for square in squares:
        game.remove(square, Trap, Suspicious)
    refresh(game, (square for square in squares if square != at))


def fall_into_pit(game: Game, hero: Figure) -> None:
    game.put(hero.at, Pit())
    hurt(game, hero, game.rules.pit_body, "a pit")
    cut_short(game, hero)


def crossbow(game: Game, hero: Figure) -> None:
    blow = roll_blow(game, hero, CROSSBOW, CROSSBOW.dice)
    game.emit(TrapStruck(*astuple(blow)))
    land_blow(game, blow, None, "a hidden crossbow")


def poison(game: Game, hero: Figure) -> None:
    roll = game.dice.roll()
    game.emit(Tested(hero.id, "poison", roll, POISON_ROLL, roll < POISON_ROLL))
    if roll >= POISON_ROLL:
        game.emit(Weakened(hero.id, max(1, hero.max_body - game.rules.poison_body)))


def blast(game: Game, hero: Figure, at: Square) -> None:
    neighbours = [
        other for other in game.scene.figures.values() if other is not hero and in_reach(other.at, hero.at)
    ]
    make_noise(game, at, "the blast")
    hurt(game, hero, BLAST_BODY, "a blast")
    for other in neighbours:
        hurt(game, other, BLAST_NEIGHBOUR_BODY, "a blast", by=hero.id)


def _too_slow_by(game: Game, hero: Figure, test: Test) -> int:
    """2d6, less the movement score."""
    roll = game.dice.roll() + game.dice.roll()
    game.emit(Tested(hero.id, test, roll, hero.movement_score, roll <= hero.movement_score))
    return roll - hero.movement_score


def _falling_block(game: Game, hero: Figure) -> None:
    make_noise(game, hero.at, "the falling block")
    if (difference := _too_slow_by(game, hero, "block")) > 0:
        dice = game.dice.combat(difference)
        hurt(game, hero, dice.count("skull"), "a falling block", dice)
    ask_leap(game, hero)
