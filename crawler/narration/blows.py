"""An attack in words, with every die that decided it."""

from crawler.model.events.reports import Attacked, Blow
from crawler.narration.phrases import counted, rolled
from crawler.narration.traits import trait_name
from crawler.rules.traits.edges import Edges


def attack_opening(event: Attacked, attacker: str, target: str) -> str:
    return _deed(event, attacker, target) + f" ({edge_notes(event.traits)})" * bool(event.traits)


def edge_notes(edges: Edges) -> str:
    return ", ".join(trait_name(trait) + f" {dice:+}" * bool(dice) for trait, dice in edges)


def _deed(event: Attacked, attacker: str, target: str) -> str:
    if event.opportunity:
        return f"{attacker} gets a free blow at {target}"
    if event.ranged:
        return f"{attacker}'s {event.attack} at {target}"
    return f"{attacker} {'charges' if event.charge else 'attacks'} {target}"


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
