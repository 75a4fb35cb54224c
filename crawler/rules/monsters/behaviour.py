"""Rule 10.1: a monster's behaviour follows from the attacks that it has left."""

from crawler.model.figure import Behaviour, Figure


def behaviour(monster: Figure) -> Behaviour:
    attacks = monster.attacks_left
    if any(attack.range for attack in attacks):
        return "evasive"
    return "aggressive" if len(attacks) > 1 else "neutral"
