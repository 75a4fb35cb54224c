"""A round's commands in words: a clause for each hero's turn."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from crawler.catalog.cards import Monster
from crawler.geometry.squares import Square, distance, toward
from crawler.model import commands as do
from crawler.narration.phrases import capital, compass, listed, one
from crawler.narration.traits import trait_name
from crawler.view.view import View

_PLAINLY: dict[type[do.Command], str] = {
    do.LieInWait: "lies in wait",
    do.Reload: "reloads",
    do.CloseDoor: "shuts a door",
    do.WedgeDoor: "wedges a door",
    do.Swap: "swaps places",
    do.Claim: "claims a relic",
    do.Take: "takes loot",
    do.Equip: "changes gear",
    do.Give: "hands something over",
    do.Work: "works a fixture",
}


class Deed(NamedTuple):
    who: str
    words: str
    is_attack: bool
    """It has a plain attack in it."""


def called(view: View, who: str) -> str:
    """Such as "the Ranger" or "the Orc". A name of its own, or one with a number, has no article."""
    if not (figure := view.scene.figures.get(who)):
        return "a monster"
    card = view.catalog.creature(figure.kind)
    is_proper = figure.name != card.name or (isinstance(card, Monster) and card.named)
    return figure.name if is_proper or figure.name.lower().startswith("the ") else f"the {figure.name}"


def deeds(view: View, commands: Sequence[do.Command]) -> list[Deed]:
    """The view is from before the first of them."""
    found = []
    for who, turn in groupby(_not_undone(commands), key=lambda command: command.who):
        given, parts = list(turn), []
        for is_walk, run in groupby(given, key=lambda command: isinstance(command, do.Step)):
            alike = list(run)
            parts += [_walk(alike)] if is_walk else [_action(view, command) for command in alike]
        if words := listed([part for part in parts if part]):
            is_attack = any(isinstance(command, do.Strike) for command in given)
            found.append(Deed(who, f"{called(view, who)} {words}", is_attack))
    return found


def _not_undone(commands: Sequence[do.Command]) -> list[do.HeroCommand]:
    kept: list[do.HeroCommand] = []
    for command in commands:
        if isinstance(command, do.HeroCommand):
            kept.append(command)
        elif isinstance(command, do.Undo):
            steps = [place for place, it in enumerate(kept) if isinstance(it, do.Step | do.Swap | do.March)]
            del kept[max(steps, default=0) :]
    return kept


def _walk(steps: list[do.HeroCommand]) -> str:
    start: Square = (0, 0)
    end = start
    for step in steps:
        assert isinstance(step, do.Step)
        end = toward(end, step.dir)
    return f"moves {distance(start, end)} {compass(start, end)}" if end != start else ""


def _action(view: View, command: do.HeroCommand) -> str:
    target = getattr(command, "target", None)
    whom = f" on {called(view, target)}" if target and target != command.who else ""
    match command:
        case do.Strike():
            return f"{'shoots' if command.using else 'attacks'} {called(view, command.target)}"
        case do.Manoeuvre():
            return f"uses {capital(trait_name(view.rules, command.manoeuvre))}{whom}"
        case do.Cast():
            return f"casts {view.catalog.spells[command.spell].name}{whom}"
        case do.Use():
            return f"uses {one(view.catalog.items[command.item].name)}{whom}"
        case do.Aid():
            return f"helps {called(view, command.target)}"
        case do.EndTurn():
            return ""
    return next((words for kind, words in _PLAINLY.items() if isinstance(command, kind)), "does a chore")
