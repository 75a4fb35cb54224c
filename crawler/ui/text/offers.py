"""Whatever a mode of the board lets the player point at, as a numbered list."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from crawler.ui.board.modes.aim import Aiming
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.board.modes.mode import Mode
from crawler.ui.board.modes.pack import Pack
from crawler.ui.core.keys import Press
from crawler.ui.core.style import FAINT
from crawler.ui.text.bearings import bearing
from crawler.ui.text.speech import WIDE, letters, read_out, sentences


class Offer(NamedTuple):
    words: str
    take: Callable[[], object]
    number: int = 0
    """If it is not its place in the list."""


def press(mode: Mode, *actions: str) -> None:
    for action in actions:
        mode.press(Press(action, ""))


def offers_of(mode: Mode) -> tuple[str, list[Offer]]:
    """The question and its answers. The mode is left pointing where it was."""
    if isinstance(mode, Choosing):
        return mode.question, list(_choices(mode))
    if isinstance(mode, Pack):
        return "Use, wear or give what?", list(_things(mode))
    offers: list[Offer] = []
    for turns in _round_trip(mode, "next"):
        for changes in _round_trip(mode, "weapon") if isinstance(mode, Aiming) else [0]:
            keys = ["next"] * turns + ["weapon"] * changes
            offers.append(
                Offer(
                    pointed_at(mode, brief=bool(offers) and not isinstance(mode, Aiming)),
                    partial(press, mode, *keys, "confirm"),
                )
            )
    return "Attack what?" if isinstance(mode, Aiming) else "Aim where?", offers


def pointed_at(mode: Mode, brief: bool = False) -> str:
    """A spell's small print, which is all in faint ink, is worth hearing only once."""
    rows = mode.panel(WIDE, WIDE) or []
    rows = [row for row in rows if not brief or any(ink != FAINT for char, ink in row if char != " ")]
    return sentences([_where(mode), read_out(rows)])


def _where(mode: Mode) -> str:
    focus = mode.overlay().focus
    return bearing(mode.controller.hero.at, focus) if focus else ""


def _round_trip(mode: Mode, action: str) -> Iterator[int]:
    """Press a key until the mode shows again what it showed at first, counting the presses."""

    def shown() -> object:
        return mode.overlay().focus, mode.panel(WIDE, WIDE), mode.sheet(WIDE, WIDE)

    first = shown()
    for count in range(WIDE):
        yield count
        press(mode, action)
        if shown() == first:
            return


def _choices(mode: Choosing) -> Iterator[Offer]:
    menu, told = mode.menu, set()

    def take(index: int) -> None:
        menu.index = index
        press(mode, "confirm")

    for index, choice in enumerate(menu.choices):
        menu.index = index
        # Under the question and the menu come the noise and the odds, which are the same for many choices.
        more = read_out(mode.panel(WIDE, WIDE)[1 + len(menu.rows(WIDE)) :])
        words = sentences([choice.label, _where(mode), choice.note, "" if more in told else more])
        told.add(more)
        yield Offer(words, partial(take, index), choice.number)
    menu.index = 0


def _things(mode: Pack) -> Iterator[Offer]:
    for turns in _round_trip(mode, "next"):
        lines = [letters(row) for row in mode.sheet(WIDE, WIDE)]
        if pointed := next((line for line in lines if "▸" in line), None):
            owner = read_out(mode.panel(WIDE, WIDE)[:1]).partition(", Body")[0]
            name, _, advice = pointed.replace("▸", "").strip().partition("   ")
            words = sentences([f"{owner}'s {name}", advice, lines[-1]])
            yield Offer(words, partial(press, mode, *["next"] * turns, "confirm"))
