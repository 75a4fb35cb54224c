"""Whatever a mode of the board lets the player point at, as a numbered list."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from crawler.geometry.squares import Square
from crawler.model.commands import Cast, Use
from crawler.ui.board.describe.lines import Elastic, Fixed, NoiseLine, Note, SmallPrint
from crawler.ui.board.mode import Mode
from crawler.ui.board.modes.aim import Aiming
from crawler.ui.board.modes.cast import Casting
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.manoeuvre import Manoeuvring
from crawler.ui.board.modes.pack import Pack
from crawler.ui.text.bearings import bearing
from crawler.ui.text.speech import sentences, speak

Panel = Sequence[Fixed | Elastic]


class Offer(NamedTuple):
    words: str
    take: Callable[[], object]
    number: int = 0
    """If it is not its place in the list."""


def offers_of(mode: Mode) -> tuple[str, list[Offer]]:
    """The question and its answers. The mode is left pointing where it was."""
    if isinstance(mode, Aiming):
        return _attacks(mode)
    if isinstance(mode, Casting):
        return "Aim where?", list(_aims(mode))
    if isinstance(mode, Manoeuvring):
        return "Make which manoeuvre?", list(_manoeuvres(mode))
    if isinstance(mode, Pack):
        return "Use, wear or give what?", list(_things(mode))
    assert isinstance(mode, Choosing)
    return mode.question, list(_choices(mode))


def pointed_at(mode: Aiming | Casting | Manoeuvring, with_small_print: bool = True) -> str:
    lines = [line for line in mode.panel() if with_small_print or not isinstance(line, SmallPrint)]
    return sentences([_whereabouts(mode), speak(lines)])


def _whereabouts(mode: Aiming | Casting | Manoeuvring) -> str:
    focus = mode.overlay().focus
    return bearing(mode.controller.hero.at, focus) if focus else ""


def _attacks(mode: Aiming) -> tuple[str, list[Offer]]:
    """Advice that goes with every attack is told before the list, and a noise or a trait only once."""

    def take(target: Square, weapon: int) -> None:
        mode.point_at(target)
        mode.weapon = weapon
        mode.confirm()

    targets, ways = mode.targets, []
    for target in targets:
        mode.point_at(target)
        # With no way to attack it, there is still closing in.
        for weapon in range(max(1, len(mode.ways))):
            mode.weapon = weapon
            ways.append((_whereabouts(mode), list(mode.panel()), partial(take, target, weapon)))
    mode.point_at(targets[0])

    panels = [panel for _, panel, _ in ways]
    shared = [it for it in _advice(panels[0]) if len(panels) > 1 and all(it in panel for panel in panels)]
    offers = []
    for place, (where, panel, act) in enumerate(ways):
        lines = [_unless_told(line, panels[:place]) for line in panel if line not in shared]
        offers.append(Offer(sentences([where, *lines]), act))
    return sentences([speak(shared), "Attack what?"]), offers


def _advice(panel: Panel) -> list[Fixed | Elastic]:
    """Such as that a manoeuvre would do better."""
    return [line for line in panel if isinstance(line, Note) and line.tone == "good"]


def _unless_told(line: Fixed | Elastic, earlier: Sequence[Panel]) -> str:
    first = next((number for number, panel in enumerate(earlier, 1) if line in panel), None)
    if first and isinstance(line, SmallPrint):
        return ""
    if first and isinstance(line, NoiseLine) and line.listeners:
        return f"{line.opening}, as number {first}"
    return speak([line])


def _aims(mode: Casting) -> Iterator[Offer]:
    """A spell's small print is worth hearing only once."""

    def take(aim: Cast | Use) -> None:
        mode.aim = aim
        mode.confirm()

    present = mode.aim
    for aim in mode.aims:
        mode.aim = aim
        yield Offer(pointed_at(mode, with_small_print=aim is mode.aims[0]), partial(take, aim))
    mode.aim = present


def _manoeuvres(mode: Manoeuvring) -> Iterator[Offer]:
    """Of the ways that come out alike, only the best is worth hearing."""

    def take(index: int) -> None:
        mode.index = index
        mode.confirm()

    present, start = mode.index, mode.controller.hero.at
    told: set[str] = set()
    explained: set[str] = set()
    for index, plan in enumerate(mode.plans):
        mode.index = index
        if (words := pointed_at(mode, with_small_print=False)) not in told:
            told.add(words)
            if plan.trait.id not in explained:
                words = pointed_at(mode)
            explained.add(plan.trait.id)
            walk = f"From {bearing(start, plan.stand)}" if plan.path else ""
            yield Offer(sentences([words, walk]), partial(take, index))
    mode.index = present


def _choices(mode: Choosing) -> Iterator[Offer]:
    told, figures = set(), mode.view.scene.figures
    for choice in mode.menu.choices:
        where = bearing(mode.controller.hero.at, choice.squares[0]) if len(choice.squares) == 1 else ""
        # The noise and the odds are the same for many choices.
        details = speak(mode.details(choice))
        moves = [
            f"{figures[who].name} goes {bearing(figures[who].at, path[-1])}" for who, path in choice.moves
        ]
        words = sentences([choice.label, where, choice.note, *moves, "" if details in told else details])
        told.add(details)
        yield Offer(words, partial(mode.take, choice), choice.number)


def _things(mode: Pack) -> Iterator[Offer]:
    def take(index: int) -> None:
        mode.index = index
        mode.confirm()

    for index in (*range(mode.index, len(mode.things)), *range(mode.index)):
        thing = mode.things[index]
        words = sentences([f"{thing.owner.name}'s {thing.label}", thing.advice, thing.about])
        yield Offer(words, partial(take, index))
