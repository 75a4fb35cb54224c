"""A hero before and after a purchase, a change of gear or a talent."""

from collections.abc import Iterator

from crawler.model.figure import Figure
from crawler.narration.phrases import one, percent
from crawler.narration.sentence import Sentence
from crawler.rules.combat.armour import NO_SAVE
from crawler.ui.town.notice import Change, Detail
from crawler.view.odds import Chances, at_least, expected
from crawler.view.shopping import HEAVY_BLOW, LIGHT_BLOW, prospects, typical_monster
from crawler.view.view import View

_LONGEST_NAME = 12

BLOWS = Sentence(
    f"Light blow: {LIGHT_BLOW.dice} dice. Heavy: {HEAVY_BLOW.dice} dice, force {HEAVY_BLOW.force}.", "faint"
)


def changes(view: View, hero: Figure, after: Figure, on_the_road: bool = False) -> list[Change]:
    old, new = (prospects(view, figure, on_the_road) for figure in (hero, after))
    monster = one(typical_monster(view).name.lower())
    monster = monster if len(monster) <= _LONGEST_NAME else "a monster"
    mounted = _save("Save, mounted", old.mounted_save, new.mounted_save)
    before = mounted.before if hero.mount else "-"
    return [
        _save("Save, on foot", old.save, new.save),
        mounted._replace(before=before, after=mounted.after if after.mount else "-"),
        Change("Wounded by a light blow", percent(old.light), percent(new.light), old.light - new.light),
        Change("Wounded by a heavy blow", percent(old.heavy), percent(new.heavy), old.heavy - new.heavy),
        *_attack(f"Melee wounds {monster}", old.melee, new.melee),
        *_attack(f"A shot wounds {monster}", old.shot, new.shot),
        number("Movement", old.movement, new.movement),
        number("Stealth", old.stealth, new.stealth, "+"),
        number("Listening", old.hearing, new.hearing, "+"),
    ]


def only_changed(rows: list[Change]) -> list[Detail]:
    return [row for row in rows if row.before != row.after]


def number(label: str, before: int, after: int, form: str = "") -> Change:
    return Change(label, format(before, form), format(after, form), after - before)


def _save(label: str, before: int | None, after: int | None) -> Change:
    old, new = (f"{save}+" if save else "none" for save in (before, after))
    return Change(label, old, new, (before or NO_SAVE) - (after or NO_SAVE))


def _attack(label: str, before: Chances, after: Chances) -> Iterator[Change]:
    """What it does on average is told only when that changes."""
    old, new = (percent(at_least(it, 1)) if it else "-" for it in (before, after))
    yield Change(label, old, new, at_least(after, 1) - at_least(before, 1))
    less, more = (expected(it, len(it)) for it in (before, after))
    if f"{less:.1f}" != f"{more:.1f}":
        yield Change("  for Body, on average", f"{less:.1f}", f"{more:.1f}", more - less)
