"""Heroes and monsters, as the lines of a panel."""

from crawler.model.features import Pit
from crawler.model.figure import Figure
from crawler.narration.figures import BRIEFEST, figure_lines, standing
from crawler.narration.phrases import listed
from crawler.narration.traits import trait_names, ward_healing
from crawler.rules.morale.leadership import commander_of
from crawler.ui.board.describe.glyphs import figure_glyph
from crawler.ui.board.describe.lines import Card, HealthLine, MonsterLine, Note, Panel
from crawler.ui.board.describe.pieces import is_spent
from crawler.view.perils import peril_of
from crawler.view.view import View


def health_of(view: View, figure: Figure, is_pointed: bool = False, lost: int = 0) -> HealthLine:
    glyph, level = figure_glyph(view, figure), None if figure.is_monster else figure.level
    spent = is_spent(view, figure)
    return HealthLine(figure.name, figure.body, figure.max_body, glyph, level, spent, is_pointed, lost)


def card_of(view: View, figure: Figure, least_brevity: int = 0) -> Card:
    tellings = [
        figure_lines(figure, view.rules, brevity, view.scene.rank)
        for brevity in range(least_brevity, BRIEFEST + 1)
    ]
    return Card(health_of(view, figure), tellings)


def monster_line(view: View, monster: Figure, is_pointed: bool = False, lost: int = 0) -> MonsterLine:
    traits = trait_names(view.rules, monster, monster.all_traits)
    return MonsterLine(health_of(view, monster, is_pointed, lost), standing(view.scene, monster), traits)


def ward_lines(view: View, monster: Figure) -> Panel:
    """For whoever is about to wound it."""
    if not monster.is_warded or monster.turn.exposed or not (healing := ward_healing(view.rules)):
        return []
    return [Note(f"Wards heal it {healing} Body a round.", "bad")]


def lurker_line(view: View) -> str:
    """Those that the intents and the heroes' odds leave out. Nothing if there are none."""
    names = [it.name for it in view.lurkers.values()]
    if not names or not view.scene.fighting or view.state.outcome:
        return ""
    whom = listed(names) if len(names) <= 2 else f"{len(names)} monsters"
    return f"Out of sight: {whom}"


def ailments(view: View, hero: Figure) -> list[str]:
    """The worst first."""
    notes = (
        peril_of(view, hero),
        hero.helpless,
        hero.morale == "routed" and "routed",
        hero.side == "hireling" and not commander_of(view.scene, view.rules, hero) and "no command",
        view.scene.ground.find(hero.at, Pit) and "in a pit",
        *dict.fromkeys(boon.brand for boon in hero.boons),
    )
    return [note for note in notes if isinstance(note, str)]


def minor_conditions(hero: Figure, out_of: str) -> list[str]:
    """Those that matter less than Body. `out_of` joins a score to its maximum."""
    notes = [f"Mind {hero.mind}{out_of}{hero.max_mind}"] if hero.mind < hero.max_mind else []
    if any(not boon.brand for boon in hero.boons):
        notes.append("enchanted")
    return notes
