"""Drawing a panel's lines."""

from functools import lru_cache
from typing import assert_never

from crawler.narration.phrases import percent
from crawler.ui.board.describe.lines import (
    Card,
    Elastic,
    Fixed,
    HealthLine,
    MonsterLine,
    MonsterList,
    NoiseLine,
    Note,
    OddsLine,
    OddsList,
    OddsPair,
    Panel,
    Question,
    SmallPrint,
)
from crawler.ui.board.describe.overlay import FORECAST_COLOURS
from crawler.ui.board.describe.pieces import initials
from crawler.ui.board.render.log_rows import INKS
from crawler.ui.board.render.map.tokens import face_of, health_colour
from crawler.ui.core.menu import Menu
from crawler.ui.core.rows import Row, bar, blank, fit, para, rule, spread, text
from crawler.ui.core.style import FAINT, GOOD, KEY, NOISE, PLAIN, RULE, STRONG, Ink
from crawler.view.view import View

_BAR, _LONG_BAR = 8, 12
_LABEL, _LEAST_ODDS_BAR, _LEAST_INSTEAD = 14, 5, 4


def panel_rows(view: View, panel: Panel, width: int, height: int, has_tokens: bool = False) -> list[Row]:
    """There may be more than `height` of them, if even the least that must be said does not fit."""
    blocks = [_fixed_rows(view, line, width, has_tokens) if isinstance(line, Fixed) else [] for line in panel]
    for index, line in enumerate(panel):
        if not isinstance(line, Fixed):
            blocks[index] = _elastic_rows(view, line, width, height - sum(map(len, blocks)), has_tokens)
    return [row for block in blocks for row in block]


def _fixed_rows(view: View, line: Fixed, width: int, has_tokens: bool) -> list[Row]:
    match line:
        case Note(words, tone):
            return _note_rows([words], width, INKS[tone])
        case HealthLine():
            return [health_row(view, line, width, (), has_tokens)]
        case OddsLine():
            return [_odds_row(line, width)]
        case OddsPair(first, second):
            half = width // 2 + 2
            return [_odds_row(first, half) + _odds_row(second, width - half)]
        case NoiseLine():
            return _noise_rows(line, width)
    assert_never(line)


def _elastic_rows(view: View, line: Elastic, width: int, room: int, has_tokens: bool) -> list[Row]:
    match line:
        case MonsterList(monsters) if 2 * len(monsters) > room:
            return [health_row(view, it.health, width, (), has_tokens) for it in monsters]
        case MonsterList(monsters):
            pairs = (
                (health_row(view, it.health, width, (), has_tokens), _nature_row(it, width))
                for it in monsters
            )
            return [row for pair in pairs for row in pair]
        case OddsList(_, OddsPair() as pair) if room < 2:
            return _fixed_rows(view, pair, width, has_tokens)
        case OddsList(odds):
            longest = max((len(it.label) for it in odds), default=0)
            return [_odds_row(it, width, longest) for it in odds[: max(1, room)]]
        case Card(health, tellings):
            drawn = [_note_rows(telling, width, FAINT) for telling in tellings]
            return [
                health_row(view, health, width, (), has_tokens),
                *next((it for it in drawn if len(it) < room), drawn[-1]),
            ]
        case Question():
            return _question_rows(line, width, room)
        case SmallPrint(tellings, tone):
            drawn = [_note_rows(telling, width, INKS[tone]) for telling in tellings]
            return next((it for it in drawn if len(it) <= room), [])
    assert_never(line)


def health_row(view: View, line: HealthLine, width: int, instead: Row = (), has_tokens: bool = False) -> Row:
    """Something may be put `instead` of the bar."""
    heroes = view.scene.heroes if line.level is not None else []
    company = tuple([(hero.name, hero.max_body, hero.level) for hero in heroes])
    return _health_row(line, width, instead, has_tokens, company, view.state.campaign is not None)


@lru_cache(maxsize=128)
def _health_row(
    line: HealthLine,
    width: int,
    instead: Row,
    has_tokens: bool,
    company: tuple[tuple[str, int, int], ...],
    is_campaign: bool,
) -> Row:
    """`company` has each hero's name, most Body and level. A name matters more than the length of its bar."""
    mark, ink = text(" ", RULE), PLAIN
    if line.is_pointed:
        mark, ink = text("▸", KEY), STRONG
    elif line.is_spent:
        mark, ink = text("·", RULE), Ink("floor")
    left = mark + (chip := badge(line, has_tokens)) + text(line.name, ink)
    count, longest = text(f" {line.body}/{line.max_body}"), _BAR if width < 30 else _LONG_BAR
    if instead:
        room = max(_LEAST_INSTEAD, width - len(left) - len(count) - 1)
        return spread(left, fit(instead, min(len(instead), room)) + count, width)
    if line.level is None:
        longest, taken = min(longest, line.max_body), len(left)
    else:
        # The company's levels, bars and counts stand in columns.
        names, bodies, levels = zip(*company, strict=True)
        taken = 1 + len(chip) + max(len(text(name)) for name in names)
        if is_campaign or max(levels) > 1:
            left += blank(taken - len(left)) + text(f" L{line.level}", FAINT)
            taken += len(" L1")
        count = blank(len(f" {max(bodies)}/{max(bodies)}") - len(count)) + count
    length = max(0, min(longest, width - taken - len(count) - 1))
    return spread(left, bar(line.body, line.max_body, length, _bar_ink(line), line.lost) + count, width)


