"""The side panel: the party, and under it the monsters or whatever else is being weighed."""

from crawler.board.squares import Square, distance
from crawler.model.features import Magma, Pit
from crawler.model.figure import Figure
from crawler.model.state import Member
from crawler.rules.looking import in_sight
from crawler.rules.reach import in_reach
from crawler.ui.board.glyphs import figure_glyph, square_glyph
from crawler.ui.board.map import FORECAST_COLOURS
from crawler.ui.ink import BAD, FAINT, GOOD, KEY, NOISE, PLAIN, RULE, STRONG, Ink
from crawler.ui.rows import Row, bar, blank, fit, para, spread, text
from crawler.view.earshot import Earshot
from crawler.view.odds import at_least, attack_chances
from crawler.view.view import View
from crawler.words.figures import figure_lines, standing
from crawler.words.phrases import compass, percent

_BAR = 8


def party_rows(view: View, chosen: str | None, width: int) -> list[Row]:
    rows: list[Row] = []
    for who, member in view.state.roster.items():
        hero = view.scene.figures.get(who)
        rows.append(body_row(view, hero, width, hero.id == chosen) if hero else _fallen_row(member, width))
        if hero and (ails := _ailments(view, hero)):
            rows.append(blank(4) + text(ails, Ink("orange")))
        if hero and hero.id == chosen and not hero.helpless:
            rows.append(blank(4) + _means(view, hero))
    return rows


def _fallen_row(member: Member, width: int) -> Row:
    return spread(text(f" %  {member.name}", RULE), text("dead", BAD), width)


def _ailments(view: View, hero: Figure) -> str:
    in_pit = view.scene.ground.find(hero.at, Pit)
    notes = (
        hero.helpless,
        hero.mind < hero.max_mind and f"Mind {hero.mind}/{hero.max_mind}",
        in_pit and "in a pit",
        hero.boons and "enchanted",
    )
    return ", ".join(note for note in notes if isinstance(note, str))


def _means(view: View, hero: Figure) -> Row:
    if not view.scene.fighting:
        return text("leads the march", FAINT)
    move = text(f"move {hero.movement_left}/{hero.movement_score}", PLAIN if hero.movement_left else RULE)
    action = "reload" if hero.unloaded and hero.can_act else "action" if hero.can_act else "acted"
    return move + text(" · ", RULE) + text(action, PLAIN if hero.can_act else RULE)


def body_row(view: View, figure: Figure, width: int, pointed: bool = False) -> Row:
    glyph = figure_glyph(view, figure)
    spent = view.scene.fighting and not figure.is_monster and not (figure.can_act or figure.movement_left)
    hurt = "red" if figure.is_monster or 3 * figure.body <= figure.max_body else "green"
    hurt = "yellow" if hurt == "green" and 3 * figure.body <= 2 * figure.max_body else hurt
    name = text(figure.name, STRONG if pointed else RULE if spent else PLAIN)
    left = text("▸" if pointed else "·" if spent else " ", KEY if pointed else RULE)
    left += text(f"{glyph.chars} ", Ink(glyph.colour, bold=True)) + name
    count = text(f" {figure.body}/{figure.max_body}")
    # A monster's name matters more than the length of its bar.
    length = (
        min(figure.max_body, _BAR, max(0, width - len(left) - len(count) - 1)) if figure.is_monster else _BAR
    )
    return spread(
        left, (bar(figure.body, figure.max_body, length, Ink(hurt)) if length else ()) + count, width
    )


def threat_chance(view: View, monster: Figure, hero: Figure, at: Square) -> float:
    """That the monster's usual attack wounds the hero, if it makes one."""
    close = in_reach(monster.at, at)
    attacks = monster.melee_attacks if close else monster.ranged_attacks[:1] or monster.melee_attacks[:1]
    return at_least(attack_chances(view.rules, attacks, hero), 1)


def monster_rows(view: View, hero: Figure | None, width: int, height: int) -> list[Row]:
    monsters = sorted(view.scene.monsters, key=lambda monster: distance(monster.at, hero.at) if hero else 0)
    rows: list[Row] = []
    for monster in monsters:
        rows.append(body_row(view, monster, width))
        if 2 * len(monsters) <= height:
            nature = standing(view.scene, monster)
            danger = (
                f"hurts {percent(threat_chance(view, monster, hero, hero.at))}"
                if hero and monster.threatens
                else ""
            )
            rows.append(spread(blank(4) + text(nature, FAINT), text(danger, FAINT), width))
    if len(rows) > height:
        rows[height - 1 :] = [text(f" and {len(rows) - height + 1} more", FAINT)]
    flooding = any(view.scene.ground.every(Magma))
    return rows or note_rows(
        ["Get out of this room!" if flooding else "Monsters are about, out of sight."], width, BAD
    )


def legend_rows(view: View, ascii_only: bool) -> list[Row]:
    """What the glyphs in sight stand for."""
    ground, lit = view.scene.ground, in_sight(view.scene, view.rules)
    squares = [square for square in (*ground.features, *ground.board.doors) if square in lit]
    glyphs = {square_glyph(view, square, ascii_only) for square in squares}
    named = sorted(
        (glyph for glyph in glyphs if glyph.name),
        key=lambda glyph: (not glyph.lasting, "door" not in glyph.name, glyph.name),
    )
    return [text(f" {glyph.chars} ", Ink(glyph.colour)) + text(glyph.name, FAINT) for glyph in named]


def figure_rows(view: View, figure: Figure, width: int) -> list[Row]:
    return [body_row(view, figure, width), *note_rows(figure_lines(figure, view.rules), width, FAINT)]


def note_rows(lines: list[str], width: int, ink: Ink = PLAIN) -> list[Row]:
    return [blank(1) + row for line in lines for row in para(line, width - 1, ink, indent=1)]


def odds_row(label: str, chance: float, width: int, ink: Ink = PLAIN) -> Row:
    return spread(text(f" {label}", FAINT), text(percent(chance), ink), width)


def noise_rows(heard: Earshot, at: Square, width: int, opening: str = "Loud") -> list[Row]:
    """Who would hear, the worst news first."""
    if heard.hushed:
        return [text(" Hushed: ", NOISE) + text("it makes no noise", GOOD)]
    if not heard.ears:
        return [text(f" {opening}: ", NOISE) + text("nothing hears", GOOD)]
    rows = [text(f" {opening}: ", NOISE) + text("heard beyond")]
    for ear in sorted(heard.ears, key=lambda ear: list(FORECAST_COLOURS).index(ear.forecast)):
        way = "".join(word[0].upper() for word in compass(at, ear.at).split("-")) if ear.at != at else "this"
        place = text(f"  {way} {'door' if ear.kind == 'door' else 'passage'}", FAINT)
        rows.append(spread(place, text(ear.forecast, Ink(FORECAST_COLOURS[ear.forecast])), width))
    return [fit(row, width) for row in rows]
