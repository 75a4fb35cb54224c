"""What is known of a figure, in words."""

from typing import NamedTuple

from msgspec.structs import replace

from crawler.catalog.cards import Attack
from crawler.catalog.relics import Relic
from crawler.catalog.rule_settings import Rules
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.narration.news.reasons import BEHAVIOURS
from crawler.narration.phrases import attack_line, capital, counted, goods, percent
from crawler.narration.tactics import windup_line
from crawler.narration.traits import trait_line, trait_name, trait_names
from crawler.rules.combat.armour import defence, stealth
from crawler.rules.monsters.behaviour import behaviour
from crawler.rules.morale.leadership import in_command
from crawler.rules.noise.verdicts import is_loud
from crawler.view.odds import at_least, expected
from crawler.view.shopping import prospects
from crawler.view.view import View

BRIEFEST = 2
_PLAIN_BLOW = Attack("blow", 1)


def save_of(hero: Figure, rules: Rules) -> str:
    save = defence(hero, _PLAIN_BLOW, rules).save
    return f"save {save}+" if save else "no save"


def gear_changes(view: View, hero: Figure, after: Figure) -> list[str]:
    """All that would differ, the gains first."""
    gains, losses = gains_and_losses(view, hero, after)
    return gains + losses


def gains_and_losses(view: View, hero: Figure, after: Figure) -> tuple[list[str], list[str]]:
    """Each number before and after, and each quality. The odds are against a typical monster."""
    had, has = _qualities(view.rules, hero), _qualities(view.rules, after)
    gains = [f"gains {quality}" for quality in has if quality not in had]
    losses = [f"loses {quality}" for quality in had if quality not in has]
    for old, new in zip(_measures(view, hero), _measures(view, after), strict=True):
        if old.shown != new.shown:
            (gains if new.merit > old.merit else losses).append(f"{old.name} {old.shown}→{new.shown}")
    return gains, losses


class _Measure(NamedTuple):
    name: str
    shown: str
    merit: float
    """More is better."""


def _measures(view: View, hero: Figure) -> list[_Measure]:
    it = prospects(view, hero)
    melee, shot = (expected(chances, len(chances)) for chances in (it.melee, it.shot))
    reach = max((attack.range for attack in hero.attacks_left), default=0)
    return [
        _Measure("melee wounds", percent(at_least(it.melee, 1)), at_least(it.melee, 1)),
        _Measure("Body a melee", f"{melee:.1f}", melee),
        _Measure("shot wounds", percent(at_least(it.shot, 1)), at_least(it.shot, 1)),
        _Measure("Body a shot", f"{shot:.1f}", shot),
        _Measure("range", str(reach), reach),
        _Measure("light blows wound", percent(it.light), -it.light),
        _Measure("heavy blows wound", percent(it.heavy), -it.heavy),
        _Measure("move", str(it.movement), it.movement),
        _Measure("stealth", f"{it.stealth:+}", it.stealth),
        _Measure("listening", f"{it.hearing:+}", it.hearing),
    ]


def _qualities(rules: Rules, hero: Figure) -> list[str]:
    """What is good to have, and shows in no number."""
    found = [trait_name(rules, trait) for trait in hero.all_traits]
    for attack in hero.attacks_left:
        kind = "shots" if attack.range else "blows"
        found += [f"{kind} that leave {mark}" for mark in (attack.inflicts, attack.brands) if mark]
        if not is_loud(attack):
            found.append(f"quiet {kind}")
        if attack.range and not attack.firearm:
            found.append("shots with no reloading")
    return list(dict.fromkeys(found))


