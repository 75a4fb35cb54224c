"""What an item or a spell does, in words."""

from crawler.catalog.cards import Item, Power
from crawler.catalog.rule_settings import Rules
from crawler.narration.phrases import attack_line, counted
from crawler.narration.traits import boon_numbers, trait_line, trait_rule
from crawler.rules.movement.doors import TOOLS

_EFFECTS = {
    "heal": "heals {amount} Body",
    "revive": "restores {amount} Mind and ends helplessness",
    "silence": "no noise within {radius} squares, for {amount} rounds",
    "din": "draws monsters out of the rooms that hear it, to look where it lands",
    "scry": "tells what is behind each known door within {radius}",
    "detect": "shows every trap and secret door in sight",
    "unlock": "opens a lock, quietly",
    "blink": "moves you to a square in sight, provoking nothing",
    "spur": "a friend who has acted may move and act again",
    "swap": "you and a friend trade places",
}


def power_line(rules: Rules, power: Power) -> str:
    if power.attack:
        what = attack_line(power.attack).partition(": ")[2]
        if power.effect == "dread":
            what += ", routs"
        if power.attack.brands:
            what += f" ({trait_rule(rules, power.attack.brands)})"
    elif power.effect == "boon":
        boon = power.boon
        traits = [
            trait_line(rules, trait, power.target != "monster")
            for trait in (*boon.traits, boon.brand)
            if trait
        ]
        what = f"{', '.join(boon_numbers(boon) + traits)}, for a fight"
    elif power.trait:
        what = f"teaches {trait_line(rules, power.trait, of_hero=True)}"
    else:
        what = _EFFECTS[power.effect].format(amount=power.amount, radius=power.radius)
    notes = (
        what,
        power.target != "self" and power.range > 1 and f"range {power.range}",
        power.target == "friend" and power.range <= 1 and "self or neighbour",
        power.radius and power.effect not in ("silence", "scry") and f"all within {power.radius}",
        power.loud and "loud",
        power.free and "takes no action",
    )
    return "; ".join(note for note in notes if note)


def item_line(rules: Rules, item: Item) -> str:
    notes = (
        item.power and power_line(rules, item.power),
        *(attack_line(attack) for attack in item.attacks),
        item.weight and f"{item.weight} armour",
        item.slot == "shield" and "a shield, for a better save",
        item.id == TOOLS and "better odds at locks and traps",
        item.buffer and counted(item.buffer, "buffer point"),
        item.toughness and f"toughness +{item.toughness}",
        item.movement and f"movement {item.movement:+}",
        item.stealth and f"stealth {item.stealth:+}",
        item.listen and f"listening {item.listen:+}",
        *(trait_line(rules, trait, of_hero=True) for trait in item.traits),
    )
    return "; ".join(note for note in notes if isinstance(note, str)) or item.text
