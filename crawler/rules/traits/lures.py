"""Traits that change whom a monster goes for. How it goes is still chapter 10."""

from crawler.model.events.reports import Reason
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.combat.reach import enemies_in_reach


def quarry(scene: Scene, monster: Figure) -> list[Figure]:
    """Rule 6.8: monsters go for conscious heroes first. A blind one finds only those whom it can hear."""
    heroes = [hero for hero in scene.heroes if hero.helpless != "unconscious"] or scene.heroes
    if monster.has("blind"):
        return [hero for hero in heroes if hero.turn.left or enemies_in_reach(scene, hero)]
    return heroes


def singled_out(monster: Figure, prey: list[Figure]) -> tuple[list[Figure], Reason | None]:
    """Those that it still chooses among, of the heroes that it could attack; and why, if they are fewer."""
    chosen = [hero for hero in prey if hero.has("taunts") and hero.threatens]
    why: Reason = "taunted"
    if prey and not chosen and monster.has("bully"):
        least = min(hero.body for hero in prey)
        chosen, why = [hero for hero in prey if hero.body == least], "weakest-hero"
    return (chosen, why) if 0 < len(chosen) < len(prey) else (prey, None)
