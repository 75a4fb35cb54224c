"""Rule 12.4: a temple raises a dead hero."""

from msgspec.structs import replace

from crawler.catalog.rule_settings import Rules
from crawler.model.commands import Raise
from crawler.model.events.campaign import Paid
from crawler.model.events.company import Raised
from crawler.model.state import Member, State
from crawler.rules.campaign.advancement import rest, seasoned
from crawler.rules.campaign.tavern import require_room_for_a_hero
from crawler.rules.campaign.towns import in_town, require_gold
from crawler.rules.engine.game import Game
from crawler.rules.engine.refusal import require


def the_dead(state: State) -> dict[str, Member]:
    return {who: one for who, one in state.roster.items() if one.side == "hero" and one.killed_by}


def raising_price(member: Member, rules: Rules) -> int:
    return rules.raising_gold * member.quests


def check_raise(state: State, rules: Rules, command: Raise) -> None:
    campaign, _ = in_town(state, "temple")
    require(rules.resurrection == "on", "In this world the dead stay dead.")
    require(command.who in the_dead(state), "Only a dead hero can be raised.")
    require_room_for_a_hero(state.scene)
    require_gold(campaign, raising_price(state.roster[command.who], rules))


def raise_hero(game: Game, command: Raise) -> None:
    """With every level and talent, but nothing of what lay on the body."""
    member = game.run.roster[command.who]
    if price := raising_price(member, game.rules):
        game.emit(Paid(-price, "temple", member.name))
    alms = game.catalog.items[game.story.alms]
    game.emit(Raised(replace(seasoned(command.who, member, game.catalog), worn=(alms,))))
    rest(game)
