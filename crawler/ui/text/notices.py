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
    if not notice.options:
        yield notice.if_empty
    for number, option in enumerate(options_of(notice), 1):
        notes = (
            option.label,
            option.aside,
            option.price is not None and f"{option.price} gold",
            option.is_better and ("better" if notice.members else "something better is in them"),
        )
        said = [", ".join(note for note in notes if note)]
        if in_full:
            said += [read([it for it in option.about() if it[0] != option.label]), controller.refusal(option)]
        yield f"{number}. {sentences(said)}"
    words = {
        "a number": True,
        "examine and a number": not in_full,
        "hero": len(notice.members) > 1,
        "back": controller.can_go_back,
    }
    yield f"Type {', or '.join(word for word, applies in words.items() if applies)}."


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
