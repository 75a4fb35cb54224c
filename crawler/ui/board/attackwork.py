"""The attack key. Pressed again and again it plays out a round: each blow, then the heroes who have none."""

from functools import partial

from crawler.board.squares import Square, beside, direction_of
from crawler.model.commands import Command, EndRound, EndTurn, Reload, Swap
from crawler.model.figure import Figure
from crawler.orders.assault import close_in
from crawler.orders.escape import is_flooding
from crawler.orders.travel import Order, route_toward, walking
from crawler.rules.reach import in_reach
from crawler.rules.rooms.kegs import burning
from crawler.ui.board.aiming import Aiming
from crawler.ui.board.choosing import Choosing
from crawler.ui.board.desk import Desk
from crawler.ui.board.peril import end_round, end_turn
from crawler.ui.board.powers import choose_power
from crawler.ui.keys import key_for
from crawler.ui.menu import Choice
from crawler.view.legal import allows, invocations
from crawler.view.perils import imperilled, peril_of
from crawler.view.view import View
from crawler.words.phrases import listed


def attack(desk: Desk) -> None:
    scene = desk.view.scene
    if not scene.monsters and scene.fighting and is_flooding(scene.ground):
        desk.complaint = f"There is no monster in sight. {key_for('explore')} runs for the door."
    elif not scene.monsters and (not scene.fighting or burning(scene.ground)):
        desk.complaint = "There is no monster in sight."
    elif not scene.monsters:
        wait = Choice(".", "Wait for them", partial(end_round, desk), "The round ends")
        desk.mode = Choosing(desk, "None is in sight.", [wait, Choice("", "Go and look", desk.rest)])
    elif not desk.hero.can_act and desk.hero.movement_left and peril_of(desk.view, desk.hero):
        end_turn(desk)
    elif friend := relief(desk):
        _offer_swap(desk, friend)
    elif _aims(desk):
        desk.mode = Aiming(desk)
    else:
        _go_on(desk)


def meaning(desk: Desk) -> str:
    """Of the key, just now."""
    if _aims(desk):
        return "attack"
    if any(map(desk.rota.can_strike, desk.view.scene.heroes)):
        return "next attack"
    if relief(desk) or _reloads(desk):
        return "go on"
    return "close in" if _laggards(desk.view) else "go on" if _spells(desk) else "end round"


def _aims(desk: Desk) -> bool:
    """A hero with no blow is aimed alone if the player has put them first, or if nobody else can close in."""
    hero, heroes = desk.hero, desk.view.scene.heroes
    return hero.can_act and (
        any(map(desk.rota.can_strike, (hero, *heroes)))
        or (not hero.unloaded and _laggards(desk.view) == [hero])
    )


def relief(desk: Desk) -> Figure | None:
    """A friend who is shut out of the fight, and would be in it on the square of this hero, who has acted."""
    view, hero = desk.view, desk.hero
    if hero.can_act or not any(in_reach(hero.at, monster.at) for monster in view.scene.monsters):
        return None
    behind = (
        friend
        for friend in view.scene.heroes
        if friend.at in beside(hero.at) and friend.can_act and friend.melee_attacks
        if allows(view, Swap(hero.id, direction_of(hero.at, friend.at))) and not desk.rota.can_strike(friend)
    )
    return max(behind, key=lambda friend: friend.body, default=None)


def _offer_swap(desk: Desk, friend: Figure) -> None:
    hero = desk.hero
    order: list[Command] = [Swap(hero.id, direction_of(hero.at, friend.at)), EndTurn(hero.id)]
    swap = Choice("w", f"Swap {friend.name} in", partial(desk.give, order), "To strike, and to be struck")
    stay = Choice("s", f"{hero.name} stays", partial(_go_on, desk))
    is_fit = 2 * friend.body > hero.body
    choices = [swap, stay] if is_fit else [stay, swap]
    desk.mode = Choosing(desk, f"{friend.name} cannot get at them.", choices, {swap.label: [friend.at]})


def _go_on(desk: Desk) -> None:
    """To a hero who has a blow; failing that, to all who can get nearer; failing that, to the next round."""
    view = desk.view
    if desk.rota.choose_next(among=desk.rota.can_strike):
        desk.mode = Aiming(desk)
        return
    laggards, reloads, spells = _laggards(view), _reloads(desk), _spells(desk)
    if not (laggards or reloads or spells):
        end_round(desk)
        return
    names = listed([hero.name for hero in laggards])
    advance = Choice("a", "Close in", partial(desk.give, _close_up(desk)), f"{names}; the round ends")
    hold = Choice(".", "Hold, and end the round", partial(end_round, desk))
    stops = [route_toward(view, hero, _quarry(view), careful=True).path[-1] for hero in laggards]
    choices = [*reloads, *[advance] * bool(laggards), hold, *spells]
    desk.mode = Choosing(desk, "Nobody has a blow left.", choices, {advance.label: stops})


def _reloads(desk: Desk) -> list[Choice]:
    return [
        Choice("r", f"{hero.name} reloads", partial(desk.give, [Reload(hero.id)]))
        for hero in desk.view.scene.heroes
        if hero.unloaded and allows(desk.view, Reload(hero.id))
    ]


def _spells(desk: Desk) -> list[Choice]:
    """For those who have not acted, and could cast at a monster from where they stand."""

    def cast(hero: Figure) -> None:
        desk.point_at(hero)
        choose_power(desk)

    view = desk.view
    return [
        Choice("z", f"{hero.name} casts", partial(cast, hero))
        for hero in view.scene.heroes
        if hero.can_act
        and any(
            allows(view, command)
            for spell in hero.spells
            if spell.power and spell.power.target == "monster"
            for command in invocations(view, hero, spell, True)
        )
    ]


def _quarry(view: View) -> list[Square]:
    return [monster.at for monster in view.scene.monsters]


def _laggards(view: View) -> list[Figure]:
    """Those who have not acted, and can get nearer to a monster without giving it a free blow."""
    return [
        hero
        for hero in view.scene.heroes
        if hero.can_act and hero.movement_left and route_toward(view, hero, _quarry(view), careful=True).path
    ]


def _close_up(desk: Desk) -> Order:
    """The nearest first. It stops short if somebody comes to have a blow after all."""
    view, number = desk.view, desk.view.scene.round
    steps = walking(view, _quarry(view))
    for hero in sorted(_laggards(view), key=lambda hero: steps[hero.at]):
        if hero.id in view.scene.figures and view.scene.monsters:
            from_hero = walking(view, [hero.at])
            yield from close_in(view, hero, min(view.scene.monsters, key=lambda foe: from_hero[foe.at]))
        if (
            view.scene.round != number
            or view.scene.question
            or any(map(desk.rota.can_strike, view.scene.heroes))
        ):
            return
    if allows(view, EndRound()) and not imperilled(view):
        yield EndRound()
