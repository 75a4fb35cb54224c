"""The top of the side panel: each of the company, their Body, and what ails them."""

from collections.abc import Mapping

from crawler.model.features import Pit
from crawler.model.figure import Figure
from crawler.model.state import Member
from crawler.rules.morale.leadership import commander, commander_of
from crawler.ui.board.render.panels import body_row
from crawler.ui.core.rows import Row, blank, fit, para, rule, spread, text
from crawler.ui.core.style import BAD, FAINT, PLAIN, RULE, Ink
from crawler.view.perils import peril_of
from crawler.view.view import View

_AILING = Ink("orange")
_SHORT = {"unconscious": "out", "no command": "unled", "in the flood": "flood!", "in the blast": "blast!"}


def company_rows(
    view: View, chosen: Figure | None, losses: Mapping[str, int], width: int, height: int
) -> list[Row]:
    """Where a line for each one's troubles would not fit, the worst takes the place of their bar."""
    figures, company = view.scene.figures, view.state.company
    ails = {who: ailments(view, figures[who]) for who in company if who in figures}
    is_tight = len(company) + 1 + sum(map(bool, ails.values())) > height
    rows: list[Row] = []
    for who in company:
        if not (hero := figures.get(who)):
            rows.append(_fallen_row(view.state.roster[who], width))
            continue
        worst = _in_short(hero, ails[who], width) if is_tight else None
        rows.append(body_row(view, hero, width, hero is chosen, losses.get(who, 0), worst))
        if ails[who] and not is_tight:
            rows += [blank(4) + row for row in para(", ".join(ails[who]), width - 4, _AILING)]
        if hero is chosen and not hero.helpless:
            rows.append(blank(4) + _means(view, hero))
    return rows


def _in_short(hero: Figure, ails: list[str], width: int) -> Row | None:
    """Lost Mind and a boon matter less than the bar."""
    if not ails or ails[0].startswith(("Mind", "enchanted")):
        return None
    room = width - len(text(f"▸@  {hero.name}  {hero.body}/{hero.max_body}"))
    return text(ails[0] if len(ails[0]) <= room else _SHORT.get(ails[0], ails[0]), _AILING)


def company_rule(view: View, width: int) -> Row:
    """The line under the company, which says who commands its hirelings."""
    leader = commander(view.scene) if view.scene.hirelings else None
    words = text(f" {leader.name} commands ", FAINT) if leader else ()
    return fit(rule(max(1, width - len(words) - 1)) + words + rule(1), width)


def _fallen_row(member: Member, width: int) -> Row:
    if member.gone:
        return spread(text(f"    {member.name}", RULE), text(member.gone, _AILING), width)
    name, fate = text(f" %  {member.name}", RULE), text(f"killed by {member.killed_by}", BAD)
    return spread(name, fate if len(name) + len(fate) < width else text("dead", BAD), width)


def ailments(view: View, hero: Figure) -> list[str]:
    """The worst first."""
    notes = (
        peril_of(view, hero),
        hero.helpless,
        hero.morale == "routed" and "routed",
        hero.side == "hireling" and not commander_of(view.scene, view.rules, hero) and "no command",
        view.scene.ground.find(hero.at, Pit) and "in a pit",
        *dict.fromkeys(boon.brand for boon in hero.boons),
        hero.mind < hero.max_mind and f"Mind {hero.mind}/{hero.max_mind}",
        any(not boon.brand for boon in hero.boons) and "enchanted",
    )
    return [note for note in notes if isinstance(note, str)]


def _means(view: View, hero: Figure) -> Row:
    if not view.scene.fighting:
        return text("leads the march", FAINT)
    move = text(f"move {hero.movement_left}/{hero.movement_score}", PLAIN if hero.movement_left else RULE)
    action = "reload" if hero.unloaded and hero.can_act else "action" if hero.can_act else "acted"
    return move + text(" · ", RULE) + text(action, PLAIN if hero.can_act else RULE)