def badge(line: HealthLine, has_tokens: bool) -> Row:
    """The figure as the map shows it, and a space."""
    if not has_tokens:
        return text(f"{line.glyph.chars} ", Ink(line.glyph.colour, bold=True))
    face = face_of(line.level is None, line.glyph.colour, line.is_spent)
    return text(f" {initials(line.name, line.glyph, 2)} ", face) + blank(1)


@lru_cache(maxsize=16)
def heading(words: str, width: int) -> Row:
    title = text(f" {words} ", FAINT)
    return fit(title + rule(max(0, width - len(title))), width)


def _bar_ink(line: HealthLine) -> Ink:
    return Ink("red" if line.level is None else health_colour(line.body, line.max_body))


def _nature_row(line: MonsterLine, width: int) -> Row:
    """Its standing, and as many of its traits as fit. That it is neutral is the least of these."""
    words = [*line.traits, line.standing] if line.standing == "neutral" else [line.standing, *line.traits]
    while len(words) > 1 and len(", ".join(words)) > width - 5:
        words.pop()
    return spread(blank(4) + text(", ".join(words), FAINT), (), width)


def _note_rows(notes: list[str], width: int, ink: Ink) -> list[Row]:
    return [row for note in notes for row in _wrapped(note, width, ink)]


@lru_cache(maxsize=256)
def _wrapped(note: str, width: int, ink: Ink) -> list[Row]:
    return [blank(1) + row for row in para(note, width - 1, ink, indent=1)]


def _odds_row(line: OddsLine, width: int, label_width: int = 0) -> Row:
    """With a bar, if there is room for one."""
    label, ink = text(f" {line.label.ljust(label_width or _LABEL)} ", FAINT), INKS[line.tone]
    length = width - len(label) - len("100% ")
    if line.chance == "immune" or length < _LEAST_ODDS_BAR:
        chance = line.chance if line.chance == "immune" else percent(line.chance)
        return spread(text(f" {line.label}", FAINT), text(chance, ink), width)
    full = round(line.chance * length)
    if 0 < line.chance < 1:
        full = max(1, min(full, length - 1))
    return (
        label
        + text(f"{percent(line.chance):>4} ", ink)
        + text("■" * full, ink)
        + text("·" * (length - full), RULE)
    )


def _noise_rows(line: NoiseLine, width: int) -> list[Row]:
    if line.is_hushed:
        return [text(" Silent: ", NOISE) + text("it makes no noise", GOOD)]
    if not line.listeners:
        return [text(f" {line.opening}: ", NOISE) + text("nothing known hears", GOOD)]
    heard = f"alarm up to +{line.alarm}, heard at" if line.alarm else "heard beyond"
    rows = [fit(text(f" {line.opening}: ", NOISE) + text(heard), width)]
    for way in line.listeners:
        initials = "".join(point[:1].upper() for point in way.bearing.split("-"))
        place = text("  " + f"{initials} {way.what}".strip(), FAINT)
        rows.append(spread(place, text(way.verdict, Ink(FORECAST_COLOURS[way.forecast])), width))
    return rows


def _question_rows(question: Question, width: int, room: int) -> list[Row]:
    """A list that is too long for the panel says how far down it the pointer is."""
    rows, menu = _note_rows([question.text], width, STRONG), question.menu
    room = max(2, room - len(rows))
    place = text(f"{menu.index + 1}/{len(menu.choices)}", FAINT)
    is_long = len(menu.choices) + len(para(menu.current.note, width - 3)) > room
    if is_long and rows and len(rows[-1] + place) < width:
        rows[-1] = spread(rows[-1], place, width)
    if is_long and question.pinned:
        return rows + _pinned_rows(menu, question.pinned, width, room)
    return rows + menu.rows(width, room, question.spare)


def _pinned_rows(menu: Menu, pinned: int, width: int, room: int) -> list[Row]:
    """Then the present choice, and its note if that fits. The note goes last, so that no choice moves."""
    least, choice = max(pinned, menu.index + 1), menu.current
    note = _note_rows([f"{choice.key}: {choice.note}"], width, FAINT) if choice.note else []
    if least + len(note) > room:
        note = []
    shown = min(len(menu.choices), max(least, room - len(note)))
    return [*(menu.line(index, width) for index in range(shown)), *note]
