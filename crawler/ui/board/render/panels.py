"""The side panel, under the company: the monsters, or whatever else is being weighed."""

from collections.abc import Mapping
from functools import lru_cache

from crawler.geometry.squares import Square, distance
from crawler.model.figure import Figure
from crawler.narration.figures import BRIEFEST, figure_lines, standing
from crawler.narration.phrases import compass_from_party, percent
from crawler.narration.traits import trait_name
from crawler.orders.escape import is_flooding
from crawler.rules.movement.visibility import in_sight
from crawler.rules.rooms.kegs import burning
from crawler.ui.board.render.dangers import menace_of
from crawler.ui.board.render.glyphs import figure_glyph, square_glyph
from crawler.ui.board.render.map import FORECAST_COLOURS, Overlay
from crawler.ui.core.rows import Row, bar, blank, fit, para, rule, spread, text
from crawler.ui.core.style import BAD, FAINT, GOOD, KEY, NOISE, PLAIN, RULE, STRONG, Ink
from crawler.view.noise_preview import Ear, NoisePreview
from crawler.view.threats import threat, will_fight
from crawler.view.view import View

_BAR, _LONG_BAR, _LEAST_CARD = 8, 12, 14
ALARM = Ink("red", bold=True)


def body_row(
    view: View, figure: Figure, width: int, pointed: bool = False, lost: int = 0, instead: Row | None = None
) -> Row:
    """The bar shows what was `lost` since the last key. Something may be put `instead` of it."""
    glyph = figure_glyph(view, figure)
    spent = view.scene.fighting and not figure.is_monster and not (figure.can_act or figure.movement_left)
    hurt = "red" if figure.is_monster or 3 * figure.body <= figure.max_body else "green"
    hurt = "yellow" if hurt == "green" and 3 * figure.body <= 2 * figure.max_body else hurt
    name = text(figure.name, STRONG if pointed else RULE if spent else PLAIN)
    left = text("▸" if pointed else "·" if spent else " ", KEY if pointed else RULE)
    left += text(f"{glyph.chars} ", Ink(glyph.colour, bold=True)) + name
    count = text(f" {figure.body}/{figure.max_body}")
    longest = _BAR if width < 30 else _LONG_BAR
    # A name matters more than the length of its bar. The company's bars stand in a column.
    if figure.is_monster:
        length = min(longest, figure.max_body, width - len(left) - len(count) - 1)
    else:
        company = (figure, *view.scene.heroes)
        has_levels = any(hero.level > 1 for hero in company) or bool(view.state.campaign)
        names = max(len(text(hero.name)) for hero in company) + 4
        if has_levels and not instead:
            left += blank(names - len(left)) + text(f" L{figure.level}", FAINT)
        widest = 0 if instead else 2 * max(len(str(hero.max_body)) for hero in company) + 2
        count = blank(widest - len(count)) + count
        length = min(longest, width - names - 3 * has_levels - len(count) - 1)
    length = max(0, length)
    return spread(
        left, (instead or bar(figure.body, figure.max_body, length, Ink(hurt), lost)) + count, width
    )


def monster_rows(
    view: View, hero: Figure | None, losses: Mapping[str, int], width: int, height: int
) -> list[Row]:
    monsters = sorted(view.scene.monsters, key=lambda monster: distance(monster.at, hero.at) if hero else 0)
    rows: list[Row] = []
    for monster in monsters:
        lost, warning = losses.get(monster.id, 0), menace_of(view, monster)
        menace = text(warning.word if warning else "", ALARM)
        if 2 * len(monsters) > height:
            rows.append(body_row(view, monster, width, lost=lost, instead=menace))
            continue
        danger = menace
        if hero and not menace and will_fight(monster):
            odds = threat(view, monster, hero, hero.at)
            danger = text(f"{'hurts' if odds.imminent else 'later'} {percent(odds.chance)}", FAINT)
        rows += [body_row(view, monster, width, lost=lost), nature_row(view, monster, width, danger)]
    if len(rows) > height:
        rows[height - 1 :] = [text(f" and {len(rows) - height + 1} more", FAINT)]
    return rows or note_rows([_peril(view)], width, BAD)


def nature_row(view: View, monster: Figure, width: int, danger: Row = ()) -> Row:
    """What it will do, and as many of its traits as fit. That it is neutral is the least of these."""
    first, traits = standing(view.scene, monster), [trait_name(trait) for trait in monster.all_traits]
    words = [*traits, first] if first == "neutral" else [first, *traits]
    while len(words) > 1 and len(", ".join(words)) > width - 5 - len(danger):
        words.pop()
    return spread(blank(4) + text(", ".join(words), FAINT), danger, width)


