"""What the monsters will do if the round ends now, as a list beside the map."""

from collections import Counter

from crawler.catalog.traits import WARDED
from crawler.geometry.squares import distance
from crawler.model.figure import Figure
from crawler.narration.figures import standing
from crawler.narration.phrases import compass
from crawler.narration.tactics import intent_line
from crawler.narration.traits import trait_names
from crawler.ui.board.describe.dangers import menace_of
from crawler.ui.board.describe.figures import health_of
from crawler.ui.board.describe.pieces import state_of
from crawler.ui.board.render.panels import badge, health_row
from crawler.ui.core.mouse import Tab, clickable
from crawler.ui.core.rows import Row, blank, fit, spread, text
from crawler.ui.core.style import BAD, FAINT, PLAIN, Ink
from crawler.view.forecast import Foreseen
from crawler.view.view import View

_HEAVY, _ALARM, _STATE = Ink("orange", bold=True), Ink("red", bold=True), Ink("orange")


def intent_rows(
    view: View, intents: list[Foreseen], losses: Counter[str], has_tokens: bool, width: int, height: int
) -> list[Row]:
    """In the order in which they act. Each has three rows, two or one, as there is room.

    If even that is too many, those that threaten least are left out.
    """
    figures, planned = view.scene.figures, {intent.who: intent for intent in intents}
    monsters = [figures[who] for who in planned if who in figures]
    monsters += [monster for monster in view.scene.monsters if monster.id not in planned]
    each, rows, left_out = height // len(monsters), [], 0
    if len(monsters) > height:
        worst = sorted(monsters, key=lambda it: _threat(view, it, planned.get(it.id)), reverse=True)
        shown = {monster.id for monster in worst[: height - 1]}
        monsters, left_out = [it for it in monsters if it.id in shown], len(monsters) - len(shown)
    for monster in monsters:
        health, menace = health_of(view, monster, lost=losses[monster.id]), menace_of(view, monster)
        state = state_of(view, monster)
        flag = text(menace.word, _ALARM) if menace else text(state, _STATE)
        chip = blank(1) + badge(health, has_tokens)
        intent = planned.get(monster.id)
        deed = _deed(view, monster, intent, width - len(chip), is_named=each < 2) if intent else ()
        if each < 2:
            rows.append(clickable(chip + (deed or text(monster.name, FAINT)), Tab(monster.id)))
            continue
        rows.append(clickable(health_row(view, health, width, flag, has_tokens), Tab(monster.id)))
        if intent and intent.reason == "helpless":
            deed = text("does nothing" if intent.certain else "does nothing (unsure)", FAINT)
        if not view.state.outcome:
            rows.append(blank(len(chip)) + deed)
        if each > 2:
            held = (WARDED, *monster.traits) if monster.is_warded else monster.traits
            traits = trait_names(view.rules, monster, held)
            said = (state, intent and intent.reason, "neutral")
            nature = [it for it in (standing(view.scene, monster), *traits) if it not in said]
            words = ", ".join(dict.fromkeys(nature))
            rows.append(fit(blank(len(chip)) + text(words, Ink("floor")), width))
    if left_out:
        rows.append(text(f" and {left_out} more", FAINT))
    return rows


def _threat(view: View, monster: Figure, intent: Foreseen | None) -> tuple[bool, int, bool, int]:
    """One that must be stopped now is worst. Then come heavy blows, the named foe, and the nearest."""
    dice = sum(intent.dice) if intent else 0
    gap = min((distance(monster.at, hero.at) for hero in view.scene.heroes), default=0)
    return bool(menace_of(view, monster)), dice, bool(monster.foe), -gap


def _deed(view: View, monster: Figure, intent: Foreseen, width: int, is_named: bool) -> Row:
    """Its dice stand at the right, and its words are as full as the width allows."""
    words = intent_line(view, intent._replace(dice=()))
    count = "+".join(map(str, intent.dice))
    dice = text(f"{count} {'die' if count == '1' else 'dice'}" if count else "", PLAIN)
    fuller = words
    if intent.path and intent.target:
        fuller = f"moves, {words}"
    elif intent.to != monster.at and intent.action in ("move", "flee"):
        fuller = f"{words}, {compass(monster.at, intent.to)}"
    wordings = [fuller, words]
    if is_named and intent.action != "land":
        wordings.insert(0, f"{monster.name} {words}")
    if intent.action == "land":
        wordings.append(f"{view.rules.windups[monster.kind].attack.name} lands")
    if not intent.certain:
        wordings = [f"{it}{doubt}" for it in wordings for doubt in (" (unsure)", "?")]
    words = next((it for it in wordings if len(it) + len(dice) < width), wordings[-1])
    ink = _HEAVY if intent.action == "land" else BAD if intent.target else FAINT
    return spread(text(words, ink), dice, width)
