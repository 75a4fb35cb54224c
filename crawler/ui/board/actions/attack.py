"""The attack key. Pressed again and again it plays out a round: each blow, then the heroes who have none."""

from functools import partial

from crawler.geometry.squares import Square, beside, direction_of
from crawler.model.commands import Command, EndRound, EndTurn, Reload, Swap
from crawler.model.figure import Figure
from crawler.narration.phrases import listed
from crawler.orders.attack import close_in
from crawler.orders.escape import is_flooding
from crawler.orders.travel import Order, route_toward, walking
from crawler.rules.combat.reach import in_reach
from crawler.rules.rooms.kegs import burning
from crawler.ui.board.actions.confirm_hazard import end_round, end_turn
from crawler.ui.board.controller import BoardController
from crawler.ui.board.modes.aim import Aiming
from crawler.ui.board.modes.choose import ask
from crawler.ui.board.modes.powers import choose_power
from crawler.ui.core.keys import key_for
from crawler.ui.core.menu import Choice
from crawler.view.legal import allows, invocations
from crawler.view.perils import imperilled, peril_of
from crawler.view.view import View


def attack(controller: BoardController) -> None:
    scene, hero = controller.view.scene, controller.hero
    if not scene.monsters and scene.fighting and is_flooding(scene.ground):
        controller.complaint = f"There is no monster in sight. {key_for('explore')} runs for the door."
    elif not scene.monsters and (not scene.fighting or burning(scene.ground)):
        controller.complaint = "There is no monster in sight."
    elif not scene.monsters:
        wait = Choice(".", "Wait for them", partial(end_round, controller), "The round ends")
        ask(controller, "None is in sight.", wait, Choice("", "Go and look"))
    elif not hero.can_act and hero.movement_left and peril_of(controller.view, hero):
        end_turn(controller)
    elif friend := relief(controller):
        _offer_swap(controller, friend)
    elif _aims(controller):
        controller.mode = Aiming(controller)
    else:
        _go_on(controller)


def meaning(controller: BoardController) -> str:
    """Of the key, just now."""
    if _aims(controller):
        return "attack"
    if any(map(controller.selector.can_strike, controller.view.scene.heroes)):
        return "next attack"
    if relief(controller) or _reloads(controller):
        return "go on"
    if _stragglers(controller.view):
        return "close in"
    return "go on" if _spells(controller) else "end round"


def _aims(controller: BoardController) -> bool:
    """A hero with no blow is aimed alone if the player has put them first, or if nobody else can close in."""
    hero, heroes = controller.hero, controller.view.scene.heroes
    return hero.can_act and (
        any(map(controller.selector.can_strike, (hero, *heroes)))
        or (not hero.unloaded and _stragglers(controller.view) == [hero])
    )


def relief(controller: BoardController) -> Figure | None:
    """A friend who is shut out of the fight, and would be in it on the square of this hero, who has acted."""
    view, hero = controller.view, controller.hero
    if hero.can_act or not any(in_reach(hero.at, monster.at) for monster in view.scene.monsters):
        return None
    behind = (
        friend
        for friend in view.scene.heroes
        if friend.at in beside(hero.at) and friend.can_act and friend.melee_attacks
        if allows(view, Swap(hero.id, direction_of(hero.at, friend.at)))
        and not controller.selector.can_strike(friend)
    )
    return max(behind, key=lambda friend: friend.body, default=None)


def _offer_swap(controller: BoardController, friend: Figure) -> None:
    hero = controller.hero
    order: list[Command] = [Swap(hero.id, direction_of(hero.at, friend.at)), EndTurn(hero.id)]
    go = partial(controller.give, order)
    swap = Choice("w", f"Swap {friend.name} in", go, "To strike, and to be struck", squares=[friend.at])
    stay = Choice("s", f"{hero.name} stays", partial(_go_on, controller))
    choices = [swap, stay] if 2 * friend.body > hero.body else [stay, swap]
    ask(controller, f"{friend.name} cannot get at them.", *choices)


def _go_on(controller: BoardController) -> None:
    """To a hero who has a blow; failing that, to all who can get nearer; failing that, to the next round."""
    view = controller.view
    if controller.selector.choose_next(among=controller.selector.can_strike):
        controller.mode = Aiming(controller)
        return
    choices, spells = _reloads(controller), _spells(controller)
    if stragglers := _stragglers(view):
        note = f"{listed([hero.name for hero in stragglers])}; the round ends"
        stops = [route_toward(view, hero, _foes(view), careful=True).path[-1] for hero in stragglers]
        go = partial(controller.give, _close_up(controller))
        choices.append(Choice("a", "Close in", go, note, squares=stops))
    if choices or spells:
        hold = Choice(".", "Hold, and end the round", partial(end_round, controller))
        ask(controller, "Nobody has a blow left.", *choices, hold, *spells)
    else:
        end_round(controller)


def _reloads(controller: BoardController) -> list[Choice]:
    return [
        Choice("r", f"{hero.name} reloads", partial(controller.give, [Reload(hero.id)]))
        for hero in controller.view.scene.heroes
        if hero.unloaded and allows(controller.view, Reload(hero.id))
    ]


def _spells(controller: BoardController) -> list[Choice]:
    """For those who have not acted, and could cast at a monster from where they stand."""

    def cast(hero: Figure) -> None:
        controller.choose_hero(hero)
        choose_power(controller)

    view = controller.view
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


def _foes(view: View) -> list[Square]:
    return [monster.at for monster in view.scene.monsters]


def _stragglers(view: View) -> list[Figure]:
    """Those who have not acted, and can get nearer to a monster without giving it a free blow."""
    ready = [hero for hero in view.scene.heroes if hero.can_act and hero.movement_left]
    return [hero for hero in ready if route_toward(view, hero, _foes(view), careful=True).path]


def _close_up(controller: BoardController) -> Order:
    """The nearest first. It stops short if somebody comes to have a blow after all."""
    view, number = controller.view, controller.view.scene.round
    steps = walking(view, _foes(view))
    for hero in sorted(_stragglers(view), key=lambda hero: steps[hero.at]):
        if hero.id in view.scene.figures and view.scene.monsters:
            from_hero = walking(view, [hero.at])
            yield from close_in(view, hero, min(view.scene.monsters, key=lambda foe: from_hero[foe.at]))
        is_interrupted = view.scene.round != number or view.scene.question
        if is_interrupted or any(map(controller.selector.can_strike, view.scene.heroes)):
            return
    if allows(view, EndRound()) and not imperilled(view):
        yield EndRound()
