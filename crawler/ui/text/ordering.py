"""Typed orders, carried out by the same actions as the board's keys."""

from collections.abc import Callable, Sequence
from functools import partial

from crawler.geometry.squares import Square
from crawler.ui.board.commanding import Commanding
from crawler.ui.board.modes.point import Pointing
from crawler.ui.text import surroundings as here
from crawler.ui.text.asking import Asking
from crawler.ui.text.bearings import WAYS
from crawler.ui.text.commands import Unclear, count_in, heroes_named, square_in
from crawler.ui.text.offers import Offer, offers_of
from crawler.ui.text.speech import sentences


def order(talk: Asking, name: str, rest: str) -> None:
    """It drops whatever list was open. A number after it answers the list that it opens, unheard."""
    controller, view = talk.controller, talk.controller.view
    talk.offers = []
    controller.rest()
    if name in WAYS:
        _walk(talk, name, count_in(rest, 1))
        return
    if name == "travel" and rest and not rest.isdecimal():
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
        talk.say("Back at the board.")
    elif rest and not rest.isdecimal():
        raise Unclear(f"Type {name} alone, or with the number of a choice.")
    else:
        Commanding(controller).perform(name)
    asks = talk.offers or not isinstance(talk.mode, Commanding)
    if rest.isdecimal() and asks and not (view.scene.question or view.state.outcome):
        talk.offers, talk.lines = talk.offers or offers_of(talk.mode)[1], []
        talk.choose(rest)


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