def figure_lines(figure: Figure, rules: Rules, brevity: int = 0, rank: int = 0) -> list[str]:
    """A `brevity` of 1 leaves out gear, and what a behaviour or a manoeuvre is; 2, the same of traits.

    `rank` is that of the dungeon, which adds to a wind-up's dice.
    """
    figure = replace(figure, helpless=None)
    mind = f"Mind {figure.mind}/{figure.max_mind}" if figure.max_mind else "mindless"
    toughness = defence(figure, _PLAIN_BLOW, rules).toughness
    numbers = f"Move {figure.movement_score}, toughness {toughness}, {mind}"
    attacks = [
        capital(attack_line(replace(attack, name=_weapon_name(figure, attack))))
        + (", unloaded" if figure.is_unloaded(attack) else "")
        for attack in figure.attacks_left
    ]
    traits = _trait_lines(figure, rules, brevity)
    if dice := sum(boon.dice for boon in figure.boons):
        attacks.append(f"+{counted(dice, 'die')} in melee, for this fight")
    if figure.is_monster:
        nature = behaviour(figure)
        heading = capital(nature if brevity else f"{nature}: {BEHAVIOURS[nature]}")
        if figure.fearless:
            numbers += ", fearless"
        if figure.difficult:
            numbers += f", difficult {figure.difficult}"
        lines = [heading, numbers, *traits, *attacks]
        if windup := rules.windups.get(figure.kind):
            attack = replace(windup.attack, dice=windup.attack.dice + int(rank * rules.dice_per_level))
            lines.append(windup_line(windup, attack))
        if loot := goods(figure.pack, figure.gold):
            lines.append(f"Carries {loot}")
        return lines
    skills = f"{save_of(figure, rules)}, stealth {stealth(figure):+}, listening {figure.hearing:+}"
    lines = [f"{numbers}, {skills}", *traits, *attacks, *_manoeuvre_lines(figure, rules, brevity)]
    gear = [item for item in (*figure.worn, *figure.pack) if item in figure.pack or not item.attacks]
    if (gear or figure.gold) and not brevity:
        lines.append(capital(goods(gear, figure.gold, articles=False)))
    if brevity >= BRIEFEST and len(figure.spells) > 2:
        lines.append(counted(len(figure.spells), "spell"))
    elif figure.spells:
        lines.append(f"Spells: {goods(figure.spells, 0)}")
    return lines


def _weapon_name(figure: Figure, attack: Attack) -> str:
    """As the pack and the shops call it, with the attack's own name if that would not be recognised."""
    for item in figure.worn:
        if attack in item.attacks:
            return item.name if attack.name in item.name else f"{item.name} ({attack.name})"
    return attack.name


def _trait_lines(figure: Figure, rules: Rules, brevity: int) -> list[str]:
    """Relics are the whole party's, so a card only names them."""
    held = dict.fromkeys(figure.all_traits)
    relics = [it for it in held if isinstance(rules.traits[it], Relic)]
    own = [it for it in held if it not in relics]
    lines = [capital(trait_line(rules, it, not figure.is_monster)) for it in own]
    if brevity >= BRIEFEST and own:
        lines = [capital(", ".join(trait_names(rules, figure, own)))]
    if relics and brevity < BRIEFEST:
        lines.append(f"Relics: {', '.join(trait_name(rules, it) for it in relics)}")
    return lines


def _manoeuvre_lines(hero: Figure, rules: Rules, brevity: int) -> list[str]:
    """Those of the card. Any that were learnt are among the hero's traits."""
    manoeuvres = rules.manoeuvres.get(hero.kind, ())
    if manoeuvres and brevity:
        return [f"Manoeuvres: {', '.join(trait_name(rules, it) for it in manoeuvres)}"]
    return [capital(trait_line(rules, it, of_hero=True)) for it in manoeuvres]


def standing(scene: Scene, monster: Figure) -> str:
    """The one word that says most about what it will do next."""
    if monster.helpless or monster.morale == "routed":
        return monster.helpless or "routed"
    if monster.unaware and not monster.turn.over:
        return "unaware"
    if monster.turn.over or monster.bound_for:
        return "passing" if monster.bound_for else "surprised"
    return behaviour(monster) if in_command(scene, monster) else "wild"
