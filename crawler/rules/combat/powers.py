"""Rule 6.10: casting a spell, and using an item. Both are a `Power`, and each is good once."""

from typing import NamedTuple

from crawler.catalog.cards import Item, Power
from crawler.catalog.rule_settings import Rules
from crawler.geometry.grid import Tile
from crawler.geometry.squares import Square, distance
from crawler.model.commands import Cast, Use
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.abilities.modifiers import switch, switches
from crawler.rules.combat.armour import is_immune
from crawler.rules.engine.refusal import Refused, require
from crawler.rules.engine.turns import require_action, require_hands
from crawler.rules.morale.leadership import obeys
from crawler.rules.morale.rout import can_be_routed
from crawler.rules.movement.doors import require_lock, require_yielding
from crawler.rules.movement.terrain import is_sound
from crawler.rules.movement.visibility import sees


class Invocation(NamedTuple):
    item: Item
    power: Power
    is_spell: bool
    at: Square
    target: Figure | None


def invocation(scene: Scene, rules: Rules, hero: Figure, command: Cast | Use) -> Invocation:
    """What the command means. Refuses one that cannot be carried out."""
    if isinstance(command, Cast):
        item = next((spell for spell in hero.spells if spell.id == command.spell), None)
    else:
        item = hero.packed(command.item)
    if item is None or item.power is None:
        raise Refused(
            f"{hero.name} has no such {'spell left' if isinstance(command, Cast) else 'thing to use'}."
        )
    power = item.power
    if power.free:
        require_hands(scene, hero)
    else:
        require_action(scene, hero)
    if isinstance(command, Cast):
        _check_unstifled(scene, rules, hero)
    target = _target(scene, hero, power, command)
    at = target.at if target else command.at
    if at is None:
        raise Refused("That needs a square to aim at.")
    require(
        distance(hero.at, at) <= power.range and sees(scene, rules, hero.at, at),
        "That is out of range or sight.",
    )
    _check_sense(scene, rules, power, at, target)
    require(power.effect not in ("spur", "swap") or target is not hero, "That needs another hero.")
    return Invocation(item, power, isinstance(command, Cast), at, target)


def caught(scene: Scene, rules: Rules, hero: Figure, power: Power, at: Square) -> list[Figure]:
    """Whom a power aimed there touches. Fire spares nobody but its maker; the rest know friend from foe."""
    near = [
        f
        for f in scene.figures.values()
        if distance(f.at, at) <= power.radius and sees(scene, rules, at, f.at)
    ]
    if power.target != "monster":
        return [figure for figure in near if not figure.is_monster]
    burns = power.effect == "attack" and power.attack and power.attack.harms == "body"
    return [figure for figure in near if figure.is_monster or (burns and figure is not hero)]


def _check_unstifled(scene: Scene, rules: Rules, hero: Figure) -> None:
    for monster in scene.monsters:
        for _, effect in switches(rules, monster, "stifle"):
            is_near = distance(monster.at, hero.at) <= effect.range and sees(
                scene, rules, hero.at, monster.at
            )
            if is_near and monster.threatens:
                raise Refused(f"{monster.name} stifles every spell within {effect.range} squares of it.")


def _target(scene: Scene, hero: Figure, power: Power, command: Cast | Use) -> Figure | None:
    if power.target == "square":
        require(command.target is None, "That is aimed at a square, with 'at'.")
        return None
    require(command.at is None, "That is not aimed at a square.")
    target = scene.figures.get(command.target or hero.id)
    if target is None or target.is_monster != (power.target == "monster"):
        raise Refused("That needs a monster in sight." if power.target == "monster" else "That needs a hero.")
    require(power.target != "self" or target is hero, f"{hero.name} can use that on nobody else.")
    return target


def _check_sense(scene: Scene, rules: Rules, power: Power, at: Square, target: Figure | None) -> None:
    """Nothing is wasted where it could plainly do no good."""
    board = scene.ground.board
    if target and not power.radius:
        if power.effect == "heal":
            require(target.body < target.max_body or target.is_branded, f"{target.name} is not hurt.")
        elif power.effect == "revive":
            ails = target.helpless or target.mind < target.max_mind or target.is_branded
            require(ails, f"{target.name} has all their wits.")
        elif power.effect == "teach":
            require(power.trait not in target.traits, f"{target.name} knows that already.")
        elif power.effect == "spur":
            require(target.threatens, f"{target.name} is in no state to act.")
            require(obeys(scene, rules, target), f"{target.name} is out of command.")
            require(target.turn.acted or target.turn.over, f"{target.name} has yet to act in this round.")
        elif power.attack:
            if is_immune(rules, target, power.attack):
                if trait := switch(rules, target, "unbowed"):
                    raise Refused(f"{target.name} is {rules.traits[trait].name}, and proof against that.")
                is_steadfast = power.attack.inflicts and switch(rules, target, "steadfast")
                proof = "is too stolid for that" if is_steadfast else "has no mind to work on"
                raise Refused(f"{target.name} {proof}.")
            require(
                power.effect != "dread" or can_be_routed(target), f"{target.name} cannot be put to flight."
            )
    elif power.effect == "unlock":
        require_lock(scene, at)
        require_yielding(scene, at)
    elif power.effect == "blink":
        require(
            scene.is_free(at) and is_sound(scene.ground, at) and board[at] is not Tile.DARK,
            "There is no room there.",
        )
    elif power.effect == "din":
        require(at in board.walkable, "That must land on floor or on a door.")
