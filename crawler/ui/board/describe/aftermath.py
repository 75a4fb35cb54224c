"""What traits and relics add to an attack, as the lines of its panel."""

from collections import defaultdict
from collections.abc import Sequence

from crawler.catalog.cards import Attack
from crawler.geometry.squares import Square
from crawler.model.figure import Figure
from crawler.narration.phrases import capital, listed
from crawler.narration.traits import reaction_line
from crawler.orders.attack import AttackPlan
from crawler.rules.abilities.foresight import backlashes, reactions_due
from crawler.ui.board.describe.lines import Note, OddsLine, Panel, SmallPrint
from crawler.view.aftermath import after_death, kill_chance, may_kill_blind
from crawler.view.odds import at_least, attack_chances, costs_body
from crawler.view.view import View


def kill_odds(view: View, hero: Figure, plan: AttackPlan) -> OddsLine:
    bout = plan.bout(view, hero)
    label = "kill, at least" if may_kill_blind(bout, plan.chances) else "you kill it"
    return OddsLine(label, kill_chance(view, bout, plan.path, plan.chances), "good")


def reaction_lines(view: View, hero: Figure, plan: AttackPlan) -> SmallPrint:
    """What the hero's own traits and relics do on a hit, and on a kill if there can be one."""
    bout = plan.bout(view, hero)
    due = {"On a hit": reactions_due(bout, "hits")}
    if _may_kill(view, hero, plan):
        due["On a kill"] = reactions_due(bout, "kills")
    in_full = [f"{when}, {reaction_line(view.rules, *it)}" for when in due for it in due[when]]
    names = {when: dict.fromkeys(trait.name for trait, _ in due[when]) for when in due if due[when]}
    return SmallPrint([in_full, [f"{when}: {', '.join(names[when])}" for when in names]])


def dying_lines(view: View, hero: Figure, plan: AttackPlan, cleaved: Sequence[Figure]) -> Panel:
    """What each that may die of the blow does in dying, and to whom."""
    lines = Panel()
    for monster in [plan.target, *cleaved] if _may_kill(view, hero, plan) else cleaved:
        if not view.rules.abilities(monster.all_traits, "dies"):
            continue
        # What it costs the attacker is told with the other backlashes.
        told = backlashes(plan.bout(view, hero, monster), ("dies",))
        left_out = (monster.id, hero.id) if any(it.effect.effect != "spawn" for it in told) else (monster.id,)
        others = [it for it in view.scene.figures.values() if it.id not in left_out]
        after = after_death(view, hero, plan.path, monster)
        lines += _fates("it" if monster is plan.target else monster.name, others, after.scene.figures)
    return lines


def dying_lines_of_power(
    view: View, hero: Figure, path: tuple[Square, ...], attack: Attack, touched: Sequence[Figure]
) -> Panel:
    """The same for a spell or a thrown thing."""
    lines = Panel()
    for monster in touched if attack.harms == "body" else ():
        may_die = at_least(attack_chances(view.rules, [attack], monster), monster.body) > 0
        if monster.is_monster and may_die and view.rules.abilities(monster.all_traits, "dies"):
            others = [it for it in view.scene.figures.values() if it is not monster]
            lines += _fates(monster.name, others, after_death(view, hero, path, monster).scene.figures)
    return lines


def _may_kill(view: View, hero: Figure, plan: AttackPlan) -> bool:
    if not costs_body(plan.attacks) or not at_least(plan.chances, 1):
        return False
    bout = plan.bout(view, hero)
    return kill_chance(view, bout, plan.path, plan.chances) > 0 or may_kill_blind(bout, plan.chances)


def _fates(dying: str, figures: Sequence[Figure], after: dict[str, Figure]) -> Panel:
    """Such as "If it dies: Fury and Cutpurse asleep." The party comes first."""
    lines = Panel()
    for are_monsters in False, True:
        names: dict[str, list[str]] = defaultdict(list)
        for figure in figures:
            if figure.is_monster == are_monsters and (fate := _fate(figure, after.get(figure.id))):
                names[fate].append(figure.name)
        if told := "; ".join(f"{listed(names[fate])} {fate}" for fate in names):
            lines.append(Note(capital(f"if {dying} dies: {told}."), "good" if are_monsters else "bad"))
    return lines


def _fate(before: Figure, after: Figure | None) -> str:
    if not after:
        return "killed"
    changes = (
        after.body < before.body and f"-{before.body - after.body} Body",
        after.mind < before.mind and f"-{before.mind - after.mind} Mind",
        after.helpless != before.helpless and after.helpless,
        after.morale == "routed" and before.morale != "routed" and "routed",
    )
    return ", ".join(change for change in changes if isinstance(change, str))
