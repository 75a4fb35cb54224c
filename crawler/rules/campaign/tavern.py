"""Taking on new heroes and hirelings, paying the hirelings, and letting them go."""

from msgspec.structs import replace

from crawler.catalog.rule_settings import Rules
from crawler.dungeon.quest import MAX_PARTY
from crawler.model.commands import Dismiss, Hire
from crawler.model.events.campaign import Hired, Paid
from crawler.model.events.company import Quit
from crawler.model.events.figures import Gained, Joined
from crawler.model.figure import Figure
from crawler.model.state import Parting, Scene, State
from crawler.rules.campaign.advancement import rest
from crawler.rules.campaign.towns import in_town, require_gold
from crawler.rules.engine.game import Game
from crawler.rules.engine.objectives import bearer
from crawler.rules.engine.refusal import Refused, require


def require_room_for_a_hero(scene: Scene) -> None:
    require(len(scene.heroes) - len(scene.hirelings) < MAX_PARTY, f"A party has at most {MAX_PARTY} heroes.")


def candidate(state: State, rules: Rules, command: Hire) -> Figure:
    """A hero joins for nothing, and a hireling for a wage."""
    campaign, visit = in_town(state, "tavern")
    figure = next((figure for figure in visit.candidates if figure.id == command.who), None)
    if figure is None:
        raise Refused("There is no such person in the tavern.")
    if figure.side == "hero":
        require_room_for_a_hero(state.scene)
    else:
        most = rules.most_hirelings
        require(len(state.scene.hirelings) < most, f"A party can lead no more hirelings than {most}.")
        require_gold(campaign, figure.wage)
    return figure


def hire(game: Game, command: Hire) -> None:
    figure = candidate(game.run, game.rules, command)
    game.emit(Hired(figure.id))
    game.emit(Joined(replace(figure)))
    if figure.wage:
        game.emit(Paid(-figure.wage, "wage", figure.name))
    rest(game)


def check_dismiss(state: State, command: Dismiss) -> None:
    in_town(state)
    require(any(one.id == command.who for one in state.scene.hirelings), "Only a hireling can be dismissed.")


def dismiss(game: Game, hireling: Figure, why: Parting = "dismissed") -> None:
    """They keep what they came with, and hand back the rest."""
    own, lent = list(game.catalog.companion(hireling.kind).gear), []
    for item in (*hireling.worn, *hireling.pack):
        if item.id in own:
            own.remove(item.id)
        else:
            lent.append(item)
    game.emit(Quit(hireling.id, why))
    if lent:
        game.emit(Gained(bearer(game).id, tuple(lent), 0, "gift"))


def pay_wages(game: Game) -> None:
    """After each quest. One who cannot be paid leaves."""
    for hireling in game.scene.hirelings:
        if game.campaign.purse >= hireling.wage:
            game.emit(Paid(-hireling.wage, "wage", hireling.name))
        else:
            dismiss(game, hireling, "unpaid")
