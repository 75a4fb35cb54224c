"""The tavern: heroes and hirelings to take on, and hirelings to let go."""

from collections.abc import Iterator
from functools import partial

from crawler.dungeon.quest import MAX_PARTY
from crawler.model.commands import Dismiss, Hire
from crawler.model.figure import Figure
from crawler.narration.phrases import listed
from crawler.narration.sentence import Sentence
from crawler.rules.campaign.temple import the_dead
from crawler.rules.campaign.towns import in_town
from crawler.rules.morale.leadership import COMMAND_RANGE, commander
from crawler.ui.core.keys import YES, unless_rebound
from crawler.ui.core.results import Go
from crawler.ui.town.notice import GAP, Detail, Fact, Notice, Option, says
from crawler.ui.town.places.company import sheet
from crawler.ui.town.places.goods import customers
from crawler.view.view import View


def tavern(view: View, hero: Figure) -> Notice:
    scene, waiting = view.scene, in_town(view.state)[1].candidates
    heroes = len(customers(view))
    # With no room for a hero, those who can be had come first.
    last = "hero" if heroes >= MAX_PARTY else "hireling"
    options = [
        Option(it.name, "take on", (Hire(it.id),), partial(_about, view, it), aside=it.side, price=_wage(it))
        for it in sorted(waiting, key=lambda it: it.side == last)
    ]
    options += [
        Option(f"Dismiss {it.name}", "dismiss", partial(_dismissing, it), partial(_about, view, it))
        for it in scene.hirelings
    ]
    room = (
        f"The party has {heroes} of {MAX_PARTY} heroes, "
        f"and {len(scene.hirelings)} of {view.rules.most_hirelings} hirelings."
    )
    nobody = "Nobody is looking for work."
    return Notice("Tavern", [Sentence(room, "faint")], options, sight="tavern", if_empty=nobody)


def _wage(figure: Figure) -> int | None:
    return figure.wage if figure.side == "hireling" else None


def _about(view: View, figure: Figure) -> list[Detail]:
    """A warning goes first, where a long card cannot push it out of view."""
    heading, *card = sheet(view, figure)
    return [heading, *_warning(view, figure), *card, GAP, *_terms(view, figure)]


def _warning(view: View, figure: Figure) -> Iterator[Detail]:
    dead = [member.name for member in the_dead(view.state).values()]
    is_last = figure.side == "hero" and len(customers(view)) == MAX_PARTY - 1
    if dead and is_last and view.rules.resurrection == "on":
        yield Sentence(f"That fills the party, and leaves no room to raise {listed(dead)}.", "bad")


def _terms(view: View, figure: Figure) -> Iterator[Detail]:
    if figure.side == "hero":
        yield Sentence("Joins for nothing, and for good. A larger party meets more monsters.", "faint")
        return
    when = "after each quest" if figure.id in view.scene.figures else "now, and after each quest"
    yield Fact("Wage", f"{figure.wage} gold {when}")
    if leader := commander(view.scene):
        reach = f"in sight or within {COMMAND_RANGE} squares"
        yield Fact("Obeys", f"{leader.name} (Charisma {leader.charisma}), {reach}")
        effect = f"+{view.rules.marshal_dice} to attack dice, +{view.rules.marshal_morale} to morale"
        yield Fact("Marshal", effect if leader.marshal else f"none commands. One would give {effect}")
    yield Sentence("A hireling may rout when hurt, and leaves if unpaid.", "faint")


def _dismissing(hireling: Figure, view: View, hero: Figure) -> Notice:
    kept = says(f"The next wage is {hireling.wage} gold, after the quest.")
    gone = says("No wage is paid back. Whatever the party lent is handed in.")
    options = [
        Option(f"Keep {hireling.name}", "keep", Go.BACK, kept, "n"),
        Option(f"Dismiss {hireling.name}", "dismiss", (Dismiss(hireling.id),), gone, unless_rebound(YES)),
    ]
    heading = f"Dismiss {hireling.name}?"
    return Notice(heading, (), options, "town", "tavern", is_weighed=True, is_question=True)
