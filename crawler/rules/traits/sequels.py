"""Traits that follow an attack with a weapon, once all its blows are struck. A free blow has no sequel."""

from crawler.geometry.squares import Square, beyond, distance, reading_order
from crawler.model.events.figures import Gained, PartedWith, Routed, TraitFired
from crawler.model.events.turns import Shifted
from crawler.model.features import Ceiling
from crawler.model.figure import Figure
from crawler.rules.combat.helpless import heal
from crawler.rules.combat.reach import in_reach
from crawler.rules.combat.wounds import hurt
from crawler.rules.engine.game import Game
from crawler.rules.morale.rout import can_be_routed
from crawler.rules.movement.terrain import is_sound, nearest_free
from crawler.rules.movement.visibility import look, sees
from crawler.rules.traits.brands import brand

THORNS_BODY = DRAINED_BODY = 1
SHOVE_SQUARES, FLIT_SQUARES = 2, 4


def after_hit(game: Game, attacker: Figure, target: Figure, melee: bool) -> None:
    """A skull has got through to the target, who may be dead of it."""
    if melee and target.has("thorns") and game.in_play(attacker):
        hurt(game, attacker, THORNS_BODY, f"{target.name}'s thorns", by=target.id)
    if melee and attacker.has("drains") and game.in_play(attacker) and attacker.body < attacker.max_body:
        game.emit(TraitFired(attacker.id, "drains", target.name))
        heal(game, attacker, DRAINED_BODY)
    if not (game.in_play(attacker) and game.in_play(target)):
        return
    if melee and attacker.has("thief"):
        _steal(game, attacker, target)
    if attacker.has("shoves" if melee else "drags") and not target.has("stolid"):
        (_shove if melee else _drag)(game, attacker, target)
    if target.has("flits") and target.threatens:
        _flit(game, target)


def _steal(game: Game, thief: Figure, victim: Figure) -> None:
    loose = [item for item in victim.pack if not item.prize]
    if loose and all(item.prize for item in thief.pack):
        item = max(loose, key=lambda item: item.price)
        game.emit(TraitFired(thief.id, "thief", f"{victim.name}'s {item.name}"))
        game.emit(PartedWith(victim.id, item, thief.id))
        game.emit(Gained(thief.id, (item,), 0, "theft"))
        # It runs in its next turn, which leaves the party one round to stop it.
        if can_be_routed(thief):
            game.emit(Routed(thief.id))


def _shove(game: Game, attacker: Figure, target: Figure) -> None:
    """Straight back; from a corner, along the row if there is room, or else the column."""
    if not in_reach(attacker.at, target.at):
        return
    (x, y), (from_x, from_y) = target.at, attacker.at
    game.emit(TraitFired(attacker.id, "shoves", target.name))
    for behind in ((from_x, y), (x, from_y)):
        way = [behind, target.at]
        while len(way) < 2 + SHOVE_SQUARES and _can_land(game, ahead := beyond(way[-2], way[-1])):
            way.append(ahead)
        if way[-1] != target.at:
            _move(game, target, way[-1])
            return
    brand(game, target, "slowed")


def _drag(game: Game, attacker: Figure, target: Figure) -> None:
    if in_reach(attacker.at, target.at):
        return
    near = [square for square in nearest_free(game.scene, target.at) if in_reach(square, attacker.at)]
    if square := next((square for square in near if _can_land(game, square)), None):
        game.emit(TraitFired(attacker.id, "drags", target.name))
        _move(game, target, square)


def _flit(game: Game, monster: Figure) -> None:
    """To the square in its sight that is farthest from any hero."""
    scene = game.scene

    def gap(square: Square) -> int:
        return min(distance(square, hero.at) for hero in scene.heroes)

    near = [
        square for square in nearest_free(scene, monster.at) if distance(square, monster.at) <= FLIT_SQUARES
    ]
    safer = [sq for sq in near if gap(sq) > gap(monster.at) and sees(scene, game.rules, monster.at, sq)]
    if safer := [square for square in safer if _can_land(game, square)]:
        game.emit(TraitFired(monster.id, "flits"))
        _move(game, monster, min(safer, key=lambda square: (-gap(square), reading_order(square))))


def _can_land(game: Game, square: Square) -> bool:
    """Nobody is thrown where they would explore anything, or be harmed by the ground."""
    ground = game.scene.ground
    return (
        game.scene.is_free(square)
        and is_sound(ground, square)
        and not ground.find(square, Ceiling)
        and game.secrets.explored.issuperset(game.layout.areas_touching(square))
    )


def _move(game: Game, figure: Figure, to: Square) -> None:
    game.emit(Shifted(figure.id, to))
    look(game)
