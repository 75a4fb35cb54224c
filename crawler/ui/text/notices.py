"""A town's notices in sentences."""

from collections.abc import Iterable, Iterator

from crawler.ui.text.speech import sentences
from crawler.ui.town.controller import TownController
from crawler.ui.town.notice import Change, Detail, Fact, Notice, Option

_TOLD_IN_FULL = 3
"""A list no longer than this needs no examining."""


def options_of(notice: Notice) -> list[Option]:
    return [*notice.options, *filter(None, [notice.other_side])]


def choice_lines(controller: TownController) -> Iterator[str]:
    notice = controller.notice
    if notice.is_passage:
        yield f"{notice.options[0].label}: type ok."
        return
    in_full = len(notice.options) <= _TOLD_IN_FULL and not notice.members
    yield from [notice.if_empty] * (not notice.options)
    for number, option in enumerate(options_of(notice), 1):
        notes = (
            option.label,
            option.aside,
            option.price is not None and f"{option.price} gold",
            option.is_better and ("better" if notice.members else "something better is in them"),
        )
        about = read([it for it in option.about() if it[0] != option.label]) if in_full else ""
        said = [", ".join(note for note in notes if note), about, controller.refusal(option) * in_full]
        yield f"{number}. {sentences(said)}"
    words = ["examine and a number"] * (not in_full) + ["hero"] * (len(notice.members) > 1)
    yield f"Type {', or '.join(['a number', *words, *['back'] * controller.can_go_back])}."


def read(details: Iterable[Detail]) -> str:
    return sentences(map(_words, details))


def _words(detail: Detail) -> str:
    match detail:
        case Fact(label, value):
            return f"{label}: {value}" if label else value
        case Change(label, before, after, _):
            old, new = (
                value.replace("+", " or more") if value.endswith("+") else value for value in (before, after)
            )
            return "" if old == new else f"{label.strip()}: from {old} to {new}".replace(" - ", " none ")
        case _:
            return detail.text
