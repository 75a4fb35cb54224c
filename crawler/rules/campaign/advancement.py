"""Rules 12.2 and 12.5: heroes gain a level and a talent for each quest, and begin the next one whole."""

from msgspec.structs import replace

from crawler.catalog.campaign import Talent
from crawler.catalog.catalog import Catalog
from crawler.catalog.rule_settings import Rules
from crawler.model.campaign import TalentQuestion
from crawler.model.commands import Learn
from crawler.model.dice import Dice
from crawler.model.events.company import Advanced, Learned, Rested
from crawler.model.events.turns import Answered, Asked
from crawler.model.figure import Figure
from crawler.model.level import Spawn
from crawler.model.state import Member, Scene
from crawler.rules.encounters.spawning import hero_of, with_talent
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require

CHOICES = 3


def advance(game: Game) -> None:
    """Those who came through the quest alive."""
    for hero in game.scene.heroes:
        if hero.side == "hero":
            game.emit(Advanced(hero.id, hero.level + 1))


def ask_talent(game: Game) -> None:
    """Ask for the first hero who has a level without its talent."""
    for hero in game.scene.heroes:
        member = game.run.roster[hero.id]
        if len(member.talents) < member.quests and (offered := _offered(game, hero)):
            game.emit(Asked(TalentQuestion(hero.id, offered)))
            return


def _offered(game: Game, hero: Figure) -> tuple[Talent, ...]:
    """Two of the hero's own calling, while those last, and the rest from what anybody may learn."""
    known = game.run.roster[hero.id].talents
    fit = [one for one in game.catalog.talents.values() if one.id not in known and one.level <= hero.level]
    fit = Dice(game.setup.seed, "talents", hero.id, len(known)).shuffled(fit)
    own, common = [one for one in fit if hero.kind in one.heroes], [one for one in fit if not one.heroes]
    return (*own[: CHOICES - 1], *common, *own[CHOICES - 1 :])[:CHOICES]


def chosen_talent(scene: Scene, answer: Learn) -> tuple[Figure, Talent]:
    if not isinstance(question := scene.question, TalentQuestion):
        raise Refused("Nobody has a talent to choose.")
    talents = [talent for talent in question.talents if talent.id == answer.talent]
    require(talents, "That talent is not on offer.")
    return scene.figures[question.who], talents[0]


def learn(game: Game, answer: Learn) -> None:
    hero, talent = chosen_talent(game.scene, answer)
    member = game.run.roster[hero.id]
    game.emit(Answered())
    game.emit(Learned(talent, refreshed(game, hero, replace(member, talents=(*member.talents, talent.id)))))
    ask_talent(game)


def body_gained(quests: int, rules: Rules) -> int:
    return int(quests * rules.body_per_level)


def seasoned(who: str, member: Member, catalog: Catalog) -> Figure:
    """The member at their best: the card, with every level and talent, and nothing in their hands."""
    hero = hero_of(catalog.companion(member.kind), catalog, Spawn(member.kind, (0, 0)))
    for talent in member.talents:
        hero = with_talent(hero, catalog.talents[talent], catalog)
    body = hero.max_body + body_gained(member.quests, catalog.rules)
    level = hero.level + member.quests
    return replace(hero, id=who, name=member.name, level=level, body=body, max_body=body, worn=(), pack=())


def refreshed(game: Game, hero: Figure, member: Member | None = None) -> Figure:
    """Whole again, with all that they own. What a quest was about has been handed in."""
    fresh = seasoned(hero.id, member or game.run.roster[hero.id], game.catalog)
    pack = tuple(item for item in hero.pack if not item.belongs_to_the_quest)
    return replace(fresh, at=hero.at, worn=hero.worn, pack=pack, stable=hero.stable)


def rest(game: Game, riding: bool = False) -> None:
    """Hirelings fall in behind the heroes. Off the board each has a square of their own, as rules expect."""
    company = sorted(game.scene.heroes, key=lambda hero: hero.side != "hero")
    rested = tuple(
        replace(refreshed(game, hero), at=(place, 0), riding=riding and bool(hero.mount))
        for place, hero in enumerate(company)
    )
    game.emit(Rested(rested))
