"""Small turns of phrase that the log, the screens and the commands share."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from crawler.catalog.cards import Attack, Item
from crawler.geometry.squares import Square
from crawler.model.objective import Objective

_UNCOUNTED = ("s", "armour", "mail", "dust", "broth", "tea")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {'dice' if noun == 'die' else noun + 's'}"


def times(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    whole = round(chance * 100)
    return f"{min(99, max(1, whole)) if 1e-9 < chance < 1 - 1e-9 else whole}%"


def rolled(total: int, needed: int, die: str = "d6", bonus: int | None = 0) -> str:
    return f"({thrown(total, die, bonus)}, needed {needed})"


def thrown(total: int, die: str, bonus: int | None = 0) -> str:
    """Such as "rolled 14 on d20+3". A run from an earlier release may not have kept the bonus."""
    if bonus is None:
        return f"rolled {total} on {die} with its bonus"
    return f"rolled {total} on {die}{bonus:+}" if bonus else f"rolled {total} on {die}"


def d6_odds(needed: int) -> str:
    """The chance of rolling that or more."""
    return percent((7 - needed) / 6)


def compass(start: Square, end: Square) -> str:
    dx, dy = end[0] - start[0], end[1] - start[1]
    ways = []
    if 2 * abs(dy) > abs(dx):
        ways.append("south" if dy > 0 else "north")
    if 2 * abs(dx) > abs(dy):
        ways.append("east" if dx > 0 else "west")
    return "-".join(ways) or "here"


def compass_from_party(party: Sequence[Square], end: Square) -> str:
    """From the middle of those squares."""
    count = len(party)
    return compass((sum(x for x, _ in party), sum(y for _, y in party)), (count * end[0], count * end[1]))


def attack_line(attack: Attack) -> str:
    notes = (
        counted(attack.dice, "die"),
        attack.range and f"range {attack.range}",
        attack.force > 1 and f"force {attack.force}",
        attack.uses and ("once" if attack.uses == 1 else f"{attack.uses} times"),
        attack.firearm and "reloads",
        (attack.firearm or attack.loud) and "loud",
        attack.quiet and "quiet",
        attack.ignores_armour and "ignores armour",
        attack.by_mind and "against Mind",
        attack.harms == "mind" and "costs Mind",
        attack.harms == "nothing" and "wounds nobody",
        attack.inflicts and f"leaves {attack.inflicts}",
        attack.brands and f"leaves {attack.brands}",
    )
    return f"{attack.name}: {', '.join(note for note in notes if note)}"


def objective_line(objective: Objective) -> str:
    if objective.kind == "task":
        return capital(objective.target.rstrip("."))
    if objective.kind in ("clear", "escape"):
        return "Slay every monster" if objective.kind == "clear" else "Find the way out"
    return f"{capital(objective.kind)} {objective.target}"


def goods(items: Iterable[Item], gold: int, articles: bool = True) -> str:
    names = tallied((item.name for item in items), one if articles else str)
    return listed([*names, f"{gold} gold"] if gold else names)


def tallied(names: Iterable[str], single: Callable[[str], str] = str) -> list[str]:
    """Each name once: with its count or, if there is only one, as `single` words it."""
    return [f"{name} ×{count}" if count > 1 else single(name) for name, count in Counter(names).items()]


def one(name: str) -> str:
    """With its article, unless it is a proper name, a plural or a stuff."""
    if not name[:1].islower() or name.startswith("the ") or name.endswith(_UNCOUNTED):
        return name
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
