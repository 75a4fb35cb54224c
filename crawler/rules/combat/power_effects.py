"""What each kind of power does. A new kind of effect is one more function here."""

from collections.abc import Callable

from msgspec.structs import asdict

from crawler.geometry.grid import Tile
from crawler.geometry.sight import seen_from
from crawler.geometry.squares import distance
from crawler.model.commands import Cast, Use
from crawler.model.events.figures import BoonsChanged, PartedWith, SpellSpent, Spurred, TraitGained
from crawler.model.events.reports import Attacked, Invoked, Stirred
from crawler.model.events.turns import Acted, Shifted
from crawler.model.features import Hush, Lock
from crawler.model.figure import Figure
from crawler.rules.combat.armour import warding
from crawler.rules.combat.blows import land_blow, roll_blow
from crawler.rules.combat.fighting import lay_open
from crawler.rules.combat.helpless import heal, recover
from crawler.rules.combat.powers import Invocation, caught, invocation
from crawler.rules.combat.stances import alert, brand, cleanse
from crawler.rules.encounters.activation import explore_from
from crawler.rules.encounters.listening import hear_everything
from crawler.rules.encounters.lures import rattle
from crawler.rules.engine.game import Game
from crawler.rules.hazards.traps import spring_floor_trap
from crawler.rules.morale.leadership import obeys
from crawler.rules.morale.rout import can_be_routed, rout
from crawler.rules.movement.visibility import look
from crawler.rules.noise.verdicts import make_noise
from crawler.rules.search.searching import mark_traps, uncover_door


def invoke(game: Game, hero: Figure, command: Cast | Use) -> None:
    """Casting or throwing while threatened provokes. Drinking does not, and nor does blinking away."""
    call = invocation(game.scene, game.rules, hero, command)
    if not call.power.free:
        game.emit(Acted(hero.id))
        if call.power.effect != "blink":
            lay_open(game, hero)
    if game.in_play(hero) and not hero.helpless:
        game.emit(SpellSpent(hero.id, call.item.id) if call.is_spell else PartedWith(hero.id, call.item))
        game.emit(Invoked(hero.id, call.item.name, call.item.text, call.is_spell, call.at))
        if call.power.loud and call.power.effect != "din":
            make_noise(game, call.at, f"{hero.name}'s {call.item.name}")
        EFFECTS[call.power.effect](game, hero, call)


def _touched(game: Game, hero: Figure, call: Invocation) -> list[Figure]:
    """A monster round a corner from every hero is spared, so that the odds shown are the whole story."""
    if call.target and not call.power.radius:
        return [call.target]
    near = caught(game.scene, game.rules, hero, call.power, call.at)
    return [figure for figure in near if game.is_known(figure)]


def _attack(game: Game, hero: Figure, call: Invocation) -> None:
    attack = call.power.attack
    assert attack
    for target in _touched(game, hero, call):
        if game.in_play(target) and game.is_known(target):
            blow = roll_blow(game, target, attack, attack.dice)
            wards = warding(game.rules, target, attack)
            game.emit(Attacked(**asdict(blow), who=hero.id, ranged=True, traits=wards))
            if call.power.effect == "attack":
                land_blow(game, blow, attack.inflicts, f"{hero.name}'s {call.item.name}", hero.id)
                brand(game, target, attack.brands if blow.damage else None)
            elif blow.damage and can_be_routed(target):
                rout(game, target)
            if not target.is_senseless:
                alert(game, target)


def _heal(game: Game, hero: Figure, call: Invocation) -> None:
    for friend in _touched(game, hero, call):
        heal(game, friend, call.power.amount)
        cleanse(game, friend)


def _revive(game: Game, hero: Figure, call: Invocation) -> None:
    for friend in _touched(game, hero, call):
        heal(game, friend, 0, max(1, call.power.amount))
        recover(game, friend)
        cleanse(game, friend)


def _boon(game: Game, hero: Figure, call: Invocation) -> None:
    for friend in _touched(game, hero, call):
        game.emit(BoonsChanged(friend.id, (*friend.boons, call.power.boon)))


def _teach(game: Game, hero: Figure, call: Invocation) -> None:
    for friend in _touched(game, hero, call):
        if call.power.trait and call.power.trait not in friend.traits:
            game.emit(TraitGained(friend.id, call.power.trait))


def _silence(game: Game, hero: Figure, call: Invocation) -> None:
    game.put(call.at, Hush(call.power.radius, game.scene.round + call.power.amount))


def _scry(game: Game, hero: Figure, call: Invocation) -> None:
    """As a perfect listen at every known door within the radius."""
    board, known = game.scene.ground.board, game.secrets.chart.board.doors
    doors = [
        door
        for door in sorted(known)
        if board[door] is Tile.CLOSED and distance(door, hero.at) <= call.power.radius
    ]
    for door in doors:
        hear_everything(game, door)


def _detect(game: Game, hero: Figure, call: Invocation) -> None:
    board = game.scene.ground.board
    seen = sorted(seen_from(board, hero.at, game.rules.sight))
    for door in (square for square in seen if board[square] is Tile.SECRET):
        uncover_door(game, hero, door)
    mark_traps(game, hero, (square for square in seen if board[square] not in (Tile.ROCK, Tile.DARK)))


def _unlock(game: Game, hero: Figure, call: Invocation) -> None:
    game.remove(call.at, Lock)
    game.emit(Stirred("unlocked", call.at))


def _blink(game: Game, hero: Figure, call: Invocation) -> None:
    game.emit(Shifted(hero.id, call.at))
    explore_from(game, hero)
    spring_floor_trap(game, hero)


def _spur(game: Game, hero: Figure, call: Invocation) -> None:
    for friend in _touched(game, hero, call):
        if friend is not hero and friend.threatens and obeys(game.scene, game.rules, friend):
            game.emit(Spurred(friend.id))


def _swap(game: Game, hero: Figure, call: Invocation) -> None:
    assert call.target
    game.emit(Shifted(call.target.id, hero.at))
    game.emit(Shifted(hero.id, call.at))
    look(game)


EFFECTS: dict[str, Callable[[Game, Figure, Invocation], None]] = {
    "attack": _attack,
    "dread": _attack,
    "heal": _heal,
    "revive": _revive,
    "boon": _boon,
    "teach": _teach,
    "silence": _silence,
    "din": lambda game, hero, call: rattle(game, call.at, f"{hero.name}'s {call.item.name}"),
    "scry": _scry,
    "detect": _detect,
    "unlock": _unlock,
    "blink": _blink,
    "spur": _spur,
    "swap": _swap,
}
