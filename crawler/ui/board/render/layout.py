"""The whole board screen: status, map and side panel, and under them the log and the dice."""

from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.ui.board.animator import Animator
from crawler.ui.board.describe.lines import OfferSheet
from crawler.ui.board.mode import Mode
from crawler.ui.board.render.legend import legend_rows
from crawler.ui.board.render.log_rows import LEAST_ROWS, log_rows
from crawler.ui.board.render.map.camera import Camera
from crawler.ui.board.render.map.layers import map_rows
from crawler.ui.board.render.map.viewport import SMALL, Viewport
from crawler.ui.board.render.medium import Medium
from crawler.ui.board.render.offer import offer_rows
from crawler.ui.board.render.pack import pack_rows
from crawler.ui.board.render.side_panel import SidePanel
from crawler.ui.board.render.status import status_row
from crawler.ui.board.render.tray import TALL, tray_row, tray_rows
from crawler.ui.core.keys import key_for
from crawler.ui.core.rows import Row, fit, padded, rule, text
from crawler.ui.core.style import FAINT, KEY, RULE, Ink
from crawler.view.charted_areas import room_corners
from crawler.view.forecast import forecast
from crawler.view.view import View

_SIDE_WIDTHS = ((150, 43), (110, 39), (0, 33))
"""From a terminal of this width on, a side panel of that width."""
_LOG_HEIGHTS = ((45, 6), (31, 5), (0, LEAST_ROWS))
_TRAY_FROM = 110
_DIVIDER = text("│", RULE)


def log_size(width: int, height: int) -> tuple[int, int]:
    """It hangs on nothing but the terminal, so the map never moves for it. A tray may stand beside it."""
    rows = next(rows for least, rows in _LOG_HEIGHTS if height >= least)
    return (width - _side_width(width) if width >= _TRAY_FROM and rows >= TALL else width), rows


def board_rows(
    animator: Animator,
    mode: Mode | None,
    chosen: str | None,
    camera: Camera,
    medium: Medium,
    width: int,
    height: int,
    complaint: str = "",
    page: int | None = None,
) -> list[Row]:
    """Everything above the hint line."""
    view, side = animator.view, _side_width(width)
    log_width, log_height = log_size(width, height)
    left, tall = width - side - 1, height - 2 - log_height
    overlay = animator.echo.under(mode.overlay() if mode else animator.overlay)
    hero = view.scene.figures.get(chosen or "")
    ahead = None
    if view.scene.fighting and not view.state.outcome and not view.scene.question:
        if mode:
            animator.forecast = mode.forecast() or forecast(view)
        ahead = animator.forecast
    viewport = _aim(camera, view, hero, overlay.focus, [*overlay.figures], left, tall)
    sheet = mode.sheet() if mode else None
    if isinstance(sheet, OfferSheet):
        board = offer_rows(sheet, medium, left, tall)
    elif sheet:
        board = pack_rows(view, sheet, left, tall)
    else:
        board = map_rows(view, viewport, overlay, chosen, medium, ahead, camera.lamp)
    has_tokens = viewport.zoom.columns > SMALL.columns
    panel = SidePanel(animator, hero, ahead, has_tokens, side).rows(
        mode, tall, lambda room: legend_rows(view, overlay, ahead, medium, viewport.zoom, side, room)
    )
    middle = [
        fit(row, left) + _DIVIDER + fit(beside, side)
        for row, beside in zip(padded(board, tall), panel, strict=True)
    ]
    status, left_out = status_row(view, width)
    log, is_brief = log_rows(animator.log, log_width, log_height, page)
    caption: Row = ()
    if animator.roll and log_width < width:
        tray = padded(tray_rows(animator.roll, side, medium.is_rich), log_height)
        log = [fit(row, log_width) + dice for row, dice in zip(log, tray, strict=True)]
    elif animator.roll:
        caption = tray_row(animator.roll, width - 24 if is_brief else width - 2)
    if complaint:
        caption = text(f" {complaint} ", Ink("black", "orange"))
    note = text(f" {left_out} ", Ink("story")) if left_out else ()
    if is_brief:
        note = text(" In brief: ", FAINT) + text(key_for("log"), KEY) + text(" tells all ", FAINT)
    return [status, *middle, _captioned(rule(left) + text("┴", RULE) + rule(side), caption, note), *log]


def _side_width(width: int) -> int:
    return next(side for least, side in _SIDE_WIDTHS if width >= least)


def _aim(
    camera: Camera,
    view: View,
    hero: Figure | None,
    focus: Square | None,
    placed: list[Square],
    columns: int,
    rows: int,
) -> Viewport:
    """The room in play is the monsters' in a fight, and else the one that the hero is in."""
    scene = view.scene
    others = [*(figure.at for figure in scene.figures.values()), *placed] if scene.fighting or placed else []
    stand = hero.at if hero else next(iter(others), scene.entrance)
    room = room_corners(scene.ground.board, next(iter([*placed, *(it.at for it in scene.monsters)]), stand))
    camera.fit([*room, *others], columns, rows, scene.fighting)
    camera.carry_lamp(stand)
    if camera.shows_level:
        return camera.survey([*scene.ground.board.tiles, stand], columns, rows)
    return camera.follow(focus or stand, others, columns, rows, room)


def _captioned(line: Row, caption: Row, note: Row) -> Row:
    """One at each end. The note gives way."""
    if note and len(caption) + len(note) < len(line):
        line = line[: -len(note) - 1] + note + line[-1:]
    return fit(caption + line[len(caption) :], len(line))
