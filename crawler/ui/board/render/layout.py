"""The whole board screen: status, map and side panel, and log."""

from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.narration.phrases import objective_line
from crawler.orders.searches import here
from crawler.ui.board.actions.fixtures import rule_rows
from crawler.ui.board.animator import Animator
from crawler.ui.board.modes.mode import Mode
from crawler.ui.board.render.log_rows import LEAST_ROWS, log_rows
from crawler.ui.board.render.map import Camera, Overlay, map_rows
from crawler.ui.board.render.panels import legend_rows, monster_rows, with_card
from crawler.ui.board.render.party_panel import company_rows, company_rule
from crawler.ui.core.keys import key_for
from crawler.ui.core.rows import Row, fit, rule, spread, text
from crawler.ui.core.style import FAINT, KEY, RULE, Ink
from crawler.view.view import View

_BAR = Ink("text", "bar")
_LEAST_MAP = 11


def log_room(height: int) -> int:
    """The most rows that the log may take."""
    return max(LEAST_ROWS, height - 2 - max(_LEAST_MAP, height // 2))


def board_rows(
    animator: Animator,
    mode: Mode | None,
    chosen: str | None,
    camera: Camera,
    ascii_only: bool,
    width: int,
    height: int,
    complaint: str = "",
    page: int | None = None,
) -> list[Row]:
    """Everything above the hint line. The log grows over the map to show all that a turn brought."""
    view, side = animator.view, 27 if width < 110 else 35 if width < 150 else 41
    least = LEAST_ROWS + max(0, height - 30) // 3
    log, is_brief = log_rows(animator.log, width, least, log_room(height), page)
    left, tall = width - side - 1, height - 2 - len(log)
    overlay = mode.overlay() if mode else animator.overlay
    overlay = Overlay(animator.echo.marks | overlay.marks, overlay.tints, overlay.picked, overlay.focus)
    hero = view.scene.figures.get(chosen or "")
    others = [figure.at for figure in view.scene.figures.values()] if view.scene.fighting else []
    focus = overlay.focus or (hero.at if hero else others[0] if others else view.scene.entrance)
    corner = camera.follow(focus, others, (left // 2, tall), _battlefield(view))
    board = map_rows(view, corner, (left // 2, tall), overlay, chosen, ascii_only)
    if sheet := mode.sheet(left, tall) if mode else None:
        board = (sheet + [()] * tall)[:tall]

    panel, divider = _panel(animator, mode, hero, overlay, ascii_only, side, tall), text("│", RULE)
    middle = [fit(row, left) + divider + fit(beside, side) for row, beside in zip(board, panel, strict=False)]
    line = rule(left) + text("┴", RULE) + rule(side)
    return [_status(view, width), *middle, _captioned(line, complaint, is_brief), *log]


def _battlefield(view: View) -> list[Square]:
    """In a fight: the corners of the monsters' room, out to where the ripples at its doors are drawn."""
    if not view.scene.monsters or not (floor := here(view, view.scene.monsters[0])):
        return []
    xs, ys = zip(*floor, strict=True)
    return [(min(xs) - 1, min(ys) - 1), (max(xs) + 1, max(ys) + 1)]


def _panel(
    animator: Animator,
    mode: Mode | None,
    hero: Figure | None,
    overlay: Overlay,
    ascii_only: bool,
    side: int,
    tall: int,
) -> list[Row]:
    view, width = animator.view, side - 1
    panel = [*company_rows(view, hero, animator.losses, width, tall // 2), company_rule(view, side)]
    room = tall - len(panel)
    if (rows := mode.panel(width, room) if mode else None) is None:
        threatened = view.scene.fighting and (view.scene.monsters or not view.state.outcome)
        rows = rule_rows(view, hero, width, room - max(2, 2 * len(view.scene.monsters))) if hero else []
        rows += monster_rows(view, hero, animator.losses, width, room - len(rows)) if threatened else []
        legend = legend_rows(view, overlay, ascii_only, side)
        rows += [()] * bool(rows) + legend
        rows = with_card(view, rows, hero, width, room) if hero else rows
    elif len(rows) > room > 1:
        rows = [*rows[: room - 1], fit(rows[room - 1], width) + text("…", FAINT)]
    elif mode and mode.subject:
        rows = with_card(view, rows, mode.subject, width, room)
    return panel + rows + [()] * room


def _captioned(line: Row, complaint: str, is_brief: bool) -> Row:
    if complaint:
        words = text(f" {complaint} ", Ink("black", "orange"))
    elif is_brief:
        words = rule(1) + text(" In brief: ", FAINT) + text(key_for("log"), KEY) + text(" tells all ", FAINT)
    else:
        return line
    return fit(words + line[len(words) :], len(line))


def _status(view: View, width: int) -> Row:
    state = view.state
    title, aim = (
        text(f" {state.title}", Ink("white", "bar", True)),
        text(f"{objective_line(state.objective)} ", Ink("story", "bar")),
    )
    depth = f"{state.scene.depth}" + f"/{state.objective.depth}" * (state.objective.depth > 1)
    where, gold = "on the road" if state.scene.outdoors else f"depth {depth}", state.gold
    gold += state.campaign.purse if state.campaign else 0
    place = text(f" · {where} · round {state.scene.round}" + f" · ${gold}" * bool(gold), _BAR)
    aim = fit(aim, min(len(aim), max(width // 3, width - len(title) - len(place) - 2)), _BAR)
    return spread(fit(title, min(len(title), width - len(aim) - len(place) - 2)) + place, aim, width, _BAR)
