"""Rule 12.6: the road to a quest, its hazards, and the fights on it."""

from itertools import cycle, islice

from crawler.catalog.campaign import Hazard, Passage, QuestOffer
from crawler.dungeon.dealing.outdoors import field_level
from crawler.model.campaign import HazardQuestion, Interlude
from crawler.model.commands import SetOut
from crawler.model.dice import Dice
from crawler.model.events.campaign import Briefed, Forewarned, Forfeited, HazardMet, Paid, Scouted, TookRoad
from crawler.model.events.company import Quit
from crawler.model.events.secrets import Dealt, Unsettled
from crawler.model.events.turns import Answered, Asked, Began, Entered
from crawler.model.objective import Objective
from crawler.model.state import State
from crawler.rules.campaign.advancement import rest
from crawler.rules.campaign.rewards import award
from crawler.rules.campaign.towns import in_town, require_gold
from crawler.rules.encounters.monster_deck import usual_cards
from crawler.rules.engine.arrival import deal, set_foot
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import Refused, require

_DODGED = Passage("You hear it in good time, and find a way round.")
_BOUGHT_OFF = Passage("The purse is lighter, and the road is clear.")
_DECLINED = Passage("You keep your gold, and walk on.")
_FLED = Passage("You scatter, dropping what slows you, and meet again a mile on.")


def chosen_offer(state: State, command: SetOut) -> QuestOffer:
    _, visit = in_town(state)
    require(0 <= command.quest < len(visit.offers), "There is no such quest on offer.")
    return visit.offers[command.quest]


def set_out(game: Game, command: SetOut) -> None:
    offer, met = chosen_offer(game.run, command), game.campaign.hazards
    game.emit(TookRoad(offer))
    fit = [one for one in game.catalog.hazards.values() if one.level <= offer.level and one not in met]
    harmless = {effect for effect, losses in _losses(game).items() if not losses}
    fit = [one for one in fit if one.effect not in harmless]
    dice = Dice(game.setup.seed, "road", offer.name)
    if fit and dice.chance(game.rules.hazard_chance):
        game.emit(HazardMet(hazard := dice.pick(fit)))
        game.emit(Asked(HazardQuestion(hazard, hazard.toll * offer.level, _foes(game, hazard))))
    else:
        enter_dungeon(game)


def _losses(game: Game) -> dict[str, list[Forfeited | Quit]]:
    """For each effect that takes one thing away, all that it could take. With none, it never comes."""
    heroes = game.scene.heroes
    return {
        "spoil": [Forfeited(hero.id, item) for hero in heroes for item in hero.pack if item.power],
        "lame": [Forfeited(hero.id, hero.mount) for hero in heroes if hero.mount],
        "desert": [Quit(hireling.id, "deserted") for hireling in game.scene.hirelings],
    }


def check_toll(state: State) -> None:
    question = state.scene.question
    if not (isinstance(question, HazardQuestion) and question.toll and state.campaign):
        raise Refused("Nobody is asking for a toll.")
    require_gold(state.campaign, question.toll)


def pay_toll(game: Game, question: HazardQuestion) -> None:
    game.emit(Answered())
    game.emit(Paid(-question.toll, "toll", question.hazard.name))
    if question.hazard.is_for_sale:
        _befall(game, question.hazard)
    else:
        game.emit(Asked(Interlude(_BOUGHT_OFF, "dungeon")))


def face(game: Game, question: HazardQuestion) -> None:
    hazard = question.hazard
    if hazard.is_for_sale:
        game.emit(Asked(Interlude(_DECLINED, "dungeon")))
        return
    if hazard.dodge:
        scout = max(game.scene.heroes, key=lambda hero: hero.hearing)
        game.emit(Scouted(scout.id, roll := game.dice.roll(20) + scout.hearing, hazard.dodge))
        if roll >= hazard.dodge:
            game.emit(Asked(Interlude(_DODGED, "dungeon")))
            return
    if hazard.effect == "fight":
        _fight(game, hazard, question.foes)
    else:
        _befall(game, hazard)


def after_fight(game: Game, won: bool) -> None:
    hazard = game.campaign.hazards[-1]
    if won:
        award(game, hazard.gold * game.quest.leadership, hazard.item, "road")
    else:
        _lose_gold(game, int(game.campaign.purse * game.rules.fleeing_share))
    game.emit(Asked(Interlude(hazard.after if won else _FLED, "dungeon")))


def enter_dungeon(game: Game) -> None:
    """The party camps at its gate, and mounts stay outside."""
    rest(game)
    quest = game.quest
    if quest.cards:
        game.emit(Briefed(quest.cards))
    game.emit(Began(quest.title, quest.text, quest.theme, quest.objective))
    level = deal(game, 1)
    if game.campaign.forewarned:
        for area in sorted(game.secrets.markers):
            game.emit(Unsettled(area))
    set_foot(game, level)


def _foes(game: Game, hazard: Hazard) -> tuple[str, ...]:
    return tuple(islice(cycle(hazard.monsters), usual_cards(game) + game.rules.road_cards or 1))


def _fight(game: Game, hazard: Hazard, foes: tuple[str, ...]) -> None:
    assert hazard.field
    rest(game, riding=True)
    game.emit(Began(hazard.name, "", game.quest.theme, Objective("clear")))
    dice = Dice(game.setup.seed, "field", hazard.id)
    level = field_level(game.catalog.fields[hazard.field], foes, game.catalog, dice)
    game.emit(Entered(1, level.start, game.quest.leadership, True, game.quest.rank, far_side=level.goal))
    game.emit(Dealt(level))
    set_foot(game, level)


def _befall(game: Game, hazard: Hazard) -> None:
    gold = hazard.gold * game.quest.leadership
    match hazard.effect:
        case "gift":
            award(game, gold, hazard.item, "road")
        case "rob":
            _lose_gold(game, gold)
        case "forewarn":
            game.emit(Forewarned())
        case "spoil" | "lame" | "desert":
            game.emit(game.dice.pick(_losses(game)[hazard.effect]))
    game.emit(Asked(Interlude(hazard.after, "dungeon")))


def _lose_gold(game: Game, gold: int) -> None:
    if lost := min(gold, game.campaign.purse):
        game.emit(Paid(-lost, "road"))
