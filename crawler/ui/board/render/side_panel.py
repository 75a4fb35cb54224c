"""The side panel: the company, and under it the mode's panel, the monsters' intents and the legend."""

from collections.abc import Callable
from functools import lru_cache

from crawler.catalog.rooms import RoomRule
from crawler.geometry.squares import beside
from crawler.model.features import Coming, Fixture
from crawler.model.figure import Figure
from crawler.model.state import Member
from crawler.narration.events import whereabouts
from crawler.narration.figures import figure_lines
from crawler.narration.phrases import percent
from crawler.narration.relics import danger_of
from crawler.narration.rooms import rule_sentence, rule_title
from crawler.narration.tactics import coming_line
from crawler.narration.traits import trait_name
from crawler.orders.escape import is_flooding
from crawler.rules.combat.wounds import the_hardy
from crawler.rules.morale.leadership import commander
from crawler.rules.rooms.kegs import burning
from crawler.ui.board.animator import Animator
from crawler.ui.board.describe.figures import ailments, health_of, lurker_line, minor_conditions
from crawler.ui.board.describe.lines import Card, Note, Panel, SmallPrint
from crawler.ui.board.mode import Mode
from crawler.ui.board.render.intents import intent_rows
from crawler.ui.board.render.panels import heading, health_row, panel_rows
from crawler.ui.core.mouse import Tab, clickable
from crawler.ui.core.rows import Row, blank, fit, padded, para, rule, spread, text, wrap
from crawler.ui.core.style import BAD, FAINT, PLAIN, RULE, STRONG, Ink
from crawler.view.forecast import Forecast
from crawler.view.odds import at_least
from crawler.view.view import View

_LEAST_CARD, _WHOLE_CARD, _AIRY = 12, 99, 24
_UNSEEN = "Monsters are about, out of sight."
_AILING, _FALLEN = Ink("orange"), Ink("floor")
_SHORT = {
    "unconscious": "out",
    "lying in wait": "waits",
    "no command": "unled",
    "in the flood": "flood!",
    "in the blast": "blast!",
}


