"""The whole board screen: status, map and side panel, log, and hints."""

from crawler.ui.board.log_rows import LEAST_ROWS, log_rows
from crawler.ui.board.map import Camera, Overlay, map_rows
from crawler.ui.board.mode import Mode
from crawler.ui.board.panels import legend_rows, monster_rows, party_rows
from crawler.ui.board.stage import Stage
from crawler.ui.ink import RULE, Ink
from crawler.ui.rows import Row, fit, rule, spread, text
from crawler.view.view import View
from crawler.words.phrases import objective_line

_BAR = Ink("text", "bar")
_LEAST_MAP = 12


def board_rows(
    stage: Stage,
    mode: Mode | None,
    chosen: str | None,
    camera: Camera,
    ascii_only: bool,
    width: int,
    height: int,
) -> list[Row]:
    """Everything above the hint line. The log grows over the map to show all that a turn brought."""
    view, side = stage.view, 27 if width < 110 else 35
    least = LEAST_ROWS + max(0, height - 30) // 3
    log = log_rows(stage.log, width, least, height - 2 - _LEAST_MAP)
    left, tall = width - side - 1, height - 2 - len(log)
    overlay = mode.overlay() if mode else stage.overlay
    overlay = Overlay(stage.echo.marks | overlay.marks, overlay.tints, overlay.picked, overlay.focus)
    hero = view.scene.figures.get(chosen or "")
    others = [figure.at for figure in view.scene.figures.values()] if view.scene.fighting else []
    focus = overlay.focus or (hero.at if hero else others[0] if others else view.scene.entrance)
    size = left // 2, tall
    covered = len(log) - least
    corner = camera.follow(focus, others, (left // 2, tall + covered), covered)
    board = map_rows(view, corner, size, overlay, chosen, ascii_only)

    if sheet := mode.sheet(left, tall) if mode else None:
        board = (sheet + [()] * tall)[:tall]
    panel = [*party_rows(view, chosen, side - 1), rule(side)]
    room = tall - len(panel)
    if (rows := mode.panel(side - 1, room) if mode else None) is None:
        threatened = view.scene.fighting and (view.scene.monsters or not view.state.outcome)
        rows = monster_rows(view, hero, side - 1, room) if threatened else legend_rows(view, ascii_only)
    panel += rows + [()] * room
    divider = text("│", RULE)
    middle = [fit(row, left) + divider + fit(beside, side) for row, beside in zip(board, panel, strict=False)]
    return [_status(view, width), *middle, rule(left) + text("┴", RULE) + rule(side), *log]


def _status(view: View, width: int) -> Row:
    state = view.state
    title, aim = (
        text(f" {state.title}", Ink("white", "bar", True)),
        text(f"{objective_line(state.objective)} ", Ink("story", "bar")),
    )
    depth = f"{state.scene.depth}" + f"/{state.objective.depth}" * (state.objective.depth > 1)
    place = text(
        f" · depth {depth} · round {state.scene.round}" + f" · ${state.gold}" * bool(state.gold), _BAR
    )
    aim = fit(aim, min(len(aim), max(width // 3, width - len(title) - len(place) - 2)), _BAR)
    return spread(fit(title, min(len(title), width - len(aim) - len(place) - 2)) + place, aim, width, _BAR)
