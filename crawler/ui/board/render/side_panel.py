"""The side panel: the company, and under it the mode's panel or else the room, monsters and legend."""

from functools import lru_cache

from crawler.catalog.rooms import RoomRule
from crawler.geometry.squares import beside, distance
from crawler.model.features import Fixture
from crawler.model.figure import Figure
from crawler.model.state import Member
from crawler.narration.phrases import percent
from crawler.narration.rooms import rule_sentence, rule_title
from crawler.orders.escape import is_flooding
from crawler.rules.morale.leadership import commander
from crawler.rules.movement.visibility import in_sight
from crawler.rules.rooms.kegs import burning
from crawler.ui.board.animator import Animator
from crawler.ui.board.describe.figures import ailments, card_of, foe_line, health_of, minor_conditions
from crawler.ui.board.describe.glyphs import square_glyph
from crawler.ui.board.describe.lines import MonsterList, Note
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.mode import Mode
from crawler.ui.board.render.intents import intent_rows
from crawler.ui.board.render.panels import health_row, panel_rows
from crawler.ui.core.rows import Row, blank, fit, para, rule, spread, text, wrap
from crawler.ui.core.style import BAD, FAINT, PLAIN, RULE, Ink
from crawler.view.forecast import Forecast
from crawler.view.view import View

_LEAST_CARD, _WHOLE_CARD = 14, 99
_AILING = Ink("orange")
_SHORT = {"unconscious": "out", "no command": "unled", "in the flood": "flood!", "in the blast": "blast!"}


