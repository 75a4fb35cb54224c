"""The ways out of a campaign: for today, and for good."""

from crawler.model.commands import Retire
from crawler.model.figure import Figure
from crawler.ui.core.keys import YES, unless_rebound
from crawler.ui.core.results import (
    Go,
)
from crawler.ui.town.notice import Notice, Option, says
from crawler.view.view import View


def menu(view: View, hero: Figure) -> Notice:
    options = [
        Option("Play on", "play on", Go.BACK, says("Back to where you were."), "p"),
        Option("How to play", "read", Go.HELP, says("The keys, and the rules between quests."), "?"),
        Option("Title screen", "go", Go.TITLE, says("The campaign is saved, and waits for you."), "t"),
        Option("Quit", "quit", Go.QUIT, says("It is saved, and goes on from here."), "q"),
    ]
    return Notice("Menu", (), options, "town", is_weighed=True)


def retiring(view: View, hero: Figure) -> Notice:
    stay = says("To stop for today, just quit: the campaign is saved.")
    end = says("The campaign ends for good, and is scored as it stands.")
    options = [
        Option("Play on", "play on", Go.BACK, stay, "n"),
        Option("Retire", "retire", (Retire(),), end, unless_rebound(YES)),
    ]
    return Notice("Retire?", (), options, "town", is_weighed=True, is_question=True)
