"""Working the furniture on which a room's own rule turns."""

from functools import partial

from crawler.geometry.squares import Square
from crawler.model.commands import Work
from crawler.model.features import Fixture
from crawler.narration.rooms import rule_title, work_label
from crawler.orders.errands import at_thing
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import ask
from crawler.ui.core.menu import Choice
from crawler.view.legal import refusal
from crawler.view.perils import blast
from crawler.view.view import View


def workable(view: View) -> list[Square]:
    """The fixtures that a hero could still work."""
    fixtures = view.scene.ground.every(Fixture)
    return sorted(at for at, it in fixtures if not it.spent and not (it.kind == "kegs" and it.due))


def ticking_alarm(view: View) -> Square | None:
    fixtures = view.scene.ground.every(Fixture)
    return next((at for at, it in fixtures if it.is_ticking), None)


def offer(controller: BoardController, at: Square) -> None:
    """What is loud or dangerous is never the first choice."""
    view, hero, fixture = controller.view, controller.hero, controller.view.scene.ground.find(at, Fixture)
    assert fixture
    if view.scene.fighting and (reason := refusal(view, Work(hero.id, at))):
        controller.complaint = reason
        return
    is_rash, rule = fixture.kind in ("gong", "kegs"), view.scene.ground.rule_about(at)
    if fixture.kind == "shrine" and not view.scene.fighting:
        hero = max(view.scene.heroes, key=lambda one: one.max_body - one.body + one.max_mind - one.mind)
        if (hero.body, hero.mind) == (hero.max_body, hero.max_mind):
            controller.complaint = "Nobody is hurt."
            return
    order = at_thing(view, hero, at, Work, controller.pace.careful)
    squares = [at, *blast(view, at)] if fixture.kind == "kegs" else [at]
    work = Choice("", work_label(view, at), partial(controller.give, order), hero.name, squares=squares)
    leave = Choice("", "Leave it")
    choices = [leave, work._replace(loud_at=at)] if is_rash else [work, leave]
    ask(controller, f"{rule_title(rule)}." if rule else "", *choices)