class SidePanel:
    """Its last column is a margin."""

    def __init__(
        self, animator: Animator, hero: Figure | None, ahead: Forecast | None, has_tokens: bool, width: int
    ) -> None:
        self._view, self._losses, self._hero, self._ahead = animator.view, animator.losses, hero, ahead
        self._has_tokens, self._width = has_tokens, width - 1

    def rows(self, mode: Mode | None, height: int, legend: Callable[[int], list[Row]]) -> list[Row]:
        """`legend` is given the rows that are left for it."""
        view, width, subject = self._view, self._width, self._hero
        panel = mode.panel() if mode else None
        gap: list[Row] = [()] if height >= _AIRY or not (view.scene.fighting or panel) else []
        rows = self._company(height // 2) + gap
        if mode and panel is not None:
            room, subject = height - len(rows), mode.subject
            rows += panel_rows(view, panel, width, room, self._has_tokens)
            if len(rows) > height:
                rows[height - 1 :] = [fit(rows[height - 1], width) + text("…", FAINT)]
            if self._ahead and height - len(rows) - len(gap) > len(view.scene.monsters) > 0:
                rows += gap + self._monsters(height - len(rows) - len(gap))
        else:
            if comers := self._comers():
                rows += comers + gap
            spare = height - len(rows) - 1 - max(1, 2 * len(view.scene.monsters))
            if self._hero and (ruling := rule_rows(view, self._hero, width, spare)):
                rows += ruling + gap
            if view.scene.fighting and (view.scene.monsters or not view.state.outcome):
                rows += self._monsters(height - len(rows))
                rows += [*panel_rows(view, self._hardiness(), width, height - len(rows)), ()]
            rows += _terms(view, width, height - len(rows))
            key = legend(height - len(rows))
            rows += key[1:] if not rows[-1] and key[:1] == [()] else key
        if subject and height - len(rows) >= _LEAST_CARD:
            lines = figure_lines(subject, view.rules)
            card = [
                rule(width),
                *panel_rows(
                    view, [Card(health_of(view, subject), [lines])], width, _WHOLE_CARD, self._has_tokens
                ),
            ]
            if len(rows) + len(card) < height:
                rows = padded(rows, height - len(card)) + card
        return padded(rows, height)

    def _company(self, height: int) -> list[Row]:
        """Where a line for each one's troubles would not fit, the worst takes the place of their bar."""
        view, width = self._view, self._width
        figures, company = view.scene.figures, view.state.company
        grave = {who: _troubles(view, figures[who]) for who in company if who in figures}
        ails = {who: grave[who] + minor_conditions(figures[who], "/") for who in grave}
        is_tight = len(company) + 2 + len([who for who in ails if ails[who]]) > height
        columns = text(" hurt dies", FAINT) if view.scene.fighting and grave else ()
        leader = commander(view.scene) if view.scene.hirelings else None
        rows = [heading(f"{leader.name} commands" if leader else "Party", width - len(columns)) + columns]
        for who in company:
            if not (hero := figures.get(who)):
                rows.append(_fallen_row(view.state.roster[who], width))
                continue
            risk, inner, worst = self._risk(hero), width - len(columns), Row()
            if is_tight and grave[who]:
                inner = width - len(risk)
                worst = _in_short(hero, grave[who][0], inner)
            health = health_of(view, hero, hero is self._hero, self._losses[who])
            rows.append(clickable(health_row(view, health, inner, worst, self._has_tokens) + risk, Tab(who)))
            if ails[who] and not is_tight:
                indent = 6 if self._has_tokens else 4
                rows += [blank(indent) + row for row in para(", ".join(ails[who]), width - indent, _AILING)]
        if self._hero and not self._hero.helpless:
            means = _means(view, self._hero)
            name = text(f" {self._hero.name} ", STRONG)
            rows.append((name if len(name + means) <= width else blank(1)) + means)
        return rows

    def _risk(self, hero: Figure) -> Row:
        if not (self._ahead and (risk := self._ahead.risk(hero)).hurt):
            return text("    ?    ?", FAINT) if self._ahead and self._has_unknowns(self._ahead) else ()
        dies = (
            text(percent(risk.dies).rjust(4), Ink("black", "red", True)) if risk.dies else text("   -", RULE)
        )
        return text(percent(risk.hurt).rjust(5), BAD) + blank(1) + dies

    def _has_unknowns(self, ahead: Forecast) -> bool:
        """Whether a monster that is out of sight, or one that rallies, may do what no intent shows."""
        scene = self._view.scene
        is_lurking = lurker_line(self._view) or (_peril(self._view) == _UNSEEN and not scene.monsters)
        return ahead.may_rally or bool(is_lurking and scene.fighting and not self._view.state.outcome)

    def _hardiness(self) -> Panel:
        """Why a hero whom the monsters could strike down has no chance of dying."""
        least = self._view.rules.hardy_body
        hardy = the_hardy(self._view.scene, self._view.rules)
        for hero in self._view.scene.heroes:
            if hero.id in hardy and self._ahead and at_least(self._ahead.risk(hero).chances, hero.body - 1):
                promise = f"With {least} Body or more, {hero.name} survives the monsters' turn"
                return [SmallPrint([[promise]])]
        return []

    def _comers(self) -> list[Row]:
        view = self._view
        lines = [
            f"{coming_line(view, it)}, {whereabouts(view, at)}." for at, it in view.scene.ground.every(Coming)
        ]
        return [
            blank(1) + row for line in dict.fromkeys(lines) for row in para(line, self._width - 1, _AILING)
        ]

    def _monsters(self, height: int) -> list[Row]:
        view, width = self._view, self._width
        lurking = lurker_line(view)
        unseen = [fit(text(f" {lurking}", _AILING), width)] if lurking else []
        if not view.scene.monsters:
            if self._comers():
                return unseen
            return panel_rows(view, [Note(_peril(view), "bad")], width, height) + unseen
        height -= len(unseen)
        intents = self._ahead.intents if self._ahead else []
        rows = intent_rows(view, intents, self._losses, self._has_tokens, width, max(1, height - 1))
        return [heading("If the round ends now" if self._ahead else "Monsters", width), *rows, *unseen]


def _terms(view: View, width: int, height: int) -> list[Row]:
    """The route's danger and the party's relics, each if it fits whole."""
    terms = []
    if route := view.catalog.routes.get(view.state.route):
        terms.append([("This level:", _AILING), (danger_of(view, route), FAINT)])
    if names := [view.catalog.relics[it].name for it in view.state.relics]:
        terms.append([("Relics:", Ink("purple")), (", ".join(names), FAINT)])
    rows: list[Row] = []
    for spans in terms:
        if len(rows) + len(block := wrap(spans, width - 1, indent=1)) <= height:
            rows += [blank(1) + row for row in block]
    return rows


def _troubles(view: View, hero: Figure) -> list[str]:
    """With their stances, which are no trouble but matter as much."""
    troubles = ailments(view, hero)
    for stance in hero.turn.stances:
        troubles.append(trait_name(view.rules, stance))
    return list(dict.fromkeys(troubles))


def _in_short(hero: Figure, ailment: str, width: int) -> Row:
    room = width - len(text(f"▸@  {hero.name}  {hero.body}/{hero.max_body}"))
    short = "marked!" if ailment.startswith("under the") else _SHORT.get(ailment, ailment.split()[-1])
    return text(ailment if len(ailment) <= room else short, _AILING)


def _fallen_row(member: Member, width: int) -> Row:
    if member.gone:
        return spread(text(f"    {member.name}", _FALLEN), text(member.gone, _AILING), width)
    name, fate = text(f" %  {member.name}", _FALLEN), text(f"killed by {member.killed_by}", BAD)
    return spread(name, fate if len(name) + len(fate) < width else text("dead", BAD), width)


def _means(view: View, hero: Figure) -> Row:
    if not view.scene.fighting:
        return text("leads the march", FAINT)
    move = text(f"move {hero.movement_left}/{hero.movement_score}", PLAIN if hero.movement_left else RULE)
    action = text("reload" if hero.unloaded else "action") if hero.can_act else text("acted", RULE)
    return move + text(" · ", RULE) + action


def _peril(view: View) -> str:
    """Why the party cannot march, when no monster is in sight."""
    if is_flooding(view.scene.ground):
        return "Get out of this room!"
    return "Stand clear of the blast!" if burning(view.scene.ground) else _UNSEEN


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
    where = "This room:" if ground.rules.get(hero.at) == room_rule else "Next room:"
    return _ruling(where, rule_title(room_rule), rule_sentence(room_rule, view.catalog), width, height)


@lru_cache(maxsize=16)
def _ruling(where: str, title: str, sentence: str, width: int, height: int) -> list[Row]:
    ink = Ink("story", bold=True)
    rows = wrap([(f"{title}.", ink), (sentence, FAINT)], width - 1)
    if len(rows) > height:
        rows = wrap([(where, FAINT), (title, ink)], width - 1)
    return [blank(1) + row for row in rows]


def _is_spent(view: View, rule: RoomRule) -> bool:
    """A gong that has sounded has nothing more to say, nor have sentries in a fight. A fallen banner has."""
    if rule.kind == "sentries":
        return view.scene.fighting
    ground = view.scene.ground
    fixtures = [fixture for at, fixture in ground.every(Fixture) if ground.rules.get(at) == rule]
    return rule.kind != "banner" and bool(fixtures) and all(fixture.spent for fixture in fixtures)
