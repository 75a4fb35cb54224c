"""What is known of a figure, in words."""

from crawler.catalog.cards import Attack
from crawler.catalog.numbers import Rules
from crawler.model.figure import Figure
from crawler.rules.armour import defence, stealth
from crawler.rules.behaviour import behaviour
from crawler.words.phrases import attack_line, capital
from crawler.words.reasons import BEHAVIOURS

_PLAIN_BLOW = Attack("blow", 1)


def save_of(hero: Figure, rules: Rules) -> str:
    save = defence(hero, _PLAIN_BLOW, rules).save
    return f"save {save}+" if save else "no save"


def figure_lines(figure: Figure, rules: Rules) -> list[str]:
    numbers = f"Move {figure.movement_score}, toughness {defence(figure, _PLAIN_BLOW, rules).toughness}"
    attacks = [capital(attack_line(a)) + ", unloaded" * figure.is_unloaded(a) for a in figure.attacks_left]
    if figure.is_monster:
        nature = behaviour(figure)
        return [
            f"{capital(nature)}: {BEHAVIOURS[nature]}",
            numbers + ", fearless" * figure.fearless,
            *attacks,
        ]
    skills = f"{save_of(figure, rules)}, stealth {stealth(figure):+}, listening {figure.listen:+}"
    gear = ", ".join(item.name for item in (*figure.worn, *figure.pack) if not item.attacks)
    return [f"{numbers}, {skills}", *attacks, *([capital(gear)] if gear else [])]
