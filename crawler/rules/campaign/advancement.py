"""Rule 12.5: heroes gain levels by completing quests, each alone, and choose a talent at each."""

from msgspec.structs import replace

from crawler.catalog.campaign import Talent
from crawler.model.campaign import TalentQuestion
from crawler.model.commands import Learn
from crawler.model.dice import Dice
from crawler.model.events.company import Advanced, Learned
from crawler.model.events.turns import Answered, Asked
from crawler.model.figure import Figure
from crawler.model.state import Scene
from crawler.rules.campaign.resting import refreshed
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
