"""Typed orders, carried out by the same actions as the board's keys."""

from collections.abc import Callable, Sequence
from functools import partial

from crawler.catalog.rule_settings import Rules
from crawler.catalog.traits import Trait
from crawler.geometry.squares import Square
from crawler.model.features import Lock, Wedge
from crawler.model.figure import Figure
from crawler.orders.explore import door_ahead
from crawler.rules.abilities.manoeuvres import manoeuvres_of
from crawler.ui.board.commanding import Commanding
from crawler.ui.board.modes.door import LETTERS, AtDoor, needs_a_plan
from crawler.ui.board.modes.manoeuvre import choose_manoeuvre
from crawler.ui.board.modes.offer import Offering
from crawler.ui.board.modes.point import Pointing
from crawler.ui.text import surroundings as here
from crawler.ui.text.asking import Asking
from crawler.ui.text.bearings import WAYS
from crawler.ui.text.commands import Unclear, count_in, heroes_named, square_in
from crawler.ui.text.offers import Offer, offers_of
from crawler.ui.text.speech import sentences

_AT_A_DOOR = {"ease": "ease", "burst": "burst", "knock": "lure", "positions": "positions"}
"""The way in that each word takes."""


def manoeuvre_named(hero: Figure, rules: Rules, line: str) -> tuple[Trait, str] | None:
    """If the line begins with the name of one of the hero's manoeuvres: that, and the rest of the line."""
    for trait, _ in manoeuvres_of(rules, hero):
        for name in (trait.name.lower(), trait.id):
            if f"{line} ".startswith(f"{name} "):
                return trait, line.removeprefix(name).strip()
    return None


def order(talk: Asking, name: str, rest: str) -> None:
    """It drops whatever list was open. A number after it answers the list that it opens, unheard."""
    controller, view, asked = talk.controller, talk.controller.view, talk.controller.mode
    talk.offers = []
    if isinstance(asked, Offering) and asked.refusal:
        asked.take(asked.refusal)
        talk.play_out()
    controller.rest()
    if name in WAYS:
        _walk(talk, name, count_in(rest, 1))
        return
    if isinstance(asked, AtDoor) and name == "explore" and not rest:
        if warning := asked.warning(asked.menu.current):
            controller.mode = asked
            raise Unclear(f"{warning} Type ease or burst to go in.")
        asked.confirm()
    elif name in _AT_A_DOOR:
        _way_in(talk, asked.door if isinstance(asked, AtDoor) else None, name, rest)
    elif name == "manoeuvre":
        rest = _manoeuvre(talk, rest)
    elif name == "travel" and rest and not rest.isdecimal():
        _travel(talk, square_in(rest, controller.hero.at))
    elif name == "travel":
        _list(talk, "Travel where?", here.destinations(view, controller.hero), partial(_travel, talk))
    elif name == "examine":
        figures = [here.Sight(it.at, it.name) for it in (*view.scene.monsters, *view.scene.heroes)]
        things = [*figures, *here.sights(view, controller.hero)]
        _list(talk, "Examine what?", things, lambda at: talk.say(here.examined(view, at)))
    elif name == "hero":
        _change_hero(talk, rest)
    elif name == "back":
        if controller.selector.posted_at and isinstance(asked, Commanding):
            Commanding(controller).perform(name)
        talk.say("Back at the board.")
    elif rest and not rest.isdecimal():
        raise Unclear(f"Type {name} alone, or with the number of a choice.")
    else:
        Commanding(controller).perform(name)
    asks = talk.offers or not isinstance(talk.mode, Commanding)
    if rest.isdecimal() and asks and not (view.scene.question or view.state.outcome):
        talk.offers, talk.lines = talk.offers or offers_of(talk.mode)[1], []
        talk.choose(rest)


def _manoeuvre(talk: Asking, words: str) -> str:
    """Returns the number that follows, if any."""
    controller, rules = talk.controller, talk.controller.view.rules
    traits = [trait for trait, _ in manoeuvres_of(rules, controller.hero)]
    if named := manoeuvre_named(controller.hero, rules, words):
        traits, words = [named[0]], named[1]
    if words and not words.isdecimal():
        names = " or ".join(trait.name for trait in traits) or "manoeuvre"
        raise Unclear(f"Type {names} alone, or with the number of a choice.")
    choose_manoeuvre(controller, traits)
    return words


def _way_in(talk: Asking, door: Square | None, word: str, name: str) -> None:
    controller, view = talk.controller, talk.controller.view
    door = door or controller.selector.posted_at or door_ahead(view, controller.hero)
    if not door or not needs_a_plan(view, door):
        raise Unclear("That is for a shut door that monsters may be behind, with none about.")
    mode = AtDoor(controller, door)
    if name and word != "ease":
        raise Unclear(f"Type {word} alone.")
    if name:
        mode.choose_opener(view.scene.figures[heroes_named(view.scene.heroes, name)[0]])
    if view.scene.ground.find(door, Lock) and word == "ease":
        raise Unclear("That door is locked.")
    choices = [choice for choice in mode.menu.choices if choice.key == LETTERS[_AT_A_DOOR[word]]]
    if not choices:
        is_wedged = view.scene.ground.find(door, Wedge)
        raise Unclear("Nobody could come out of a wedged door." if is_wedged else "An archway has no door.")
    mode.take(choices[0])


def _walk(talk: Asking, way: str, steps: int) -> None:
    """It stops at anything worth a word."""
    controller = talk.controller
    for _ in range(steps):
        hero, told = controller.chosen, len(controller.log.paragraphs)
        Commanding(controller).perform(way)
        is_resting = isinstance(talk.mode, Commanding)
        has_news = controller.complaint or len(controller.log.paragraphs) != told
        if has_news or not is_resting or controller.chosen != hero:
            return


def _travel(talk: Asking, at: Square) -> None:
    pointing = Pointing(talk.controller, [at])
    if pointing.provokes():
        talk.ask("That gives a free blow!", [Offer("Go anyway.", pointing.confirm)])
    else:
        pointing.confirm()


def _change_hero(talk: Asking, name: str) -> None:
    heroes = talk.controller.view.scene.heroes
    named = heroes_named(heroes, name)
    for _ in heroes:
        Commanding(talk.controller).perform("next")
        if talk.controller.chosen in named:
            return
    raise Unclear("That hero can do no more in this round.")


def _list(talk: Asking, question: str, sights: Sequence[here.Sight], act: Callable[[Square], object]) -> None:
    start = talk.controller.hero.at
    talk.ask(question, [Offer(sentences([it.told_from(start)]), partial(act, it.at)) for it in sights])
