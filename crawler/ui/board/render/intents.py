"""What the monsters will do if the round ends now, as a list beside the map."""

from crawler.model.figure import Figure
from crawler.narration.phrases import compass
from crawler.narration.tactics import intent_line
from crawler.ui.core.rows import Row, blank, wrap
from crawler.ui.core.style import BAD, FAINT, Ink
from crawler.view.forecast import Foreseen
from crawler.view.view import View

_HEAVY = Ink("orange", bold=True)


def intent_rows(view: View, monster: Figure, intent: Foreseen, width: int, indent: int) -> list[Row]:
    words = intent_line(view, intent)
    if intent.target and intent.path and intent.action != "land":
        longer = f"moves, {words}"
        words = longer if len(longer) + len(_doubt(intent)) <= width - indent else words
    elif not intent.target and intent.to != monster.at:
        words += f" {compass(monster.at, intent.to)}".rstrip() if intent.action in ("move", "flee") else ""
    ink = _HEAVY if intent.action == "land" else BAD if intent.target else FAINT
    return [blank(indent) + row for row in wrap([(_doubt(intent) + words, ink)], width - indent, 1)]


def _doubt(intent: Foreseen) -> str:
    return "" if intent.certain else "maybe "
