"""An attack in words, with every die that decided it."""

from crawler.model.events.reports import Attacked
from crawler.words.phrases import counted


def blow(event: Attacked, attacker: str, target: str) -> str:
    verb = "shoots" if event.ranged else "charges" if event.charge else "attacks"
    opening = (
        f"{attacker} gets a free blow at {target}" if event.opportunity else f"{attacker} {verb} {target}"
    )
    skulls = event.dice.count("skull")
    if not skulls:
        return f"{opening}: no skull on {counted(len(event.dice), 'die')}."
    parts = [f"{counted(skulls, 'skull')} on {counted(len(event.dice), 'die')}"]
    if event.save_roll and event.save_needed:
        save = f"(rolled {event.save_roll}, needed {event.save_needed})"
        if event.save_roll >= event.save_needed:
            return f"{opening}: {parts[0]}, but armour holds {save}."
        parts.append(f"armour fails {save}")
    if blocked := skulls - event.damage:
        parts.append(f"{blocked} blocked" if event.damage else "blocked" if skulls == 1 else "all blocked")
    return f"{opening}: {', '.join(parts)}." + (f" -{event.damage} Body." if event.damage else "")
