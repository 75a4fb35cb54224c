"""The whole board screen: status, map and side panel, and log."""

from itertools import pairwise

from crawler.geometry.squares import Square
from crawler.narration.phrases import objective_line
from crawler.narration.tactics import alarm_line
from crawler.orders.searches import here
from crawler.ui.board.animator import Animator
from crawler.ui.board.describe.glyphs import Glyph
from crawler.ui.board.describe.overlay import Overlay
from crawler.ui.board.mode import Mode
from crawler.ui.board.render.log_rows import LEAST_ROWS, log_rows
from crawler.ui.board.render.map import map_rows
from crawler.ui.board.render.pack import pack_rows
from crawler.ui.board.render.side_panel import legend_rows, side_rows
from crawler.ui.board.render.viewport import Camera
from crawler.ui.core.keys import key_for
from crawler.ui.core.rows import Row, fit, rule, spread, text
from crawler.ui.core.style import FAINT, KEY, RULE, Ink
from crawler.view.forecast import Forecast, forecast
from crawler.view.view import View

_BAR = Ink("text", "bar")
_LEAST_MAP = 11
_SIDE_WIDTHS = ((150, 41), (110, 35), (0, 27))
"""From a terminal of this width on, a side panel of that width."""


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
    view, side = animator.view, next(side for least, side in _SIDE_WIDTHS if width >= least)
    least = LEAST_ROWS + max(0, height - 30) // 3
    log, is_brief = log_rows(animator.log, width, least, log_room(height), page)
    left, tall = width - side - 1, height - 2 - len(log)
    overlay = mode.overlay() if mode else animator.overlay
    ahead = (mode.forecast() or forecast(view)) if mode and view.scene.monsters else None
    overlay = Overlay(
        _intent_marks(view, ahead) | animator.echo.marks | overlay.marks,
        overlay.tints,
        overlay.picked,
        overlay.focus,
    )
    hero = view.scene.figures.get(chosen or "")
    others = [figure.at for figure in view.scene.figures.values()] if view.scene.fighting else []
    focus = overlay.focus or (hero.at if hero else next(iter(others), view.scene.entrance))
    viewport = camera.follow(focus, others, left, tall, _battlefield(view))
    if mode and (sheet := mode.sheet()):
        board = pack_rows(view, sheet, left, tall)
    else:
        board = map_rows(view, viewport, overlay, chosen, ascii_only)
    board += [()] * (tall - len(board))
    panel = side_rows(animator, mode, hero, ahead, legend_rows(view, overlay, ascii_only, side), side, tall)
    middle = [fit(board[y], left) + text("│", RULE) + fit(panel[y], side) for y in range(tall)]
    line = rule(left) + text("┴", RULE) + rule(side)
    return [_status(view, width), *middle, _captioned(line, complaint, is_brief), *log]


def _intent_marks(view: View, ahead: Forecast | None) -> dict[Square, Glyph]:
    arrows = {(0, -1): "↑ ", (0, 1): "↓ ", (-1, 0): "← ", (1, 0): "→ "}
    marks = {}
    for intent in ahead.intents if ahead else ():
        for (x, y), to in pairwise((view.scene.figures[intent.who].at, *intent.path)):
            marks[to] = Glyph(arrows.get((to[0] - x, to[1] - y), "• "), "red")
    for monster in view.scene.monsters:
        for square in monster.winding.squares if monster.winding else ():
            marks[square] = Glyph("××", "orange", "a heavy blow lands here")
    return marks


def _battlefield(view: View) -> list[Square]:
    """In a fight: the corners of the monsters' room, out to where the ripples at its doors are drawn."""
    if not view.scene.monsters or not (floor := here(view, view.scene.monsters[0])):
        return []
    xs, ys = zip(*floor, strict=True)
    return [(min(xs) - 1, min(ys) - 1), (max(xs) + 1, max(ys) + 1)]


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
    title = text(f" {state.title}", Ink("white", "bar", True))
    aim = text(f"{objective_line(state.objective)} ", Ink("story", "bar"))
    depth = f"depth {state.scene.depth}"
    if state.objective.depth > 1:
        depth += f"/{state.objective.depth}"
    facts = ["on the road" if state.scene.outdoors else depth, f"round {state.scene.round}"]
    if gold := state.gold + (state.campaign.purse if state.campaign else 0):
        facts.append(f"${gold}")
    if not state.scene.outdoors:
        facts.append(alarm_line(view))
    place = text("".join(f" · {fact}" for fact in facts), _BAR)
    aim = fit(aim, min(len(aim), max(width // 8, width - len(title) - len(place) - 2)), _BAR)
    return spread(fit(title, min(len(title), width - len(aim) - len(place) - 2)) + place, aim, width, _BAR)
