"""An attack in words, with every die that decided it."""

from crawler.catalog.rule_settings import Rules
from crawler.model.events.reports import Attacked, Blow
from crawler.narration.phrases import counted, rolled
from crawler.narration.traits import trait_name
from crawler.rules.abilities.modifiers import Edges


def attack_opening(rules: Rules, event: Attacked, attacker: str, target: str) -> str:
    deed = _deed(event, attacker, target)
    return f"{deed} ({edge_notes(rules, event.traits)})" if event.traits else deed


def edge_notes(rules: Rules, edges: Edges) -> str:
    named = ((trait_name(rules, trait), dice) for trait, dice in edges)
    return ", ".join(f"{name} {dice:+}" if dice else name for name, dice in named)


def _deed(event: Attacked, attacker: str, target: str) -> str:
    if event.opportunity:
        return f"{attacker} gets a free blow at {target}"
    if event.ranged or event.heavy:
        return f"{attacker}'s {event.attack} at {target}"
    return f"{attacker} {'charges' if event.charge else 'attacks'} {target}"


def blow_story(blow: Blow, attacker: str, target: str, is_power: bool = False) -> str:
    """What a spell or a thrown thing does is its own doing, and no shot."""
    if isinstance(blow, Attacked) and blow.opportunity:
        attacker += "'s free blow"
    elif isinstance(blow, Attacked) and (blow.heavy or is_power):
        attacker += f"'s {blow.attack}"
    if not blow.damage:
        endings = {"miss": f"{attacker} misses {target}.", "saved": f"{target}'s armour stops {attacker}."}
        return endings.get(blow_outcome(blow), f"{target} fends off {attacker}.")
    verb = "shoots" if isinstance(blow, Attacked) and blow.ranged and not is_power else "hits"
    if blow.harms == "nothing":
        return f"{attacker} {verb} {target}."
    return f"{attacker} {verb} {target}: -{blow.damage} {blow.harms.title()}."


def blow_outcome(blow: Blow) -> str:
    """In a word or a number."""
    if blow.damage:
        return {"body": f"-{blow.damage}", "mind": f"-{blow.damage} Mind", "nothing": "hit"}[blow.harms]
    if "skull" not in blow.dice:
        return "miss"
    return (
        "saved" if blow.save_roll and blow.save_needed and blow.save_roll >= blow.save_needed else "blocked"
    )


def blow_result(blow: Blow) -> str:
    skulls, dice = blow.dice.count("skull"), counted(len(blow.dice), "die")
    if not skulls:
        return f"no skull on {dice}."
    parts = [f"helpless, so {dice} all count" if blow.helpless else f"{counted(skulls, 'skull')} on {dice}"]
    if blow.save_roll and blow.save_needed:
        save = rolled(blow.save_roll, blow.save_needed)
        if blow.save_roll >= blow.save_needed:
            return f"{parts[0]}, but armour holds {save}."
        parts.append(f"armour fails {save}")
    if blocked := skulls - blow.damage:
        stopped = "blocked" if blow.harms == "body" else "resisted"
        if blow.damage:
            parts.append(f"{blocked} {stopped}")
        else:
            parts.append(stopped if skulls == 1 else f"all {stopped}")
    lost = f" -{blow.damage} {blow.harms.title()}." if blow.damage and blow.harms != "nothing" else ""
    return f"{', '.join(parts)}.{lost}"
