"""What an item or a spell does, in words."""

from crawler.catalog.cards import Item, Power
from crawler.narration.phrases import attack_line, counted
from crawler.narration.traits import RULES, trait_line
from crawler.rules.movement.doors import TOOLS

_EFFECTS = {
    "heal": "heals {amount} Body",
    "revive": "restores {amount} Mind and ends helplessness",
    "silence": "no noise within {radius} squares, for {amount} rounds",
    "din": "makes a noise where it lands",
    "scry": "tells what is behind each known door within {radius}",
    "detect": "shows every trap and secret door in sight",
    "unlock": "opens a lock, quietly",
    "blink": "moves you to a square in sight, provoking nothing",
    "spur": "a friend who has acted may move and act again",
    "swap": "you and a friend trade places",
}


def power_line(power: Power) -> str:
    if power.attack:
        what = attack_line(power.attack).partition(": ")[2]
        if power.effect == "dread":
            what += ", routs"
        what += f" ({RULES[power.attack.brands]})" if power.attack.brands else ""
    elif power.effect == "boon":
        boon = power.boon
        gains = (
            boon.toughness and f"+{boon.toughness} toughness",
            boon.dice and f"+{counted(boon.dice, 'die')} in melee",
            boon.movement and f"+{boon.movement} movement",
            *map(trait_line, boon.traits),
            boon.brand and trait_line(boon.brand),
        )
        what = f"{', '.join(gain for gain in gains if gain)}, for a fight"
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


def item_line(item: Item) -> str:
    notes = (
        item.power and power_line(item.power),
        *(attack_line(attack) for attack in item.attacks),
        item.weight and f"{item.weight} armour",
        item.slot == "shield" and "a shield, for a better save",
        item.id == TOOLS and "better odds at locks and traps",
        item.buffer and counted(item.buffer, "buffer point"),
        item.toughness and f"toughness +{item.toughness}",
        item.movement and f"movement {item.movement:+}",
        item.stealth and f"stealth {item.stealth:+}",
        item.listen and f"listening {item.listen:+}",
        *map(trait_line, item.traits),
    )
    return "; ".join(note for note in notes if isinstance(note, str)) or item.text
