"""Rule 12.2: heroes begin each quest whole in Body and Mind, with every spell."""

from msgspec.structs import replace

from crawler.catalog.catalog import Catalog
from crawler.catalog.rule_settings import Rules
from crawler.model.events.company import Rested
from crawler.model.figure import Figure
from crawler.model.level import Spawn
from crawler.model.state import Member
from crawler.rules.encounters.spawning import hero_of, with_talent
from crawler.rules.engine.game import Game


def body_gained(quests: int, rules: Rules) -> int:
    return int(quests * rules.body_per_level)


def seasoned(who: str, member: Member, catalog: Catalog) -> Figure:
    """The member at their best: the card, with every level and talent, and nothing in their hands."""
    hero = hero_of(catalog.companion(member.kind), catalog, Spawn(member.kind, (0, 0)))
    for talent in member.talents:
        hero = with_talent(hero, catalog.talents[talent], catalog)
    body = hero.max_body + body_gained(member.quests, catalog.rules)
    return replace(
        hero,
        id=who,
        name=member.name,
        level=hero.level + member.quests,
        body=body,
        max_body=body,
        worn=(),
        pack=(),
    )


def refreshed(game: Game, hero: Figure, member: Member | None = None) -> Figure:
    """Whole again, with all that they own. What a quest was about has been handed in."""
    fresh = seasoned(hero.id, member or game.run.roster[hero.id], game.catalog)
    pack = tuple(item for item in hero.pack if not item.prize)
    return replace(fresh, at=hero.at, worn=hero.worn, pack=pack, stable=hero.stable)


def rest(game: Game, riding: bool = False) -> None:
    """Hirelings fall in behind the heroes. Off the board each has a square of their own, as rules expect."""
    company = sorted(game.scene.heroes, key=lambda hero: hero.side != "hero")
    game.emit(
        Rested(
            tuple(
                replace(refreshed(game, hero), at=(place, 0), riding=riding and bool(hero.mount))
                for place, hero in enumerate(company)
            )
        )
    )
