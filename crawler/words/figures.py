"""What is known of a figure, in words."""

from msgspec.structs import replace

from crawler.catalog.cards import Attack
from crawler.catalog.numbers import Rules
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.armour import defence, stealth
from crawler.rules.behaviour import behaviour
from crawler.rules.command import in_command
from crawler.view.odds import at_least
from crawler.view.shopping import prospects
from crawler.view.view import View
from crawler.words.phrases import attack_line, capital, counted, goods, percent
from crawler.words.reasons import BEHAVIOURS
from crawler.words.traits import trait_line, trait_name

BRIEFEST = 2
_PLAIN_BLOW = Attack("blow", 1)


def save_of(hero: Figure, rules: Rules) -> str:
    save = defence(hero, _PLAIN_BLOW, rules).save
    return f"save {save}+" if save else "no save"


def gear_changes(view: View, hero: Figure, after: Figure) -> list[str]:
    """Each number that differs, before and after. The odds are against a typical monster."""

    def numbers(figure: Figure) -> dict[str, str]:
        it = prospects(view, figure)
        return {
            "melee wounds": percent(at_least(it.melee, 1)),
            "shot wounds": percent(at_least(it.shot, 1)),
            "is wounded": percent(it.heavy),
            "move": str(it.movement),
            "stealth": f"{it.stealth:+}",
            "listening": f"{it.hearing:+}",
        }

    old, new = numbers(hero), numbers(after)
    return [f"{name} {old[name]}→{new[name]}" for name in old if old[name] != new[name]]


def figure_lines(figure: Figure, rules: Rules, brevity: int = 0) -> list[str]:
    """A `brevity` of 1 leaves out gear and what a behaviour means; 2, what traits do and a list of spells."""
    figure, mind = (
        replace(figure, helpless=None),
        f"Mind {figure.mind}/{figure.max_mind}" if figure.max_mind else "mindless",
    )
    numbers = (
        f"Move {figure.movement_score}, toughness {defence(figure, _PLAIN_BLOW, rules).toughness}, {mind}"
    )
    attacks = [capital(attack_line(a)) + ", unloaded" * figure.is_unloaded(a) for a in figure.attacks_left]
    traits = [capital(trait_line(trait)) for trait in dict.fromkeys(figure.all_traits)]
    if brevity >= BRIEFEST and traits:
        traits = [capital(", ".join(map(trait_name, dict.fromkeys(figure.all_traits))))]
    if dice := sum(boon.dice for boon in figure.boons):
        attacks.append(f"+{counted(dice, 'die')} in melee, for this fight")
    if figure.is_monster:
        nature = behaviour(figure)
        return [
            capital(nature) + f": {BEHAVIOURS[nature]}" * (not brevity),
            numbers
            + ", fearless" * figure.fearless
            + f", difficult {figure.difficult}" * bool(figure.difficult),
            *traits,
            *attacks,
            *[f"Carries {goods(figure.pack, figure.gold)}"] * bool(figure.pack or figure.gold),
        ]
    skills = f"{save_of(figure, rules)}, stealth {stealth(figure):+}, listening {figure.hearing:+}"
    gear = capital(
        goods(
            (item for item in (*figure.worn, *figure.pack) if item in figure.pack or not item.attacks),
            figure.gold,
            articles=False,
        )
    )
    spells = f"Spells: {goods(figure.spells, 0)}" * bool(figure.spells)
    if brevity >= BRIEFEST and len(figure.spells) > 2:
        spells = counted(len(figure.spells), "spell")
    return [
        line for line in (f"{numbers}, {skills}", *traits, *attacks, gear * (not brevity), spells) if line
    ]


def standing(scene: Scene, monster: Figure) -> str:
    """The one word that says most about what it will do next."""
    if monster.helpless or monster.morale == "routed":
        return monster.helpless or "routed"
    if monster.turn.over or monster.bound_for:
        return "passing" if monster.bound_for else "surprised"
    return behaviour(monster) if in_command(scene, monster) else "wild"