def side_rows(
    animator: Animator,
    mode: Mode | None,
    hero: Figure | None,
    ahead: Forecast | None,
    legend: list[Row],
    width: int,
    height: int,
) -> list[Row]:
    """The last column is a margin."""
    view, inner = animator.view, width - 1
    company = [*_company_rows(animator, hero, ahead, inner, height // 2), _company_rule(view, width)]
    room = height - len(company)
    if mode and (panel := mode.panel()) is not None:
        rows, subject = panel_rows(view, panel, inner, room), mode.subject
        if len(rows) > room > 1:
            rows = [*rows[: room - 1], fit(rows[room - 1], inner) + text("…", FAINT)]
        elif ahead and len(rows) + len(plans := _monster_rows(animator, hero, ahead, inner, room)) < room:
            rows += [rule(width), *plans]
    else:
        rows = rule_rows(view, hero, inner, room - max(2, 2 * len(view.scene.monsters))) if hero else []
        if view.scene.fighting and (view.scene.monsters or not view.state.outcome):
            rows += _monster_rows(animator, hero, ahead, inner, room - len(rows))
        rows, subject = [*rows, (), *legend] if rows else legend, hero
    if subject and room - len(rows) >= _LEAST_CARD:
        card = [rule(width), *panel_rows(view, [card_of(view, subject)], inner, _WHOLE_CARD)]
        if (gap := room - len(rows) - len(card)) > 0:
            rows = rows + [()] * gap + card
    return company + rows + [()] * room


def _company_rows(
    animator: Animator, chosen: Figure | None, ahead: Forecast | None, width: int, height: int
) -> list[Row]:
    """Where a line for each one's troubles would not fit, the worst takes the place of their bar."""
    view = animator.view
    figures, company = view.scene.figures, view.state.company
    grave = {who: ailments(view, figures[who]) for who in company if who in figures}
    ails = {who: grave[who] + minor_conditions(figures[who], "/") for who in grave}
    is_tight = len(company) + 1 + len([who for who in ails if ails[who]]) > height
    rows: list[Row] = []
    for who in company:
        if not (hero := figures.get(who)):
            rows.append(_fallen_row(view.state.roster[who], width))
            continue
        worst = _in_short(hero, grave[who][0], width) if is_tight and grave[who] else ()
        health = health_of(view, hero, hero is chosen, animator.losses[who])
        rows.append(health_row(view, health, width, worst))
        if ahead and (risk := ahead.risk(hero)).hurt:
            dies = f", dies {percent(risk.dies)}" if risk.dies else ""
            rows.append(blank(4) + text(f"hurt {percent(risk.hurt)}{dies}", BAD))
        if ails[who] and not is_tight:
            rows += [blank(4) + row for row in para(", ".join(ails[who]), width - 4, _AILING)]
        if hero is chosen and not hero.helpless:
            rows.append(blank(4) + _means(view, hero))
    return rows


def _in_short(hero: Figure, ailment: str, width: int) -> Row:
    room = width - len(text(f"▸@  {hero.name}  {hero.body}/{hero.max_body}"))
    return text(ailment if len(ailment) <= room else _SHORT.get(ailment, ailment), _AILING)


def _company_rule(view: View, width: int) -> Row:
    """The line under the company, which says who commands its hirelings."""
    leader = commander(view.scene) if view.scene.hirelings else None
    words = text(f" {leader.name} commands ", FAINT) if leader else ()
    return fit(rule(max(1, width - len(words) - 1)) + words + rule(1), width)


def _fallen_row(member: Member, width: int) -> Row:
    if member.gone:
        return spread(text(f"    {member.name}", RULE), text(member.gone, _AILING), width)
    name, fate = text(f" %  {member.name}", RULE), text(f"killed by {member.killed_by}", BAD)
    return spread(name, fate if len(name) + len(fate) < width else text("dead", BAD), width)


def _means(view: View, hero: Figure) -> Row:
    if not view.scene.fighting:
        return text("leads the march", FAINT)
    move = text(f"move {hero.movement_left}/{hero.movement_score}", PLAIN if hero.movement_left else RULE)
    action = text("reload" if hero.unloaded else "action") if hero.can_act else text("acted", RULE)
    return move + text(" · ", RULE) + action


def _monster_rows(
    animator: Animator, hero: Figure | None, ahead: Forecast | None, width: int, height: int
) -> list[Row]:
    view = animator.view
    monsters = sorted(view.scene.monsters, key=lambda monster: distance(monster.at, hero.at) if hero else 0)
    if ahead and monsters:
        rows = []
        for intent in ahead.intents:
            if monster := view.scene.figures.get(intent.who):
                rows.append(
                    health_row(view, health_of(view, monster, lost=animator.losses[monster.id]), width)
                )
                rows += intent_rows(view, monster, intent, width, 4)
        return rows
    # Odds are dear, and are drawn only if each monster has two rows.
    against = hero if 2 * len(monsters) <= height else None
    lines = [foe_line(view, monster, against, animator.losses[monster.id]) for monster in monsters]
    rows = panel_rows(view, [MonsterList(lines)], width, height)
    if len(rows) > height:
        rows[height - 1 :] = [text(f" and {len(rows) - height + 1} more", FAINT)]
    return rows or panel_rows(view, [Note(_peril(view), "bad")], width, height)


def _peril(view: View) -> str:
    """Why the party cannot march, when no monster is in sight."""
    if is_flooding(view.scene.ground):
        return "Get out of this room!"
    return "Stand clear of the blast!" if burning(view.scene.ground) else "Monsters are about, out of sight."


def legend_rows(view: View, overlay: Overlay, ascii_only: bool, width: int) -> list[Row]:
    """What the marks on the map stand for, and then the glyphs in sight."""
    ground, lit = view.scene.ground, in_sight(view.scene, view.rules)
    squares = [square for square in (*ground.features, *ground.board.doors, *ground.rules) if square in lit]
    glyphs = {square_glyph(view, square, ascii_only) for square in squares}
    marks = set(overlay.marks.values())
    by_name = {glyph.name: glyph for glyph in sorted(glyphs | marks) if glyph.name}
    named = sorted(by_name.values(), key=lambda it: it.name)
    named.sort(key=lambda it: (it not in marks, not it.lasting, "door" not in it.name))
    return [
        (blank(4) if line else text(f" {glyph.chars} ", Ink(glyph.colour))) + row
        for glyph in named
        for line, row in enumerate(_name_rows(glyph.name, width - 4))
    ]


@lru_cache(maxsize=256)
def _name_rows(name: str, width: int) -> list[Row]:
    return para(name, width, FAINT)


def rule_rows(view: View, hero: Figure, width: int, height: int) -> list[Row]:
    """Of the room that the hero is in or at, or else the monsters'. If space is short, only its name."""
    ground = view.scene.ground
    if not ground.rules:
        return []
    doors = [side for side in beside(hero.at) if side in ground.board.doors]
    foes = [monster.at for monster in view.scene.monsters]
    is_between = hero.at in ground.board.doors and bool(foes)
    rules = filter(None, map(ground.rule_about, foes if is_between else (hero.at, *doors, *foes)))
    if not (room_rule := next(rules, None)) or _is_spent(view, room_rule):
        return []
    title, ink = rule_title(room_rule), Ink("story", bold=True)
    rows = wrap([(f"{title}.", ink), (rule_sentence(room_rule, view.catalog), FAINT)], width - 1)
    if len(rows) > height:
        where = "This room:" if ground.rules.get(hero.at) == room_rule else "Next room:"
        rows = wrap([(where, FAINT), (title, ink)], width - 1)
    return [blank(1) + row for row in rows]


def _is_spent(view: View, rule: RoomRule) -> bool:
    """A gong that has sounded has nothing more to say. A fallen banner has."""
    ground = view.scene.ground
    fixtures = [fixture for at, fixture in ground.every(Fixture) if ground.rules.get(at) == rule]
    return rule.kind != "banner" and bool(fixtures) and all(fixture.spent for fixture in fixtures)