def _peril(view: View) -> str:
    """Why the party cannot march, when no monster is in sight."""
    if is_flooding(view.scene.ground):
        return "Get out of this room!"
    return "Stand clear of the blast!" if burning(view.scene.ground) else "Monsters are about, out of sight."


def legend_rows(view: View, overlay: Overlay, ascii_only: bool, width: int) -> list[Row]:
    """What the marks on the map stand for, and then the glyphs in sight."""
    ground, lit = view.scene.ground, in_sight(view.scene, view.rules)
    squares = [square for square in (*ground.features, *ground.board.doors) if square in lit]
    squares += [square for square in ground.rules if square in lit]
    glyphs = {square_glyph(view, square, ascii_only) for square in squares}
    marks = set(overlay.marks.values())
    glyphs = set({glyph.name: glyph for glyph in sorted(glyphs | marks)}.values())
    named = sorted(
        (glyph for glyph in glyphs if glyph.name),
        key=lambda glyph: (glyph not in marks, not glyph.lasting, "door" not in glyph.name, glyph.name),
    )
    return [
        (blank(4) if line else text(f" {glyph.chars} ", Ink(glyph.colour))) + row
        for glyph in named
        for line, row in enumerate(_name_rows(glyph.name, width - 4))
    ]


@lru_cache(maxsize=256)
def _name_rows(name: str, width: int) -> list[Row]:
    return para(name, width, FAINT)


def figure_rows(
    view: View, figure: Figure, width: int, height: int = 99, least_brevity: int = 0
) -> list[Row]:
    """The figure's card, at the greatest length that fits."""
    tellings = [
        note_rows(figure_lines(figure, view.rules, brevity), width, FAINT)
        for brevity in range(least_brevity, BRIEFEST + 1)
    ]
    return [body_row(view, figure, width), *next((it for it in tellings if len(it) < height), tellings[-1])]


def with_card(view: View, rows: list[Row], figure: Figure, width: int, height: int) -> list[Row]:
    """The figure's card at the foot of the panel, on a terminal that has the room."""
    if height - len(rows) < _LEAST_CARD:
        return rows
    card = [rule(width + 1), *figure_rows(view, figure, width)]
    gap = height - len(rows) - len(card)
    return rows + [()] * gap + card if gap > 0 else rows


def note_rows(lines: list[str], width: int, ink: Ink = PLAIN) -> list[Row]:
    return [blank(1) + row for line in lines for row in para(line, width - 1, ink, indent=1)]


def if_room(rows: list[Row], height: int, *tellings: list[Row]) -> list[Row]:
    """The rows, and under them the first of the tellings that fits whole."""
    return rows + next((more for more in tellings if len(rows) + len(more) <= height), [])


def odds_row(label: str, chance: float, width: int, ink: Ink = PLAIN) -> Row:
    return spread(text(f" {label}", FAINT), text(percent(chance), ink), width)


def noise_rows(heard: NoisePreview, at: Square, width: int, opening: str = "Loud") -> list[Row]:
    """Who would hear, the worst news first."""
    if heard.hushed:
        return [text(" Silent: ", NOISE) + text("it makes no noise", GOOD)]
    if not heard.ears:
        return [text(f" {opening}: ", NOISE) + text("nothing hears", GOOD)]
    rows = [text(f" {opening}: ", NOISE) + text("heard beyond")]
    for forecast, colour in FORECAST_COLOURS.items():
        ears = [ear for ear in heard.ears if ear.forecast == forecast]
        places = [_ear_name(heard, ear, at) for ear in ears]
        if len(ears) > 1 and len(heard.ears) > 2:
            places = [f"{len(ears)} {'doors' if all(ear.kind == 'door' for ear in ears) else 'ways'}"]
        rows += [spread(text(f"  {place}", FAINT), text(forecast, Ink(colour)), width) for place in places]
    return [fit(row, width) for row in rows]


def _ear_name(heard: NoisePreview, ear: Ear, noise: Square) -> str:
    bearing = "here" if ear.at == noise else compass_from_party(heard.party, ear.at)
    way = "this" if bearing == "here" else "".join(word[0].upper() for word in bearing.split("-"))
    return f"{way} {'door' if ear.kind == 'door' else 'passage'}"
