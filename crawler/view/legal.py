"""Which commands the rules would accept now."""

from collections.abc import Iterator
from typing import get_args

from crawler.catalog.cards import Item
from crawler.catalog.traits import Ability
from crawler.geometry.grid import Tile
from crawler.geometry.sight import seen_from
from crawler.geometry.squares import OFFSETS, Square, around, distance, reading_order
from crawler.model import commands as do
from crawler.model.features import Lock, Reliquary, Stairs
from crawler.model.figure import Figure
from crawler.model.state import LeapQuestion, PlacingQuestion
from crawler.rules.abilities.manoeuvres import manoeuvres_of
from crawler.rules.combat.reach import best_shot, in_reach
from crawler.rules.engine.refusal import Refused
from crawler.rules.engine.validate import check
from crawler.view.legal_campaign import campaign_candidates
from crawler.view.view import View

_DIRECTED = (
    do.Step,
    do.March,
    do.Swap,
    do.Jump,
    do.CloseDoor,
    do.Listen,
    do.Knock,
    do.Burst,
    do.PickLock,
    do.ForceLock,
    do.Unlock,
    do.WedgeDoor,
)
_AIMED = (do.SearchTreasure, do.SearchTraps, do.Disarm, do.Take, do.Work, do.Drink)


def refusal(view: View, command: do.Command) -> str | None:
    """Why the command would be refused, if it would."""
    try:
        check(view.state, view.rules, command)
    except Refused as refused:
        return str(refused)
    return None


def allows(view: View, command: do.Command) -> bool:
    return refusal(view, command) is None


def legal(view: View) -> list[do.Command]:
    """While a question is open these are its answers, the offered one first.

    A power that is aimed at any square is listed with the `likely_squares` only.
    """
    if isinstance(view.scene.question, PlacingQuestion) and not view.state.outcome:
        return list(candidates(view))
    return [command for command in candidates(view) if allows(view, command)]


def candidates(view: View) -> Iterator[do.Command]:
    """The legal commands, among others."""
    question = view.scene.question
    if view.state.is_between_quests:
        yield from campaign_candidates(view)
    elif isinstance(question, LeapQuestion):
        yield from (do.Leap("back"), do.Leap("ahead"))
    elif isinstance(question, PlacingQuestion):
        yield do.AcceptPlacing()
        yield from (
            do.Place(monster.id, square) for monster in question.monsters for square in question.squares
        )
    else:
        for hero in view.scene.heroes:
            if not (hero.turn.over or hero.helpless) or not view.scene.fighting:
                yield from _orders(view, hero)
        yield from (do.EndRound(), do.Undo(), do.Leave())


def invocations(view: View, hero: Figure, item: Item, is_spell: bool) -> list[do.Cast | do.Use]:
    """A command for each thing at which the power might be aimed."""
    kind, power = do.Cast if is_spell else do.Use, item.power
    if power is None:
        return []
    if power.target == "square":
        return [kind(hero.id, item.id, at=square) for square in likely_squares(view, hero, power.range)]
    if power.target == "self":
        return [kind(hero.id, item.id)]
    targets = view.scene.monsters if power.target == "monster" else view.scene.heroes
    return [kind(hero.id, item.id, target.id) for target in targets]


def aims_of(view: View, hero: Figure, manoeuvre: str, ability: Ability) -> list[do.Manoeuvre]:
    """A command for each thing at which it might be aimed."""
    if ability.aim == "self":
        return [do.Manoeuvre(hero.id, manoeuvre)]
    if ability.aim == "square":
        squares = around(hero.at) if ability.range <= 1 else [it.at for it in view.scene.figures.values()]
        return [do.Manoeuvre(hero.id, manoeuvre, at=square) for square in dict.fromkeys(squares)]
    targets = view.scene.monsters if ability.aim == "monster" else view.scene.heroes
    return [do.Manoeuvre(hero.id, manoeuvre, target.id) for target in targets]


def likely_squares(view: View, hero: Figure, reach: int) -> list[Square]:
    """The doors, locks and mouths in range, and the farthest open floor in each of four directions."""
    ground = view.scene.ground
    seen = [sq for sq in seen_from(ground.board, hero.at, view.rules.sight) if distance(sq, hero.at) <= reach]
    seen = sorted((square for square in seen if square in ground.board.walkable), key=reading_order)
    marked = [sq for sq in seen if ground.board[sq] in (Tile.CLOSED, Tile.DARK) or ground.find(sq, Lock)]
    floor = [square for square in seen if square not in marked]
    far = [
        max(floor, key=lambda square: square[0] * dx + square[1] * dy) for dx, dy in OFFSETS.values() if floor
    ]
    return list(dict.fromkeys(marked + far))


def _orders(view: View, hero: Figure) -> Iterator[do.Command]:
    scene, who = view.scene, hero.id
    for monster in scene.monsters:
        yield do.Strike(who, monster.id)
        usual = (
            None if in_reach(hero.at, monster.at) else best_shot(scene, view.rules, hero, hero.at, monster.at)
        )
        yield from (do.Strike(who, monster.id, shot.name) for shot in hero.ranged_attacks if shot != usual)
    for trait, ability in manoeuvres_of(view.rules, hero):
        yield from aims_of(view, hero, trait.id, ability)
    yield do.LieInWait(who)
    yield from (kind(who, direction) for kind in _DIRECTED for direction in OFFSETS)
    things = [
        sq
        for sq in (hero.at, *around(hero.at))
        if sq in scene.ground.features or sq in scene.ground.board.doors
    ]
    yield from (kind(who, square) for square in things for kind in _AIMED)
    yield from (
        do.SearchDoors(who, wall, along)
        for wall in OFFSETS
        for along in OFFSETS
        if (wall in "ns") != (along in "ns")
    )
    yield from (do.SearchTraps(who), do.SearchRoom(who), do.TakeStairs(who), do.Reload(who))
    if stairs := scene.ground.find(hero.at, Stairs):
        yield from (
            do.TakeStairs(who, route, pause) for route in stairs.routes for pause in get_args(do.Pause)
        )
    for at, reliquary in scene.ground.every(Reliquary):
        yield from (do.Claim(who, at, relic) for relic in (*reliquary.relics, None))
    for spell in {spell.id: spell for spell in hero.spells}.values():
        yield from invocations(view, hero, spell, is_spell=True)
    friends = [friend.id for friend in scene.heroes if friend is not hero]
    for item in {item.id: item for item in hero.pack}.values():
        yield from invocations(view, hero, item, is_spell=False)
        yield do.Equip(who, item.id)
        yield from (do.Give(who, item.id, friend) for friend in friends)
    yield from (do.Aid(who, friend) for friend in friends)
    yield do.EndTurn(who)
