"""Which commands the rules would accept now."""

from collections.abc import Iterator

from crawler.board.squares import OFFSETS
from crawler.model import commands as do
from crawler.model.figure import Figure
from crawler.rules.checking import check
from crawler.rules.reach import best_shot, in_reach
from crawler.rules.refusal import Refused
from crawler.view.view import View

_DIRECTED = (do.Step, do.March, do.Swap, do.CloseDoor, do.Listen, do.PickLock, do.ForceLock)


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
    """While a question is open these are its answers, the offered one first."""
    return [command for command in _candidates(view) if allows(view, command)]


def _candidates(view: View) -> Iterator[do.Command]:
    if question := view.scene.question:
        yield do.AcceptPlacing()
        yield from (
            do.Place(monster.id, square) for monster in question.monsters for square in question.squares
        )
        return
    for hero in view.scene.heroes:
        yield from _strikes(view, hero)
        yield from (kind(hero.id, direction) for kind in _DIRECTED for direction in OFFSETS)
        yield from (do.Reload(hero.id), do.EndTurn(hero.id))
    yield from (do.EndRound(), do.Undo(), do.Leave())


def _strikes(view: View, hero: Figure) -> Iterator[do.Strike]:
    for monster in view.scene.monsters:
        yield do.Strike(hero.id, monster.id)
        usual = (
            None
            if in_reach(hero.at, monster.at)
            else best_shot(view.scene, view.rules, hero, hero.at, monster.at)
        )
        yield from (
            do.Strike(hero.id, monster.id, shot.name) for shot in hero.ranged_attacks if shot != usual
        )
