"""Rule 10.1: a monster's behaviour follows from its attacks. Traits change whom it goes for."""

from crawler.catalog.rule_settings import Rules
from crawler.model.events.reports import Reason
from crawler.model.figure import Behaviour, Figure
from crawler.model.state import Scene
from crawler.rules.abilities.modifiers import switch
from crawler.rules.combat.reach import enemies_in_reach


def behaviour(monster: Figure) -> Behaviour:
    attacks = monster.attacks_left
    if any(attack.range for attack in attacks):
        return "evasive"
    return "aggressive" if len(attacks) > 1 else "neutral"


def quarry(scene: Scene, rules: Rules, monster: Figure) -> list[Figure]:
    """Rule 6.8: monsters go for conscious heroes first. A blind one finds only those whom it can hear."""
    heroes = [hero for hero in scene.heroes if hero.helpless != "unconscious"] or scene.heroes
    heroes = [hero for hero in heroes if not switch(rules, hero, "overlooked")] or heroes
    if switch(rules, monster, "blind"):
        return [hero for hero in heroes if hero.turn.left or enemies_in_reach(scene, hero)]
    return heroes


def singled_out(rules: Rules, monster: Figure, prey: list[Figure]) -> tuple[list[Figure], Reason | None]:
    """Those that it still chooses among, of the heroes that it could attack; and why, if they are fewer."""
    chosen = [hero for hero in prey if hero.threatens and switch(rules, hero, "taunt")]
    why: Reason = "taunted"
    if prey and not chosen and switch(rules, monster, "bully"):
        least = min(hero.body for hero in prey)
        chosen, why = [hero for hero in prey if hero.body == least], "weakest-hero"
    return (chosen, why) if 0 < len(chosen) < len(prey) else (prey, None)
