"""Rooms with a rule of their own: saying the rule, and working the furniture that it turns on."""

from functools import partial

from crawler.catalog.rooms import RoomRule
from crawler.geometry.squares import Square, beside
from crawler.model.commands import Work
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.narration.rooms import rule_sentence, rule_title, work_label
from crawler.orders.errands import at_thing
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.choose import Choosing
from crawler.ui.core.menu import Choice
from crawler.ui.core.rows import Row, blank, wrap
from crawler.ui.core.style import FAINT, Ink
from crawler.view.legal import refusal
from crawler.view.perils import blast
from crawler.view.view import View


def rule_rows(view: View, hero: Figure, width: int, height: int) -> list[Row]:
    """Of the room that the hero is in or at, or else the monsters'. If space is short, only its name."""
    ground = view.scene.ground
    if not ground.rules:
        return []
    doors = [side for side in beside(hero.at) if side in ground.board.doors]
    foes = [monster.at for monster in view.scene.monsters]
    is_between = hero.at in ground.board.doors and bool(foes)
    rules = filter(None, map(ground.rule_about, foes if is_between else (hero.at, *doors, *foes)))
    if not (rule := next(rules, None)) or _is_spent(view, rule):
        return []
    title = f"{rule_title(rule)}.", Ink("story", bold=True)
    rows = wrap([title, (rule_sentence(rule, view.catalog), FAINT)], width - 1)
    if len(rows) > height:
        where = "This room:" if ground.rules.get(hero.at) == rule else "Next room:"
        rows = wrap([(where, FAINT), (rule_title(rule), title[1])], width - 1)
    return [blank(1) + row for row in rows]


def _is_spent(view: View, rule: RoomRule) -> bool:
    """A gong that has sounded has nothing more to say. A fallen banner has."""
    ground = view.scene.ground
    fixtures = [fixture for at, fixture in ground.every(Fixture) if ground.rules.get(at) == rule]
    return rule.kind != "banner" and bool(fixtures) and all(fixture.spent for fixture in fixtures)


def workable(view: View) -> list[Square]:
    """The fixtures that a hero could still work."""
    return sorted(
        at
        for at, fixture in view.scene.ground.every(Fixture)
        if not fixture.spent and not (fixture.kind == "kegs" and fixture.due)
    )


def ticking_alarm(view: View) -> Square | None:
    fixtures = view.scene.ground.every(Fixture)
    return next((at for at, it in fixtures if it.kind == "alarm" and it.due and not it.spent), None)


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
    work = Choice("", work_label(view, at), partial(controller.give, order), hero.name)
    leave = Choice("", "Leave it", controller.rest)
    controller.mode = Choosing(
        controller,
        f"{rule_title(rule)}." if rule else "",
        [leave, work] if is_rash else [work, leave],
        {work.label: [at, *blast(view, at)] if fixture.kind == "kegs" else [at]},
        {work.label: at} if is_rash else {},
    )
